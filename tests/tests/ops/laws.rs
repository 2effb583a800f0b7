//! The traits that fold an operation with no folder.

use attrium::prelude::*;

use crate::{context, in_function, parse};

attrium::dialect! { D = "d" { ops: [Flip, Clamp, Meet, Toggle] } }

macro_rules! unary {
    ($($name:ident $mnemonic:literal: $($traits:ident)*;)*) => {$(
        #[derive(Op)]
        #[op(mnemonic = $mnemonic, traits(SameOperandsAndResultType, $($traits),*))]
        #[op(format = "$input `by` $axis attr-dict `:` type($output)")]
        struct $name<'c> {
            #[op(operand)]
            input: Ty<'c>,
            axis: i32,
            #[op(result)]
            output: Ty<'c>,
        }
    )*};
}

unary! {
    Flip "flip": Pure Involution;
    Clamp "clamp": Pure Idempotent;
    Toggle "toggle": Involution;
}

#[derive(Op)]
#[op(mnemonic = "meet", traits(Pure, Idempotent, SameOperandsAndResultType))]
#[op(format = "operands attr-dict `:` type($output)")]
struct Meet<'c> {
    #[op(operand)]
    lhs: Ty<'c>,
    #[op(operand)]
    rhs: Ty<'c>,
    #[op(result)]
    output: Ty<'c>,
}

/// Two operations, the second of which is used.
fn program(first: &str, second: &str) -> String {
    in_function(&format!("%0 = d.{first} : i32\n%1 = d.{second} : i32\n\"t.use\"(%1) : (i32) -> ()"))
}

fn folded(text: &str) -> String {
    let ctx = context::<D>();
    let mut module = parse(&ctx, text);
    module.fold().unwrap();
    module.to_string()
}

#[test]
fn a_law_removes_what_changes_nothing() {
    assert_eq!(folded(&program("flip %arg0 by 1", "flip %0 by 1")), in_function("\"t.use\"(%arg0) : (i32) -> ()"));
    let once = in_function("%0 = d.clamp %arg0 by 1 : i32\n\"t.use\"(%0) : (i32) -> ()");
    assert_eq!(folded(&program("clamp %arg0 by 1", "clamp %0 by 1")), once);
    assert_eq!(folded(&program("clamp %arg0 by 1", "meet %0, %0")), once);
}

#[test]
fn a_law_holds_only_for_one_function_without_effects() {
    for (first, second) in [
        ("flip %arg0 by 1", "flip %0 by 2"),
        ("clamp %arg0 by 1", "clamp %0 by 2"),
        ("clamp %arg0 by 1", "flip %0 by 1"),
        ("clamp %arg0 by 1", "meet %0, %arg0"),
        ("toggle %arg0 by 1", "toggle %0 by 1"),
    ] {
        assert_eq!(folded(&program(first, second)), program(first, second));
    }
}
