//! The steps that custom forms are made of.

use super::OpPrinter;
use super::region::INDENT;
use crate::builtin::FunctionType;
use crate::ir::{Block, Op, Value, ValueRange};
use crate::{Attr, Handle, Parameter, Ty};

impl<'m, 'c> OpPrinter<'m, 'c> {
    /// Prints keywords, punctuation and blanks as they are.
    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.printer.text(text);
        self
    }

    /// Prints an attribute in full, or its alias.
    #[inline]
    pub fn attr(&mut self, attr: impl Into<Attr<'c>>) -> &mut Self {
        self.printer.attr(attr);
        self
    }

    /// Prints a type in full, or its alias.
    #[inline]
    pub fn ty(&mut self, ty: impl Into<Ty<'c>>) -> &mut Self {
        self.printer.ty(ty);
        self
    }

    /// Prints anything that can be a field, as `$field` in a format does.
    #[inline]
    pub fn value(&mut self, value: &impl Parameter<'c>) -> &mut Self {
        self.printer.value(value);
        self
    }

    /// Prints `@name`.
    pub fn symbol(&mut self, name: impl AsRef<[u8]>) -> &mut Self {
        self.printer.symbol(name);
        self
    }

    /// Prints elements separated by commas.
    #[inline]
    pub fn list<T>(
        &mut self,
        elements: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        for (index, element) in elements.into_iter().enumerate() {
            if self.is_exhausted() {
                break;
            }
            print(if index > 0 { self.text(", ") } else { self }, element);
        }
        self
    }

    /// Prints the name of a value.
    #[inline]
    pub fn operand(&mut self, value: Value<'m, 'c>) -> &mut Self {
        let start = self.out.len();
        self.names.print_use(value.id(), &mut self.printer);
        self.stencils.note_use(start..self.printer.out.len(), value.id());
        self
    }

    /// Prints the names of values, separated by commas.
    #[inline]
    pub fn operands(&mut self, values: impl IntoIterator<Item = Value<'m, 'c>>) -> &mut Self {
        self.list(values, Self::operand)
    }

    /// Prints the types of values, separated by commas.
    #[inline]
    pub fn types_of(&mut self, values: impl IntoIterator<Item = Value<'m, 'c>>) -> &mut Self {
        self.list(values, |printer, value| printer.ty(value.ty()))
    }

    /// Prints `(operand types) -> result types`.
    pub fn functional_type(&mut self, op: Op<'m, 'c>) -> &mut Self {
        self.function_type(op.operand_range().types(), op.result_range().types())
    }

    /// Prints `(inputs) -> results`.
    pub fn function_type(
        &mut self,
        inputs: impl IntoIterator<Item = Ty<'c>>,
        results: impl IntoIterator<Item = Ty<'c>>,
    ) -> &mut Self {
        self.text("(").types(inputs).text(") -> ").result_types(results)
    }

    /// Prints what follows an arrow: one type, or any other number of them in parentheses.
    pub fn result_types(&mut self, types: impl IntoIterator<Item = Ty<'c>>) -> &mut Self {
        let mut types = types.into_iter();
        match (types.next(), types.next()) {
            (Some(only), None) if !only.isa::<FunctionType<'c>>() => self.ty(only),
            (first, second) => self.text("(").types(first.into_iter().chain(second).chain(types)).text(")"),
        }
    }

    /// Prints ` -> ` and the types of some results, unless there are none.
    pub fn arrow_types(&mut self, results: ValueRange<'m, 'c>) -> &mut Self {
        if results.is_empty() { self } else { self.text(" -> ").result_types(results.types()) }
    }

    /// Prints types, separated by commas.
    #[inline]
    pub fn types(&mut self, types: impl IntoIterator<Item = Ty<'c>>) -> &mut Self {
        self.list(types, Self::ty)
    }

    /// Prints an attribute whose type is known from elsewhere.
    pub fn attr_without_type(&mut self, attr: impl Into<Attr<'c>>) -> &mut Self {
        self.printer.attr_without_type(attr);
        self
    }

    /// Prints a quoted string, with escapes.
    pub fn string(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.printer.string(text);
        self
    }

    /// Prints the label of a block.
    pub fn successor(&mut self, block: Block<'m, 'c>) -> &mut Self {
        match self.names.block_number(block.id()) {
            Some(number) => self.printer.text("^bb").integer(number),
            None => self.printer.text("^INVALIDBLOCK"),
        };
        self
    }

    /// Prints a successor, and after it `(%a, %b : types)` unless there are no operands.
    pub fn successor_with(&mut self, block: Block<'m, 'c>, operands: ValueRange<'m, 'c>) -> &mut Self {
        self.successor(block);
        if operands.is_empty() {
            self
        } else {
            self.text("(").operands(operands).text(" : ").types_of(operands).text(")")
        }
    }

    /// Starts a new line at the indentation of the operation.
    #[inline]
    pub fn newline(&mut self) -> &mut Self {
        const MARGIN: &[u8; 32] = b"\n                               ";
        let (len, out) = (1 + self.indent, &mut self.printer.out);
        let end = out.len() + len;
        out.extend_from_slice(MARGIN);
        out.resize(end, b' ');
        self
    }

    /// Runs `print` with new lines indented one level further.
    pub fn indented(&mut self, print: impl FnOnce(&mut Self)) -> &mut Self {
        self.indent += INDENT;
        print(self);
        self.indent -= INDENT;
        self
    }
}
