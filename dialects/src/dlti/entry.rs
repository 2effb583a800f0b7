//! One key and its value.

use attrium::Result;
use attrium::prelude::*;

/// `#dlti.dl_entry<"key", value>` or `#dlti.dl_entry<i32, value>`: one fact about a target or a type.
#[derive(Attribute)]
#[attr(mnemonic = "dl_entry", format = "`<` $key `,` $value `>`", verify = Self::verify)]
pub struct DataLayoutEntry<'c> {
    /// A [`StringAttr`] or a [`TypeAttr`].
    #[attr(parse = parse_key, print = print_key)]
    key: Attr<'c>,
    /// What is said of the key.
    value: Attr<'c>,
}

impl DataLayoutEntry<'_> {
    fn verify(&self) -> Result<()> {
        let is_name =
            self.key.dyn_cast::<StringAttr>().is_some_and(|name| name == StringAttr::get(name.context(), name.value()));
        attrium::ensure!(
            is_name || self.key.isa::<TypeAttr>(),
            "the key of an entry must be a type, or a string with no type"
        );
        Ok(())
    }
}

pub(super) fn parse_key<'c>(p: &mut Parser<'c>) -> Result<Attr<'c>> {
    let ctx = p.context();
    Ok(match p.optional::<&BStr>()? {
        Some(name) => StringAttr::get(ctx, name).into(),
        None => TypeAttr::get(ctx, p.ty()?).into(),
    })
}

pub(super) fn print_key(p: &mut Printer<'_>, &key: &Attr<'_>) {
    p.attr(key);
}
