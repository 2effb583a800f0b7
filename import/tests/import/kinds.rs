//! The attributes and types that the importer wrote for the fixtures, compiled and put to use.

use attrium::prelude::*;
use attrium::reflect::Class;

use crate::common::context;
use crate::{async_dialect, busy, odd, toy};

#[test]
fn text_is_read_and_printed_as_the_formats_say() {
    let ctx = context();
    for (input, output) in [
        ("#toy.tile<order = row_major, numColumns = 8, numRows = 4>", "#toy.tile<numRows = 4>"),
        ("!toy.buffer<f32, #toy.tile<numRows = 4>>", "!toy.buffer<f32, <numRows = 4>>"),
        ("#odd.access<write, read>", "#odd.access<both>"),
        ("#odd.access<top>", "#odd.access<top, peak>"),
        ("#odd<twin huge>", "#odd<twin big>"),
        ("#odd<twin \"1d\">", "#odd<twin \"1d\">"),
        ("#odd.dotted.name<1> : i8", "#odd.dotted.name<1> : i8"),
        ("#odd.holder<token = <mode = self>>", "#odd.holder<token = <mode = self>>"),
    ] {
        assert_eq!(ctx.parse_attr(input).unwrap().to_string(), output);
    }
    assert_eq!(toy::TileAttr::builder(&ctx).num_rows(2).build().unwrap().num_columns(), 8);
}

#[test]
fn defaults_have_the_values_that_cpp_gives_them() {
    let ctx = context();
    let literals = odd::LiteralsAttr::builder(&ctx).build().unwrap();
    assert_eq!((literals.wrapped(), literals.hex(), literals.octal(), literals.most()), (u32::MAX, 16, 8, u32::MAX));
    assert_eq!((literals.real(), literals.maybe(), literals.list()), (1.5, Some(3), &[1, 2][..]));
    assert_eq!(literals.text(), "a\"b\n");
    let built = r#"#odd.built<count = 4 : i32, any = "x", element = i7, boxed = f32, sizes = [1, 2], dense = [3, 4],
        options = {}, ratio = 3.14 : f32, access = <read>>"#;
    assert_eq!(ctx.parse_attr(built).unwrap().to_string(), "#odd.built<>");
}

#[test]
fn a_mended_format_keeps_mlirs_text_for_each_value_that_reads_back() {
    let ctx = context();
    let alike = |b, c| odd::AlikeAttr::get(&ctx, 1, b, c).erase();
    for (attr, text) in [
        (alike(None, None), "#odd.alike<1>"),
        (alike(Some(2), None), "#odd.alike<1, 2>"),
        (alike(Some(2), Some(3)), "#odd.alike<1, 2, 3>"),
        (alike(None, Some(3)), "#odd.alike<1, default, 3>"),
        (odd::ParamsAttr::get(&ctx, 9, 2, 8, 7, 6).erase(), "#odd.params<9, 2, 8, 7, 6>"),
        (odd::GapAttr::get(&ctx, &[1, 2], 3).erase(), "#odd.gap<1, 2 3>"),
        (odd::GapAttr::get(&ctx, &[], 3).erase(), "#odd.gap<empty 3>"),
    ] {
        assert_eq!((&*attr.to_string(), ctx.parse_attr(text).unwrap()), (text, attr));
    }
}

#[test]
fn every_kind_has_a_value_that_reads_back() {
    let ctx = context();
    for dialect in [toy::ToyDialect::INFO, odd::OddDialect::INFO, async_dialect::AsyncDialect::INFO] {
        for kind in [Class::Attribute, Class::Type].into_iter().flat_map(|class| dialect.kinds(class)) {
            // No text is invented for the opaque kind that this one holds.
            assert_eq!(kind.example(&ctx).is_none(), kind.mnemonic() == "keeper", "{kind:?}");
        }
    }
}

