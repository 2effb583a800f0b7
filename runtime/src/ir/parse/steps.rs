//! The steps that custom forms are made of.

use super::{OpParser, Operand};
use crate::builtin::DenseI32ArrayAttr;
use crate::ir::{OpDefinition, ValueId};
use crate::{Attr, Handle, Result, Ty};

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

    /// What the operation has been given under a name so far, or else that property's default.
    pub fn given_attr(&self, name: &str) -> Option<Attr<'c>> {
        match self.definition.and_then(|definition| definition.property_index(name.as_bytes())) {
            Some(slot) => self.given_property(slot),
            None => self.listed_attr(name),
        }
    }

    pub(super) fn listed_attr(&self, name: &str) -> Option<Attr<'c>> {
        self.parts.attrs.iter().rfind(|entry| entry.name.value() == name).map(|entry| entry.value)
    }

    pub(super) fn given_property(&self, slot: usize) -> Option<Attr<'c>> {
        let property = &self.definition?.properties[slot];
        let placed = || self.parts.properties.iter().rfind(|(given, _)| *given == slot).map(|&(_, value)| value);
        self.listed_attr(property.name).or_else(placed).or_else(|| property.default_value(self.context()))
    }

    /// Takes back an entry that [`attr_dict`](Self::attr_dict) has read.
    pub fn take_listed_attr(&mut self, name: &str) -> Option<Attr<'c>> {
        let position = self.parts.attrs.iter().position(|entry| entry.name.value() == name)?;
        Some(self.parts.attrs.remove(position).value)
    }

    /// The definition of the operation being read, for a parser that serves several.
    ///
    /// # Panics
    ///
    /// Never while a custom form is being read.
    pub fn definition(&self) -> &'static OpDefinition {
        self.definition.expect("only a known operation has a custom form")
    }

    /// Gives the operation its next operands, which all have one type.
    ///
    /// # Errors
    ///
    /// If a value has another type.
    #[inline]
    pub fn add_operands_of(&mut self, operands: &[Operand], ty: impl Into<Ty<'c>>) -> Result<()> {
        let ty = ty.into();
        operands.iter().try_for_each(|&operand| self.add_operand(operand, ty))
    }

    /// Gives the operation its next operand, which has been [resolved](Self::resolve).
    pub fn add_value(&mut self, value: ValueId) {
        self.parts.operands.push(value);
    }

    /// Says how many operands each operand field has.
    pub fn set_operand_segments(&mut self, sizes: impl IntoIterator<Item = usize>) {
        self.set_sizes(self.definition().operand_side.segments, sizes);
    }

    /// Says how many results each result field has.
    pub fn set_result_segments(&mut self, sizes: impl IntoIterator<Item = usize>) {
        self.set_sizes(self.definition().result_side.segments, sizes);
    }

    #[inline]
    pub(super) fn set_sizes(&mut self, slot: Option<u8>, sizes: impl IntoIterator<Item = usize>) {
        if let Some(slot) = slot {
            let sizes: smallvec::SmallVec<[i32; 8]> = sizes.into_iter().map(|size| size as i32).collect();
            self.parts.properties.push((slot.into(), DenseI32ArrayAttr::get(self.parser.context(), &sizes).erase()));
        }
    }

    /// Parses entries that are separated by commas, between two brackets. There may be none.
    ///
    /// # Errors
    ///
    /// The first error of `entry`, or one for a missing bracket.
    pub fn delimited<T>(
        &mut self,
        open: &str,
        close: &str,
        mut entry: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut entries = Vec::new();
        self.expect(open)?;
        if !self.eat(close) {
            self.separated(|p| entry(p).map(|parsed| entries.push(parsed)))?;
            self.expect(close)?;
        }
        Ok(entries)
    }

    /// Whether a type comes next.
    pub fn at_type(&self) -> bool {
        self.lexer.opens(&Ty::SYNTAX)
    }

    /// Parses `-> type` or `-> (types)` if it comes next.
    ///
    /// # Errors
    ///
    /// If no such types follow the arrow.
    pub fn arrow_types(&mut self) -> Result<Vec<Ty<'c>>> {
        match self.eat("->") {
            true if self.peek("(") => self.delimited("(", ")", |p| p.ty()),
            true => self.ty().map(|ty| vec![ty]),
            false => Ok(Vec::new()),
        }
    }
}
