//! Parsing and printing one large attribute.

use attrium::asm::PrintOptions;
use attrium::prelude::*;
use attrium_xevm::MemScope;

use crate::harness::{Checksum, Measurement, N, Rng, best_of, context};
use crate::keys::string_key;

/// The length of `mixed_list`.
pub const LIST: usize = N / 8;

pub fn mixed_list() -> String {
    let mut rng = Rng::new();
    format!("[{}]", joined(LIST, ", ", |_| mixed_attribute(&mut rng, 10)))
}

/// An attribute of one of the first `kinds` kinds.
pub fn mixed_attribute(rng: &mut Rng, kinds: usize) -> String {
    match (rng.below(kinds), rng.below(16384)) {
        (0, j) => format!("{j} : i32"),
        (1, j) => format!("{j}.5 : f32"),
        (2, j) => format!("\"{}\"", string_key(j)),
        (3, j) => format!("@outer::@f{j}"),
        (4, j) => format!("array<i64: {j}, 1, -2, 3>"),
        (5, j) => format!("{{size = {j} : i64, flag, name = \"n{j}\"}}"),
        (6, j) => format!("tensor<{j}x4xf32>"),
        (7, j) => format!("#xevm.mma_shape<m = {j}, n = 16, k = 8>"),
        (8, j) => format!("#xevm.mem_scope<{}>", MemScope::ALL[j % 6].keyword()),
        (9, j) => format!("#xevm.target<O = {}, chip = \"chip{j}\">", j % 4),
        (10, j) => format!("[{j}, true, \"s{}\"]", j % 64),
        (_, j) => format!("dense<[{j}, 2, 3, 4]> : tensor<4xi32>"),
    }
}

#[derive(Clone, Copy)]
pub enum Dense {
    F32,
    I32,
    Hex,
}

pub fn dense(kind: Dense) -> String {
    let mut rng = Rng::new();
    let element = |i: usize| {
        let bits = rng.next();
        let (low, high) = (bits as u32, (bits >> 32) as u32);
        match kind {
            Dense::F32 if i.is_multiple_of(2) => format!("{}.{:03}", high % 1000, low % 1000),
            Dense::F32 => format!("-{}.{:08}", high % 10, low % 100_000_000),
            Dense::I32 => (low as i32 >> (high % 32)).to_string(),
            Dense::Hex => format!("{low:08X}"),
        }
    };
    match kind {
        Dense::F32 => format!("dense<[{}]> : tensor<{N}xf32>", joined(N, ", ", element)),
        Dense::I32 => format!("dense<[{}]> : tensor<{N}xi32>", joined(N, ", ", element)),
        Dense::Hex => format!("dense<\"0x{}\"> : tensor<{N}xi32>", joined(N, "", element)),
    }
}

/// Keeps no element alive, so that the timed part finds no freed pages waiting for it.
fn joined(count: usize, separator: &str, mut element: impl FnMut(usize) -> String) -> String {
    (0..count).fold(String::new(), |text, i| text + if i == 0 { "" } else { separator } + &element(i))
}

pub fn parse(text: &str, ops: usize) -> Measurement {
    let (ctx, mut shown) = (context(), None);
    let time = best_of(1, || shown = Some(ctx.parse_attr(text)));
    let attr = shown.expect("a pass has run").expect("the text is valid");
    Measurement::time(time, ops, Checksum::START.bytes(attr.to_string()).0)
}

pub fn print(text: &str, ops: usize, hex: bool) -> Measurement {
    let ctx = context();
    let attr = ctx.parse_attr(text).expect("the text is valid");
    let (mut options, mut out) = (PrintOptions::default(), Vec::new());
    options.hex_elements_above = options.hex_elements_above.filter(|_| hex);
    let time = best_of(2, || {
        out.clear();
        attr.print_to(&mut out, &options).expect("the text is within the limit");
    });
    Measurement::time(time, ops, Checksum::START.bytes(out).0)
}
