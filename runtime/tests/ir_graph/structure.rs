//! Cloning, inlining, compacting, order and dominance, on whole programs.

use attrium::ir::{BlockId, BlockPosition, Builder, Dominance, Mapping, Module, OpState, Position, PrintOptions};

use crate::{assert_same, context, find};

const LOOP: &str = r#"func.func @f(%x: i1 loc("x")) -> i1 attributes {t.a = 1} {
      "t.br"()[^late] : () -> ()
    ^early:
      "t.nest"() <[1]> ({ "t.use"(%y, %x) : (i1, i1) -> () loc("use") }) : () -> ()
      return %y : i1
    ^late:
      %y = "t.make"() : () -> i1
      "t.br"()[^early, ^late] : () -> ()
    }"#;

fn with_locations(module: &Module<'_>) -> String {
    let (mut options, mut text) = (PrintOptions::default(), Vec::new());
    options.debug_info = true;
    module.print_to(&mut text, &options).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn a_copy_in_another_module_is_the_same_program() {
    let ctx = context();
    let (source, module) = (Module::parse(&ctx, LOOP).unwrap(), &mut Module::new(&ctx));
    let copy = module.clone_op_from(source.root(), &mut Mapping::new()).unwrap();
    assert_eq!(with_locations(&module.clone().with_root(copy).unwrap()), with_locations(&source));
}

#[test]
fn a_copy_in_another_module_needs_an_entry_for_what_stays_behind() {
    let ctx = context();
    let (source, mut module) = (Module::parse(&ctx, LOOP).unwrap(), Module::parse(&ctx, LOOP).unwrap());
    let (nest, bound) = (source.op(find(&source, "t.nest")), module.op_bound());
    let error = module.clone_op_from(nest, &mut Mapping::new()).unwrap_err();
    assert!(error.to_string().starts_with("4:27: 't.use' op operand #0 is defined outside"), "{error}");
    let error = module.clone_op_from(source.op(find(&source, "t.br")), &mut Mapping::new()).unwrap_err();
    assert!(error.message().contains("successor #0") && module.op_bound() == bound);

    let y = module.op(find(&module, "t.make")).result(0).id();
    let mut mapping = nest.walk().flat_map(|op| op.operands()).map(|value| (value.id(), y)).collect();
    let copy = module.clone_region_from(nest.region(0), &mut mapping).unwrap();
    assert!(module.region(copy).walk().flat_map(|op| op.operands()).map(|value| value.id()).eq([y, y]));
}

#[test]
fn a_call_can_be_replaced_by_the_blocks_of_its_function() {
    let ctx = context();
    let callee = r#"func.func @g(%a: i1) -> i1 { "t.br"()[^next] : () -> ()  ^next: return %a : i1 }"#;
    let caller = "func.func @f(%x: i1) -> i1 { %y = call @g(%x) : (i1) -> i1  return %y : i1 }";
    let mut module = Module::parse(&ctx, [callee, caller].concat()).unwrap();
    let (call, end, body) = (find(&module, "func.call"), find(&module, "func.return"), find(&module, "func.func"));
    let (x, head, mut mapping) =
        (module.op(call).operand(0).id(), module.op(call).block().unwrap().id(), Mapping::new());

    let copy = module.clone_region(module.op(body).region(0).id(), &mut mapping);
    let (entry, end) = (module.region(copy).entry().unwrap().id(), mapping.op(end).unwrap());
    let tail = module.split_block(Position::After(call));
    let result = module.add_argument(tail, module.value(x).ty());
    module.replace_op(call, &[result]);
    module.inline_region(copy, BlockPosition::Before(tail));
    module.merge_block(entry, head, &[x]);
    let branch = OpState::named("t.br").operands([module.op(end).operand(0).id()]).successor(tail);
    Builder::at(&mut module, Position::After(end)).insert(branch);
    module.erase_op(end);

    let inlined = r#"func.func @f(%x: i1) -> i1 {
        "t.br"()[^next] : () -> ()  ^next: "t.br"(%x)[^tail] : (i1) -> ()  ^tail(%y: i1): return %y : i1 }"#;
    assert_same(&module, &[callee, inlined].concat());
    assert!(module.block(tail).predecessors().eq(module.block(head).successors()));
}

#[test]
fn compacting_keeps_the_program_and_its_places() {
    let ctx = context();
    let mut module = Module::parse(&ctx, LOOP).unwrap();
    let bounds = (module.op_bound(), module.value_bound());
    let (before, function, make) = (with_locations(&module), find(&module, "func.func"), find(&module, "t.make"));
    for _ in 0..100 {
        let copy = module.clone_op(function, &mut Mapping::new());
        module.erase_op(copy);
    }
    let make = module.compact().op(make).unwrap();
    assert_eq!((with_locations(&module), (module.op_bound(), module.value_bound())), (before, bounds));

    module.erase_op(make);
    let error = module.verify().unwrap_err();
    module.compact();
    assert_eq!(module.verify().unwrap_err().to_string(), error.to_string());
}

#[test]
fn order_survives_any_number_of_insertions_at_one_place() {
    let ctx = context();
    for choose in
        [|first, _| Position::After(first), |_, latest| Position::Before(latest), |_, latest| Position::After(latest)]
    {
        let mut module = Module::parse(&ctx, r#""t.a"() : () -> ()  "t.b"() : () -> ()  "t.c"() : () -> ()"#).unwrap();
        let (first, mut latest) = (find(&module, "t.a"), find(&module, "t.b"));
        for _ in 0..20_000 {
            let op = module.create_op(OpState::named("t.new"));
            module.insert_op(op, choose(first, std::mem::replace(&mut latest, op)));
        }
        assert!(module.body().ops().zip(module.body().ops().skip(1)).all(|(a, b)| a.is_before(b)));
    }
}

#[test]
fn a_block_dominates_those_that_cannot_be_reached_without_it() {
    let ctx = context();
    for seed in 0..100 {
        let (mut module, mut rng) = (Module::new(&ctx), fastrand::Rng::with_seed(seed));
        let (region, blocks): (_, Vec<_>) = (module.create_region(), (0..8).map(|_| module.create_block()).collect());
        for &block in &blocks {
            module.append_block(region, block);
            let targets = (0..rng.usize(1..3)).map(|_| blocks[rng.usize(1..8)]);
            Builder::at(&mut module, Position::End(block))
                .insert(targets.fold(OpState::named("t.br"), OpState::successor));
        }
        let mut dominance = Dominance::new();
        for &above in &blocks {
            let (mut reached, mut pending): (Vec<BlockId>, _) = (Vec::new(), vec![blocks[0]]);
            while let Some(block) = pending.pop() {
                if block != above && !reached.contains(&block) {
                    reached.push(block);
                    pending.extend(module.block(block).successors().map(|target| target.id()));
                }
            }
            for &below in &blocks {
                assert_eq!(
                    dominance.block_dominates(module.block(above), module.block(below)),
                    !reached.contains(&below)
                );
            }
        }
    }
}

#[test]
fn dominance_looks_into_regions() {
    let ctx = context();
    let module = Module::parse(&ctx, LOOP).unwrap();
    let [make, nest, user, entry] = ["t.make", "t.nest", "t.use", "t.br"].map(|name| module.op(find(&module, name)));
    let mut dominance = Dominance::new();
    assert!(user.operands().all(|value| dominance.value_dominates(value, user)));
    assert!(!dominance.value_dominates(make.result(0), make) && !dominance.value_dominates(make.result(0), entry));
    assert!(
        dominance.op_dominates(nest, user)
            && !dominance.op_dominates(user, nest)
            && !dominance.op_dominates(nest, make)
    );
}
