//! What is refused, at the call or by the verifier.

use attrium::builtin::UnknownLoc;
use attrium::ir::{BlockPosition, Builder, Mapping, Module, OpState, Position};
use attrium::prelude::*;

use crate::{context, find, refusal};

const NEST: &str = r#"
    %a = "t.outer"() ({ ^bb0(%x: i1): %b = "t.inner"(%x) ({ "t.leaf"() : () -> () }) : (i1) -> i1 }) : () -> i1
    %c = "t.gone"() ({ "t.lost"(%a) : (i1) -> () }) : () -> i1
    "t.last"(%a) : (i1) -> ()"#;

type Call<'a, 'c> = &'a dyn Fn(&mut Module<'c>);

#[track_caller]
fn assert_refused<'c>(module: &mut Module<'c>, message: &str, calls: &[Call<'_, 'c>]) {
    let before = module.to_string();
    for (index, call) in calls.iter().enumerate() {
        let refusal = refusal(|| call(module));
        assert!(refusal.contains(message), "call {index}: {refusal}");
        assert_eq!(module.to_string(), before, "call {index}");
    }
}

#[test]
fn nothing_goes_inside_itself() {
    let ctx = context();
    let mut module = Module::parse(&ctx, NEST).unwrap();
    let [outer, inner, leaf] = ["t.outer", "t.inner", "t.leaf"].map(|name| find(&module, name));
    let (region, block) = (module.op(outer).region(0).id(), module.op(inner).block().unwrap().id());
    let (x, deeper) = (module.op(outer).result(0).id(), BlockPosition::End(module.op(inner).region(0).id()));
    assert_refused(
        &mut module,
        "inside itself",
        &[
            &|m| m.insert_op(outer, Position::End(block)),
            &|m| m.insert_op(outer, Position::Before(leaf)),
            &|m| m.insert_block(block, deeper),
            &|m| m.inline_block(block, Position::After(leaf), &[x]),
            &|m| m.inline_region(region, deeper),
            &|m| m.inline_region(region, BlockPosition::End(region)),
        ],
    );
    let nested = module.op(inner).result(0).id();
    let calls: [Call<'_, '_>; 2] = [&|m| m.replace_op(outer, &[x]), &|m| m.replace_op(outer, &[nested])];
    assert_refused(&mut module, "a value that it defines", &calls);
}

#[test]
fn a_move_into_itself_is_found_at_any_depth() {
    let ctx = context();
    let text = r#""t.a"() ({ "#.repeat(100) + r#""t.leaf"() : () -> ()"# + &" }) : () -> ()".repeat(100);
    let mut module = Module::parse(&ctx, text).unwrap();
    let (top, leaf) = (find(&module, "t.a"), find(&module, "t.leaf"));
    assert_refused(&mut module, "inside itself", &[&|m| m.insert_op(top, Position::After(leaf))]);
}

#[test]
fn what_is_erased_cannot_be_edited_or_used() {
    let ctx = context();
    let mut module = Module::parse(&ctx, NEST).unwrap();
    let [gone, lost, last] = ["t.gone", "t.lost", "t.last"].map(|name| find(&module, name));
    let (region, block) = (module.op(gone).region(0).id(), module.op(lost).block().unwrap().id());
    let (dead, live, fresh) = (module.op(gone).result(0).id(), module.op(last).operand(0).id(), module.create_block());
    module.erase_op(gone);
    module.erase_op(lost);
    assert_refused(
        &mut module,
        "is erased",
        &[
            &|m| m.insert_op(last, Position::After(lost)),
            &|m| m.insert_op(last, Position::Before(gone)),
            &|m| m.insert_op(last, Position::Start(block)),
            &|m| m.insert_op(lost, Position::Before(last)),
            &|m| m.detach_op(lost),
            &|m| m.set_operands(lost, &[live]),
            &|m| m.set_operand(last, 0, dead),
            &|m| m.replace_all_uses(live, dead),
            &|m| m.replace_op(gone, &[live]),
            &|m| m.set_attr(lost, "a", 1),
            &|m| m.remove_attr(gone, "a"),
            &|m| m.set_location(gone, UnknownLoc::get(&ctx)),
            &|m| m.set_type(dead, ctx.i32_type()),
            &|m| m.set_successors(last, &[block]),
            &|m| m.append_block(region, fresh),
            &|m| _ = m.add_argument(block, ctx.i32_type()),
            &|m| _ = m.split_block(Position::Start(block)),
            &|m| _ = m.take_region(region),
            &|m| _ = m.clone_op(gone, &mut Mapping::new()),
            &|m| _ = m.create_op(OpState::named("t.a").operands([dead])),
        ],
    );
}

