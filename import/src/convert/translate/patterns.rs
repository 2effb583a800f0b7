//! The table's patterns, in which `$type`, `$attr` and their like stand for any expression of that sort.

use super::{Code, Miss, Translator, first_success, operand};
use crate::convert::table::Sort;
use crate::cpp::Expr;

/// What a name in a pattern stands for.
#[derive(Clone, Copy)]
enum Hole {
    Of(&'static [Sort]),
    /// A literal that is not negative, which Rust can take as any integer type.
    Number,
}

fn hole(name: &str) -> Option<Hole> {
    Some(Hole::Of(match name.strip_prefix('$')?.trim_end_matches(|last: char| last.is_ascii_digit()) {
        "n" => return Some(Hole::Number),
        "_self" => &[Sort::Type, Sort::Attr],
        "type" => &[Sort::Type],
        "types" => &[Sort::Types],
        "attr" => &[Sort::Attr],
        "int" => &[Sort::Int],
        "ints" => &[Sort::Ints],
        "op" => &[Sort::Op],
        "context" => &[Sort::Context],
        _ => return None,
    }))
}

type Bindings<'e> = Vec<(&'e str, Hole, &'e Expr)>;

fn fits<'e>(pattern: &'e Expr, expr: &'e Expr, bound: &mut Bindings<'e>) -> bool {
    let mut all = |a: &'e [Expr], b: &'e [Expr]| a.len() == b.len() && a.iter().zip(b).all(|(a, b)| fits(a, b, bound));
    let one = |expr: &'e Expr| std::slice::from_ref(expr);
    match (pattern, expr) {
        (Expr::Name(name), _) if let Some(hole) = hole(name) => {
            let earlier = bound.iter().find(|(own, ..)| own == name).map(|(.., earlier)| *earlier);
            bound.push((name, hole, expr));
            earlier.is_none_or(|earlier| earlier == expr)
        }
        (Expr::Call(f, a), Expr::Call(g, b)) => all(one(f), one(g)) && all(a, b),
        (Expr::Member(a, m), Expr::Member(b, n)) => m == n && all(one(a), one(b)),
        (Expr::Index(a, i), Expr::Index(b, j)) => all(one(a), one(b)) && all(one(i), one(j)),
        (Expr::Binary(o, a, i), Expr::Binary(p, b, j)) => o == p && all(one(a), one(b)) && all(one(i), one(j)),
        (Expr::Braces(a), Expr::Braces(b)) => all(a, b),
        _ => pattern == expr,
    }
}

impl Translator<'_> {
    pub(super) fn by_pattern(&self, expr: &Expr, sort: Sort) -> Code {
        first_success(self.scope.home.table.patterns(sort).filter_map(|(pattern, template, is_own)| {
            let mut bound = Bindings::new();
            fits(pattern, expr, &mut bound).then(|| self.fill(template, is_own, &bound))
        }))
    }

    fn fill(&self, template: &str, is_own: bool, bound: &Bindings<'_>) -> Code {
        let values = bound.iter().map(|&(name, hole, expr)| match (hole, expr) {
            (Hole::Of(sorts), _) => Ok((name, self.any_value(expr, sorts)?.1)),
            (Hole::Number, Expr::Integer(number @ 0..=0xFF_FFFF)) => Ok((name, number.to_string())),
            (Hole::Number, _) => Err(None),
        });
        let values = values.collect::<Result<Vec<_>, Miss>>()?;
        let template = if is_own { self.scope.home.qualify(template) } else { template.to_owned() };
        let mut pieces = template.split('$');
        let mut code = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) =
                piece.split_at(piece.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(piece.len()));
            let own = values.iter().find(|(own, _)| own[1..] == *name).map(|(_, value)| value);
            let outer =
                || self.names.iter().rev().find(|(own, ..)| own.strip_prefix('$') == Some(name)).map(|it| &it.2);
            let value = own.or((name == "ctx").then_some(&self.context)).or_else(outer).ok_or(None)?.clone();
            code += &if rest.starts_with('.') { operand(value) } else { value };
            code += rest;
        }
        Ok(code)
    }
}
