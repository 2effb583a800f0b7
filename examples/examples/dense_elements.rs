//! Dense elements are built from Rust slices, borrowed back without a copy, and transformed whole.
//!
//! Run with `cargo run -p attrium-examples --example dense_elements`.

use attrium::builtin::SparseElementsAttr;
use attrium::num::{Float, FloatFormat};
use attrium::prelude::*;

fn main() -> attrium::Result<()> {
    let ctx = Context::new();
    let matrix = RankedTensorType::get(&ctx, &[2, 3], ctx.f32_type());
    let weights = DenseElementsAttr::from_slice(&ctx, matrix, &[0.5_f32, -1.0, 0.1, 0.0, 2.0, -0.25])?;
    println!("weights:   {weights}");

    let stored: &[f32] = weights.as_slice().expect("each weight is stored, as an f32");
    let peak = stored.iter().fold(0.0_f32, |peak, weight| peak.max(weight.abs()));
    println!("quantised: {}", weights.map(ctx.i8_type(), |weight: f32| (weight / peak * 127.0).round() as i8)?);
    println!("narrowed:  {}", weights.map(ctx.bf16_type(), |weight: Float| weight.convert(FloatFormat::BF16))?);
    println!(
        "as bits:   {}",
        weights.reshape(RankedTensorType::get(&ctx, &[6], ctx.f32_type()))?.bitcast(IntegerType::unsigned(&ctx, 32))?
    );

    // A splat stores one element, and `map` calls the function once.
    let ones = DenseElementsAttr::splat(&ctx, ctx.parse_type("tensor<1000000x1000000xi64>")?, 1_i64)?;
    println!("doubled:   {}", ones.map(ctx.i64_type(), |value: i64| value * 2)?);

    let diagonal = SparseElementsAttr::from_slices(&ctx, matrix, &[0, 0, 1, 1], &[1.0_f32, 2.0])?;
    println!("sparse:    {diagonal}");
    println!("expanded:  {}", diagonal.to_dense()?);
    Ok(())
}
