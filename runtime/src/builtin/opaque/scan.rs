//! Finding the places in opaque text whose meaning depends on the text around it.

use crate::asm::{Lexer, body_end, continues_keyword, scan_string};

/// How a mention is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// `#name` or `!name`. It is `Alias { located: true }` directly within `loc(...)`.
    Alias { located: bool },
    /// `@name::@nested`
    Symbol,
    /// `distinct[0]<payload>`
    Distinct,
    /// `dense_resource<name> : type`
    Resource,
}

/// Steps from one mention to the next. Strings are passed over.
pub(super) struct Scanner<'t> {
    lexer: Lexer<'t>,
    /// Where to go on from.
    pub(super) position: usize,
    /// For each open bracket from the outermost `loc(` on, whether a location is what it holds.
    brackets: Vec<bool>,
}

impl<'t> Scanner<'t> {
    pub(super) fn new(text: &'t [u8], position: usize) -> Self {
        Self { lexer: Lexer::new(text), position, brackets: Vec::new() }
    }

    /// The form and the start of the next mention. The scanner rests after an alias or a symbol,
    /// and after the keyword of the other forms.
    pub(super) fn next(&mut self) -> Option<(Form, usize)> {
        let text = self.lexer.source();
        while let Some(&byte) = text.get(self.position) {
            let start = self.position;
            self.position += 1;
            let form = match byte {
                b'"' => {
                    self.position = scan_string(text, start).map_or(text.len(), |(end, _)| end);
                    None
                }
                b'#' | b'!' => self.sigil_name(start),
                b'@' => self.symbol(start),
                b'(' | b'[' | b'<' | b'{' => {
                    self.brackets.extend(self.brackets.last().map(|&outer| outer && matches!(byte, b'(' | b'[')));
                    None
                }
                b'>' if start > 0 && text[start - 1] == b'-' => None,
                b')' | b']' | b'>' | b'}' => self.brackets.pop().and(None),
                _ if continues_keyword(byte) => self.word(start),
                _ => None,
            };
            if let Some(form) = form {
                return Some((form, start));
            }
        }
        None
    }

    fn at(&self, position: usize) -> Lexer<'t> {
        let mut lexer = self.lexer;
        lexer.seek(position);
        lexer
    }

    fn sigil_name(&mut self, start: usize) -> Option<Form> {
        let name = self.at(start).peek_suffix();
        self.position += name.len();
        let has_body = self.lexer.source().get(self.position) == Some(&b'<');
        let located = self.brackets.last() == Some(&true);
        (!name.is_empty() && !name.contains(&b'.') && !has_body).then_some(Form::Alias { located })
    }

    fn symbol(&mut self, start: usize) -> Option<Form> {
        self.position = self.symbol_name_end(start)?;
        loop {
            let mut lexer = self.at(self.position);
            let is_nested = lexer.eat_byte(b':') && lexer.eat_byte(b':') && lexer.byte() == b'@';
            match is_nested.then(|| self.symbol_name_end(lexer.position())).flatten() {
                Some(end) => self.position = end,
                None => return Some(Form::Symbol),
            }
        }
    }

    fn symbol_name_end(&self, sigil: usize) -> Option<usize> {
        let lexer = self.at(sigil + 1);
        match (lexer.touches(), lexer.byte(), lexer.peek_keyword()) {
            (true, b'"', _) => scan_string(lexer.source(), sigil + 1).ok().map(|(end, _)| end),
            (true, _, name @ [_, ..]) => Some(sigil + 1 + name.len()),
            _ => None,
        }
    }

    fn word(&mut self, start: usize) -> Option<Form> {
        let text = self.lexer.source();
        self.position += text[self.position..].iter().take_while(|&&byte| continues_keyword(byte)).count();
        let next = || self.at(self.position);
        match &text[start..self.position] {
            b"distinct" if next().byte() == b'[' => Some(Form::Distinct),
            b"dense_resource" if next().byte() == b'<' => Some(Form::Resource),
            b"loc" if next().byte() == b'(' => {
                self.position = next().position() + 1;
                self.brackets.push(true);
                None
            }
            _ => None,
        }
    }

    /// The end of the mention that was just found, if it is whole.
    pub(super) fn end(&self, form: Form) -> Option<usize> {
        let text = self.lexer.source();
        // After the brackets that `lexer` rests on.
        let skip = |lexer: Lexer<'_>, bracket| {
            let end = (lexer.byte() == bracket).then(|| body_end(text, lexer.position(), 0..0));
            end?.ok().map(|end| self.at(end))
        };
        match form {
            Form::Alias { .. } | Form::Symbol => Some(self.position),
            Form::Distinct => Some(skip(skip(self.at(self.position), b'[')?, b'<')?.token_end()),
            Form::Resource => {
                let mut lexer = skip(self.at(self.position), b'<')?;
                lexer.eat_byte(b':').then_some(())?;
                lexer.advance(match lexer.byte() {
                    b'!' => 1 + lexer.peek_suffix().len(),
                    _ => lexer.peek_keyword().len(),
                });
                Some(skip(lexer, b'<').unwrap_or(lexer).token_end())
            }
        }
    }
}
