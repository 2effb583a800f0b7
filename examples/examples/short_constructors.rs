//! Rust values become attributes in one call, and come back out with a range check.
//!
//! Run with `cargo run -p attrium-examples --example short_constructors`.

use attrium::prelude::*;

fn main() -> attrium::Result<()> {
    let ctx = Context::new();
    let entries = [
        ctx.named("inline", true),
        ctx.named("unroll", 300_i32),
        ctx.named("stride", ctx.index_attr(4)),
        ctx.named("scale", 0.5_f32),
        ctx.named("features", ["avx2", "fma"]),
        ctx.named("callee", ctx.symbol_attr("main")),
        ctx.named("mask", ctx.vector_attr(ctx.i1_type(), &[true, false, true, true])?),
        ctx.named("tiles", ctx.tensor_attr(ctx.index_type(), &[8_i64, 16])?),
        ctx.named("init", ctx.zero_attr(VectorType::get(&ctx, &[4], ctx.f16_type()))?),
        ctx.named("step", ctx.one_attr(ctx.i8_type())?),
    ];
    for NamedAttr { name, value } in entries {
        println!("{:>8} = {value}", name.value());
    }

    let (unroll, features) = (entries[1].value, entries[4].value);
    println!("unroll as u16: {:?}", u16::try_from(unroll));
    println!("unroll as u8: {:?}", u8::try_from(unroll));
    println!("features: {:?}", Vec::<&str>::try_from(features)?);
    Ok(())
}
