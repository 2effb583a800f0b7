//! Reading and building builtin attributes: dictionaries, symbol references and dense elements.
//!
//! Run with `cargo run -p attrium-examples --example builtins`.

use attrium::builtin::DenseElementsAttr;
use attrium::prelude::*;

const LAYER: &str = r#"{
    weights = dense<[[1, -2, 3], [-4, 5, -6]]> : tensor<2x3xi32>,
    kernel = @gpu_module::@matmul,
    alpha = 0.25 : f32,
    debug
}"#;

fn main() -> attrium::Result<()> {
    let ctx = Context::new();
    let layer: DictionaryAttr<'_> = ctx.parse_attr(LAYER)?.cast()?;

    // A dictionary is sorted by name, and anything typed gives its type through one call.
    for NamedAttr { name, value } in layer {
        match value.ty() {
            Some(ty) => println!("{name} has the type {ty}"),
            None => println!("{name} has no type"),
        }
    }

    if let Some(kernel) = layer.lookup_as::<SymbolRefAttr<'_>>("kernel") {
        println!("the kernel is {} in {}", kernel.leaf(), kernel.root());
    }

    let mut edited = layer.to_list();
    edited.remove("debug");
    if let Some(weights) = layer.lookup_as::<DenseElementsAttr<'_>>("weights") {
        println!("the weights, borrowed: {:?}", weights.as_slice::<i32>());
        let flat = weights.reshape(weights.ty().with_shape(&[6])?)?;
        edited.set(ctx.attr("weights"), flat.map(ctx.f32_type(), |weight: i32| weight.max(0) as f32)?);
    }
    println!("edited: {}", edited.freeze(&ctx)?);

    // A repeated name is an error, never a silent drop.
    edited.push(ctx.named("alpha", 1.0_f32));
    if let Err(error) = edited.freeze(&ctx) {
        println!("refused: {error}");
    }
    Ok(())
}
