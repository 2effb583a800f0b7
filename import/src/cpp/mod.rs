//! The C++ expressions of predicates and type rules, as trees.
//!
//! Reading never fails: what is in parentheses and not understood is one [`Expr::Unknown`].

mod lex;

use self::lex::Token;
pub(crate) use self::lex::plain_name;

/// How deep an expression may nest.
const DEEPEST: usize = 96;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Expr {
    /// With its template arguments, and without the namespaces of MLIR, LLVM and the standard library.
    Name(String),
    Integer(i64),
    /// With its quotes and escapes.
    String(String),
    Call(Box<Expr>, Vec<Expr>),
    Member(Box<Expr>, String),
    Index(Box<Expr>, Box<Expr>),
    Not(Box<Expr>),
    /// `a && b && c`, or the same with `||`.
    Chain(&'static str, Vec<Expr>),
    Binary(&'static str, Box<Expr>, Box<Expr>),
    Braces(Vec<Expr>),
    /// `[&](T name) { return body; }`
    Lambda(String, Box<Expr>),
    /// Its tokens.
    Unknown(String),
}

/// From the loosest to the tightest.
const OPERATORS: [&[&str]; 7] =
    [&["||"], &["&&"], &["|"], &["==", "!="], &["<", "<=", ">", ">="], &["+", "-"], &["*", "/", "%"]];

pub(crate) fn parse(text: &str) -> Expr {
    whole(&lex::tokens(text), 0)
}

fn whole(tokens: &[Token], depth: usize) -> Expr {
    let mut reader = Reader { rest: tokens };
    let expr = reader.binary(0, depth).filter(|_| reader.rest.is_empty());
    expr.unwrap_or_else(|| Expr::Unknown(tokens.iter().map(Token::text).collect::<Vec<_>>().join(" ")))
}

impl Expr {
    pub(crate) fn as_name(&self) -> Option<&str> {
        if let Self::Name(name) = self { Some(name) } else { None }
    }

    /// The function and the arguments of `f(a, b)`.
    pub(crate) fn as_call(&self) -> Option<(&str, &[Self])> {
        if let Self::Call(function, arguments) = self { Some((function.as_name()?, arguments)) } else { None }
    }

    /// The receiver, the method and the arguments of `a.f(b)`.
    pub(crate) fn as_method(&self) -> Option<(&Self, &str, &[Self])> {
        let Self::Call(function, arguments) = self else { return None };
        if let Self::Member(receiver, method) = &**function { Some((receiver, method, arguments)) } else { None }
    }

    /// The conditions that must all hold.
    pub(crate) fn into_conjuncts(self) -> Vec<Self> {
        match self {
            Self::Chain("&&", terms) => terms.into_iter().flat_map(Self::into_conjuncts).collect(),
            other => vec![other],
        }
    }
}

/// `T`, of `template<T>`.
pub(crate) fn template_argument<'n>(name: &'n str, template: &str) -> Option<&'n str> {
    name.strip_prefix(template)?.strip_prefix('<')?.strip_suffix('>')
}

struct Reader<'t> {
    rest: &'t [Token],
}

impl<'t> Reader<'t> {
    fn next(&mut self) -> Option<&'t Token> {
        self.rest.split_off_first()
    }

    fn eat(&mut self, marks: &[&'static str]) -> Option<&'static str> {
        let mark = marks.iter().find(|mark| self.rest.first() == Some(&Token::Mark(mark)))?;
        self.next().map(|_| *mark)
    }

    /// What is between the next token, if it is `open`, and its partner.
    fn bracketed(&mut self, open: &'static str) -> Option<&'t [Token]> {
        if self.rest.first() != Some(&Token::Mark(open)) {
            return None;
        }
        let mut depth = 0;
        let end = self.rest.iter().position(|token| {
            depth += token.nesting();
            depth == 0
        })?;
        let inside = &self.rest[1..end];
        self.rest = &self.rest[end + 1..];
        Some(inside)
    }

    fn binary(&mut self, level: usize, mut depth: usize) -> Option<Expr> {
        let Some(operators) = OPERATORS.get(level) else { return self.postfix(depth) };
        let mut left = self.binary(level + 1, depth)?;
        while let Some(operator) = self.eat(operators) {
            let right = self.binary(level + 1, depth)?;
            left = match left {
                Expr::Chain(same, mut terms) if same == operator => {
                    terms.push(right);
                    Expr::Chain(same, terms)
                }
                _ if level < 2 => Expr::Chain(operator, vec![left, right]),
                _ => {
                    depth += 1;
                    Expr::Binary(operator, left.into(), right.into())
                }
            };
        }
        Some(left)
    }

    fn postfix(&mut self, mut depth: usize) -> Option<Expr> {
        let mut expr = self.primary(depth)?;
        while depth <= DEEPEST {
            depth += 1;
            expr = if let Some(inside) = self.bracketed("(") {
                Expr::Call(expr.into(), list(inside, depth))
            } else if let Some(inside) = self.bracketed("[") {
                Expr::Index(expr.into(), whole(inside, depth).into())
            } else if self.eat(&[".", "->"]).is_some() {
                let Token::Name(member) = self.next()? else { return None };
                Expr::Member(expr.into(), member.clone())
            } else {
                return Some(expr);
            };
        }
        None
    }

    fn primary(&mut self, depth: usize) -> Option<Expr> {
        if depth > DEEPEST {
            return None;
        } else if let Some(inside) = self.bracketed("(") {
            return Some(whole(inside, depth + 1));
        } else if let Some(inside) = self.bracketed("{") {
            return Some(Expr::Braces(list(inside, depth + 1)));
        } else if self.bracketed("[").is_some() {
            return self.lambda(depth + 1);
        }
        match self.next()? {
            Token::Name(name) => Some(Expr::Name(name.clone())),
            Token::Integer(value) => Some(Expr::Integer(*value)),
            Token::String(text) => Some(Expr::String(text.clone())),
            Token::Mark("!") => Some(Expr::Not(self.postfix(depth + 1)?.into())),
            Token::Mark("-") => match self.next()? {
                Token::Integer(value) => Some(Expr::Integer(-value)),
                _ => None,
            },
            _ => None,
        }
    }

    fn lambda(&mut self, depth: usize) -> Option<Expr> {
        let parameters = self.bracketed("(").filter(|parameters| !parameters.contains(&Token::Mark(",")))?;
        match (parameters.last()?, self.bracketed("{")?) {
            (Token::Name(name), [Token::Name(word), body @ .., Token::Mark(";")]) if word == "return" => {
                Some(Expr::Lambda(name.clone(), whole(body, depth).into()))
            }
            _ => None,
        }
    }
}

fn list(tokens: &[Token], depth: usize) -> Vec<Expr> {
    let mut nesting = 0;
    let elements = tokens.split(|token| {
        nesting += token.nesting();
        nesting == 0 && *token == Token::Mark(",")
    });
    elements.filter(|element| !element.is_empty()).map(|element| whole(element, depth)).collect()
}
