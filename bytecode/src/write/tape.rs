//! What is to be written, before the indices are known.

use super::output::{Output, encode_number};

/// A step, with 28 bits that say what it is a step of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Token(u32);

#[derive(Clone, Copy, PartialEq, Eq, strum::FromRepr)]
pub(super) enum Step {
    Attr,
    Type,
    String,
    OpName,
    Properties,
    /// An attribute with a set flag.
    PresentAttr,
    /// A type with a set flag.
    LocatedType,
    /// A type with a clear flag.
    UnlocatedType,
    Byte,
    Number,
    Blob,
    OpenSection,
    CloseSection,
}

/// How many tables there are. They are numbered as the first steps are.
pub(super) const TABLES: usize = 5;

const STEP_BITS: u32 = 4;

/// What every id is less than.
pub(super) const ID_LIMIT: usize = 1 << (u32::BITS - STEP_BITS);

impl Token {
    #[inline]
    fn parts(self) -> (Step, usize) {
        let step = Step::from_repr(self.0 as usize % (1 << STEP_BITS)).expect("a token is made of a step");
        (step, (self.0 >> STEP_BITS) as usize)
    }
}

impl Step {
    /// The table that the step refers to, and the flag that goes with the index.
    #[inline]
    fn reference(self) -> Option<(usize, Option<bool>)> {
        match self {
            Self::Attr | Self::Type | Self::String | Self::OpName | Self::Properties => Some((self as usize, None)),
            Self::PresentAttr => Some((Self::Attr as usize, Some(true))),
            Self::LocatedType => Some((Self::Type as usize, Some(true))),
            Self::UnlocatedType => Some((Self::Type as usize, Some(false))),
            Self::Byte | Self::Number | Self::Blob | Self::OpenSection | Self::CloseSection => None,
        }
    }
}

#[derive(Default)]
pub(super) struct Tape(pub(super) Vec<Token>);

impl Tape {
    #[inline]
    pub(super) fn push(&mut self, step: Step, id: u32) {
        self.0.push(Token(id << STEP_BITS | step as u32));
    }

    #[inline]
    pub(super) fn byte(&mut self, byte: u8) {
        self.push(Step::Byte, byte.into());
    }

    #[inline]
    pub(super) fn number(&mut self, number: u64) {
        if number < ID_LIMIT as u64 {
            return self.push(Step::Number, number as u32);
        }
        let (bytes, len) = encode_number(number);
        bytes[..len].iter().for_each(|&byte| self.byte(byte));
    }

    #[inline]
    pub(super) fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    #[inline]
    pub(super) fn flagged(&mut self, count: usize, flag: bool) {
        self.number((count as u64) << 1 | u64::from(flag));
    }
}

/// Adds to the uses of each item, by table and id.
pub(super) fn count_uses(tokens: &[Token], uses: &mut [Vec<u32>; TABLES]) {
    for (step, id) in tokens.iter().map(|token| token.parts()) {
        if let Some((table, _)) = step.reference() {
            uses[table][id] = uses[table][id].saturating_add(1);
        }
    }
}

/// Turns tokens into bytes.
pub(super) struct Speller<'a, 'c> {
    /// By table and id.
    pub(super) indices: [&'a [u32]; TABLES],
    pub(super) blobs: &'a [&'c [u8]],
}

impl<'c> Speller<'_, 'c> {
    #[inline]
    pub(super) fn spell(&self, tokens: &[Token], out: &mut Output<'c>) {
        let mut open_sections = Vec::new();
        for (step, id) in tokens.iter().map(|token| token.parts()) {
            match (step.reference(), step) {
                (Some((table, None)), _) => out.number(self.indices[table][id].into()),
                (Some((table, Some(flag))), _) => out.flagged(self.indices[table][id] as usize, flag),
                (None, Step::Byte) => out.byte(id as u8),
                (None, Step::Number) => out.count(id),
                (None, Step::Blob) => {
                    out.count(self.blobs[id].len());
                    out.borrow(self.blobs[id]);
                }
                (None, Step::OpenSection) => open_sections.push(out.len()),
                (None, _) => out.prefix_length(open_sections.pop().expect("a section is closed after it is opened")),
            }
        }
    }
}
