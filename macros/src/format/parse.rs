//! From a format string to its syntax tree.

use crate::errors::suggestion;
use crate::tokens::is_keyword;

pub type Result<T> = std::result::Result<T, String>;

pub struct Item {
    pub kind: ItemKind,
    /// Whether `^` follows.
    pub is_anchor: bool,
}

pub enum ItemKind {
    Literal(String),
    Value(Value),
    Params,
    /// With no list for `struct(params)`.
    Struct(Option<Vec<Value>>),
    Group {
        then: Vec<Item>,
        otherwise: Vec<Item>,
    },
}

pub enum Value {
    Variable { name: String, qualified: bool },
    Custom { name: String, arguments: Vec<Argument> },
}

pub enum Argument {
    Variable(String),
    Ref(String),
    Constant(String),
}

/// Far more than any format needs, and far less than the compiler's stack.
const DEEPEST: usize = 16;

pub fn format(source: &str) -> Result<Vec<Item>> {
    let mut cursor = Cursor(source.trim_start());
    let items = cursor.items(0)?;
    if cursor.0.is_empty() {
        Ok(items)
    } else {
        Err("this `)` closes no group; a literal is written in backticks".to_owned())
    }
}

/// Always rests on the start of a token.
pub struct Cursor<'a>(pub &'a str);

