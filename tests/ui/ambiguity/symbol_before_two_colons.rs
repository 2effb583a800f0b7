use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $module `:` `` `:` $name `>`")] //~ `module` is a symbol
struct A<'c> { module: FlatSymbolRefAttr<'c>, name: FlatSymbolRefAttr<'c> }

fn main() {}
