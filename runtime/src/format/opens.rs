//! What the format of an operation asks about the text of a property.

use super::Syntax;
use crate::asm::Lexer;
use crate::reflect::KindInfo;

impl Lexer<'_> {
    /// Whether the text ahead may be the start of a value.
    pub(crate) fn opens(mut self, syntax: &Syntax) -> bool {
        syntax.accepts(self.token())
    }
}

/// Whether a `:` after a value may be taken as the start of its type.
pub(crate) fn may_take_type(syntax: &Syntax) -> bool {
    matches!(syntax, Syntax::Leaf { takes_type: true, .. }) || KindInfo::of(syntax).is_some_and(KindInfo::has_self_type)
}