impl<'a> Cursor<'a> {
    fn take(&mut self, len: usize) -> &'a str {
        let (token, rest) = self.0.split_at(len);
        self.0 = rest.trim_start();
        token
    }

    fn eat(&mut self, token: &str) -> bool {
        self.0.starts_with(token) && !self.take(token.len()).is_empty()
    }

    fn expect(&mut self, token: &str, place: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(format!("expected `{token}` {place}, {}", self.found())) }
    }

    pub fn found(&self) -> String {
        match self.0.split_whitespace().next() {
            Some(word) => format!("found \"{word}\""),
            None => "but the format ends".to_owned(),
        }
    }

    pub fn word(&mut self) -> &'a str {
        self.take(self.0.find(|next: char| !next.is_alphanumeric() && next != '_').unwrap_or(self.0.len()))
    }

    /// The text between two backticks, if that comes next.
    pub fn backticked(&mut self) -> Result<Option<&'a str>> {
        let Some(rest) = self.0.strip_prefix('`') else { return Ok(None) };
        let len = rest.find('`').ok_or("a ` is not closed; end the literal with another")?;
        self.take(len + 2);
        Ok(Some(&rest[..len]))
    }

    /// The text in the double quotes that come next, where `\"` and `\\` are escapes.
    fn string(&mut self) -> Result<String> {
        let (mut text, mut characters) = (String::new(), self.0.char_indices().skip(1).peekable());
        while let Some((offset, character)) = characters.next() {
            if character == '"' {
                self.take(offset + 1);
                return Ok(text);
            }
            let escaped = characters.next_if(|(_, next)| character == '\\' && matches!(next, '"' | '\\'));
            text.push(escaped.map_or(character, |(_, escaped)| escaped));
        }
        Err("a constant is not closed; end it with a `\"`".to_owned())
    }

    fn items(&mut self, depth: usize) -> Result<Vec<Item>> {
        if depth > DEEPEST {
            return Err(format!("groups nest more than {DEEPEST} deep; move some into a parameter of their own"));
        }
        let mut items = Vec::new();
        while !self.0.is_empty() && !self.0.starts_with(')') {
            items.push(Item { kind: self.item(depth)?, is_anchor: self.eat("^") });
        }
        Ok(items)
    }

    fn item(&mut self, depth: usize) -> Result<ItemKind> {
        if let Some(text) = self.backticked()? {
            return literal(text).map(ItemKind::Literal);
        }
        if self.0.starts_with('(') {
            let then = self.branch(depth)?;
            let otherwise = if self.eat(":") { self.branch(depth)? } else { Vec::new() };
            self.expect("?", "after an optional group")?;
            return Ok(ItemKind::Group { then, otherwise });
        }
        let start = self.0;
        match self.word() {
            "params" => Ok(ItemKind::Params),
            "struct" => {
                self.expect("(", "after `struct`")?;
                let members = if self.eat("params") { None } else { Some(self.separated(Self::value)?) };
                self.expect(")", "after the fields of `struct`")?;
                Ok(ItemKind::Struct(members))
            }
            _ => {
                self.0 = start;
                self.value().map(ItemKind::Value)
            }
        }
    }

    fn branch(&mut self, depth: usize) -> Result<Vec<Item>> {
        self.expect("(", "after `:`")?;
        let items = self.items(depth + 1)?;
        self.expect(")", "at the end of the group")?;
        Ok(items)
    }

    fn separated<T>(&mut self, element: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut elements = vec![element(self)?];
        while self.eat(",") {
            elements.push(element(self)?);
        }
        Ok(elements)
    }

    fn value(&mut self) -> Result<Value> {
        if self.0.starts_with('$') {
            return Ok(Value::Variable { name: self.variable()?, qualified: false });
        }
        let found = self.found();
        match self.word() {
            "qualified" => Ok(Value::Variable { name: self.wrapped_variable("qualified")?, qualified: true }),
            "custom" => {
                self.expect("<", "after `custom`")?;
                let name = self.word().to_owned();
                if !is_keyword(&name) {
                    return Err(
                        "name the directive's functions, as in `custom<Sizes>` for `parse_sizes` and `print_sizes`"
                            .to_owned(),
                    );
                }
                self.expect(">", "after the name of a `custom` directive")?;
                self.expect("(", "before the arguments of a `custom` directive")?;
                let arguments = self.separated(Self::argument)?;
                self.expect(")", "after the arguments of a `custom` directive")?;
                Ok(Value::Custom { name, arguments })
            }
            "" => Err(format!("expected a `$field`, a directive or a literal in backticks, {found}")),
            "oilist" => Err("there is no `oilist`; use `struct`, or a group for each keyword".to_owned()),
            "ref" => Err("`ref` is only for the arguments of a `custom` directive".to_owned()),
            "params" | "struct" => Err("`struct` takes either `params` alone or a list of `$field`s".to_owned()),
            word => Err(match crate::errors::nearest(word, ["params", "struct", "qualified", "custom"]) {
                Some(directive) => format!("unknown directive `{word}`; did you mean `{directive}`?"),
                None => {
                    format!("unknown directive `{word}`; a keyword is written in backticks, and a field as `${word}`")
                }
            }),
        }
    }

    fn variable(&mut self) -> Result<String> {
        self.expect("$", "before the name of a field")?;
        Some(self.word().to_owned())
            .filter(|name| !name.is_empty())
            .ok_or_else(|| "expected the name of a field after `$`".to_owned())
    }

    fn wrapped_variable(&mut self, directive: &str) -> Result<String> {
        self.expect("(", &format!("after `{directive}`"))?;
        let name = self.variable()?;
        self.expect(")", &format!("after the one field of `{directive}`"))?;
        Ok(name)
    }

    fn argument(&mut self) -> Result<Argument> {
        if self.0.starts_with('"') {
            return self.string().map(Argument::Constant);
        }
        if self.0.starts_with('$') {
            return self.variable().map(Argument::Variable);
        }
        match self.word() {
            "ref" => self.wrapped_variable("ref").map(Argument::Ref),
            "params" => Err("`params` cannot be an argument of `custom`; name each `$field`".to_owned()),
            _ => Err("an argument of `custom` is `$field`, `ref($field)` or a Rust expression in quotes".to_owned()),
        }
    }
}

const PUNCTUATION: &[&str] = &["->", "...", ":", ",", "=", "<", ">", "(", ")", "[", "]", "{", "}", "?", "+", "-", "*"];

fn literal(text: &str) -> Result<String> {
    match text {
        r"\n" => Ok("\n".to_owned()),
        "" | " " | "\n" => Ok(text.to_owned()),
        _ if is_keyword(text) || PUNCTUATION.contains(&text) => Ok(text.to_owned()),
        _ if text.chars().count() == 1 => {
            Err(format!("`{text}` cannot be a literal; {}", suggestion("", PUNCTUATION, "")))
        }
        _ => Err(format!("`{text}` is not one keyword or one punctuation mark; give each its own backticks")),
    }
}
