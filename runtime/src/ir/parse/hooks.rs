//! The steps that custom forms are made of.

use super::{OpParser, Operand};
use crate::builtin::NamedAttr;
use crate::error::excerpt;
use crate::{Attr, Result, Ty};

/// An entry of an attribute dictionary, with the position of its key.
pub(super) type Entry<'c> = (NamedAttr<'c>, usize);

impl<'c> OpParser<'c> {
    /// Runs `element` for each of one or more entries that are separated by commas.
    ///
    /// # Errors
    ///
    /// The first error of `element`.
    #[inline]
    pub fn separated(&mut self, mut element: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        loop {
            element(self)?;
            if !self.lexer.eat_byte(b',') {
                return Ok(());
            }
        }
    }

    /// Parses uses of values that are separated by commas. There may be none.
    ///
    /// # Errors
    ///
    /// If something else follows a comma.
    pub fn operands(&mut self) -> Result<Vec<Operand>> {
        let mut operands = Vec::new();
        if self.lexer.byte() == b'%' {
            self.separated(|parser| parser.operand().map(|operand| operands.push(operand)))?;
        }
        Ok(operands)
    }

    /// Parses one or more types that are separated by commas.
    ///
    /// # Errors
    ///
    /// If the text is not that.
    pub fn types(&mut self) -> Result<Vec<Ty<'c>>> {
        let mut types = Vec::new();
        self.separated(|parser| parser.ty().map(|ty| types.push(ty)))?;
        Ok(types)
    }

    /// Parses `: type`.
    ///
    /// # Errors
    ///
    /// If the text is not that.
    #[inline]
    pub fn colon_type(&mut self) -> Result<Ty<'c>> {
        self.expect(":")?;
        self.ty()
    }

    /// Gives the operation its next operands.
    ///
    /// # Errors
    ///
    /// If the lists differ in length, or a value has another type.
    #[inline]
    pub fn add_operands(&mut self, operands: &[Operand], types: &[Ty<'c>]) -> Result<()> {
        let (count, typed) = (operands.len(), types.len());
        crate::ensure!(
            count == typed,
            "number of operands and types do not match: got {count} operands and {typed} types"
        );
        operands.iter().zip(types).try_for_each(|(&operand, &ty)| self.add_operand(operand, ty))
    }

    /// Gives the operation its next result.
    #[inline]
    pub fn add_result(&mut self, ty: impl Into<Ty<'c>>) {
        self.parts.results.push(ty.into());
    }

    /// Gives the operation its next results.
    pub fn add_results(&mut self, types: &[Ty<'c>]) {
        self.parts.results.extend_from_slice(types);
    }

    /// Sets the operation's property of this name if it has one, and otherwise a discardable attribute.
    #[inline]
    pub fn set_attr(&mut self, name: impl AsRef<[u8]>, value: impl Into<Attr<'c>>) {
        self.parts.set(self.definition, name.as_ref(), value.into());
    }

    /// Whether [`attr_dict`](Self::attr_dict) has read an entry of this name.
    pub(in crate::ir) fn has_listed_attr(&self, name: &str) -> bool {
        self.parts.attrs.iter().any(|entry| entry.name.value() == name)
    }

    /// Whether a `{` comes next that does not open the file's metadata.
    #[inline]
    pub(in crate::ir) fn at_brace(&self) -> bool {
        self.lexer.byte() == b'{' && !self.lexer.rest().starts_with(b"{-#")
    }

    /// Parses `{name = value, ...}` if it comes next, and gives the operation those attributes.
    ///
    /// # Errors
    ///
    /// If the dictionary is malformed.
    #[inline]
    pub fn attr_dict(&mut self) -> Result<()> {
        if self.at_brace() { self.attr_entries() } else { Ok(()) }
    }

    /// [`attr_dict`](Self::attr_dict) after the keyword `attributes`, if that comes next.
    ///
    /// # Errors
    ///
    /// If the dictionary is malformed.
    pub fn attr_dict_with_keyword(&mut self) -> Result<()> {
        if self.eat("attributes") { self.attr_entries() } else { Ok(()) }
    }

    /// The entries go to the operation one by one, so no dictionary has to be uniqued.
    fn attr_entries(&mut self) -> Result<()> {
        let entries = &mut self.entries;
        entries.clear();
        self.parser.expect("{")?;
        self.parser.each_until("}", |parser| {
            let position = parser.position();
            NamedAttr::parse_with(parser, |parser| self.repeats.attr(parser))
                .map(|entry| entries.push((entry, position)))
        })?;
        entries.sort_by(|(left, _), (right, _)| left.by_name(right));
        let repeated = entries.windows(2).filter(|pair| pair[0].0.name == pair[1].0.name).map(|pair| pair[1]);
        if let Some((entry, position)) = repeated.min_by_key(|&(.., position)| position) {
            self.parser.lexer.seek(position);
            return Err(
                self.error(format_args!("duplicate key '{}' in dictionary attribute", excerpt(entry.name.value())))
            );
        }
        self.parts.attrs.extend(entries.iter().map(|&(entry, _)| entry));
        Ok(())
    }
}
