//! What running an operation does to memory.

use super::Trait;
use crate::ir::{Op, Value};

/// Something that an operation does to memory, or to any other resource.
///
/// ```
/// use attrium::ir::{Effect, OpDefinition};
///
/// static LOAD: OpDefinition = OpDefinition::new("demo.load").effects(&[Effect::Read]);
/// assert!(LOAD.may(Effect::Read) && !LOAD.may(Effect::Write));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// It reads.
    Read,
    /// It writes.
    Write,
    /// It allocates.
    Allocate,
    /// It frees.
    Free,
}

impl Effect {
    pub(super) const fn bits(mut effects: &[Self]) -> u8 {
        let mut bits = 0;
        while let [first, rest @ ..] = effects {
            bits |= 1 << *first as u8;
            effects = rest;
        }
        bits
    }
}

impl<'m, 'c> Op<'m, 'c> {
    /// Whether the operation, or one within it, may have an effect. An unknown one may have any.
    #[inline]
    pub fn may(self, effect: Effect) -> bool {
        self.any_within(|op| op.definition().is_none_or(|definition| definition.may(effect)))
    }

    /// Whether neither the operation nor any within it has an effect.
    #[inline]
    pub fn is_effect_free(self) -> bool {
        !self.any_within(|op| op.definition().is_none_or(|definition| definition.effects != Some(0)))
    }

    /// Whether erasing the operation changes nothing: its results are unused, it is no terminator or
    /// symbol, and it and those within it only read and allocate.
    #[inline]
    pub fn is_trivially_dead(self) -> bool {
        const HARMLESS: u8 = Effect::bits(&[Effect::Read, Effect::Allocate]);
        let matters =
            |op: Self| op.definition().and_then(|known| known.effects).is_none_or(|bits| bits & !HARMLESS != 0);
        self.results().all(Value::is_unused)
            && !self.has(Trait::Terminator)
            && !self.has(Trait::Symbol)
            && !self.any_within(matters)
    }

    #[inline]
    fn any_within(self, test: impl Fn(Self) -> bool) -> bool {
        test(self) || (self.regions().len() > 0 && self.walk().skip(1).any(test))
    }
}
