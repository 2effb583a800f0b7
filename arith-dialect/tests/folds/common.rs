//! Functions written as lists of statements.

use attrium::Context;
use attrium::ir::{Func, Module};
use attrium_arith::Arith;

pub fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<Func>();
    ctx.load::<Arith>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

/// A function of the given statements, in which arith operations go without their `arith.`.
pub fn function(arguments: &str, statements: &[&str]) -> String {
    let qualify = |statement: &&str| match statement.split_once(" = ") {
        Some((results, op)) if !op.starts_with("ub.") && !op.starts_with('"') => format!("{results} = arith.{op}\n"),
        _ => format!("{statement}\n"),
    };
    format!("func.func @f({arguments}) {{\n{}return\n}}", statements.iter().map(qualify).collect::<String>())
}

/// The statements of a module's only function, as [`function`] takes them.
pub fn statements(module: &Module<'_>) -> Vec<String> {
    let text = module.to_string();
    let body = text.lines().skip(2).map(str::trim).take_while(|line| *line != "return");
    body.map(|line| line.replace("= arith.", "= ")).collect()
}

/// Folds a function, and returns its statements before and after.
pub fn fold(arguments: &str, body: &[&str]) -> [Vec<String>; 2] {
    let (ctx, text) = (context(), function(arguments, body));
    let mut module = Module::parse(&ctx, &text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let before = statements(&module);
    module.fold().unwrap();
    module.verify().unwrap();
    [before, statements(&module)]
}

#[track_caller]
pub fn assert_folds(arguments: &str, body: &[&str], expected: &[&str]) {
    assert_eq!(fold(arguments, body)[1], expected);
}

#[track_caller]
pub fn assert_stays(arguments: &str, body: &[&str]) {
    let [before, after] = fold(arguments, body);
    assert_eq!(after, before);
}
