//! Somebody's plain text, made fit for a line of output.

/// The text with an escape for each character that a terminal or rustc would not take as text.
pub fn visible(text: &str) -> String {
    let mut visible = String::with_capacity(text.len());
    for next in text.chars() {
        match next {
            '\t' | '\n' | '\r' => visible.push(' '),
            '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{200B}' | '\u{AD}' | '\u{2060}' => {
                visible.extend(next.escape_unicode())
            }
            _ if next.is_control() => visible.extend(next.escape_unicode()),
            _ => visible.push(next),
        }
    }
    visible
}

/// The words of the text, as many to a line as fit.
pub fn fill(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| line.len() + 1 + word.len() <= width) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

/// The start of a text, to be quoted in a message.
pub fn brief(text: &str) -> String {
    const LONGEST: usize = 160;
    let mut text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some((end, _)) = text.char_indices().nth(LONGEST) {
        text.replace_range(end.., "...");
    }
    visible(&text)
}
