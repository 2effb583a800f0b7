//! The names of values, and uses that come before their definitions.

use std::collections::BTreeMap;

use super::{OpParser, error_at_name, name_at};
use crate::asm::{Parser, brief};
use crate::error::excerpt;
use crate::ir::id::{Id, Run};
use crate::ir::location::Offset;
use crate::ir::{BlockId, ValueId};
use crate::{Error, Handle, Result, Ty};

/// A use of a value, such as `%x` or `%0#1`, whose type is not known yet.
/// See [`OpDefinition`](crate::ir::OpDefinition) for an example.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub(super) name: Name,
    pub(super) member: u32,
}

impl Operand {
    /// The offset of the use in the text.
    pub fn position(self) -> usize {
        self.name.position
    }

    /// Whether two uses are of one name and result number.
    pub fn is_same(self, other: Self) -> bool {
        (self.name.slot, self.member) == (other.name.slot, other.member)
    }
}

/// One mention of a name.
#[derive(Clone, Copy, Debug)]
pub(super) struct Name {
    slot: Slot,
    position: usize,
}

impl Name {
    pub(super) fn position(self) -> usize {
        self.position
    }
}

/// Where a name's binding is kept. Most names are small numbers, and need no hashing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Slot {
    Numbered(u32),
    Spelled(u32),
}

#[derive(Default)]
pub(super) struct Values<'c> {
    /// The values that each name stands for now. An empty run is an undefined name.
    numbered: Vec<Run>,
    spelled: Vec<Run>,
    spellings: ahash::HashMap<&'c [u8], u32>,
    /// The names that the open regions have defined, in order.
    defined: Vec<Slot>,
    /// A stand-in for each value that is used and not yet defined, with its first use.
    forward: BTreeMap<(Slot, u32), (ValueId, usize)>,
    /// A block in no region, whose arguments are the stand-ins.
    limbo: Option<BlockId>,
}

impl<'c> Values<'c> {
    /// The slot of a name that is a small number, and its length.
    #[inline]
    fn numbered(&mut self, after_sigil: &[u8], text_len: usize) -> Option<(Slot, usize)> {
        let (mut number, mut len) = (0_usize, 0);
        while let Some(digit @ 0..=9) = after_sigil.get(len).map(|byte| byte.wrapping_sub(b'0')) {
            (number, len) = (number.wrapping_mul(10).wrapping_add(digit.into()), len + 1);
        }
        // `%01` is not `%1`. The bound keeps the table from outgrowing the text.
        if !(len == 1 || ((2..=9).contains(&len) && after_sigil[0] != b'0')) || number > text_len / size_of::<Run>() {
            return None;
        }
        if self.numbered.len() <= number {
            self.numbered.resize(number + 1, Run::default());
        }
        Some((Slot::Numbered(number as u32), len))
    }

    fn spelled(&mut self, name: &'c [u8]) -> Slot {
        Slot::Spelled(*self.spellings.entry(name).or_insert_with(|| {
            self.spelled.push(Run::default());
            self.spelled.len() as u32 - 1
        }))
    }

    #[inline]
    fn binding(&mut self, slot: Slot) -> &mut Run {
        match slot {
            Slot::Numbered(index) => &mut self.numbered[index as usize],
            Slot::Spelled(index) => &mut self.spelled[index as usize],
        }
    }

    pub(super) fn is_defined(&mut self, name: Name) -> bool {
        self.binding(name.slot).len > 0
    }

    /// Whether no name is defined, or waits to be.
    pub(super) fn is_empty(&self) -> bool {
        self.defined.is_empty() && self.forward.is_empty()
    }

    /// A mark for [`close_scope`](Self::close_scope).
    pub(super) fn open_scope(&self) -> usize {
        self.defined.len()
    }

    /// Forgets the names that were defined since the mark.
    pub(super) fn close_scope(&mut self, mark: usize) {
        for index in mark..self.defined.len() {
            *self.binding(self.defined[index]) = Run::default();
        }
        self.defined.truncate(mark);
    }

    pub(super) fn check_all_defined(&self, parser: &Parser<'_>) -> Result<()> {
        let Some(position) = self.forward.values().map(|&(_, position)| position).min() else { return Ok(()) };
        let name = excerpt(name_at(parser, position));
        Err(error_at_name(parser, position, format_args!("use of undeclared SSA value name '{name}'")))
    }
}

impl<'c> OpParser<'c> {
    /// Parses `%name`.
    #[inline]
    pub(super) fn value_name(&mut self) -> Result<Name> {
        let (position, lexer) = (self.position(), &mut self.parser.lexer);
        if let [b'%', after_sigil @ ..] = lexer.rest()
            && let Some((slot, len)) = self.values.numbered(after_sigil, lexer.source().len())
        {
            lexer.advance(1 + len);
            return Ok(Name { slot, position });
        }
        self.spelled_name()
    }

