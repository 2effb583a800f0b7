//! What the first release's importer wrote, which must go on building and reading its text.

#[path = "fixtures/released/async_dialect.rs"]
#[rustfmt::skip]
mod async_dialect;
#[path = "fixtures/released/odd.rs"]
#[rustfmt::skip]
mod odd;
#[path = "fixtures/released/toy.rs"]
#[rustfmt::skip]
mod toy;

use attrium::prelude::*;
use attrium::reflect::Class;

use crate::odd::OddDialect;
use crate::toy::ToyDialect;

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<ToyDialect>();
    ctx.load::<OddDialect>();
    ctx
}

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
fn every_kind_has_a_value_that_reads_back() {
    let ctx = context();
    for dialect in [ToyDialect::INFO, OddDialect::INFO, crate::async_dialect::AsyncDialect::INFO] {
        for kind in [Class::Attribute, Class::Type].into_iter().flat_map(|class| dialect.kinds(class)) {
            assert!(kind.example(&ctx).is_some(), "{kind:?}");
        }
    }
}

#[test]
fn what_was_skipped_is_carried_as_unregistered() {
    let ctx = context();
    ctx.allow_unregistered_dialects(true);
    for text in ["#odd.unknown<lanes = 4>", "!async.handmade"] {
        assert_eq!(ctx.parse_attr(text).unwrap().to_string(), text);
    }
    assert!(ctx.parse_attr("#toy.unknown").is_err());
}
