//! What a definition lacks, and the hook that would supply it.

use attrium::reflect::Class;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effect {
    /// The operation keeps the generic form, or the attribute or type stays opaque.
    NoSyntax,
    /// The definition has a syntax, which is not always MLIR's.
    OtherText,
    /// Something that MLIR refuses is accepted.
    NoCheck,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Gap {
    pub effect: Effect,
    /// What is missing, as a noun phrase.
    pub what: String,
    /// The Rust that would supply it, an item to a line.
    pub hook: Option<String>,
}

impl Gap {
    pub(crate) fn new(effect: Effect, what: impl Into<String>) -> Self {
        Self { effect, what: what.into(), hook: None }
    }

    pub(crate) fn with_hook(self, hook: impl Into<String>) -> Self {
        Self { hook: Some(hook.into()), ..self }
    }

    pub(crate) fn with_effect(self, effect: Effect) -> Self {
        Self { effect, ..self }
    }
}

/// One line of the report.
pub(crate) struct Status {
    /// `#d.name`, `!d.name` or `d.name`.
    pub label: String,
    /// An operation has none.
    pub class: Option<Class>,
    pub gaps: Vec<Gap>,
}

impl Status {
    pub(crate) fn has(&self, effect: Effect) -> bool {
        self.gaps.iter().any(|gap| gap.effect == effect)
    }
}
