//! From the names that kinds suggest to identifiers that differ.

use std::borrow::Cow;

/// Numbers the repeats of a name as MLIR does: `map`, `map1`, `map2`, and `v2`, `v2_1`.
#[derive(Default)]
pub(super) struct Namer {
    /// The names that were given out as they came.
    plain: ahash::HashSet<Vec<u8>>,
    /// Whether one of them ends in a digit, and so may be in the way of a number.
    has_plain_number: bool,
    /// By a stem, which does not end in a digit. Every number up to this one is taken.
    last_numbers: ahash::HashMap<Vec<u8>, usize>,
}

impl Namer {
    pub(super) fn reserve(&mut self, name: &[u8]) {
        self.plain.insert(name.to_vec());
        self.has_plain_number |= name.last().is_some_and(u8::is_ascii_digit);
    }

    /// Appends to `out` a name that is like `name` and not yet taken.
    pub(super) fn write_unique(&mut self, name: &[u8], out: &mut Vec<u8>) {
        let start = out.len();
        out.extend_from_slice(name);
        if !self.plain.contains(name) && !self.was_numbered(name) {
            return self.reserve(name);
        }
        if name.last().is_some_and(u8::is_ascii_digit) {
            out.push(b'_');
        }
        let stem_end = out.len();
        let number = match self.last_numbers.get_mut(&out[start..]) {
            Some(number) => number,
            None => self.last_numbers.entry(out[start..].to_vec()).or_default(),
        };
        while out.len() == stem_end || self.has_plain_number && self.plain.contains(&out[start..]) {
            *number += 1;
            out.truncate(stem_end);
            out.extend_from_slice(itoa::Buffer::new().format(*number).as_bytes());
        }
    }

    fn was_numbered(&self, name: &[u8]) -> bool {
        let (stem, digits) = name.split_at(name.iter().rposition(|byte| !byte.is_ascii_digit()).map_or(0, |at| at + 1));
        let number = str::from_utf8(digits).ok().filter(|digits| !digits.starts_with('0'));
        let number = number.and_then(|digits| digits.parse::<usize>().ok());
        number.zip(self.last_numbers.get(stem)).is_some_and(|(number, &last)| number <= last)
    }
}

pub(super) fn valid_name(suggestion: &[u8]) -> Cow<'_, [u8]> {
    if suggestion.iter().all(|&byte| byte.is_ascii_alphabetic() || byte == b'_') {
        return suggestion.into();
    }
    let mut name = Vec::new();
    sanitize(suggestion, b"$-", &mut name);
    // With a closing bracket, the last `-` would make an arrow.
    name.extend(name.ends_with(b"-").then_some(b'_'));
    name.into()
}

/// Writes to `name` an identifier like `suggestion`, of letters, digits, `_` and `punctuation` only.
#[inline]
pub(crate) fn sanitize(suggestion: &[u8], punctuation: &[u8], name: &mut Vec<u8>) {
    name.clear();
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    let kept = suggestion.iter().take_while(|&&byte| is_plain(byte)).count();
    name.extend_from_slice(&suggestion[..kept]);
    for &byte in &suggestion[kept..] {
        match byte {
            _ if is_plain(byte) || punctuation.contains(&byte) => name.push(byte),
            b' ' => name.push(b'_'),
            _ => name.extend_from_slice(format!("{byte:X}").as_bytes()),
        }
    }
    if name.first().is_some_and(u8::is_ascii_digit) {
        name.insert(0, b'_');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_is_given_twice() {
        let mut namer = Namer::default();
        namer.reserve(b"a2");
        let names = ["a", "a", "a", "a1", "a1", "a1_", "a1_", "a4", "a", "a03", "a3", "a0"].map(|name| {
            let mut out = Vec::new();
            namer.write_unique(name.as_bytes(), &mut out);
            String::from_utf8(out).unwrap()
        });
        assert_eq!(names, ["a", "a1", "a3", "a1_1", "a1_2", "a1_", "a1_3", "a4", "a5", "a03", "a3_1", "a0"]);
    }
}
