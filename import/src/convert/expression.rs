//! The few forms of C++ expression that a default can be translated from.

use super::Table;

#[derive(Clone, PartialEq)]
pub(super) enum Cpp {
    Integer(i128),
    Float(f64),
    String(Vec<u8>),
    /// With its namespaces.
    Name(String),
    /// `f(a, b)`, `X::get(a)` or `$_builder.f(a)`
    Call(String, Vec<Cpp>),
    /// `{a, b}`
    Braces(Vec<Cpp>),
    /// `a | b`
    Union(Vec<Cpp>),
}

/// How many brackets and entries of the table an expression may pass through.
const DEEPEST: usize = 16;
/// How many terms it may have, as entries of the table can multiply them.
const MOST_TERMS: usize = 4096;

/// Parses all of `text`, putting what the table has in place of the whole or of any name.
pub(super) fn parse(text: &str, table: &Table) -> Option<Cpp> {
    Reader { rest: "", table, terms: 0 }.whole(text, 0)
}

/// What a literal wraps at when it is negated, if its type is unsigned.
fn modulus(literal: &str, value: i128) -> Option<i128> {
    let literal =
        Some(literal.to_ascii_lowercase()).filter(|it| it.starts_with(|first: char| first.is_ascii_digit()))?;
    let bits = if literal.contains('l') || value > u32::MAX.into() { 64 } else { 32 };
    // One that is not decimal is unsigned also where a signed type of that width cannot hold it.
    (literal.contains('u') || literal.starts_with('0') && value >> (bits - 1) != 0).then_some(1 << bits)
}

struct Reader<'t> {
    rest: &'t str,
    table: &'t Table,
    terms: usize,
}

impl<'t> Reader<'t> {
    fn whole(&mut self, text: &'t str, depth: usize) -> Option<Cpp> {
        let outer = std::mem::replace(&mut self.rest, self.table.expression(text).unwrap_or(text).trim());
        let value = self.union(depth)?;
        std::mem::replace(&mut self.rest, outer).is_empty().then_some(value)
    }

    fn take(&mut self, len: usize) -> &'t str {
        let (token, rest) = self.rest.split_at(len);
        self.rest = rest.trim_start();
        token
    }

    fn take_while(&mut self, mut belongs: impl FnMut(char) -> bool) -> &'t str {
        self.take(self.rest.find(|next| !belongs(next)).unwrap_or(self.rest.len()))
    }

    fn eat(&mut self, mark: char) -> bool {
        self.rest.starts_with(mark) && !self.take(1).is_empty()
    }

    fn union(&mut self, depth: usize) -> Option<Cpp> {
        let mut terms = vec![self.term(depth)?];
        while self.eat('|') {
            terms.push(self.term(depth)?);
        }
        if terms.len() == 1 { terms.pop() } else { Some(Cpp::Union(terms)) }
    }

    fn list(&mut self, close: char, depth: usize) -> Option<Vec<Cpp>> {
        let mut elements = Vec::new();
        while !self.eat(close) {
            if !elements.is_empty() && !self.eat(',') {
                return None;
            }
            elements.push(self.union(depth + 1)?);
        }
        Some(elements)
    }

    fn term(&mut self, depth: usize) -> Option<Cpp> {
        self.terms += 1;
        if depth > DEEPEST || self.terms > MOST_TERMS {
            None
        } else if self.eat('-') {
            let literal = self.rest.trim_start_matches(['(', ' ']);
            let literal = &literal[..literal.find(|next: char| !next.is_ascii_alphanumeric()).unwrap_or(literal.len())];
            match self.term(depth + 1)? {
                Cpp::Integer(value) => {
                    Some(Cpp::Integer(modulus(literal, value).map_or(-value, |it| (it - value) % it)))
                }
                Cpp::Float(value) => Some(Cpp::Float(-value)),
                _ => None,
            }
        } else if self.eat('(') {
            self.union(depth + 1).filter(|_| self.eat(')'))
        } else if self.eat('{') {
            self.list('}', depth).map(Cpp::Braces)
        } else if self.rest.starts_with('"') {
            self.string()
        } else if self.rest.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
            self.number()
        } else {
            self.named(depth)
        }
    }

    fn named(&mut self, depth: usize) -> Option<Cpp> {
        let mut open = 0;
        let name = self.take_while(|next| {
            let was_open = open > 0;
            open += i32::from(next == '<') - i32::from(next == '>');
            was_open || next.is_ascii_alphanumeric() || "_:$.<".contains(next)
        });
        if name.is_empty() {
            None
        } else if self.eat('(') {
            Some(Cpp::Call(name.to_owned(), self.list(')', depth)?))
        } else if self.eat('{') {
            Some(Cpp::Call(name.to_owned(), self.list('}', depth)?))
        } else if self.table.expression(name).is_some() {
            self.whole(name, depth + 1)
        } else {
            Some(Cpp::Name(name.to_owned()))
        }
    }

    fn number(&mut self) -> Option<Cpp> {
        let mut previous = ' ';
        let text = self.take_while(|next| {
            let after_exponent = matches!(std::mem::replace(&mut previous, next), 'e' | 'E');
            next.is_ascii_alphanumeric() || ".'".contains(next) || (after_exponent && "+-".contains(next))
        });
        let text = text.to_ascii_lowercase().replace('\'', "");
        let digits = text.trim_end_matches(['u', 'l']);
        let (digits, radix) = match (digits.strip_prefix("0x"), digits.strip_prefix("0b")) {
            (Some(digits), _) => (digits, 16),
            (_, Some(digits)) => (digits, 2),
            _ if !text.contains(['.', 'e']) => (digits, if digits.starts_with('0') { 8 } else { 10 }),
            _ => {
                let single = text.strip_suffix('f').map(|digits| digits.parse::<f32>().map(f64::from));
                return single.unwrap_or_else(|| text.parse()).ok().filter(|value| value.is_finite()).map(Cpp::Float);
            }
        };
        u64::from_str_radix(digits, radix).ok().map(|value| Cpp::Integer(value.into()))
    }

    fn string(&mut self) -> Option<Cpp> {
        let (mut bytes, mut rest) = (Vec::new(), self.rest.bytes().enumerate().skip(1));
        loop {
            bytes.push(match rest.next()? {
                (end, b'"') => {
                    self.take(end + 1);
                    return Some(Cpp::String(bytes));
                }
                (_, b'\\') => match rest.next()?.1 {
                    b'n' => b'\n',
                    b'r' => b'\r',
                    b't' => b'\t',
                    escaped @ (b'\\' | b'"' | b'\'' | b'?') => escaped,
                    _ => return None,
                },
                (_, byte) => byte,
            });
        }
    }
}
