//! The tokens of C++ expressions.

#[derive(PartialEq)]
pub(super) enum Token {
    Name(String),
    Integer(i64),
    String(String),
    Mark(&'static str),
    Other(String),
}

const MARKS: [&str; 26] = [
    "&&", "||", "==", "!=", "<=", ">=", "->", "(", ")", "[", "]", "{", "}", ",", ";", ".", "!", "<", ">", "+", "-",
    "*", "/", "%", "|", "&",
];

/// How far the `>` of a template may be from its `<`.
const LONGEST_TEMPLATE: usize = 1024;

impl Token {
    pub(super) fn text(&self) -> String {
        match self {
            Self::Name(text) | Self::String(text) | Self::Other(text) => text.clone(),
            Self::Integer(value) => value.to_string(),
            Self::Mark(mark) => (*mark).to_owned(),
        }
    }

    /// How it changes the depth of brackets.
    pub(super) fn nesting(&self) -> isize {
        match self {
            Self::Mark("(" | "[" | "{") => 1,
            Self::Mark(")" | "]" | "}") => -1,
            _ => 0,
        }
    }
}

fn is_of_name(next: char) -> bool {
    next.is_ascii_alphanumeric() || "_$".contains(next)
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let through = |end: &str| rest[2..].find(end).map_or(rest.len(), |at| at + 2 + end.len());
        let (token, length) = if rest.starts_with("//") {
            (None, through("\n"))
        } else if rest.starts_with("/*") {
            (None, through("*/"))
        } else if first == '"' {
            let mut escaped = false;
            let is_end = |next| {
                !std::mem::replace(&mut escaped, false)
                    && (next == '"' || {
                        escaped = next == '\\';
                        false
                    })
            };
            let length = rest[1..].find(is_end).map_or(rest.len(), |end| end + 2);
            (Some(Token::String(rest[..length].to_owned())), length)
        } else if first.is_ascii_digit() {
            let length = rest.find(|next| !is_of_name(next) && next != '.').unwrap_or(rest.len());
            (Some(number(&rest[..length])), length)
        } else if is_of_name(first) || rest.starts_with("::") {
            let length = name_length(rest);
            (Some(Token::Name(plain_name(&rest[..length]))), length)
        } else if let Some(mark) = MARKS.into_iter().find(|mark| rest.starts_with(mark)) {
            (Some(Token::Mark(mark)), mark.len())
        } else {
            (Some(Token::Other(first.into())), first.len_utf8())
        };
        tokens.extend(token);
        rest = rest[length..].trim_start();
    }
    tokens
}

fn number(text: &str) -> Token {
    let digits = text.trim_end_matches(['l', 'L', 'u', 'U']);
    let (digits, radix) = match digits.strip_prefix("0x") {
        Some(digits) => (digits, 16),
        None => (digits, if digits.starts_with('0') { 8 } else { 10 }),
    };
    i64::from_str_radix(digits, radix).map_or_else(|_| Token::Other(text.to_owned()), Token::Integer)
}

fn name_length(text: &str) -> usize {
    let mut length = 0;
    loop {
        length += text[length..].find(|next| !is_of_name(next)).unwrap_or(text.len() - length);
        let rest = &text[length..];
        if rest.starts_with("::") {
            length += 2;
        } else if let Some(arguments) = template_length(rest) {
            length += arguments;
            if !text[length..].starts_with("::") {
                return length;
            }
        } else {
            return length;
        }
    }
}

/// A `<` opens a template if only names come before its partner.
fn template_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let inside = text.chars().take(LONGEST_TEMPLATE);
    let mut inside = inside.take_while(|&next| is_of_name(next) || next.is_ascii_whitespace() || "<>:,".contains(next));
    let closes = |next| {
        depth += i32::from(next == '<') - i32::from(next == '>');
        depth == 0
    };
    text.starts_with('<').then(|| inside.position(closes)).flatten().map(|end| end + 1)
}

/// A name without blanks, and without the namespaces that C++ may or may not spell out.
pub(crate) fn plain_name(name: &str) -> String {
    let parts = name.split_inclusive(['<', '>', ',']).map(|part| {
        let part = part.trim();
        let relative = part.strip_prefix("::").filter(|_| !name.contains(&format!(">{part}"))).unwrap_or(part);
        ["mlir::", "llvm::", "std::"].iter().find_map(|scope| relative.strip_prefix(scope)).unwrap_or(relative)
    });
    parts.collect()
}
