//! Each algebraic rule applies, and keeps the value for all arguments.

use std::collections::HashMap;

use attrium::ir::{Block, Module, Op, Value};
use attrium::prelude::*;
use attrium_arith::{Overflow, OverflowAttr};

use crate::common::{context, function};
use crate::reference::{BINARY, Bits, PREDICATES};

/// A value as the host computes it.
#[derive(Clone, Copy, Debug)]
enum Host {
    Int(Bits),
    Float(f64),
}

impl PartialEq for Host {
    fn eq(&self, other: &Self) -> bool {
        match (*self, *other) {
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Float(a), Self::Float(b)) => a.to_bits() == b.to_bits() || (a.is_nan() && b.is_nan()),
            _ => false,
        }
    }
}

fn width(value: Value<'_, '_>) -> u32 {
    value.ty().bit_width().unwrap()
}

/// One result of an operation, unless it is undefined or poison.
fn evaluate(op: Op<'_, '_>, index: usize, operands: &[Host]) -> Option<Host> {
    let (name, width) = (str::from_utf8(op.name()).unwrap().strip_prefix("arith.").unwrap(), width(op.result(index)));
    let int = |value| Some(Host::Int(Bits::new(width, value)));
    let float = |value: f64| Some(Host::Float(if width == 32 { f64::from(value as f32) } else { value }));
    let flags = op.attr_of("overflowFlags").map(OverflowAttr::value).unwrap_or_default();
    let unless_wrapped = |signed: i64, unsigned: i64| {
        let result = Bits::new(width, unsigned);
        let is_poison = (flags.contains(Overflow::Nsw) && result.signed() != signed)
            || (flags.contains(Overflow::Nuw) && result.unsigned != unsigned);
        (!is_poison).then_some(Host::Int(result))
    };
    match (name, operands) {
        ("constant", []) => match op.attr_of::<IntegerAttr<'_>>("value") {
            Some(integer) => int(integer.to_i64().unwrap()),
            None => float(op.attr_of::<FloatAttr<'_>>("value").unwrap().to_f64()),
        },
        ("extsi", &[Host::Int(a)]) => int(a.signed()),
        ("extui", &[Host::Int(a)]) => int(a.unsigned),
        ("trunci", &[Host::Int(a)]) => unless_wrapped(a.signed(), a.unsigned),
        ("muli", &[Host::Int(a), Host::Int(b)]) => unless_wrapped(a.signed() * b.signed(), a.unsigned * b.unsigned),
        ("select", &[Host::Int(condition), a, b]) => Some(if condition.unsigned == 1 { a } else { b }),
        ("cmpi", &[Host::Int(a), Host::Int(b)]) => {
            int(PREDICATES[op.attr_of::<IntegerAttr<'_>>("predicate").unwrap().to_u64().unwrap() as usize].1(a, b)?)
        }
        (_, &[Host::Int(a), Host::Int(b)]) => int(BINARY.iter().find(|entry| entry.0 == name).unwrap().1[index](a, b)?),
        ("bitcast", &[same]) => Some(same),
        ("negf", &[Host::Float(a)]) => float(-a),
        ("extf" | "truncf", &[Host::Float(a)]) => float(a),
        (_, &[Host::Float(a), Host::Float(b)]) => float(match name {
            "addf" => a + b,
            "subf" => a - b,
            "mulf" => a * b,
            "divf" => a / b,
            "maximumf" | "minimumf" if a.is_nan() || b.is_nan() => f64::NAN,
            "maximumf" | "maxnumf" => a.max(b),
            "minimumf" | "minnumf" => a.min(b),
            _ => panic!("{name} has no reference"),
        }),
        _ => panic!("{name} has no reference"),
    }
}

/// The operands of a block's `test.use`, for the given arguments.
fn run(block: Block<'_, '_>, arguments: &[Host]) -> Option<Vec<Host>> {
    let mut values: HashMap<_, _> = block.arguments().map(Value::id).zip(arguments.iter().copied()).collect();
    for op in block.ops() {
        let operands: Vec<_> = op.operands().map(|operand| values[&operand.id()]).collect();
        if op.name() == "test.use" {
            return Some(operands);
        }
        for (index, result) in op.results().enumerate() {
            values.insert(result.id(), evaluate(op, index, &operands)?);
        }
    }
    panic!("nothing is used")
}

/// Every integer, or floats of every class.
fn values_of(argument: Value<'_, '_>) -> Vec<Host> {
    if !argument.ty().isa::<FloatType<'_>>() {
        return Bits::all(width(argument)).map(Host::Int).collect();
    }
    let magnitudes = [0.0, 1e-45, 0.1, 1.0, f32::MAX, f32::INFINITY, f32::NAN].map(f64::from);
    magnitudes.into_iter().flat_map(|magnitude| [magnitude, -magnitude]).map(Host::Float).collect()
}

fn entry<'m, 'c>(module: &'m Module<'c>) -> Block<'m, 'c> {
    module.body().first().unwrap().region(0).entry().unwrap()
}

/// Folds statements that are separated by `;`, and expects `left` operations other than constants.
fn check(arguments: &str, statements: &str, left: usize) {
    let (ctx, statements) = (context(), statements.split("; ").collect::<Vec<_>>());
    let mut before =
        Module::parse(&ctx, function(arguments, &statements)).unwrap_or_else(|error| panic!("{statements:?}: {error}"));
    let end = entry(&before).last().unwrap();
    let results: Vec<_> = end.previous().unwrap().results().map(Value::id).collect();
    let position = attrium::ir::Position::Before(end.id());
    let user = before.create_op(attrium::ir::OpState::named("test.use").operands(results));
    before.insert_op(user, position);

    let mut after = before.clone();
    after.fold().unwrap();
    let remaining = entry(&after).ops().filter(|op| op.dialect_name() == "arith" && op.name() != "arith.constant");
    assert_eq!(remaining.count(), left, "{before}\n{after}");

    let inputs = entry(&before).arguments().fold(vec![vec![]], |inputs: Vec<Vec<Host>>, argument| {
        inputs
            .iter()
            .flat_map(|input| values_of(argument).into_iter().map(|value| [&input[..], &[value]].concat()))
            .collect()
    });
    let defined: Vec<_> = inputs.iter().filter_map(|input| Some((input, run(entry(&before), input)?))).collect();
    assert!(!defined.is_empty(), "{before}");
    for (input, expected) in defined {
        assert_eq!(run(entry(&after), input), Some(expected), "for {input:?}\n{before}\n{after}");
    }
}

#[test]
fn rules_with_a_constant_keep_the_value() {
    let rules = [
        ("0", "addi subi muli andi ori xori shli shrui shrsi maxui minui"),
        ("1", "muli divui divsi ceildivui ceildivsi floordivsi remui remsi"),
        ("-1", "andi ori maxui minui"),
        ("7", "maxsi minsi"),
        ("-8", "maxsi minsi"),
    ];
    for (constant, names) in rules {
        for name in names.split(' ') {
            check("%x: i4", &format!("%c = constant {constant} : i4; %r = {name} %x, %c : i4"), 0);
            let commutes = "addi muli andi ori xori maxui minui maxsi minsi".contains(name);
            check("%x: i4", &format!("%c = constant {constant} : i4; %r = {name} %c, %x : i4"), (!commutes).into());
        }
    }
    check("%x: i4", "%c = constant 0 : i4; %r:2 = addui_extended %x, %c : i4, i1", 0);
    check("%x: i4", "%c = constant 0 : i4; %r:2 = mulsi_extended %x, %c : i4", 0);
    check("%x: i4", "%c = constant 1 : i4; %r:2 = mulsi_extended %x, %c : i4", 1);
    check("%x: i4", "%c = constant 0 : i4; %r:2 = mului_extended %x, %c : i4", 0);
    check("%x: i4", "%c = constant 1 : i4; %r:2 = mului_extended %c, %x : i4", 0);
}

#[test]
fn rules_with_equal_operands_keep_the_value() {
    for name in ["subi", "andi", "ori", "xori", "maxsi", "maxui", "minsi", "minui"] {
        check("%x: i4", &format!("%r = {name} %x, %x : i4"), 0);
    }
    for name in ["divsi", "divui", "remsi", "remui"] {
        check("%x: i4", &format!("%r = {name} %x, %x : i4"), 1);
    }
}

#[test]
fn nested_rules_keep_the_value() {
    let nested = |inner: &str, outer: &str, left| {
        check("%a: i4, %b: i4", &format!("%t = {inner} : i4; %r = {outer} : i4"), left)
    };
    nested("subi %a, %b", "addi %t, %b", 0);
    nested("subi %a, %b", "addi %b, %t", 0);
    nested("subi %a, %b", "addi %t, %a", 2);
    nested("subi %a, %b", "subi %a, %t", 2);
    for x in ["%a", "%b"] {
        nested("addi %a, %b", &format!("subi %t, {x}"), 0);
        nested("muli %a, %b overflow<nuw>", &format!("divui %t, {x}"), 0);
        nested("muli %a, %b overflow<nsw>", &format!("divsi %t, {x}"), 0);
        nested("muli %a, %b overflow<nsw>", &format!("divui %t, {x}"), 2);
        nested("muli %a, %b overflow<nuw>", &format!("divsi %t, {x}"), 2);
        for operands in [format!("%t, {x}"), format!("{x}, %t")] {
            nested("andi %a, %b", &format!("andi {operands}"), 1);
            nested("xori %a, %b", &format!("xori {operands}"), 0);
            nested("ori %a, %b", &format!("ori {operands}"), 2);
        }
    }
    for outer in ["andi %x, %t", "andi %t, %x", "ori %x, %t", "ori %t, %x"] {
        check("%x: i4", &format!("%c = constant -1 : i4; %t = xori %c, %x : i4; %r = {outer} : i4"), 0);
    }
}

#[test]
fn cast_rules_keep_the_value() {
    let flags = ["", "overflow<nsw>", "overflow<nuw>", "overflow<nsw, nuw>"];
    for (extension, other) in [("extsi", "extui"), ("extui", "extsi")] {
        let widened = |rest: &str, left| check("%x: i4", &format!("%t = {extension} %x : i4 to i8; %r = {rest}"), left);
        widened(&format!("{extension} %t : i8 to i16"), 1);
        widened(&format!("{other} %t : i8 to i16"), 2);
        for flag in flags {
            widened(&format!("trunci %t {flag} : i8 to i4"), 0);
            widened(&format!("trunci %t {flag} : i8 to i2"), 1);
            widened(&format!("trunci %t {flag} : i8 to i6"), 2);
        }
    }
    for (inner, outer) in flags.into_iter().flat_map(|inner| flags.map(|outer| (inner, outer))) {
        check("%x: i6", &format!("%t = trunci %x {inner} : i6 to i4; %r = trunci %t {outer} : i4 to i2"), 1);
    }
    check("%x: i4", "%r = bitcast %x : i4 to i4", 0);
    check("%x: f32", "%t = extf %x : f32 to f64; %r = truncf %t : f64 to f32", 0);
    check("%x: f64", "%t = extf %x : f64 to f128; %r = truncf %t : f128 to f32", 1);
    check("%x: f64", "%t = truncf %x fastmath<contract> : f64 to f32; %r = extf %t fastmath<contract> : f32 to f64", 0);
    check("%x: f64", "%t = truncf %x : f64 to f32; %r = extf %t fastmath<contract> : f32 to f64", 2);
}

#[test]
fn comparison_and_select_rules_keep_the_value() {
    for (predicate, _) in PREDICATES {
        check("%x: i4", &format!("%r = cmpi {predicate}, %x, %x : i4"), 0);
        check("%x: i4", &format!("%c = constant -3 : i4; %r = cmpi {predicate}, %c, %x : i4"), 1);
        for arms in ["%a, %b", "%b, %a"] {
            let left = if matches!(*predicate, "eq" | "ne") { 0 } else { 2 };
            check("%a: i3, %b: i3", &format!("%t = cmpi {predicate}, %a, %b : i3; %r = select %t, {arms} : i3"), left);
        }
    }
    for extension in ["extsi", "extui"] {
        check("%x: i1", &format!("%c = constant 0 : i4; %t = {extension} %x : i1 to i4; %r = cmpi ne, %t, %c : i4"), 0);
        check("%x: i2", &format!("%c = constant 0 : i4; %t = {extension} %x : i2 to i4; %r = cmpi ne, %t, %c : i4"), 2);
    }
    let bools = |rest: &str, left| {
        check("%x: i1, %y: i1", &format!("%t = constant true; %f = constant false; %r = {rest} : i1"), left)
    };
    bools("cmpi ne, %x, %f", 0);
    bools("cmpi eq, %t, %x", 0);
    bools("cmpi eq, %x, %f", 1);
    bools("select %x, %y, %y", 0);
    bools("select %t, %x, %y", 0);
    bools("select %f, %x, %y", 0);
    bools("select %x, %t, %f", 0);
    bools("select %x, %f, %t", 1);
}

#[test]
fn float_rules_keep_the_value() {
    let (infinity, minus_infinity, nan) = ("0x7F800000", "0xFF800000", "0x7FC00000");
    let with = |name: &str, constant: &str, left| {
        check("%x: f32", &format!("%c = constant {constant} : f32; %r = {name} %x, %c : f32"), left);
    };
    for (name, identity, other) in [
        ("addf", "-0.0", "0.0"),
        ("subf", "0.0", "-0.0"),
        ("mulf", "1.0", "0.0"),
        ("divf", "1.0", "-1.0"),
        ("maximumf", minus_infinity, nan),
        ("minimumf", infinity, nan),
        ("maxnumf", nan, minus_infinity),
        ("minnumf", nan, infinity),
    ] {
        with(name, identity, 0);
        with(name, other, 1);
        check(
            "%x: f32",
            &format!("%r = {name} %x, %x : f32"),
            usize::from(!name.starts_with("max") && !name.starts_with("min")),
        );
    }
    check("%x: f32", "%t = negf %x : f32; %r = negf %t : f32", 0);
}
