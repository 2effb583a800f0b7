//! The operations that the importer wrote for the fixtures, compiled and put to use.

use attrium::ir::{Module, PrintOptions, Trait};

use crate::common::context;
use crate::{busy, toy};

const ARGUMENTS: &str = "%arg0: f32, %arg1: i8, %arg2: i7, %arg3: vector<2xf32>, %arg4: vector<1x1x1xf32>, \
    %arg5: !busy.handle, %arg6: !busy.crate<i8>";

/// The lines of a function's body as they are printed, or the error.
fn printed(body: &str, generic: bool) -> Result<String, String> {
    let ctx = context();
    let module = Module::parse(&ctx, format!("func.func @f({ARGUMENTS}) {{\n{body}\nreturn\n}}"))
        .map_err(|it| it.to_string())?;
    let (mut options, mut text) = (PrintOptions::default(), Vec::new());
    options.generic = generic;
    module.print_to(&mut text, &options).unwrap();
    let text = String::from_utf8(text).unwrap();
    let lines = text.lines().filter_map(|line| line.strip_prefix("    ")).filter(|line| !line.contains("return"));
    Ok(lines.collect::<Vec<_>>().join("\n"))
}

#[track_caller]
fn reads_back(body: &str) {
    assert_eq!(printed(body, false).as_deref(), Ok(body));
}

#[track_caller]
fn refuses(body: &str, message: &str) {
    let error = printed(body, false).unwrap_err();
    assert!(error.contains(message), "{error}");
}

#[test]
fn formats_are_mlirs() {
    reads_back("%0 = toy.scale %arg0 by 50 percent : f32\n%1 = toy.alloc : <f32, <numRows = 4>>");
    reads_back("%ok, %count = busy.call after %arg5 @g(%arg0, %arg1) tail slow {copies = 2 : i64} : f32, i8");
    reads_back("%0 = busy.unpack %arg6 : <i8>");
    reads_back("busy.loop {\n  ping now\n}");
}

#[test]
fn properties_are_stored_as_in_mlir() {
    let generic = r#"%0:2 = "busy.call"() <{hint = #busy.hint<none>, name = "g", operandSegmentSizes = array<i32: 0, 0>, speed = 7 : i32}> : () -> (i1, index)"#;
    assert_eq!(printed("%a:2 = busy.call @g() fast", true).unwrap(), generic);
    let elided = printed("%a:2 = busy.call @g() fast {limit = -1 : i32, hint = #busy.hint<none>}", false);
    assert_eq!(elided.unwrap(), "%ok, %count = busy.call @g() fast");
    refuses("%a:2 = busy.call @g() fast {copies = 1}", "minimum value is 2");
}

#[test]
fn properties_that_are_no_attributes_have_mlirs_text() {
    let custom = r#"busy.plain "a" align 8 [1, 2] [fast, none] some<unit> some<true> 3"#;
    reads_back(custom);
    let generic = r#""busy.plain"() <{align = [8], label = "a", marked = [unit], speeds = [[7 : i32], []], strides = array<i32: 1, 2>, told = [true], tries = 3 : i32}> : () -> ()"#;
    assert_eq!(printed(custom, true).unwrap(), generic);
    reads_back(r#""busy.odd_plain"() <{n = 1 : i64}> : () -> ()"#);
}

#[test]
fn an_operation_with_a_dash_in_its_name_is_checked() {
    reads_back(r#""busy.cross-sum"() <{groups = 2 : i32}> : () -> ()"#);
    refuses(r#""busy.cross-sum"() : () -> ()"#, "requires attribute 'groups'");
}

#[test]
fn traits_and_type_rules_are_checked() {
    assert!(toy::ops::Scale.has(Trait::Pure) && busy::ops::Loop.has(Trait::Pure) && !toy::ops::Alloc.has(Trait::Pure));
    refuses("%0 = toy.scale %arg1 by 50 percent : i8", "'toy.scale' op operand");
    refuses(r#"%0 = "busy.unpack"(%arg6) : (!busy.crate<i8>) -> i9"#, "it gives the content");
    let real = |part| {
        format!("%0 = builtin.unrealized_conversion_cast to complex<{part}>\n%1 = busy.real %0 : complex<{part}>")
    };
    reads_back(&real("f32"));
    refuses(&real("f64"), "'busy.real' op operand");
    refuses("busy.end", "busy.loop");
}

#[test]
fn a_condition_that_is_not_understood_refuses_nothing() {
    let check = |operands: [usize; 5], room: i32| {
        let types = ["f32", "i8", "i7", "vector<2xf32>", "vector<1x1x1xf32>"];
        let (values, types) =
            (operands.map(|it| format!("%arg{it}")).join(", "), operands.map(|it| types[it]).join(", "));
        format!(r#""busy.check"({values}) <{{room = {room} : i32}}> : ({types}) -> ()"#)
    };
    reads_back(&check([3, 1, 2, 1, 1], 2));
    refuses(&check([4, 1, 2, 1, 1], 9), "ranks 1/2");
    refuses(&check([3, 2, 2, 1, 1], 2), "must be even");
    refuses(&check([3, 1, 0, 1, 1], 2), "must be unlucky");
    refuses(&check([3, 1, 2, 0, 1], 2), "must be neither");
    refuses(&check([3, 1, 2, 1, 1], 1), "it has room");
    assert_eq!(busy::ops::Check.missing_checks(), ["`isLucky`"]);
}

#[test]
fn one_hook_serves_a_class_or_a_directive() {
    reads_back("busy.ping now\nbusy.pong now\n%first = busy.one : i8\n%0 = busy.two %first : i8\nbusy.by_hand itself");
    refuses("busy.ping now\nbusy.pong now {late}", "'busy.pong' op is late");
    refuses("busy.pong now", "comes first");
}

#[test]
fn an_operation_keeps_the_generic_form_until_its_hooks_exist() {
    reads_back(r#""busy.parsed"() : () -> ()"#);
    reads_back(r#""busy.directed"() <{n = 1 : i32}> : () -> ()"#);
    reads_back(r#"%0 = "busy.inferred"() : () -> i8"#);
    reads_back(r#"%0 = "busy.seal"() : () -> !busy.sealed<any text>"#);
    refuses(r#""busy.directed"() : () -> ()"#, "'n'");
}
