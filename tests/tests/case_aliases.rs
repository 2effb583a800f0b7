//! Text that MLIR reads and never prints: further keywords of a case, and an empty `struct`.
#![forbid(unsafe_code)]

use attrium::prelude::*;
use attrium_tests::{assert_canonical, assert_prints, assert_refused, context_with};

attrium::dialect! {
    D = "d" { attributes: [Level, Member, Kernel] }
}

#[derive(Attribute, Clone, Copy, Debug, PartialEq)]
#[attr(mnemonic = "level", rename_all = "lowercase")]
enum Level {
    Low,
    #[attr(aliases("max", "8k"))]
    High,
}

#[derive(Parameter, Clone, Copy)]
#[attr(flags, quoted)]
enum Trait {
    #[attr(aliases("Bit0"))]
    Private = 1,
    #[attr(aliases("Multiple"), print_aliases)]
    Single = 2,
}

#[derive(Attribute)]
#[attr(mnemonic = "member", format = "`<` ($level^ `,` ` `)? `is` $traits `>`")]
struct Member {
    level: Option<Level>,
    traits: Flags<Trait>,
}

#[derive(Attribute)]
#[attr(mnemonic = "kernel", format = "`<` $id (`,` struct($a, $b)^)? `>`")]
struct Kernel {
    id: u8,
    a: Option<u8>,
    b: Option<u8>,
}

#[test]
fn an_alias_is_read_as_its_case() {
    let ctx = context_with::<D>();
    assert_prints(&ctx, "#d.level<max>", "#d.level<high>");
    assert_prints(&ctx, "#d.level<\"8k\">", "#d.level<high>");
    assert_prints(&ctx, "#d.member<max, is Bit0>", "#d.member<high, is Private>");
    assert_eq!(Level::from_keyword("max"), Some(Level::High));
}

#[test]
fn a_bit_set_can_print_every_name_of_a_bit() {
    let ctx = context_with::<D>();
    assert_prints(&ctx, "#d.member<low, is Multiple>", "#d.member<low, is \"Single|Multiple\">");
    assert_canonical(&ctx, "#d.member<low, is \"Private|Single|Multiple\">");
}

#[test]
fn a_struct_in_a_group_may_be_empty() {
    let ctx = context_with::<D>();
    assert_prints(&ctx, "#d.kernel<1,>", "#d.kernel<1>");
    assert_refused(&ctx, "#d.kernel<1, a = 2,>", ">", "expected valid keyword");
}
