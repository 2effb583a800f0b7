//! What an input spells out is never too large, and what it only repeats is bounded. Small limits
//! stand in for large inputs.

use std::fmt::Write;

use attrium::builtin::{Blob, DenseResourceElementsAttr, SparseElementsAttr};
use attrium::ir::{Module, OpState, ParseOptions, Position, PrintOptions};
use attrium::prelude::*;

use super::{aliases, context, module_error};

/// A context in which almost nothing may be made that is not spelled out.
fn strict() -> Context {
    let ctx = context(|limits| (limits.elements, limits.expanded_bytes, limits.printed_bytes) = (10, 1000, 1000));
    ctx.allow_unregistered_dialects(true);
    ctx
}

fn noise(seed: usize, len: usize) -> Vec<u8> {
    (0..len).map(|n| ((n * n + seed) % 251) as u8).collect()
}

fn hex(seed: usize, len: usize) -> String {
    noise(seed, len).iter().map(|byte| format!("{byte:02X}")).collect()
}

fn dense(seed: usize, len: usize) -> String {
    format!("dense<\"0x{}\"> : tensor<{len}xi8>", hex(seed, len))
}

/// The printed form of a module with an operation for each value.
fn holding(values: impl IntoIterator<Item = String>) -> String {
    let ops: String = values.into_iter().map(|value| format!("  \"d.op\"() {{v = {value}}} : () -> ()\n")).collect();
    format!("module {{\n{ops}}}")
}

fn with_resources(count: usize, len: usize) -> String {
    let blobs: Vec<_> = (0..count).map(|n| format!("      w{n}: \"0x40000000{}\"", hex(n, len))).collect();
    let module = holding((0..count).map(|n| format!("dense_resource<w{n}> : tensor<{len}xi8>")));
    format!("{module}\n\n{{-#\n  dialect_resources: {{\n    builtin: {{\n{}\n    }}\n  }}\n#-}}", blobs.join(",\n"))
}

#[test]
fn what_is_spelled_out_is_read_and_printed() {
    let numbers = (0..5000).map(|n| n.to_string()).collect::<Vec<_>>().join(", ");
    for text in [
        holding([dense(0, 200_000)]),
        holding((0..5).map(|n| dense(n, 70_000))),
        holding((0..5).map(|_| dense(0, 70_000))),
        holding([format!("[{0}, {{a = {0}}}, {1}]", dense(0, 70_000), dense(1, 2000))]),
        holding([format!(
            "sparse<[{}], \"0x{}\"> : tensor<9xi64>",
            ["[1]", "[2]"].repeat(5000).join(", "),
            hex(0, 80_000)
        )]),
        holding([format!("array<i256: {numbers}>"), format!("[{numbers}]"), format!("\"{numbers}\"")]),
        holding((0..5000).map(|n| format!("{n} : i32"))),
        with_resources(3, 100_000),
    ] {
        assert!(Module::parse(&strict(), &text).unwrap().to_string() == text, "{text:.100}");
    }
}

#[test]
fn what_a_program_built_is_printed() -> attrium::Result<()> {
    let ctx = strict();
    let (ty, data) = (ctx.parse_type("tensor<100000xi8>")?, noise(0, 100_000));
    let weights = DenseElementsAttr::from_raw_bytes(&ctx, ty, &data)?;
    assert!(weights.to_string() == dense(0, 100_000));
    let large = [
        weights.erase(),
        DenseResourceElementsAttr::from_blob(&ctx, ty, "w", Blob::from_slice(&data))?.erase(),
        DenseI32ArrayAttr::get(&ctx, &[7; 5000]).erase(),
        StringAttr::get(&ctx, &data).erase(),
    ];
    let mut module = Module::new(&ctx);
    let append = |module: &mut Module<'_>| {
        let op = module.create_op(OpState::named("d.op"));
        module.insert_op(op, Position::End(module.body().id()));
        op
    };
    for value in large.into_iter().chain((0..2000).map(|n: i32| ctx.attr(n).erase())) {
        let op = append(&mut module);
        module.set_attr(op, "v", value);
    }
    let text = module.to_string();
    assert!(Module::parse(&strict(), &text)?.to_string() == text);

    for _ in 0..5 {
        let op = append(&mut module);
        module.set_attr(op, "v", weights);
    }
    let error = module.print(&PrintOptions::default()).unwrap_err();
    assert!(error.message().contains("`--limit printed_bytes=N`"), "{error}");
    assert!(write!(String::new(), "{module}").is_err());
    Ok(())
}

