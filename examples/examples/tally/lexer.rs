//! Words, numbers and marks, each with its place.

#[derive(Clone, Copy)]
pub struct Token<'s> {
    /// Empty at the end of the source.
    pub text: &'s str,
    pub line: u32,
    pub column: u32,
}

/// The tokens of a source, the last first.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut end) = (Vec::new(), Token { text: "", line: 1, column: 1 });
    for (line, whole) in (1..).zip(source.trim_start_matches('\u{feff}').lines()) {
        let mut rest = whole.trim_start();
        while let Some(first) = rest.chars().next() {
            let word = rest.find(|next: char| !next.is_alphanumeric() && next != '_').unwrap_or(rest.len());
            let (text, after) = rest.split_at(word.max(first.len_utf8()));
            tokens.push(Token { text, line, column: (whole.len() - rest.len() + 1) as u32 });
            rest = after.trim_start();
        }
        end = Token { text: "", line, column: whole.len() as u32 + 1 };
    }
    tokens.push(end);
    tokens.reverse();
    tokens
}
