use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "custom<Size>($n) attr-dict")] //~ `parse_size`
struct A {
    n: i32,
}

fn print_size(_: AOp<'_, '_>, _: &mut attrium::ir::OpPrinter<'_, '_>, _: i32) {}

fn main() {}
