//! A dialect that uses every feature of the derives, and the seeded test that all of it reads back.
#![forbid(unsafe_code)]

mod errors;
mod fields;
mod hooks;
mod interfaces;
mod names;
mod shapes;
mod typed;
mod types;

use attrium::prelude::*;
use attrium::testing::ReadBack;

attrium::dialect! {
    All = "all" {
        attributes: [
            fields::Integers, fields::Reals, fields::Strings, fields::Lists, fields::Handles, fields::Nested, fields::Tree,
            fields::Term, fields::Permission, fields::Nothing, fields::Groups,
            hooks::Hooked, hooks::Matrix, hooks::Percent, hooks::Set, hooks::Constant, hooks::Sign, hooks::Defaults,
            interfaces::Tiled, interfaces::Buffer,
        ],
        types: [types::Pointer, types::Record, types::Scalar, types::Function, types::Token],
        depends_on: [attrium_tests::layout::Layouts],
    }
}

#[test]
fn every_value_reads_back() -> attrium::Result<()> {
    ReadBack::of::<All>().samples(100).check()
}

#[test]
fn the_dialects_of_this_workspace_read_back() {
    attrium::testing::assert_reads_back::<attrium_xevm::XeVm>();
    attrium::testing::assert_reads_back::<attrium_arith::Arith>();
}

attrium::dialect! { Faulty = "faulty" { attributes: [Lossy, Unreadable, Untested] } }

#[derive(Attribute)]
#[attr(mnemonic = "lossy")]
struct Lossy(#[attr(parse = Parser::value, print = print_low_byte)] u32);

fn print_low_byte(p: &mut Printer<'_>, value: &u32) {
    p.value(&(value & 0xFF));
}

#[derive(Attribute)]
#[attr(mnemonic = "unreadable")]
struct Unreadable<'c>(#[attr(parse = Parser::keyword, print = Printer::text)] &'c str);

#[derive(Parameter, Clone, PartialEq, Eq, Hash)]
#[attr(opaque, starts_with = "integer")]
struct Secret(u8);

impl Print for Secret {
    fn print(&self, p: &mut Printer<'_>) {
        p.value(&self.0);
    }
}

impl Parse<'_> for Secret {
    fn parse(p: &mut Parser<'_>) -> attrium::Result<Self> {
        p.value().map(Self)
    }
}

#[derive(Attribute)]
#[attr(mnemonic = "untested")]
struct Untested(Option<Secret>);

#[test]
fn the_check_finds_each_fault_of_hand_written_code() {
    let error = ReadBack::of::<Faulty>().check().unwrap_err();
    let [_, lossy, unreadable, untested] = error.message().lines().collect::<Vec<_>>()[..] else { panic!("{error}") };
    assert!(lossy.contains("faulty.lossy") && lossy.contains("reads back as another value"), "{lossy}");
    assert!(unreadable.contains("faulty.unreadable") && unreadable.contains("is refused"), "{unreadable}");
    assert!(untested.contains("Secret is untested") && untested.contains("sample"), "{untested}");
}