#[test]
fn structure_that_is_still_needed_stays() {
    let ctx = context();
    let mut module = Module::parse(&ctx, NEST).unwrap();
    let (root, body, outer) = (module.root().region(0).id(), module.body().id(), find(&module, "t.outer"));
    let (region, block) = (module.op(outer).region(0).id(), module.op(outer).region(0).entry().unwrap().id());
    assert_refused(&mut module, "the root keeps", &[&|m| m.erase_block(body), &|m| _ = m.take_region(root)]);
    assert_refused(&mut module, "is used", &[&|m| m.remove_argument(block, 0)]);
    assert_refused(
        &mut module,
        "one value for each",
        &[&|m| m.merge_block(block, body, &[]), &|m| m.replace_op(outer, &[])],
    );
    assert_refused(&mut module, "one parent", &[&|m| _ = m.create_op(OpState::named("t.a").region(region))]);
    assert_eq!(module.region(region).parent().unwrap().id(), outer);
}

#[test]
fn values_of_another_context_are_refused() {
    let (ctx, other) = (context(), context());
    let (mut module, foreign) = (Module::parse(&ctx, NEST).unwrap(), Module::parse(&other, NEST).unwrap());
    let (op, body) = (find(&module, "t.outer"), module.body().id());
    let (value, state) = (module.op(op).result(0).id(), || OpState::named("t.a"));
    let (attr, ty, location) = (other.attr(1_i32).erase(), other.i32_type(), UnknownLoc::get(&other));
    assert_refused(
        &mut module,
        "another context",
        &[
            &|m| m.set_attr(op, "a", attr),
            &|m| m.set_attr(op, "a", [attr]),
            &|m| m.set_property(op, 0, Some(attr)),
            &|m| m.set_type(value, ty),
            &|m| m.set_location(op, location),
            &|m| _ = m.add_argument(body, ty),
            &|m| _ = m.create_op(state().results([ty])),
            &|m| _ = m.create_op(state().attr("a", attr)),
            &|m| _ = m.create_op(state().attr("b", "later").attr("a", ty)),
            &|m| _ = m.create_op(state().properties(attr)),
            &|m| _ = m.create_op(state().location(location)),
            &|m| Builder::new(m).set_location(location),
            &|m| _ = m.clone_op_from(foreign.root(), &mut Mapping::new()),
            &|m| _ = m.join([foreign.clone()]),
        ],
    );
}

#[test]
fn a_module_that_would_not_read_back_does_not_verify() {
    let (open, closed) = (context(), context());
    closed.allow_unregistered_dialects(false);
    for (ctx, state, message) in [
        (&open, OpState::named(""), "empty operation name"),
        (&open, OpState::named("t.a\0"), "null character"),
        (&open, OpState::named("builtin.modul"), "did you mean `builtin.module`"),
        (&open, OpState::named("t.a").attr("b", 1).attr("", 1), "an attribute with an empty name"),
        (&closed, OpState::named("arith.addii"), "unregistered dialect"),
        (&closed, OpState::named("func.retur"), "unregistered operation"),
        (&closed, OpState::named("func.return").properties(closed.attr(1)), "carried without its definition"),
    ] {
        let mut module = Module::new(ctx);
        let op = Builder::new(&mut module).insert(state);
        let error = module.verify().unwrap_err();
        assert!(error.message().contains(message) && error.op() == Some(op), "{error}");
        assert!(Module::parse(ctx, module.to_string()).is_err());
    }
}
