//! Finding the end of a dialect's body, which only has to balance its brackets.

use std::ops::Range;

use smallvec::SmallVec;

use super::literal::scan_string;
use crate::{Error, Result};

/// The position after the bracket that closes the one at `start`.
///
/// `balanced` is a part of the text that is known to balance, and is stepped over.
pub(crate) fn body_end(source: &[u8], start: usize, balanced: Range<usize>) -> Result<usize> {
    let mut open = SmallVec::<[usize; 16]>::new();
    let mut position = start;
    loop {
        if position == balanced.start {
            position = balanced.end;
        }
        let byte = source.get(position).copied();
        match byte {
            Some(b'<' | b'[' | b'(' | b'{') => open.push(position),
            Some(b'-') if source.get(position + 1) == Some(&b'>') => position += 1,
            // MLIR takes this for a bracket, and so cannot read a dialect's attribute that holds a set.
            Some(b'>') if source.get(position + 1) == Some(&b'=') && is_in_constraints(source, &open) => {}
            Some(b'"') => position = scan_string(source, position)?.0 - 1,
            Some(b'>' | b']' | b')' | b'}' | 0) | None => {
                let opener = open.pop().unwrap_or(start);
                if !matches!(
                    (source[opener], byte),
                    (b'<', Some(b'>')) | (b'[', Some(b']')) | (b'(', Some(b')')) | (b'{', Some(b'}'))
                ) {
                    let message =
                        format_args!("unbalanced '{}' character in pretty dialect name", char::from(source[opener]));
                    return Err(Error::new(message).at(opener..opener + 1));
                }
                if open.is_empty() {
                    return Ok(position + 1);
                }
            }
            Some(_) => {}
        }
        position += 1;
    }
}

/// Whether the innermost of the `open` brackets are those of `affine_set<...(`.
fn is_in_constraints(source: &[u8], open: &[usize]) -> bool {
    matches!(*open, [.., outer, inner] if source[inner] == b'(' && source[..=outer].ends_with(b"affine_set<"))
}

/// Whether the body from `start` to the end of `text` can be written `#dialect.body`.
pub(super) fn fits_dotted_form(text: &[u8], start: usize, balanced: Range<usize>) -> bool {
    let body = &text[start..];
    let name = body.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'_').count();
    body.first().is_some_and(u8::is_ascii_alphabetic)
        && match body[name..] {
            [] => true,
            // MLIR looks only at the two ends, and so prints `a<b><c>` in a form that it cannot read.
            [b'<', .., b'>'] => body_end(text, start + name, balanced).is_ok_and(|end| end == text.len()),
            _ => false,
        }
}
