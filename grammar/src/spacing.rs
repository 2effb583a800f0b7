//! Where blanks go. MLIR decides that from the format alone, never from the value.

use crate::literal::is_keyword;

/// The two flags from which MLIR decides whether a blank comes before the next element.
///
/// Whitespace literals set the flags directly, since attributes and operations differ there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spacing {
    /// Whether the last element allows a blank after it. MLIR calls this `shouldEmitSpace`.
    pub space: bool,
    /// Whether the last element was a punctuation mark. MLIR calls this `lastWasPunctuation`.
    pub punct: bool,
}

impl Spacing {
    /// The state after a mnemonic, a keyword or a value.
    pub const AFTER_WORD: Self = Self { space: true, punct: false };
    /// The state after an empty literal or an opening bracket, where no blank follows.
    pub const TIGHT: Self = Self { space: false, punct: true };

    /// Steps over a value, and says whether a blank comes before it.
    pub fn before_value(&mut self) -> bool {
        let before = std::mem::replace(self, Self::AFTER_WORD);
        before.space || !before.punct
    }

    /// Steps over a keyword or a punctuation mark, and says whether a blank comes before it.
    pub fn before_literal(&mut self, text: &str) -> bool {
        let before = std::mem::replace(self, Self { space: !opens(text), punct: !is_keyword(text) });
        before.space && before.separates(text)
    }

    /// Whether a literal stands apart from the last element, if that allows it: MLIR's `shouldEmitSpaceBefore`.
    pub fn separates(self, text: &str) -> bool {
        !matches!(text, ">" | ")" | "}" | "]" | ",") && (self.punct || !opens(text))
    }
}

fn opens(text: &str) -> bool {
    matches!(text, "<" | "(" | "{" | "[")
}
