//! What opaque text mentions belongs to its value.

use attrium::builtin::{DistinctAttr, OpaqueAttr};
use attrium::ir::Module;
use attrium::prelude::*;
use attrium::walk::{Order, Replacement, Step};

use crate::{context, module, op, parse, print, reprint};

fn attr<'c>(module: &Module<'c>, name: &str) -> Attr<'c> {
    module.body().ops().next().unwrap().attr(name).unwrap()
}

#[test]
fn an_alias_in_any_dialects_body_keeps_its_name_and_meaning() {
    let attrs = "a = #enc.e<maps = [#map]>, b = affine_map<(i, j) -> (i, j)>, c = !cx.ptr<!int>, d = i32";
    let text = format!("#map = affine_map<(i, j) -> (j, i)> !int = i32 #unused = 1 {}", op(attrs));
    let aliases = "!int = i32\n#map = affine_map<(d0, d1) -> (d1, d0)>\n#map1 = affine_map<(d0, d1) -> (d0, d1)>\n";
    assert_eq!(reprint(&text, ""), module(aliases, "a = #enc.e<maps = [#map]>, b = #map1, c = !cx.ptr<!int>, d = i32"));
    assert!(reprint(&text, "local").contains("#enc.e<maps = [affine_map<(d0, d1) -> (d1, d0)>]>"));
}

#[test]
fn the_properties_of_any_unknown_op_keep_their_aliases() {
    let text = "#one = 1 : i8\nmodule {\n  \"my.op\"() <{a = [#my.e<#one>]}> : () -> ()\n}\n\n";
    assert_eq!(reprint(text, ""), text);
    // The location is also an operation's, whose alias could otherwise come too late for the property.
    let text = r#""my.op"() <{a = loc("x")}> : () -> () loc("x")"#;
    assert!(reprint(text, "debug").starts_with("#loc1 = loc(\"x\")\n"));
}

#[test]
fn what_only_looks_like_a_mention_stays_text() {
    let body = r##"#u.e<"#s @f", #u.s, #s<1>, a@, distinct[0], distinct[1]<no attr>, dense_resource<>, != 1>"##;
    assert_eq!(reprint(&format!("#s = 1 {}", op(&format!("a = {body}"))), ""), module("", &format!("a = {body}")));
    // No value may take a name that is not defined.
    let printed = reprint(&op("a = #u.e<#map>, b = affine_map<() -> ()>"), "");
    assert_eq!(printed, module("#map1 = affine_map<() -> ()>\n", "a = #u.e<#map>, b = #map1"));
}

#[test]
fn one_value_may_have_several_names() {
    let text = module("#0 = [1]\n#a = #0\n!a = i1\n", "a = #u.e<#0, #a, !a>");
    assert_eq!(reprint(&text, ""), module("!a = i1\n#0 = [1]\n#a = #0\n", "a = #u.e<#0, #a, !a>"));
}

#[test]
fn a_value_takes_its_mentions_to_another_module() {
    let ctx = context();
    let with_file = |name: &str| parse(&ctx, &format!("#file = #u.file<\"{name}\"> {}", op("a = #u.unit<#file>")));
    let (mut first, second) = (with_file("a.c"), with_file("b.c"));
    assert_ne!(attr(&first, "a"), attr(&second, "a"));
    assert_eq!(attr(&first, "a"), attr(&with_file("a.c"), "a"));

    let target = first.body().ops().next().unwrap().id();
    first.set_attr(target, "b", attr(&second, "a"));
    let aliases = "#file = #u.file<\"a.c\">\n#file1 = #u.file<\"b.c\">\n";
    assert_eq!(print(&first, ""), module(aliases, "a = #u.unit<#file>, b = #u.unit<#file1>"));
}

#[test]
fn a_value_takes_its_resources_to_another_module() {
    let ctx = context();
    let with_blob = |byte: &str| {
        let resources = format!("{{-# dialect_resources: {{ builtin: {{ w: \"0x01000000{byte}\" }} }} #-}}");
        parse(&ctx, &(op("a = #u.e<dense_resource<w> : tensor<1xi8>, 2>") + &resources))
    };
    let (mut first, second) = (with_blob("07"), with_blob("08"));
    first.set_attr(first.root().id(), "u.b", attr(&second, "a"));
    let printed = print(&first, "");
    assert!(printed.contains("u.b = #u.e<dense_resource<w_1> : tensor<1xi8>, 2>"), "{printed}");
    assert!(printed.contains("w: \"0x0100000007\"") && printed.contains("w_1: \"0x0100000008\""), "{printed}");
}

