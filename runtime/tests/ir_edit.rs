//! Changing a module, and renaming its symbols.

use attrium::ir::{Func, Module, OpDefinition, OpId, OpState, Position, Property, ops};
use attrium::prelude::*;

attrium::dialect! {
    Demo = "demo" { attributes: [Link], ops: [PAIR, LEVEL], depends_on: [Func] }
}

#[derive(Attribute)]
#[attr(mnemonic = "link")]
struct Link<'c> {
    to: SymbolRefAttr<'c>,
}

static PAIR: OpDefinition = OpDefinition::new("demo.pair").result_names(|_, names| {
    names.result(1).text("1 high!");
    names.result(3).text("arg0");
});

static LEVEL: OpDefinition = OpDefinition::new("demo.level")
    .properties(&[Property::with_default("level", |ctx| StringAttr::get(ctx, "low").into())]);

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<Demo>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

fn top_level(module: &Module<'_>) -> Vec<OpId> {
    module.body().ops().map(|op| op.id()).collect()
}

/// The lines inside the root.
fn lines(module: &Module<'_>) -> Vec<String> {
    module.to_string().lines().filter_map(|line| line.strip_prefix("  ")).map(|line| line.trim().to_owned()).collect()
}

#[test]
fn use_lists_follow_every_change() {
    let ctx = context();
    let text = r#"%a, %b = "t.make"() : () -> (i1, i1)  "t.x"(%a, %b, %a) : (i1, i1, i1) -> ()  "t.y"() ({ "t.z"(%a) : (i1) -> () }) : () -> ()"#;
    let mut module = Module::parse(&ctx, text).unwrap();
    let [make, x, y] = top_level(&module)[..] else { panic!() };
    let [a, b] = [0, 1].map(|index| module.op(make).result(index).id());
    let uses = |module: &Module<'_>, value| {
        let mut uses: Vec<_> =
            module.value(value).uses().map(|used| format!("{}#{}", used.user().name(), used.index())).collect();
        uses.sort();
        uses.join(" ")
    };
    assert_eq!(uses(&module, a), "t.x#0 t.x#2 t.z#0");
    module.set_operand(x, 2, b);
    assert_eq!([uses(&module, a), uses(&module, b)], ["t.x#0 t.z#0", "t.x#1 t.x#2"]);
    module.replace_all_uses(a, a);
    module.replace_all_uses(a, b);
    assert_eq!([uses(&module, a), uses(&module, b)], ["", "t.x#0 t.x#1 t.x#2 t.z#0"]);
    module.set_operands(x, &[a]);
    module.erase_op(y);
    assert_eq!([uses(&module, a), uses(&module, b)], ["t.x#0", ""]);
    assert!(module.op(y).walk().all(|op| op.is_erased()) && module.verify().is_ok());

    module.erase_op(make);
    assert_eq!(
        module.verify().unwrap_err().to_string(),
        "1:39: 't.x' op operand #0 is a value that is not in the module"
    );
    assert!(module.to_string().contains(r#""t.x"(<<UNKNOWN SSA VALUE>>)"#));
}

#[test]
fn ops_move_between_positions() {
    let ctx = context();
    let mut module = Module::new(&ctx);
    let body = module.body().id();
    let [a, b, c] = ["a", "b", "c"].map(|name| module.create_op(OpState::named(name)));
    let moves = [
        (a, Position::End(body), "a"),
        (b, Position::Start(body), "ba"),
        (c, Position::After(b), "bca"),
        (a, Position::Before(b), "abc"),
        (a, Position::Before(a), "abc"),
        (a, Position::After(c), "bca"),
        (a, Position::End(body), "bca"),
    ];
    for (op, position, order) in moves {
        module.insert_op(op, position);
        assert_eq!(module.body().ops().map(|op| op.name().to_string()).collect::<String>(), order);
        let backwards = std::iter::successors(module.body().last(), |op| op.previous());
        assert!(backwards.map(|op| char::from(op.name()[0])).eq(order.chars().rev()));
    }
}

#[test]
fn attributes_go_to_properties_where_there_are_any() {
    let ctx = context();
    let mut module = Module::parse(&ctx, r#""demo.level"() {m} : () -> ()  "t.a"() <{p, q}> {m} : () -> ()"#).unwrap();
    let ([known, unknown], value) = (top_level(&module).try_into().unwrap(), StringAttr::get(&ctx, "v"));
    assert_eq!(lines(&module)[0], r#""demo.level"() <{level = "low"}> {m} : () -> ()"#);
    for (op, name) in [(known, "level"), (known, "z"), (unknown, "p"), (unknown, "a"), (known, "a")] {
        module.set_attr(op, name, value);
    }
    module.remove_attr(known, "m");
    module.remove_attr(unknown, "q");
    assert_eq!(
        lines(&module),
        [
            r#""demo.level"() <{level = "v"}> {a = "v", z = "v"} : () -> ()"#,
            r#""t.a"() <{p = "v"}> {a = "v", m} : () -> ()"#
        ]
    );
    module.remove_attr(known, "level");
    assert_eq!(module.op(known).attr("level").unwrap().to_string(), r#""low""#);
}

#[test]
fn an_op_can_be_made_with_a_definition_that_the_parser_lacked() {
    let ctx = Context::new();
    ctx.allow_unregistered_dialects(true);
    let mut module = Module::parse(&ctx, r#""demo.level"() <1> : () -> ()"#).unwrap();
    let op = module.create_op(OpState::new(&LEVEL).attr("level", UnitAttr::get(&ctx)));
    module.insert_op(op, Position::End(module.body().id()));
    assert_eq!(lines(&module), [r#""demo.level"() <1 : i64> : () -> ()"#, r#""demo.level"() <{level}> : () -> ()"#]);
}

#[test]
fn suggested_names_are_made_valid_and_start_groups() {
    let ctx = context();
    let text = r#"func.func @f(%x: i1) { %r:5 = "demo.pair"() : () -> (i1, i1, i1, i1, i1)  "t.a"(%r#0, %r#2, %r#4) : (i1, i1, i1) -> () }"#;
    let lines = lines(&Module::parse(&ctx, text).unwrap());
    assert!(lines[1].starts_with("%0, %_1_high21:2, %arg0_0:2 = "), "{lines:?}");
    assert!(lines[2].starts_with(r#""t.a"(%0, %_1_high21#1, %arg0_0#1)"#), "{lines:?}");
}

#[test]
fn a_new_op_can_take_the_location_of_an_old_one() {
    let ctx = context();
    let mut module = Module::parse(&ctx, "\n \"t.a\"() : () -> ()  \"t.b\"() : () -> () loc(\"given\")").unwrap();
    let copies = top_level(&module).into_iter().map(|old| {
        let new = module.create_op(OpState::named("t.c").location_of(old));
        module.op(new).location().to_string()
    });
    assert_eq!(copies.collect::<Vec<_>>(), [r#"loc("-":2:2)"#, r#"loc("given")"#]);
}

#[test]
fn an_invalid_module_prints_in_the_generic_form() {
    let ctx = context();
    let mut module = Module::new(&ctx);
    let op = module.create_op(OpState::new(&ops::FUNC));
    module.insert_op(op, Position::End(module.body().id()));
    assert_eq!(lines(&module), [r#""func.func"() : () -> ()"#]);
}

#[test]
fn regions_built_past_the_nesting_limit_do_not_overflow_the_stack() {
    let ctx = context();
    let mut module = Module::new(&ctx);
    let mut block = module.body().id();
    for _ in 0..100_000 {
        let (region, inner) = (module.create_region(), module.create_block());
        module.append_block(region, inner);
        let op = module.create_op(OpState::named("t.a").region(region));
        module.insert_op(op, Position::End(block));
        block = inner;
    }
    module.verify().unwrap();
    module.erase_op(top_level(&module)[0]);
    assert_eq!(module.root().walk().count(), 1);
}

/// Renames the symbol that is marked `t.this` to `new`. In `text`, `OLD` is what must change.
#[track_caller]
fn assert_renames(text: &str) {
    let ctx = context();
    let mut module = Module::parse(&ctx, text.replace("OLD", "old")).unwrap();
    let symbol = module.root().walk().find(|op| op.attr("t.this").is_some()).unwrap().id();
    module.rename_symbol(symbol, "new").unwrap();
    assert_eq!(module.to_string(), Module::parse(&ctx, text.replace("OLD", "new")).unwrap().to_string());
}

#[test]
fn renaming_reaches_references_at_any_depth() {
    assert_renames(
        r#"func.func private @OLD() attributes {t.this, t.own = @OLD}
        func.func @user(%x: tensor<1xi1, @OLD> {t.a = @OLD}) {
          call @OLD() : () -> ()
          "t.a"() <{p = [@OLD]}> ({
            "t.b"() {a = [{k = [@OLD, @other, "old"]}], d = #demo.link<to = @OLD>, n = @other::@old, r = @OLD::@old} : () -> ()
          }) : () -> ()
          return
        }"#,
    );
}

#[test]
fn renaming_respects_nested_tables() {
    assert_renames(
        r#"func.func private @OLD() attributes {t.this}
        module @inner attributes {t.a = @OLD} {
          "t.a"() {a = @old} : () -> ()
        }
        "t.table"() ({ func.func private @old()  "t.a"() {a = @old} : () -> () }) : () -> ()"#,
    );
    assert_renames(
        r#"func.func private @old()
        "t.a"() {a = [@old, @a::@old, @a::@b::@OLD, @b::@old]} : () -> ()
        module @a {
          "t.a"() {a = [@old, @b::@OLD, @a::@b::@old]} : () -> ()
          "gpu.module"() <{sym_name = "b"}> ({
            "gpu.func"() <{sym_name = "OLD"}> {t.this, a = @OLD} : () -> ()
          }) : () -> ()
        }"#,
    );
    assert_renames(r#"module @OLD attributes {t.this} { module @old {} }  "t.a"() {a = @OLD::@old} : () -> ()"#);
}

#[test]
fn a_refused_renaming_changes_nothing() {
    let ctx = context();
    let mut module = Module::parse(&ctx, r#"module @a {}  module @b {}  "t.a"() {a = @a} : () -> ()"#).unwrap();
    let (before, ops) = (module.to_string(), top_level(&module));
    assert!(module.rename_symbol(ops[0], "b").unwrap_err().message().contains("redefinition of symbol named 'b'"));
    assert!(module.rename_symbol(ops[2], "c").unwrap_err().message().contains("is not a symbol"));
    module.rename_symbol(ops[0], "a").unwrap();
    assert_eq!(module.to_string(), before);
}
