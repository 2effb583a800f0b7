//! Fields that are named as keywords are, or as the expansion might name something of its own.

use renamed::prelude::*;

/// Has such fields.
#[derive(Attribute, Debug)]
#[attr(crate = renamed, mnemonic = "awkward")]
#[allow(non_snake_case)]
pub struct Awkward<'c> {
    ctx: u8,
    r#type: Option<Ty<'c>>,
    value: Option<u8>,
    maybe_value: Option<u8>,
    node: Option<u8>,
    kind: Option<u8>,
    hash: Option<u8>,
    new: Option<u8>,
    from: Option<u8>,
    len: Option<u8>,
    f: Option<u8>,
    O: Option<u8>,
}

/// Has the lifetime that constructors give their arguments.
#[derive(Attribute, Debug)]
#[attr(crate = renamed, mnemonic = "lifetime", format = "`<` $match `>`")]
pub struct Lifetime<'a> {
    r#match: &'a [&'a str],
}

#[test]
fn they_keep_their_names() {
    let ctx = Context::new();
    let awkward = AwkwardAttr::builder(&ctx).ctx(1).maybe_type(Some(ctx.f32_type())).node(2).build().unwrap();
    assert_eq!(awkward.to_string(), "#hard.awkward<ctx = 1, type = f32, node = 2>");
    assert_eq!((awkward.ctx(), awkward.r#type(), awkward.node()), (1, Some(ctx.f32_type()), Some(2)));
    assert_eq!(LifetimeAttr::get(&ctx, &["a"]).r#match(), ["a"]);
}