#[test]
fn alone_a_value_prints_its_mentions_in_full() {
    let ctx = context();
    let aliases = r#"#l = loc("a") !i = i32 !f = (i1) -> i1"#;
    let body = "#u.e<#l, loc(fused<#l>[#l]), vector<4x!i>, of!i, (!f) -> !f>";
    let expected = r#"#u.e<loc("a"), loc(fused<loc("a")>["a"]), vector<4xi32>, of i32, ((i1) -> i1) -> ((i1) -> i1)>"#;
    assert_eq!(attr(&parse(&ctx, &format!("{aliases} {}", op(&format!("a = {body}")))), "a").to_string(), expected);
}

#[test]
fn mentions_are_walked_and_replaced() {
    let ctx = context();
    let mut module = parse(&ctx, &format!("!t = f16 {}", op("a = #u.e<@f::@g, distinct[3]<f16>, !t> : f16")));
    let mut parts = Vec::new();
    attr(&module, "a").walk(Order::Pre, |part| {
        parts.push(part.to_string());
        if parts.len() == 1 { Step::Continue } else { Step::Skip }
    });
    assert_eq!(parts[1..], ["@f::@g", "distinct[0]<f16>", "f16"]);

    let (old, new) = (ctx.f16_type(), ctx.f32_type());
    let widen =
        |part| if part == attrium::walk::Part::Ty(old) { Replacement::with(new) } else { Replacement::Continue };
    module.replace_all(Order::Post, |part| Ok(widen(part))).unwrap();
    let aliases = "!t = f32\n";
    assert_eq!(print(&module, ""), crate::module(aliases, "a = #u.e<@f::@g, distinct[3]<f32>, !t> : f32"));

    let no_symbols = attr(&module, "a").replace(Order::Pre, |part| match part.dyn_cast::<SymbolRefAttr>() {
        Some(_) => Replacement::with(UnitAttr::get(&ctx)),
        None => Replacement::Continue,
    });
    assert_eq!(no_symbols.unwrap_err().message(), "`unit` cannot take the place of `@f::@g` in opaque text");
}

#[test]
fn distinct_attributes_in_opaque_text_keep_their_identity() {
    let ctx = context();
    let made = DistinctAttr::create(&ctx, UnitAttr::get(&ctx)).erase();
    let parsed = ctx.parse_attr("#u.e<distinct[0]<>>").unwrap();
    let built = OpaqueAttr::get(&ctx, "u", "e<distinct[0]<>>", None).erase();
    let expected = "[distinct[0]<>, #u.e<distinct[1]<>>, #u.e<distinct[2]<>>, #u.e<distinct[1]<>>]";
    assert_eq!(ctx.attr([made, parsed, built, parsed]).to_string(), expected);
    assert_eq!(ctx.attr([parsed, made]).to_string(), "[#u.e<distinct[0]<>>, distinct[1]<>]");

    let text = op("a = [distinct[7]<>, distinct[2]<>], b = #u.e<distinct [2]<>, distinct[9]<>>, c = distinct[9]<>");
    let attrs = "a = [distinct[0]<>, distinct[1]<>], b = #u.e<distinct[1]<>, distinct[9]<>>, c = distinct[9]<>";
    assert_eq!(reprint(&text, ""), module("", attrs));
}

#[test]
fn chains_of_aliases_stay_about_their_size() {
    for (first, step) in [("loc(\"a\")", "loc(callsite($ at #c0))"), ("1", "[$, $]"), ("1", "#u.e<$, $>")] {
        let mut text = format!("#c0 = {first}\n");
        text.extend((1..500).map(|n| format!("#c{n} = {}\n", step.replace('$', &format!("#c{}", n - 1)))));
        let mentions: Vec<_> = (0..500).map(|n| format!("#c{n}")).collect();
        text += &op(&format!("a = #u.all<{}>", mentions.join(", ")));
        let printed = reprint(&text, "");
        assert!(printed.len() < text.len() + 100, "{} bytes of {}", printed.len(), text.len());
    }
}

#[test]
fn an_opaque_chain_has_no_limit_on_its_length() {
    let mut text = "#c0 = 1 : i8\n".to_owned();
    text.extend((1..5000).map(|n| format!("#c{n} = #u.e<#c{}>\n", n - 1)));
    let text = module(&text, "a = #u.e<#c4999>");
    assert_eq!(reprint(&text, ""), text);
}

#[test]
fn a_payload_in_opaque_text_may_be_of_any_depth() {
    let ctx = context();
    let text = format!("#u.e<{}{}>", "distinct[0]<".repeat(20_000), ">".repeat(20_000));
    assert_eq!(ctx.parse_attr(&text).unwrap().to_string(), text);
}

#[test]
fn data_that_does_not_balance_has_no_text() {
    let ctx = context();
    let attr = OpaqueAttr::with_any_data(&ctx, "u", "x > 1", None).unwrap();
    assert_eq!(attr.data(), "x > 1");
    assert!(attr.print_to(&mut Vec::new(), &Default::default()).unwrap_err().message().contains("unbalanced"));
}
