//! The families of attributes that the workloads make. Key `j` of a family is always the same value.

use attrium::prelude::*;
use attrium_xevm::{MemScope, MemScopeAttr, MmaShapeAttr, TargetAttr};

pub trait Family {
    /// Does all that is not to be timed, and returns what makes key `order[i]` from `i`.
    fn prepare<'c>(ctx: &'c Context, order: &[u32]) -> impl Fn(usize) -> Attr<'c> + Sync;

    /// Keys 0 to `count - 1`.
    fn first(ctx: &Context, count: usize) -> Vec<Attr<'_>> {
        let mut out = slots(ctx, count);
        fill(&mut out, 0, &Self::prepare(ctx, &in_order(count)));
        out
    }
}

/// Room for the results, with its pages touched.
pub fn slots(ctx: &Context, count: usize) -> Vec<Attr<'_>> {
    std::hint::black_box(vec![UnitAttr::get(ctx).into(); count])
}

/// The one loop of each family, so that making a key is inlined into it, as on the MLIR side.
#[inline(never)]
pub fn fill<'c>(out: &mut [Attr<'c>], first: usize, get: &impl Fn(usize) -> Attr<'c>) {
    for (i, slot) in (first..).zip(out) {
        *slot = get(i);
    }
}

pub fn in_order(count: usize) -> Vec<u32> {
    (0..count as u32).collect()
}

pub fn string_key(j: usize) -> String {
    format!("sym_{j}_{}", "x".repeat(j % 24))
}

/// Strings end to end in the order used, so that reading them costs no cache miss.
struct Texts {
    bytes: Vec<u8>,
    starts: Vec<u32>,
}

impl Texts {
    fn new(order: &[u32], text: fn(usize) -> String) -> Self {
        let mut texts =
            Self { bytes: Vec::with_capacity(order.len() * 36), starts: Vec::with_capacity(order.len() + 1) };
        texts.starts.push(0);
        for &j in order {
            texts.bytes.extend(text(j as usize).bytes());
            texts.starts.push(texts.bytes.len() as u32);
        }
        texts
    }

    #[inline]
    fn get(&self, i: usize) -> &[u8] {
        &self.bytes[self.starts[i] as usize..self.starts[i + 1] as usize]
    }
}

pub struct Ints;

impl Family for Ints {
    fn prepare<'c>(ctx: &'c Context, order: &[u32]) -> impl Fn(usize) -> Attr<'c> + Sync {
        let types = [ctx.i32_type(), ctx.i64_type()];
        move |i| {
            let j = order[i];
            let values = [
                i64::from(j.wrapping_mul(0x9E37_79B1) as i32),
                u64::from(j).wrapping_mul(0x9E37_79B9_7F4A_7C15) as i64,
            ];
            IntegerAttr::get(ctx, types[j as usize % 2], values[j as usize % 2]).into()
        }
    }
}

pub struct Strings;

impl Family for Strings {
    fn prepare<'c>(ctx: &'c Context, order: &[u32]) -> impl Fn(usize) -> Attr<'c> + Sync {
        let texts = Texts::new(order, string_key);
        move |i| StringAttr::get(ctx, texts.get(i)).into()
    }
}

pub struct Shapes;

impl Family for Shapes {
    fn prepare<'c>(ctx: &'c Context, order: &[u32]) -> impl Fn(usize) -> Attr<'c> + Sync {
        move |i| {
            let [m, n, k] = [order[i] % 128, order[i] / 128 % 128, order[i] / 16384].map(|digit| digit as i32 + 1);
            MmaShapeAttr::get(ctx, m, n, k).into()
        }
    }
}

pub struct Targets;

impl Family for Targets {
    fn prepare<'c>(ctx: &'c Context, order: &[u32]) -> impl Fn(usize) -> Attr<'c> + Sync {
        let chips = Texts::new(order, |j| format!("chip{j}"));
        move |i| TargetAttr::get(ctx, (order[i] % 4) as i32, "spirv64-unknown-unknown", chips.get(i), None, None).into()
    }
}

pub struct Scopes;

impl Family for Scopes {
    fn prepare<'c>(ctx: &'c Context, order: &[u32]) -> impl Fn(usize) -> Attr<'c> + Sync {
        move |i| MemScopeAttr::get(ctx, MemScope::ALL[order[i] as usize]).into()
    }
}
