//! A compiler for a tiny language of integers, variables and counted loops. `fibonacci.tally` is a program in it.
//!
//! Run with `cargo run -p attrium-examples --example tally -- examples/examples/tally/fibonacci.tally`.
#![forbid(unsafe_code)]

mod dialect;
mod lexer;
mod lower;
mod parser;

use std::process::ExitCode;

use attrium::ir::Module;
use attrium::{Context, Error, Result};

/// A program in `func`, `arith`, `scf` and `memref`.
fn compile<'c>(ctx: &'c Context, file: &str, source: &str) -> Result<Module<'c>> {
    let mut module = parser::parse(ctx, file, source)?;
    module.rewrite(&lower::patterns())?;
    module.verify()?;
    Ok(module)
}

fn run() -> Result<String> {
    let file = std::env::args().nth(1).ok_or_else(|| Error::new("usage: tally FILE"))?;
    let source = std::fs::read_to_string(&file).map_err(|error| Error::new(format_args!("{file}: {error}")))?;
    compile(&Context::new(), &file, &source).map(|module| module.to_string())
}

fn main() -> ExitCode {
    match run() {
        Ok(text) => {
            println!("{text}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

#[test]
fn a_program_is_lowered_to_upstream_dialects() {
    let ctx = Context::new();
    let text = compile(&ctx, "f.tally", include_str!("fibonacci.tally")).unwrap().to_string();
    assert!(!text.contains("tally.") && text.contains("scf.for") && text.contains("memref.store"), "{text}");
    let folded = compile(&ctx, "f.tally", "fn main() { return 2 * (3 + 4); }").unwrap().to_string();
    assert!(folded.contains("return %c14_i64 : i64"), "{folded}");
}

#[test]
fn errors_are_in_the_source() {
    let error = |source| compile(&Context::new(), "a.tally", source).map(drop).unwrap_err().to_string();
    assert_eq!(error("fn f() {\n  return x;\n}"), "a.tally:2:10: `x` is not defined");
    let call = error("fn f(a) { return a; }\nfn main() {\n  return f(1, 2);\n}");
    assert_eq!(call, "a.tally:3:10: 'func.call' op incorrect number of operands for callee");
    assert!(error(&format!("fn f() {{ return {}", "(".repeat(100_000))).ends_with("this nests too deeply"));
}
