//! Where errors are, and what comes with them.

use attrium::Error;
use attrium::builtin::{FileLineColLoc, NameLoc, UnknownLoc};
use attrium::ir::{Builder, Mapping, Module, OpDefinition, OpState, Position, ops};

use crate::{context, find};

static PICKY: OpDefinition = OpDefinition::new("t.picky")
    .verifier(|op| Err(Error::new("is never right").with_note(op.parent().unwrap().note("around it"))));

fn lines(error: &Error) -> Vec<usize> {
    error.all().map(|error| error.line().unwrap()).collect()
}

#[test]
fn a_built_operation_reports_its_own_location() {
    let ctx = context();
    let mut module = Module::parse(&ctx, "\nfunc.func @f() { return }").unwrap();
    let end = find(&module, "func.return");
    let mut b = Builder::at(&mut module, Position::Before(end));
    let (op, place) = (b.insert(OpState::new(&PICKY)), FileLineColLoc::get(&ctx, "a.src", 7, 3));
    assert_eq!(module.verify().unwrap_err().to_string(), "2:1: 't.picky' op is never right\n2:1: note: around it");

    module.set_location(op, place);
    let error = module.verify().unwrap_err();
    assert_eq!((error.op(), error.span(), error.line(), error.column()), (Some(op), None, Some(7), Some(3)));
    assert_eq!(error.to_string(), "a.src:7:3: 't.picky' op is never right\n2:1: note: around it");

    module.set_location(op, NameLoc::get(&ctx, "x", place));
    let text = module.verify().unwrap_err().to_string();
    assert!(text.starts_with("a.src:7:3: ") && text.ends_with(r#"location is loc("x"("a.src":7:3))"#), "{text}");
}

#[test]
fn an_operation_with_no_location_takes_that_of_its_function() {
    let ctx = context();
    let mut module = Module::new(&ctx);
    let mut b = Builder::new(&mut module);
    b.set_location(FileLineColLoc::get(&ctx, "a.src", 5, 1));
    let body =
        b.region([ctx.i32_type()], |b, _| _ = b.insert(OpState::new(&ops::RETURN).location(UnknownLoc::get(&ctx))));
    let ty = ctx.parse_type("(i32) -> i32").unwrap();
    b.insert(OpState::new(&ops::FUNC).attr("sym_name", "f").attr("function_type", ty).region(body));
    let error = module.verify().unwrap_err();
    assert!(error.to_string().starts_with("a.src:5:1: 'func.return' op"), "{error}");
}

#[test]
fn parsed_text_is_pointed_into_and_its_location_is_named() {
    let text = r#"func.func @f() -> i1 { return loc("a.src":7:3) }"#;
    let error = Module::parse(&context(), text).unwrap_err();
    assert_eq!((&text[error.span().unwrap()], error.line(), error.column()), ("return", Some(1), Some(24)));
    assert_eq!(error.location().unwrap().to_string(), "a.src:7:3");
    assert!(error.to_string().contains("\na.src:7:3: note: the operation's location is loc("), "{error}");
}

#[test]
fn a_copy_in_another_module_names_the_file_of_its_original() {
    let ctx = context();
    let source = Module::parse(&ctx, "func.func @f() {\n  return\n}").unwrap();
    let mut module = Module::parse(&ctx, "\n\n\n\nmodule {}").unwrap();
    let copy = module.clone_op_from(source.op(find(&source, "func.return")), &mut Mapping::new()).unwrap();
    Builder::new(&mut module).insert_op(copy);
    assert_eq!(module.verify().unwrap_err().location().unwrap().to_string(), "-:2:3");
}

#[test]
fn every_wrong_function_is_reported_once() {
    let text = r#"func.func @a() -> i1 { return }
        func.func @fine() { return }
        func.func @b() { call @missing() : () -> ()  call @missing() : () -> ()  return }
        module @inner { func.func @c() { "t.use"(%0) : (i1) -> ()  %0 = "t.make"() : () -> i1  return } }
        func.func @d() { "t.nest"() ({ func.return  func.return }) : () -> ()  return }
        %1 = "t.make"() : () -> i1
        func.func @e() { "t.use"(%1) : (i1) -> ()  return }"#;
    let error = Module::parse(&context(), text).unwrap_err();
    assert_eq!(lines(&error), [1, 3, 4, 5, 7], "{error}");
    assert!(error.all().all(|error| !error.span().unwrap().is_empty()));

    let unknown = r#""t.func"() <{sym_name = "f"}> ({ func.return  func.return }) : () -> ()"#;
    assert_eq!(lines(&Module::parse(&context(), format!("{unknown}\n{unknown}")).unwrap_err()), [1, 2, 2]);
}

#[test]
fn a_reference_is_not_checked_against_a_malformed_symbol() {
    let text = r#"func.func @f() { call @g() : () -> ()  return }
        "func.func"() <{sym_name = "g"}> ({}) : () -> ()"#;
    assert_eq!(lines(&Module::parse(&context(), text).unwrap_err()), [2]);
}

#[test]
fn a_bad_use_has_the_note_that_mlir_gives() {
    let (branch, make, take) =
        (r#""t.br"()[^a, ^b] : () -> ()"#, r#"%x = "t.make"() : () -> i1"#, r#""t.use"(%x) : (i1) -> ()"#);
    for (body, note) in [
        (format!("{take}\n{make}"), "2:6: operand defined here (op in the same block)"),
        (
            format!("{branch} ^a(%x: i1): return ^b: {take}"),
            "1:1: operand defined as a block argument (block #1 in the same region)",
        ),
        (
            format!("{branch} ^a:\n{make} return ^b: \"t.r\"() ({{ {take} }}) : () -> ()"),
            "2:6: operand defined here (op in a parent region)",
        ),
        (format!("{make}\nbuiltin.module {{ {take} }}"), "2:1: required by region isolation constraints"),
    ] {
        let error = Module::parse(&context(), format!("func.func @f() {{ {body} return }}")).unwrap_err();
        assert_eq!(error.notes().iter().map(Error::to_string).collect::<Vec<_>>(), [note]);
    }
}

#[test]
fn a_clash_of_names_has_the_note_that_mlir_gives() {
    let (make, misuse) = (r#"%a = "t.make"() : () -> i1"#, r#""t.use"(%a) : (i2) -> ()"#);
    for (first, second, note) in [
        (make, make, "previously defined here"),
        (make, misuse, "prior use here"),
        (misuse, make, "previously used here with type 'i2'"),
        (make, "func.func @f(%a: i1) { return }", "previously referenced here"),
        ("module @a {}", "module @a {}", "see existing symbol definition here"),
    ] {
        let error = Module::parse(&context(), format!("\n{first}\n{second}")).unwrap_err();
        let notes: Vec<_> = error.notes().iter().map(|note| (note.line(), note.message())).collect();
        assert_eq!((error.line(), notes), (Some(3), vec![(Some(2), note)]));
    }
}
