//! Parsing affine expressions, maps and sets.

use ahash::HashMap;
use smallvec::SmallVec;

use super::values::ValueInputs;
use super::{AffineConstraint, AffineExpr, AffineMapAttr, AffineOp, IntegerSetAttr};
use crate::asm::{NumberForm, Parser};
use crate::error::excerpt;
use crate::{Attr, Context, Error, Result};

/// Parses `affine_map<...>`.
pub(crate) fn parse_map<'c>(parser: &mut Parser<'c>) -> Result<Attr<'c>> {
    ["affine_map", "<"].into_iter().try_for_each(|token| parser.expect(token))?;
    let map = parse_bare_map(parser)?;
    parser.expect(">").map(|()| map.into())
}

/// Parses `(dims)[symbols] -> (results)`.
pub(super) fn parse_bare_map<'c>(parser: &mut Parser<'c>) -> Result<AffineMapAttr<'c>> {
    let mut scope = Scope::open(parser)?;
    if parser.peek(":") {
        return Err(parser.error("expected AffineMap, but got IntegerSet"));
    }
    let results = parse_range(parser, "->", "affine map range", |parser| scope.sum(parser))?;
    AffineMapAttr::get_checked(parser.context(), scope.num_dims, scope.num_symbols, &results)
}

/// Parses `affine_set<...>`.
pub(crate) fn parse_set<'c>(parser: &mut Parser<'c>) -> Result<Attr<'c>> {
    ["affine_set", "<"].into_iter().try_for_each(|token| parser.expect(token))?;
    let mut scope = Scope::open(parser)?;
    if parser.peek("->") {
        return Err(parser.error("expected IntegerSet, but got AffineMap"));
    }
    let constraints = parse_range(parser, ":", "integer set constraint list", |parser| scope.constraint(parser))?;
    parser.expect(">")?;
    IntegerSetAttr::get_checked(parser.context(), scope.num_dims, scope.num_symbols, &constraints).map(Attr::from)
}

/// Parses an expression outside any map, whose inputs have the names that are printed.
pub(super) fn parse_field<'c>(parser: &mut Parser<'c>) -> Result<AffineExpr<'c>> {
    Scope::printed().sum(parser)
}

/// [`parse_field`] for a constraint.
pub(super) fn parse_constraint<'c>(parser: &mut Parser<'c>) -> Result<AffineConstraint<'c>> {
    Scope::printed().constraint(parser)
}

/// Parses an expression whose inputs are SSA values, and adds the new ones to `inputs`.
pub(crate) fn parse_over_values<'c>(parser: &mut Parser<'c>, inputs: &mut ValueInputs<'c>) -> Result<AffineExpr<'c>> {
    Scope { names: Names::Values(inputs), ..Scope::printed() }.sum(parser)
}

/// Parses what follows the inputs.
fn parse_range<'c, T>(
    parser: &mut Parser<'c>,
    separator: &str,
    noun: &str,
    mut element: impl FnMut(&mut Parser<'c>) -> Result<T>,
) -> Result<SmallVec<[T; 8]>> {
    parser.expect(separator)?;
    if !parser.eat("(") {
        return Err(parser.expected(format_args!("'(' in {noun}")));
    }
    let mut elements = SmallVec::new();
    parser.each_until(")", |parser| element(parser).map(|parsed| elements.push(parsed)))?;
    Ok(elements)
}

/// The inputs that an expression can name.
struct Scope<'a, 'c> {
    names: Names<'a, 'c>,
    num_dims: usize,
    num_symbols: usize,
}

enum Names<'a, 'c> {
    /// Those that a map or a set declares.
    Declared(HashMap<&'c [u8], AffineExpr<'c>>),
    /// `d0`, `s0` and so on.
    Printed,
    /// `%i` and `symbol(%n)`.
    Values(&'a mut ValueInputs<'c>),
}

