//! Attribute values whose text has been parsed before.

use crate::asm::Parser;
use crate::ir::memo::{Memo, Pair};
use crate::{Attr, Result};

/// A longer text is seldom repeated, and scanning it twice would show.
const LONGEST: usize = 255;
/// How many values are looked for at once.
const BATCH: usize = 16;

#[derive(Default)]
pub(super) struct Repeats<'c> {
    parsed: Memo<'c>,
    /// The values that seem to come next, the nearest last.
    ahead: Vec<Guess>,
}

/// A text from an `=` to the next `,` or `}` outside brackets. Strings and comments may mislead
/// the scan, but a text is remembered only if the parse of its value ends just there.
#[derive(Clone, Copy)]
struct Guess {
    start: usize,
    end: usize,
    hash: u32,
}

impl<'c> Repeats<'c> {
    /// Parses the value of a dictionary entry, just after its `=`.
    #[inline]
    pub(super) fn attr(&mut self, parser: &mut Parser<'c>) -> Result<Attr<'c>> {
        if !self.parsed.pays() {
            return parser.attr();
        }
        let (start, source) = (parser.lexer.token_end(), parser.lexer.source());
        if self.ahead.last().is_none_or(|guess| guess.start != start) {
            self.look_ahead(source, start);
        }
        let Some(Guess { end, hash, .. }) = self.ahead.pop() else { return parser.attr() };
        let has_same_text = |pair: &Pair<'c>| {
            let after = source[pair.start as usize..].strip_prefix(&source[start..end]);
            matches!(after, Some([b',' | b'}', ..]))
        };
        if let Some(pair) = self.parsed.find(hash, |pair| pair.hash == hash && has_same_text(pair)) {
            parser.lexer.seek(end);
            return Ok(pair.attr);
        }
        let (parts, attr) = (parser.parts, parser.attr()?);
        // What counts towards a limit has to count each time.
        if parser.position() == end && parser.parts - parts <= end - start {
            self.parsed.insert(Pair { attr, start: start as u32, hash });
        }
        Ok(attr)
    }

    fn look_ahead(&mut self, source: &[u8], mut start: usize) {
        self.ahead.clear();
        while let Some(len) = value_len(&source[start..]) {
            let end = start + len;
            self.ahead.push(Guess { start, end, hash: self.parsed.hash(&source[start..end]) });
            if source[end] == b'}' || self.ahead.len() == BATCH {
                break;
            }
            match source[end..].iter().take(LONGEST).position(|&byte| byte == b'=' || byte == b'}') {
                Some(len) if source[end + len] == b'=' => start = end + len + 1,
                _ => break,
            }
        }
        self.ahead.reverse();
        self.parsed.fetch(self.ahead.iter().map(|guess| guess.hash), source);
    }
}

/// By byte: how the depth changes, and the depth at which the byte ends a value.
const STEPS: [(i8, i16); 256] = {
    const fn set(steps: &mut [(i8, i16); 256], mut bytes: &[u8], step: (i8, i16)) {
        while let [byte, rest @ ..] = bytes {
            (steps[*byte as usize], bytes) = (step, rest);
        }
    }
    let mut steps = [(0, i16::MIN); 256];
    set(&mut steps, b"([{<", (1, i16::MIN));
    set(&mut steps, b")]>", (-1, i16::MIN));
    set(&mut steps, b"}", (-1, 0));
    set(&mut steps, b",", (0, 0));
    steps
};

#[inline]
fn value_len(text: &[u8]) -> Option<usize> {
    let (mut depth, mut previous) = (0, 0);
    text[..text.len().min(LONGEST)].iter().position(|&byte| {
        let (step, ending_depth) = STEPS[usize::from(byte)];
        let ends = depth == ending_depth;
        depth += i16::from(step) + i16::from([previous, byte] == *b"->");
        previous = byte;
        ends
    })
}
