//! Reads the source, and builds its operations as it goes. Each gets the place of its token.

use std::collections::HashMap;

use attrium::builtin::FileLineColLoc;
use attrium::ir::ops::{CallOp, FuncOp, ReturnOp};
use attrium::ir::{Builder, Module, ValueId};
use attrium::prelude::*;
use attrium::{Error, Result};

use crate::dialect::{BinaryOp, DeclareOp, GetOp, NumberOp, Operator, RepeatOp, SetOp};
use crate::lexer::{Token, tokens};

const DEEPEST: usize = 100;

pub fn parse<'c>(ctx: &'c Context, file: &str, source: &str) -> Result<Module<'c>> {
    let mut module = Module::new(ctx);
    let mut parser = Parser { file, tokens: tokens(source), scopes: Vec::new(), depth: 0 };
    let mut b = Builder::new(&mut module);
    while !parser.peek().text.is_empty() {
        parser.function(&mut b)?;
    }
    Ok(module)
}

struct Parser<'s> {
    file: &'s str,
    tokens: Vec<Token<'s>>,
    scopes: Vec<HashMap<&'s str, ValueId>>,
    depth: usize,
}

impl<'s> Parser<'s> {
    fn peek(&self) -> Token<'s> {
        self.tokens[self.tokens.len() - 1]
    }

    fn error(&self, token: Token<'_>, message: impl std::fmt::Display) -> Error {
        Error::new(format_args!("{}:{}:{}: {message}", self.file, token.line, token.column))
    }

    fn eat(&mut self, text: &str) -> Option<Token<'s>> {
        self.tokens.pop_if(|token| token.text == text)
    }

    fn expect(&mut self, text: &str) -> Result<Token<'s>> {
        self.eat(text).ok_or_else(|| self.error(self.peek(), format_args!("expected `{text}`")))
    }

    fn name(&mut self) -> Result<Token<'s>> {
        let name = self.tokens.pop_if(|token| token.text.starts_with(char::is_alphabetic));
        name.ok_or_else(|| self.error(self.peek(), "expected a name"))
    }

    /// Entries in parentheses, separated by commas.
    fn list<T>(&mut self, mut entry: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut entries = Vec::new();
        self.expect("(")?;
        while self.eat(")").is_none() {
            if !entries.is_empty() {
                self.expect(",")?;
            }
            entries.push(entry(self)?);
        }
        Ok(entries)
    }

    fn nested<T>(&mut self, level: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.depth += 1;
        let result =
            if self.depth > DEEPEST { Err(self.error(self.peek(), "this nests too deeply")) } else { level(self) };
        self.depth -= 1;
        result
    }

    /// Gives the builder the place of a token.
    fn at<'b, 'm, 'c>(&self, b: &'b mut Builder<'m, 'c>, token: Token<'_>) -> &'b mut Builder<'m, 'c> {
        b.set_location(FileLineColLoc::get(b.context(), self.file, token.line, token.column));
        b
    }

    fn function(&mut self, b: &mut Builder<'_, '_>) -> Result<()> {
        self.expect("fn")?;
        let (ctx, name, parameters) = (b.context(), self.name()?, self.list(Self::name)?);
        let inputs = vec![ctx.i64_type(); parameters.len()];
        self.scopes = vec![HashMap::new()];
        let body = self.at(b, name).try_region(inputs.iter().copied(), |b, arguments| {
            parameters.iter().zip(arguments).for_each(|(&name, &value)| self.declare(b, name, value));
            self.statements(b, "return")?;
            let (start, value) = (self.peek(), self.sum(b)?);
            ReturnOp::build(self.at(b, start), &[value]);
            self.expect(";").and_then(|_| self.expect("}")).map(drop)
        })?;
        FuncOp::builder(b, BStr::new(name.text), FunctionType::get(ctx, &inputs, &[ctx.i64_type()]), body).build();
        Ok(())
    }

    /// `{`, and the statements up to `end`.
    fn statements(&mut self, b: &mut Builder<'_, '_>, end: &str) -> Result<()> {
        self.expect("{")?;
        while self.eat(end).is_none() {
            if let Some(keyword) = self.eat("repeat") {
                let times = self.sum(b)?;
                self.scopes.push(HashMap::new());
                let body = b.try_region([] as [Ty<'_>; 0], |b, _| self.nested(|parser| parser.statements(b, "}")))?;
                self.scopes.pop();
                RepeatOp::build(self.at(b, keyword), times, body);
                continue;
            }
            let (is_new, name, _, value) = (self.eat("var").is_some(), self.name()?, self.expect("=")?, self.sum(b)?);
            if is_new {
                self.declare(b, name, value);
            } else {
                SetOp::build(self.at(b, name), self.variable(name)?, value);
            }
            self.expect(";")?;
        }
        Ok(())
    }

    fn declare(&mut self, b: &mut Builder<'_, '_>, name: Token<'s>, value: ValueId) {
        let variable = DeclareOp::build(self.at(b, name));
        SetOp::build(b, variable, value);
        self.scopes.last_mut().expect("a function has a scope").insert(name.text, variable);
    }

    fn variable(&self, name: Token<'_>) -> Result<ValueId> {
        let found = self.scopes.iter().rev().find_map(|scope| scope.get(name.text).copied());
        found.ok_or_else(|| self.error(name, format_args!("`{}` is not defined", name.text)))
    }

    fn sum(&mut self, b: &mut Builder<'_, '_>) -> Result<ValueId> {
        let mut value = self.product(b)?;
        while let Some(sign) = self.eat("+").or_else(|| self.eat("-")) {
            let (operator, term) =
                (if sign.text == "+" { Operator::Add } else { Operator::Subtract }, self.product(b)?);
            value = BinaryOp::build(self.at(b, sign), operator, value, term);
        }
        Ok(value)
    }

    fn product(&mut self, b: &mut Builder<'_, '_>) -> Result<ValueId> {
        let mut value = self.nested(|parser| parser.atom(b))?;
        while let Some(sign) = self.eat("*") {
            let factor = self.nested(|parser| parser.atom(b))?;
            value = BinaryOp::build(self.at(b, sign), Operator::Multiply, value, factor);
        }
        Ok(value)
    }

    fn atom(&mut self, b: &mut Builder<'_, '_>) -> Result<ValueId> {
        let (ctx, start) = (b.context(), self.peek());
        if let Ok(number) = start.text.parse() {
            self.tokens.pop();
            return Ok(NumberOp::build(self.at(b, start), number));
        }
        if self.eat("(").is_some() {
            let value = self.sum(b)?;
            return self.expect(")").map(|_| value);
        }
        let name = self.name()?;
        if self.peek().text != "(" {
            return Ok(GetOp::build(self.at(b, name), self.variable(name)?));
        }
        let arguments = self.list(|parser| parser.sum(b))?;
        Ok(CallOp::builder(self.at(b, name), ctx.symbol_attr(name.text), &arguments, &[ctx.i64_type()]).build()[0])
    }
}
