//! Reads an `assemblyFormat`. A problem is the rest of a sentence that starts "its format".

use super::{all_members, fields, group, literal};
use crate::model::{Item, Kind, Member};
use crate::names::is_keyword;

/// Leaves room for repairs below the derive's own limit.
const DEEPEST: usize = 8;

const MARKS: &[&str] =
    &["", " ", r"\n", "->", "...", ":", ",", "=", "<", ">", "(", ")", "[", "]", "{", "}", "?", "+", "-", "*"];

/// The format, with a note in `kind` for each part of it that is changed.
pub(crate) fn parse(text: &str, kind: &mut Kind) -> Result<Vec<Item>, String> {
    let mut reader = Reader { rest: text.trim_start(), kind, notes: Vec::new() };
    let (mut items, _) = reader.items(0)?;
    if !reader.rest.is_empty() {
        return Err(reader.unexpected());
    }
    // `<` needs no help to touch the mnemonic.
    if items.starts_with(&[literal(""), literal("<")]) {
        items.remove(0);
    }
    let mut notes = reader.notes;
    let mut bound = fields(&items);
    bound.sort_unstable();
    if bound != kind.written_fields().collect::<Vec<_>>() {
        return Err("does not write each parameter but the self type once".to_owned());
    }
    kind.notes.append(&mut notes);
    Ok(items)
}

struct Reader<'a> {
    /// Always at the start of a token.
    rest: &'a str,
    kind: &'a Kind,
    notes: Vec<String>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, len: usize) -> &'a str {
        let (token, rest) = self.rest.split_at(len);
        self.rest = rest.trim_start();
        token
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.rest.starts_with(token);
        self.take(if found { token.len() } else { 0 });
        found
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        if self.eat(token) { Ok(()) } else { Err(self.unexpected()) }
    }

    fn unexpected(&self) -> String {
        self.rest
            .split_whitespace()
            .next()
            .map_or_else(|| "ends early".to_owned(), |word| format!("is not understood at \"{word}\""))
    }

    fn word(&mut self) -> &'a str {
        self.take(self.rest.find(|next: char| !next.is_alphanumeric() && next != '_').unwrap_or(self.rest.len()))
    }

    /// The text up to `quote`, which is taken too. A backslash hides a `"`.
    fn until(&mut self, quote: char) -> Result<&'a str, String> {
        let mut escaped = false;
        let len = self.rest[1..].find(|next| {
            let hides_next = quote == '"' && next == '\\' && !escaped;
            !std::mem::replace(&mut escaped, hides_next) && next == quote
        });
        let len = len.ok_or_else(|| format!("leaves a {quote} open"))?;
        Ok(&self.take(len + 2)[1..=len])
    }

    /// The items up to a `)`, and whether an anchor is among them.
    fn items(&mut self, depth: usize) -> Result<(Vec<Item>, bool), String> {
        if depth > DEEPEST {
            return Err(format!("nests groups more than {DEEPEST} deep"));
        }
        let (mut items, mut has_anchor) = (Vec::new(), false);
        while !self.rest.is_empty() && !self.rest.starts_with(')') {
            if self.rest.starts_with('`') {
                let text = self.until('`')?;
                if !is_keyword(text) && !MARKS.contains(&text) {
                    return Err(format!("has the literal `{text}`, which is no keyword or punctuation"));
                }
                items.push(literal(text));
            } else if self.eat("(") {
                items.extend(self.group(depth)?);
            } else if self.eat("params") {
                items.push(Item::Members { members: all_members(self.kind), keyed: false });
            } else if self.eat("struct") {
                items.push(Item::Members { members: self.struct_members()?, keyed: true });
            } else {
                let values: Vec<_> = self.value()?.into_iter().map(|member| vec![Item::Value(member)]).collect();
                items.extend(values.join(&literal(",")));
            }
            has_anchor |= self.eat("^");
        }
        items.retain(|item| !matches!(item, Item::Members { members, .. } if members.is_empty()));
        Ok((items, has_anchor))
    }

    fn group(&mut self, depth: usize) -> Result<Vec<Item>, String> {
        let (then, _) = self.items(depth + 1)?;
        self.expect(")")?;
        let (mut otherwise, mut inverted) = (Vec::new(), false);
        if self.eat(":") {
            self.expect("(")?;
            (otherwise, inverted) = self.items(depth + 1)?;
            self.expect(")")?;
        }
        self.expect("?")?;
        match (fields(&then).is_empty(), fields(&otherwise).is_empty()) {
            (false, true) if !inverted => Ok(vec![Item::Group { then, otherwise, inverted }]),
            (true, false) if inverted => Ok(vec![Item::Group { then, otherwise, inverted }]),
            (false, false) => {
                self.notes.push(
                    "MLIR prints one branch of a group and loses the other's values, so each is a group here"
                        .to_owned(),
                );
                Ok(vec![group(then), group(otherwise)])
            }
            _ => Err("has a group that no parameter anchors".to_owned()),
        }
    }

    fn struct_members(&mut self) -> Result<Vec<Member>, String> {
        self.expect("(")?;
        let members = if self.eat("params") { all_members(self.kind) } else { self.separated(Self::value)? };
        self.expect(")").map(|()| members)
    }

    fn separated(&mut self, element: fn(&mut Self) -> Result<Vec<Member>, String>) -> Result<Vec<Member>, String> {
        let mut members = element(self)?;
        while self.eat(",") {
            members.extend(element(self)?);
        }
        Ok(members)
    }

    /// A variable, or the variables that a `custom` directive parses.
    fn value(&mut self) -> Result<Vec<Member>, String> {
        if self.eat("qualified") {
            return Ok(vec![Member { qualified: true, ..self.wrapped_variable()? }]);
        } else if !self.eat("custom") {
            return Ok(vec![self.variable()?]);
        }
        self.expect("<")?;
        let name = self.word();
        self.expect(">")?;
        self.expect("(")?;
        let members = self.separated(Self::argument)?;
        self.notes.push(format!("`custom<{name}>` is in C++, so its parameters are written as plain values"));
        self.expect(")").map(|()| members)
    }

    fn argument(&mut self) -> Result<Vec<Member>, String> {
        if self.rest.starts_with('"') {
            self.until('"').map(|_| Vec::new())
        } else if self.eat("ref") {
            self.wrapped_variable().map(|_| Vec::new())
        } else {
            Ok(vec![self.variable()?])
        }
    }

    fn wrapped_variable(&mut self) -> Result<Member, String> {
        self.expect("(")?;
        let member = self.variable()?;
        self.expect(")").map(|()| member)
    }

    fn variable(&mut self) -> Result<Member, String> {
        self.expect("$")?;
        let name = self.word();
        let field = self.kind.fields.iter().position(|field| field.key == name);
        field
            .map(|field| Member { field, qualified: false })
            .ok_or_else(|| format!("names `${name}`, which is no parameter"))
    }
}