#[test]
fn weights_are_written_in_pieces_after_their_context_is_gone() {
    struct Pieces(Vec<Vec<u8>>);

    impl std::io::Write for Pieces {
        fn write(&mut self, piece: &[u8]) -> std::io::Result<usize> {
            self.0.push(piece.to_vec());
            Ok(piece.len())
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }

    for text in [with_resources(2, 400_000), holding([dense(0, 400_000)])] {
        let mut input = text.clone().into_bytes();
        let print = |module: Module<'_>| module.print(&PrintOptions::default());
        let printed = Module::parse_consuming(&strict(), &mut input, &ParseOptions::default()).and_then(print).unwrap();
        let mut pieces = Pieces(Vec::new());
        printed.write_to(&mut pieces).unwrap();
        assert!(pieces.0.iter().all(|piece| piece.len() < 200_000));
        assert!(pieces.0.concat().trim_ascii_end() == text.as_bytes());
        assert_eq!(printed.size(), pieces.0.concat().len() as u64);
    }
}

#[test]
fn weights_stay_in_place_within_a_dialects_syntax() {
    let ctx = attrium_tests::context_with::<super::D>();
    let odd = format!("#d<odd<{}> x 1>", dense(0, 70_000));
    let text = format!("module attributes {{d.a = [{odd}, {odd}, {odd}]}} {{\n}}");
    let printed = Module::parse(&ctx, &text).unwrap().to_string();
    assert!(printed.contains(&ctx.parse_attr(format!("[{odd}, {odd}, {odd}]")).unwrap().to_string()));
}

#[test]
fn a_consumed_text_has_the_same_errors() {
    let good = with_resources(1, 10_000);
    for text in
        [good.replace("0x4", "0x3"), good.replace("\"\n    }", "0\"\n    }"), good.replace("\"\n    }", "0G\"\n    }")]
    {
        let ctx = strict();
        let error =
            Module::parse_consuming(&ctx, &mut text.clone().into_bytes(), &ParseOptions::default()).unwrap_err();
        assert_eq!(error.to_string(), Module::parse(&ctx, text).unwrap_err().to_string());
    }
}

#[test]
fn a_failed_parse_keeps_no_blob() {
    let (ctx, good) = (strict(), with_resources(1, 2000));
    // One fault is in the syntax, and the other is the verifier's.
    for fault in ["\n]", "\nmodule attributes {a} {}"].repeat(3) {
        assert!(Module::parse(&ctx, good.clone() + fault).is_err());
    }
    assert!(Module::parse(&ctx, &good).unwrap().to_string() == good);
    let later = DenseResourceElementsAttr::from_name(&ctx, ctx.parse_type("tensor<1xi8>").unwrap(), "w0_1");
    assert!(later.unwrap().blob().is_none());
}

#[test]
fn only_a_sparse_value_has_too_many_elements() {
    let ctx = strict();
    let sparse = |len| ctx.parse_attr(format!("sparse<0, 1> : tensor<{len}xi8>"))?.cast::<SparseElementsAttr<'_>>();
    assert!(sparse(10).and_then(SparseElementsAttr::to_dense).is_ok());
    let error = sparse(11).and_then(SparseElementsAttr::to_dense).unwrap_err();
    assert!(
        error.message().starts_with("11 values of 'i8' are past the limit of 10 elements; raise it with `--limit el")
    );
}

fn listed(count: usize, part: fn(usize) -> String) -> String {
    (0..count).map(part).collect::<Vec<_>>().join(", ")
}

#[test]
fn an_alias_that_nothing_goes_through_is_free() {
    let (types, names) = (listed(1000, |_| "i1".into()), listed(1000, |n| format!("\"n{n}\"")));
    let ctx = strict();
    ctx.load::<attrium::ir::Func>();
    let uses = listed(6000, |n| format!("%{n}: !a"));
    for text in [
        format!("!a = tuple<{types}>\n{}", "\"d.use\"() : () -> !a\n".repeat(6000)),
        format!("!a = tuple<{types}>\nfunc.func @f({uses}) {{ return }}"),
    ] {
        let printed = Module::parse(&ctx, text).unwrap().to_string();
        assert!(Module::parse(&ctx, &printed).unwrap().to_string() == printed);
    }
    for value in [format!("[{names}]"), format!("{{{names}}}"), format!("() -> ({types})"), format!("#d.x<{names}>")] {
        let uses = "\"d.use\"() {v = #a} : () -> ()\n".repeat(6000);
        assert!(Module::parse(&ctx, format!("#a = {value}\n{uses}")).is_ok(), "{value:.20}");
    }
}

#[test]
fn an_alias_counts_each_time_that_it_is_gone_through() {
    let ctx = strict();
    let (shape, types) = ("1x".repeat(500), listed(500, |_| "i1".into()));
    for (definitions, usage) in [
        (format!("!a = tensor<{shape}i32>"), "\"d.use\"() {v = dense<1> : !a} : () -> ()\n"),
        (format!("!b = vector<{shape}i32>\n!a = !b"), "builtin.unrealized_conversion_cast to !a\n"),
        (format!("!a = () -> ({types})"), "\"d.use\"() : !a\n"),
        (format!("#b = {{{}}}\n#a = [#b]", listed(500, |n| format!("k{n}"))), "module attributes {d.a = #a} {}\n"),
    ] {
        let parse = |uses| Module::parse(&ctx, format!("{definitions}\n{}", usage.repeat(uses))).map(drop);
        parse(3).unwrap();
        let error = parse(100).unwrap_err();
        assert!(error.message().starts_with("aliases expand past the limit of 1000 bytes; raise it"), "{error}");
    }
}

#[test]
fn a_location_is_as_deep_with_aliases_as_without() {
    let steps = ["loc(callsite(\"f\" at $))", "loc(callsite($ at \"f\"))", "loc(\"n\"($))", "loc(fused<\"$\">[$])"];
    // The innermost fusion's metadata is one level more.
    for (step, nesting) in steps.into_iter().zip([601, 601, 601, 602]) {
        let text = |depth| aliases("#a", "loc(\"g\")", step, depth) + &format!("module {{}} loc(#a{depth})");
        let ctx = context(|limits| limits.nesting = nesting);
        let module = Module::parse(&ctx, text(600)).unwrap();
        for local_scope in [false, true] {
            let (mut options, mut printed) = (PrintOptions::default(), Vec::new());
            (options.debug_info, options.local_scope) = (true, local_scope);
            module.print_to(&mut printed, &options).unwrap();
            assert!(Module::parse(&ctx, printed).unwrap().root().location() == module.root().location());
        }
        assert!(module_error(&ctx, &text(601)).starts_with("nesting is past"), "{step}");
    }
}

#[test]
fn elements_of_any_rank_read_back() {
    let ctx = context(|limits| limits.nesting = 10);
    let attr = ctx.parse_attr(format!("dense<\"0x0102\"> : tensor<{}2xi8>", "1x".repeat(5000))).unwrap();
    assert!(ctx.parse_attr(attr.to_string()).unwrap() == attr);
}

#[test]
fn folding_leaves_large_constants_once_its_budget_is_spent() {
    let widen = |n, len| {
        let (narrow, wide) = (format!("tensor<{len}xi8>"), format!("tensor<{len}xi32>"));
        let constant = format!("%a{n} = arith.constant {}", dense(n, len));
        format!("{constant}\n%b{n} = arith.extsi %a{n} : {narrow} to {wide}\n\"d.use\"(%b{n}) : ({wide}) -> ()\n")
    };
    let divide =
        |n| format!("%c{n} = arith.divsi %a0, %a0 : tensor<1000xi8>\n\"d.use\"(%c{n}) : (tensor<1000xi8>) -> ()\n");
    let unfolded = |budget, text: String| {
        let ctx = context(|limits| limits.expanded_bytes = budget);
        ctx.load::<attrium_arith::Arith>();
        ctx.allow_unregistered_dialects(true);
        let mut module = Module::parse(&ctx, text).unwrap();
        module.fold().unwrap();
        module.to_string().matches("arith.extsi").count()
    };
    let five = || (0..5).map(|n| widen(n, 1000)).collect::<String>();
    assert_eq!([20_000, 19_999, 0].map(|budget| unfolded(budget, five())), [0, 1, 5]);
    assert_eq!(unfolded(0, five() + &widen(5, 200)), 5, "a small constant always folds");
    // These divide by zero and so give nothing, but only after going through the lanes.
    assert_eq!(
        unfolded(
            20_000,
            widen(0, 1000) + &divide(0) + &divide(1) + &(1..5).map(|n| widen(n, 1000)).collect::<String>()
        ),
        2
    );
}

#[test]
fn bytes_that_are_not_unicode_are_displayed_as_escapes() {
    let ctx = strict();
    assert_eq!(ctx.parse_attr(b"#u.a<\"caf\xE9\">").unwrap().to_string(), r#"#u.a<"caf\E9">"#);
}

#[test]
fn a_wide_encoding_is_named() {
    let ctx = Context::new();
    let text: Vec<u8> = "\u{FEFF}unit".encode_utf16().flat_map(u16::to_be_bytes).collect();
    for text in [&text[..], &text[2..]] {
        assert!(ctx.parse_attr(text).unwrap_err().message().contains("UTF-16BE"));
        assert!(Module::parse(&ctx, text).unwrap_err().message().contains("UTF-16BE"));
    }
}
