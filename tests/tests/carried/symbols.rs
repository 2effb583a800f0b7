//! A symbol is renamed everywhere, or not at all.

use attrium::ir::{Module, OpId};
use attrium::prelude::*;

use crate::{context, op, parse, print};

fn symbol(module: &Module<'_>, name: &str) -> OpId {
    module.root().walk().find(|op| op.symbol_name().is_some_and(|own| own.value() == name)).unwrap().id()
}

fn unknown_table(body: &str) -> String {
    format!("\"t.table\"() ({{\n{body}\n}}) : () -> ()\n")
}

#[test]
fn renaming_reaches_locations_aliases_and_opaque_text() {
    let text = r#"#ref = [@NAME]
        "t.f"() <{sym_name = "NAME", self = @NAME}> ({
        ^bb0(%x: !u.t<@NAME> loc(fused<@NAME>["a"])):
          "t.b"() : () -> () loc(callsite(fused<@NAME>["b"] at "c"))
        }) : () -> () loc("f")
        "t.g"() <{to = #llvm.blockaddress<function = @NAME, tag = <id = 0>>}> {
            a = #u.e<#ref, "@old", @older, @NAME::@old>} : () -> () loc("g")"#;
    let ctx = context();
    let mut module = parse(&ctx, &text.replace("NAME", "old"));
    module.rename_symbol(symbol(&module, "old"), "new").unwrap();
    let expected = parse(&ctx, &text.replace("NAME", "new"));
    assert_eq!(print(&module, "debug"), print(&expected, "debug"));
    let values = |module: &Module<'_>| module.body().ops().last().unwrap().attr("a").unwrap().to_string();
    assert_eq!(values(&module), r#"#u.e<[@new], "@old", @older, @new::@old>"#);
    assert_eq!(module.body().ops().last().unwrap().attr("to"), expected.body().ops().last().unwrap().attr("to"));
}

#[test]
fn a_renaming_that_would_capture_a_reference_changes_nothing() {
    let inner = unknown_table("func.func private @f()\nfunc.call @g() : () -> ()");
    let ctx = context();
    let mut module = parse(&ctx, &format!("func.func private @g()\n{inner}"));
    let before = module.to_string();
    let (f, g) = (symbol(&module, "f"), symbol(&module, "g"));
    for (symbol, name) in [(f, "g"), (g, "f")] {
        assert!(module.rename_symbol(symbol, name).unwrap_err().message().contains("would capture"));
        assert_eq!(module.to_string(), before);
    }
    assert!(module.rename_symbols([(f, "h"), (g, "h")]).unwrap_err().message().contains("would capture"));
    assert!(module.rename_symbols([(f, "x"), (f, "y")]).unwrap_err().message().contains("two new names"));
    assert_eq!(module.to_string(), before);

    module.rename_symbols([(f, "g"), (g, "f")]).unwrap();
    assert_eq!(module.to_string(), before.replace("@f", "@_").replace("@g", "@f").replace("@_", "@g"));
}

#[test]
fn a_name_may_hide_an_outer_one_that_nothing_inside_uses() {
    let ctx = context();
    let mut module = parse(&ctx, &format!("func.func private @g()\n{}", unknown_table("func.func private @f()")));
    module.rename_symbol(symbol(&module, "f"), "g").unwrap();
    assert_eq!(module.to_string().matches("@g").count(), 2);
}

#[test]
fn a_renaming_sees_the_edits_since_the_last() {
    let ctx = context();
    let mut module = parse(&ctx, &format!("module @a {{}} {}", op("dangling = @c")));
    let (a, user) = (symbol(&module, "a"), module.body().ops().last().unwrap().id());
    module.rename_symbol(a, "b").unwrap();
    module.set_location(user, ctx.parse_attr("loc(fused<@b>[])").unwrap().cast::<LocationAttr>().unwrap());
    module.rename_symbol(a, "c").unwrap();
    module.rename_symbol(a, "d").unwrap();
    assert_eq!(print(&module, "local debug").matches("@d").count(), 3);
}

/// Symbols in nested tables, which refer to one another in every way. `names` are theirs in order.
fn program(names: &[String]) -> String {
    let function = |index: usize| {
        let (own, next, far) = (&names[index], &names[(index + 1) % names.len()], &names[index * 7 % names.len()]);
        let attrs = format!("call = @{next}, path = [@{far}::@inner], text = !u.t<@{own}>");
        format!(
            "\"t.f\"() <{{sym_name = \"{own}\", next = @{next}}}> ({{ \"t.g\"() {{sym_name = \"inner\", {attrs}}} : () -> () }}) : () -> ()\n"
        )
    };
    (0..names.len()).map(function).collect()
}

#[test]
fn thousands_of_symbols_are_renamed_in_turn_or_at_once() {
    let names = |prefix: &str| (0..4000).map(|index| format!("{prefix}{index}")).collect::<Vec<_>>();
    let ctx = context();
    let mut module = parse(&ctx, &program(&names("a")));
    let symbols: Vec<_> = module.body().ops().map(|op| op.id()).collect();
    for (&symbol, name) in symbols.iter().zip(names("b")) {
        module.rename_symbol(symbol, name).unwrap();
    }
    assert!(module.to_string() == parse(&ctx, &program(&names("b"))).to_string());
    module.rename_symbols(symbols.into_iter().zip(names("a"))).unwrap();
    assert!(module.to_string() == parse(&ctx, &program(&names("a"))).to_string());
}

#[test]
fn random_renamings_give_the_program_with_those_names() {
    let (ctx, mut rng) = (context(), fastrand::Rng::with_seed(1));
    let mut names: Vec<_> = (0..6).map(|index| format!("s{index}")).collect();
    let mut module = parse(&ctx, &program(&names));
    let symbols: Vec<_> = module.body().ops().map(|op| op.id()).collect();
    for _ in 0..200 {
        let mut wanted = names.clone();
        let mut chosen = rng.choose_multiple(0..names.len(), 3);
        chosen.truncate(rng.usize(1..=3));
        chosen.iter().for_each(|&index| wanted[index] = format!("s{}", rng.usize(..10)));
        let is_valid = (0..wanted.len()).all(|index| !wanted[..index].contains(&wanted[index]));
        let result = module.rename_symbols(chosen.iter().map(|&index| (symbols[index], &wanted[index])));
        assert_eq!(result.is_ok(), is_valid, "{names:?} to {wanted:?}");
        names = if is_valid { wanted } else { names };
        assert_eq!(module.to_string(), parse(&ctx, &program(&names)).to_string());
    }
}
