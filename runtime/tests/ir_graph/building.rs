//! The builder, and the values that an operation is made from.

use attrium::builtin::FileLineColLoc;
use attrium::ir::{Builder, Module, OpState, Position, ops};
use attrium::prelude::*;

use crate::{assert_same, context, find, names};

#[test]
fn operations_follow_one_another_at_any_position() {
    let ctx = context();
    let module = Module::parse(&ctx, r#""t.x"() : () -> ()  "t.y"() : () -> ()"#).unwrap();
    let (body, x) = (module.body().id(), find(&module, "t.x"));
    for (position, order) in [
        (Position::Start(body), "a b x y"),
        (Position::Before(x), "a b x y"),
        (Position::After(x), "x a b y"),
        (Position::End(body), "x y a b"),
    ] {
        let mut module = module.clone();
        let mut b = Builder::at(&mut module, position);
        ["a", "b"].into_iter().for_each(|name| _ = b.insert(OpState::named(format!("t.{name}"))));
        assert_eq!(names(&module), order);
    }
}

#[test]
fn regions_nest_and_restore_the_position_and_the_location() {
    let (ctx, name) = (context(), String::from("main"));
    let (mut module, i32) = (Module::new(&ctx), ctx.i32_type());
    let mut b = Builder::new(&mut module);
    b.set_location(FileLineColLoc::get(&ctx, "a.src", 1, 1));
    let body = b.region([i32], |b, arguments| {
        let exit = b.create_block(&[i32]);
        let inner = b.region([i32], |b, carried| {
            b.set_location(FileLineColLoc::get(&ctx, "a.src", 2, 2));
            b.insert(OpState::named("t.yield").operands([carried[0], arguments[0]]));
        });
        let sum = b.insert_value(OpState::named("t.loop").results([i32]).region(inner));
        b.insert(OpState::named("t.br").operands([sum]).successor(exit));
        b.set_position(Position::End(exit));
        b.insert(OpState::new(&ops::RETURN));
    });
    let ty = ctx.parse_type("(i32) -> ()").unwrap();
    b.insert(OpState::new(&ops::FUNC).attr("sym_name", &name).attr("function_type", ty).region(body));
    assert_same(
        &module,
        r#"func.func @main(%x: i32) {
          %0 = "t.loop"() ({ ^bb0(%y: i32): "t.yield"(%y, %x) : (i32, i32) -> () }) : () -> i32
          "t.br"(%0)[^exit] : (i32) -> ()
        ^exit(%z: i32):
          return
        }"#,
    );
    let line = |location: LocationAttr<'_>| location.find_file().unwrap().start_line();
    assert_eq!(module.body().walk().map(|op| line(op.location())).collect::<Vec<_>>(), [1, 1, 2, 1, 1]);
    assert_eq!(line(module.region(body).entry().unwrap().argument(0).location()), 1);
}

#[test]
fn rust_values_become_the_attributes_that_the_context_makes_of_them() {
    let ctx = context();
    let mut module = Module::new(&ctx);
    macro_rules! check {
        ($($value:expr),*) => {$(
            let op = module.create_op(OpState::named("t.a").attr("a", $value));
            module.set_attr(op, "b", $value);
            assert_eq!(["a", "b"].map(|name| module.op(op).attr(name)), [Some(ctx.attr($value).erase()); 2]);
        )*};
    }
    check!((), true, -1_i8, i64::MIN, i128::MIN, 255_u8, u128::MAX, 0.5_f32, -0.0_f64, "a", String::from("b"));
    check!([1, 2], vec![["a"], ["b"]], &[ctx.attr(1)][..], ctx.i32_type());
}

#[test]
fn the_last_value_of_a_name_wins() {
    let ctx = context();
    let mut module = Module::new(&ctx);
    let ready = ctx.attr("ready");
    for name in ["sym_name", "t.other"] {
        let state = || OpState::new(&ops::MODULE);
        let entry = NamedAttr::new(ctx.attr(name), ready);
        for (state, expected) in [
            (state().attr(name, ready).attr(name, "later"), "later"),
            (state().attr(name, "later").attr(name, ready), "ready"),
            (state().attr(name, "later").attrs([entry]), "ready"),
        ] {
            let op = module.create_op(state);
            assert_eq!(module.op(op).attr(name), Some(ctx.attr(expected).erase()));
        }
    }
}

#[test]
fn properties_go_to_their_slots_or_are_carried_whole() {
    let ctx = context();
    let mut module = Module::new(&ctx);
    for (name, properties, is_known) in [
        ("t.a", "{p = 1 : i8}", false),
        ("t.a", "[1]", false),
        ("func.call", "{callee = @f}", true),
        ("func.call", "{callee = @f, novel}", false),
    ] {
        let properties = ctx.parse_attr(properties).unwrap();
        let op = module.create_op(OpState::named(name).properties(properties));
        let op = module.op(op);
        assert_eq!((op.definition().is_some(), op.opaque_properties()), (is_known, (!is_known).then_some(properties)));
        assert_eq!(op.attr("callee").is_some(), name == "func.call");
    }
}
