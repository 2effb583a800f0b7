//! The steps that custom forms are made of.

use bstr::BStr;
use smallvec::SmallVec;

use super::OpPrinter;
use crate::builtin::FunctionType;
use crate::ir::{Block, Op, Value};
use crate::{Attr, Handle, Parameter, Ty};

pub(super) type Entries<'c> = SmallVec<[(&'c BStr, Attr<'c>); 8]>;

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
        self.names.print_use(value.id(), &mut self.printer);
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
        self.text("(").types_of(op.operands()).text(") -> ");
        if op.results().len() == 1 && !op.result(0).ty().isa::<FunctionType<'c>>() {
            self.ty(op.result(0).ty())
        } else {
            self.text("(").types_of(op.results()).text(")")
        }
    }

    /// Prints the label of a block.
    pub fn successor(&mut self, block: Block<'m, 'c>) -> &mut Self {
        match self.names.block_number(block.id()) {
            Some(number) => self.printer.text("^bb").integer(number),
            None => self.printer.text("^INVALIDBLOCK"),
        };
        self
    }

    /// Prints a blank and `{name = value, ...}` with the operation's properties and discardable
    /// attributes, except for those in `elided`. If none is left, it prints nothing.
    #[inline]
    pub fn attr_dict(&mut self, op: Op<'m, 'c>, elided: &[&str]) -> &mut Self {
        self.attrs_after(" ", op, elided)
    }

    /// [`attr_dict`](Self::attr_dict), with the keyword `attributes` first.
    pub fn attr_dict_with_keyword(&mut self, op: Op<'m, 'c>, elided: &[&str]) -> &mut Self {
        self.attrs_after(" attributes ", op, elided)
    }

    #[inline]
    fn attrs_after(&mut self, prefix: &str, op: Op<'m, 'c>, elided: &[&str]) -> &mut Self {
        let listed = op.definition().map_or(&[][..], |definition| definition.properties);
        let mut properties = listed.iter().zip(op.slots());
        if op.data().attrs.len == 0
            && properties.all(|(property, value)| value.is_none() || elided.contains(&property.name))
        {
            return self;
        }
        let mut entries = all_attrs(op);
        entries.retain(|(name, _)| !elided.iter().any(|elided| name == elided));
        if entries.is_empty() { self } else { self.text(prefix).entries(entries.iter().copied()) }
    }

    /// Starts a new line at the indentation of the operation.
    #[inline]
    pub fn newline(&mut self) -> &mut Self {
        let (out, indent) = (&mut self.printer.out, self.indent);
        out.push(b'\n');
        out.resize(out.len() + indent, b' ');
        self
    }
}

/// The properties and the discardable attributes, sorted by name.
pub(super) fn all_attrs<'c>(op: Op<'_, 'c>) -> Entries<'c> {
    let discardable = op.discardable_attrs().iter().map(|entry| (entry.name.value(), entry.value));
    let mut entries: Entries<'c> = op.properties().chain(discardable).collect();
    entries.sort_by_key(|&(name, _)| name);
    entries
}
