//! Properties that are no attributes in MLIR. The random definitions compare their text with MLIR's.

use attrium::ir::{Builder, Module};
use attrium::prelude::*;

use crate::{assert_canonical, assert_refused, context, generic, in_function, parse};

attrium::dialect! { D = "d" { ops: [Load, Pick] } }

#[derive(Parameter, Clone, Copy, Debug, PartialEq)]
#[attr(flags, separator = ", ", rename_all = "lowercase")]
enum Hint {
    None = 0,
    Hot = 1,
    Cold = 2,
}

#[derive(Op)]
#[op(mnemonic = "load", format = "$label $retries $volatile (`align` $alignment^)? prop-dict attr-dict")]
struct Load<'c> {
    #[op(native)]
    label: &'c str,
    #[op(native, default = 3)]
    retries: i32,
    #[op(native, flag)]
    volatile: bool,
    #[op(native)]
    alignment: Option<i64>,
    #[op(native, default)]
    strides: &'c [i32],
    #[op(native, default = Some(vec![1]), tagged)]
    lanes: Option<Vec<i8>>,
}

#[derive(Op)]
#[op(mnemonic = "pick", format = "$one `of` $all $twice attr-dict")]
struct Pick {
    #[op(native, stored = i32)]
    one: Option<Flags<Hint>>,
    #[op(native, stored = i32)]
    all: Vec<Flags<Hint>>,
    #[op(native)]
    twice: Option<Option<bool>>,
}

#[test]
fn values_are_built_read_and_set() {
    let ctx = context::<D>();
    let mut module = Module::new(&ctx);
    let id = LoadOp::builder(&mut Builder::new(&mut module), "a").alignment(8).strides(&[2, -1]).build();
    let load: LoadOp<'_, '_> = module.op(id).cast().unwrap();
    assert_eq!((load.label(), load.retries(), load.volatile()), ("a", 3, false));
    assert_eq!((load.alignment(), load.strides(), load.lanes()), (Some(8), &[2, -1][..], Some(vec![1])));
    assert_eq!(load.to_string(), r#"d.load "a" 3 unit_absent align 8 <{strides = array<i32: 2, -1>}>"#);

    LoadOp::set_alignment(&mut module, id, None);
    LoadOp::set_lanes(&mut module, id, None);
    let properties = r#"alignment = [], label = "a", lanes = [], retries = 3 : i32, strides = array<i32: 2, -1>"#;
    assert!(generic(&module).contains(properties), "{}", generic(&module));
}

#[test]
fn a_variable_is_written_even_at_its_default() {
    let lines = "d.load \"\" 3 unit \nd.pick none of [] none\nd.pick hot, cold of [hot] some<none>\n\
                 d.pick hot of [none] some<true>";
    assert_canonical(&context::<D>(), &in_function(lines));
}

#[test]
fn a_value_that_would_be_read_as_another_prints_in_the_generic_form() {
    let ctx = context::<D>();
    for properties in ["all = [], one = [0 : i32]", "all = [1 : i32, 2 : i32], one = []"] {
        assert_canonical(&ctx, &in_function(&format!(r#""d.pick"() <{{{properties}, twice = []}}> : () -> ()"#)));
    }
    let spaced = parse(&ctx, &in_function("d.pick none of [ hot ] some < false >"));
    assert!(generic(&spaced).contains("<{all = [1 : i32], one = [], twice = [[false]]}>"));
}

#[test]
fn wrong_values_are_refused() {
    let ctx = context::<D>();
    assert_refused(&ctx, r#"d.load "a" 3 true"#, "expected 'unit' or 'unit_absent'");
    assert_refused(&ctx, "d.pick none of [] true", "expected 'none' or 'some<...>'");
    assert_refused(&ctx, r#""d.load"() <{label = "a" : i8}> : () -> ()"#, "string without a type");
    for alignment in ["8", "[8, 8]", "[8 : i8]"] {
        let text = format!(r#""d.load"() <{{label = "a", alignment = {alignment}}}> : () -> ()"#);
        assert_refused(&ctx, &text, "'alignment' failed to satisfy constraint");
    }
}