    #[inline(never)]
    fn spelled_name(&mut self) -> Result<Name> {
        let (position, name) = (self.position(), self.lexer.peek_suffix());
        if self.lexer.byte() != b'%' {
            return Err(self.expected("SSA operand"));
        }
        if name.is_empty() {
            return Err(self.error("invalid SSA name"));
        }
        self.lexer.advance(1 + name.len());
        Ok(Name { slot: self.values.spelled(name), position })
    }

    /// Parses a use of a value. [`add_operand`](Self::add_operand) makes it an operand.
    ///
    /// # Errors
    ///
    /// If something else comes next.
    #[inline]
    pub fn operand(&mut self) -> Result<Operand> {
        let name = self.value_name()?;
        Ok(Operand { name, member: if self.lexer.byte() == b'#' { self.result_number()? } else { 0 } })
    }

    fn result_number(&mut self) -> Result<u32> {
        let digits = self.lexer.peek_suffix();
        let number = str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok());
        let number = number.ok_or_else(|| self.error("invalid SSA value result number"))?;
        self.lexer.advance(1 + digits.len());
        Ok(number)
    }

    /// Gives the operation its next operand.
    ///
    /// # Errors
    ///
    /// If the value has another type.
    #[inline]
    pub fn add_operand(&mut self, operand: Operand, ty: impl Into<Ty<'c>>) -> Result<()> {
        self.resolve(operand, ty).map(|value| self.parts.operands.push(value))
    }

    /// The value that a use stands for, without making it an operand.
    ///
    /// # Errors
    ///
    /// If the value has another type.
    #[inline]
    pub fn resolve(&mut self, operand: Operand, ty: impl Into<Ty<'c>>) -> Result<ValueId> {
        let ty = ty.into();
        let value = match self.values.binding(operand.name.slot).get(operand.member as usize) {
            Some(value) => value,
            None => self.stand_in(operand, ty)?,
        };
        let actual = self.module.value(value).ty();
        if actual != ty {
            return Err(self
                .wrong_type(operand.name, ty, actual)
                .with_note(self.module.value(value).note_in_text("prior use here")));
        }
        Ok(value)
    }

    #[cold]
    fn wrong_type(&self, name: Name, wanted: Ty<'c>, actual: Ty<'c>) -> Error {
        let (text, wanted, actual) =
            (excerpt(name_at(self, name.position())), brief(wanted.node()), brief(actual.node()));
        let message =
            format_args!("use of value '{text}' expects different type than prior uses: '{wanted}' vs '{actual}'");
        error_at_name(self, name.position(), message)
    }

    fn stand_in(&mut self, Operand { name, member }: Operand, ty: Ty<'c>) -> Result<ValueId> {
        if self.values.is_defined(name) {
            return Err(error_at_name(self, name.position(), "reference to invalid result number"));
        }
        let limbo = *self.values.limbo.get_or_insert_with(|| self.module.create_block());
        let entry = self.values.forward.entry((name.slot, member));
        Ok(entry
            .or_insert_with(|| (self.module.add_argument_at(limbo, ty, Offset::new(name.position())), name.position()))
            .0)
    }

    /// Makes a name stand for some consecutive values, until its region ends.
    #[inline]
    pub(super) fn define(&mut self, name: Name, values: Run) -> Result<()> {
        if self.values.is_defined(name) {
            let text = excerpt(name_at(self, name.position()));
            let error = error_at_name(self, name.position(), format_args!("redefinition of SSA value '{text}'"));
            return Err(error.with_note(self.note_at_definition(name, "previously defined here")));
        }
        *self.values.binding(name.slot) = values;
        self.values.defined.push(name.slot);
        if self.values.forward.is_empty() { Ok(()) } else { self.replace_stand_ins(name, values) }
    }

    #[cold]
    pub(super) fn note_at_definition(&mut self, name: Name, message: &str) -> Error {
        let value = ValueId::new(self.values.binding(name.slot).start as usize);
        self.module.value(value).note_in_text(message)
    }

    fn replace_stand_ins(&mut self, name: Name, values: Run) -> Result<()> {
        for (member, index) in (0..).zip(values.range()) {
            let Some((stand_in, _)) = self.values.forward.remove(&(name.slot, member)) else { continue };
            let value = ValueId::new(index);
            let [used, defined] = [stand_in, value].map(|value| self.module.value(value).ty());
            if used != defined {
                let (text, used, defined) =
                    (excerpt(name_at(self, name.position())), brief(used.node()), brief(defined.node()));
                let message = format_args!(
                    "definition of SSA value '{text}#{member}' has type '{defined}', but it was used with type '{used}'"
                );
                let note =
                    self.module.value(stand_in).note_in_text(format_args!("previously used here with type '{used}'"));
                return Err(error_at_name(self, name.position(), message).with_note(note));
            }
            self.module.replace_all_uses(stand_in, value);
        }
        Ok(())
    }
}