#[test]
fn an_unfinished_kind_is_carried_as_it_is_written() {
    let ctx = context();
    for text in
        ["#odd.by_hand<4x?  any {text}>", "#odd.directive<1 x (2;3)>", "#odd.unknown<0x4>", "#odd.keeper<<0x4>>"]
    {
        assert_eq!(ctx.parse_attr(text).unwrap().to_string(), text);
    }
    assert!(ctx.parse_attr("#odd.unheard_of").is_err() && ctx.parse_type("!odd.by_hand").is_err());
    ctx.allow_unregistered_dialects(true);
    assert_eq!(ctx.parse_attr("!async.handmade").unwrap().to_string(), "!async.handmade");
    assert!(ctx.parse_attr("#toy.unknown").is_err());
}

#[test]
fn a_kind_does_not_wait_for_an_opaque_one_that_it_holds() {
    let ctx = context();
    let keeper: odd::KeeperAttr<'_> = ctx.parse_attr("#odd.keeper< #odd.unknown<0x4> >").unwrap().cast().unwrap();
    assert_eq!(keeper.unknown().to_string(), "#odd.unknown<0x4>");
    assert_eq!(keeper.to_string(), "#odd.keeper<<0x4>>");
    assert!(ctx.parse_attr("#odd.keeper<4>").unwrap_err().message().contains("the body of `odd.unknown`"));
}

#[test]
fn a_field_of_an_opaque_kind_takes_no_other() {
    let ctx = context();
    ctx.allow_unregistered_dialects(true);
    for other in ["#odd.by_hand<4>", "#odd.alike<1>", "#other.unknown<4>"] {
        let error = ctx.parse_attr(format!("#odd.keeper<{other}>")).unwrap_err();
        assert_eq!(error.message(), format!("expected `odd.unknown`, but found '{other}'"));
    }
    let mut module = attrium::ir::Module::new(&ctx);
    module.set_attr(module.root().id(), "t.kept", odd::KeeperAttr::get(&ctx, ctx.parse_attr("4 : i32").unwrap()));
    let error = module.print_to(&mut Vec::new(), &Default::default()).unwrap_err();
    assert_eq!(error.message(), "expected `odd.unknown`, but found '4 : i32'");
}

#[test]
fn hooks_and_the_table_finish_a_kind() {
    let ctx = context();
    for text in ["#busy.range<2 to 5>", "#busy.mask<0xff>", "#busy.ratio<1 over 2>", "#busy.entries<(1, i8), (2, f32)>"]
    {
        assert_eq!(ctx.parse_attr(text).unwrap().to_string(), text);
    }
    assert_eq!(ctx.parse_attr("#busy.range<2 to 5>").unwrap(), busy::RangeAttr::get(&ctx, 2, 5).erase());
    assert!(ctx.parse_attr("#busy.ratio<1 over 0>").unwrap_err().to_string().contains("divides by zero"));
    assert_eq!(busy::RatioAttr::get(&ctx, 1, 2).below(), 2);
}

#[test]
fn a_typed_attribute_is_printed_with_its_type() {
    let ctx = context();
    for (input, output) in [
        ("#busy.after<1> : i32", "#busy<after<1> : i32>"),
        ("#busy.computed<1>", "#busy.computed<1> : !busy.handle"),
        ("#busy.carried<1, i8>", "#busy.carried<1, i8> : i8"),
        ("#busy.usual<1>", "#busy.usual<1> : !busy.handle"),
    ] {
        let attr = ctx.parse_attr(input).unwrap();
        assert_eq!((&*attr.to_string(), ctx.parse_attr(output).unwrap()), (output, attr));
    }
}

#[test]
fn an_unsigned_literal_wraps_at_its_own_width() {
    let ctx = context();
    let widths = busy::WidthsAttr::builder(&ctx).build().unwrap();
    assert_eq!((widths.narrow(), widths.wide(), widths.signed()), (u32::MAX.into(), u64::MAX, u64::MAX));
    assert_eq!(widths.hex(), 1);
}