impl<'c> Scope<'_, 'c> {
    fn printed() -> Self {
        Self { names: Names::Printed, num_dims: 0, num_symbols: 0 }
    }

    /// Parses `(dims)[symbols]`.
    fn open(parser: &mut Parser<'c>) -> Result<Self> {
        parser.expect("(")?;
        let mut names = HashMap::default();
        let mut declare = |parser: &mut Parser<'c>, close, input: fn(&'c Context, usize) -> AffineExpr<'c>| {
            let mut count = 0;
            parser.each_until(close, |parser| {
                let name = parser.lexer.peek_keyword();
                if name.is_empty() {
                    return Err(parser.expected("bare identifier"));
                }
                if names.insert(name, input(parser.context(), count)).is_some() {
                    return Err(parser.error(format_args!("redefinition of identifier '{}'", excerpt(name))));
                }
                parser.lexer.advance(name.len());
                count += 1;
                Ok(())
            })?;
            Result::<usize>::Ok(count)
        };
        let num_dims = declare(parser, ")", AffineExpr::dim)?;
        let num_symbols = if parser.eat("[") { declare(parser, "]", AffineExpr::symbol)? } else { 0 };
        Ok(Self { names: Names::Declared(names), num_dims, num_symbols })
    }

    fn constraint(&mut self, parser: &mut Parser<'c>) -> Result<AffineConstraint<'c>> {
        let lhs = self.sum(parser)?;
        let start = parser.lexer;
        let relation = parser.lexer.byte();
        if !(matches!(relation, b'<' | b'=' | b'>') && parser.lexer.eat_byte(relation) && parser.eat("=")) {
            parser.lexer = start;
            return Err(parser.expected("'== affine-expr' or '>= affine-expr' at end of affine constraint"));
        }
        let rhs = self.sum(parser)?;
        let expr = within_limit(parser, if relation == b'<' { rhs - lhs } else { lhs - rhs })?;
        Ok(if relation == b'=' { AffineConstraint::zero(expr) } else { AffineConstraint::non_negative(expr) })
    }

    fn sum(&mut self, parser: &mut Parser<'c>) -> Result<AffineExpr<'c>> {
        if parser.peek("+") || parser.peek("*") {
            return Err(parser.error("missing left operand of binary operator"));
        }
        let mut sum = self.product(parser)?;
        while let Some(sign) = ["+", "-"].into_iter().find(|sign| parser.eat(sign)) {
            expect_right_operand(parser)?;
            let term = self.product(parser)?;
            sum = within_limit(parser, if sign == "+" { sum + term } else { sum - term })?;
        }
        Ok(sum)
    }

    fn product(&mut self, parser: &mut Parser<'c>) -> Result<AffineExpr<'c>> {
        const OPS: [AffineOp; 4] = [AffineOp::Mul, AffineOp::FloorDiv, AffineOp::CeilDiv, AffineOp::Mod];
        let mut lhs = self.operand(parser)?;
        loop {
            let start = parser.position();
            let Some(op) = OPS.into_iter().find(|op| parser.eat(op.spelling())) else { return Ok(lhs) };
            expect_right_operand(parser)?;
            let rhs = self.operand(parser)?;
            if !matches!(self.names, Names::Printed) && !op.is_affine_for(lhs, rhs) {
                return Err(non_affine(op).at(parser.span_from(start)));
            }
            lhs = within_limit(parser, AffineExpr::binary(op, lhs, rhs))?;
        }
    }

    fn operand(&mut self, parser: &mut Parser<'c>) -> Result<AffineExpr<'c>> {
        if parser.eat("-") {
            return parser.nested(|parser| self.operand(parser)).map(|operand| -operand);
        }
        if parser.eat("(") {
            if parser.peek(")") {
                return Err(parser.error("no expression inside parentheses"));
            }
            let inner = parser.nested(|parser| self.sum(parser))?;
            return parser.expect(")").map(|()| inner);
        }
        if let Names::Values(inputs) = &mut self.names
            && let Some(input) = inputs.parse(parser)?
        {
            return Ok(input);
        }
        match parser.lexer.peek_keyword() {
            [] => parse_constant(parser),
            name => {
                let input = self.input(parser.context(), name);
                let input = input
                    .ok_or_else(|| parser.error(format_args!("use of undeclared identifier '{}'", excerpt(name))))?;
                parser.lexer.advance(name.len());
                Ok(input)
            }
        }
    }

    fn input(&self, ctx: &'c Context, name: &[u8]) -> Option<AffineExpr<'c>> {
        let position = || str::from_utf8(&name[1..]).ok()?.parse().ok();
        match (&self.names, name) {
            (Names::Declared(names), _) => names.get(name).copied(),
            (Names::Printed, [b'd', ..]) => Some(AffineExpr::dim(ctx, position()?)),
            (Names::Printed, [b's', ..]) => Some(AffineExpr::symbol(ctx, position()?)),
            _ => None,
        }
    }
}

fn parse_constant<'c>(parser: &mut Parser<'c>) -> Result<AffineExpr<'c>> {
    let start = parser.position();
    let number = parser.number("affine expression")?;
    let value = match number.form {
        NumberForm::Float => Err("expected affine expression, found a float"),
        _ => number.magnitude().and_then(|value| i64::try_from(value).ok()).ok_or("constant too large for index"),
    };
    let value = value.map_err(|message| Error::new(message).at(parser.span_from(start)))?;
    Ok(AffineExpr::constant(parser.context(), value))
}

fn expect_right_operand(parser: &Parser<'_>) -> Result<()> {
    match parser.lexer.byte() {
        b')' | b',' | b'+' | b'*' => Err(parser.error("missing right operand of binary operator")),
        _ => Ok(()),
    }
}

/// A chain of operators is a deep tree, though its text has no brackets.
fn within_limit<'c>(parser: &Parser<'c>, expr: AffineExpr<'c>) -> Result<AffineExpr<'c>> {
    if expr.depth() > parser.limits.nesting {
        return Err(parser.error(format_args!("in this affine expression, {}", parser.limits.too_deep())));
    }
    Ok(expr)
}

#[cold]
fn non_affine(op: AffineOp) -> Error {
    let culprit = match op {
        AffineOp::Mul => "at least one of the multiply operands".to_owned(),
        _ => format!("right operand of {}", op.spelling()),
    };
    Error::new(format_args!("non-affine expression: {culprit} has to be either a constant or symbolic"))
}
