//! Casting, and replacing within a large value.

use std::hint::black_box;

use attrium::prelude::*;
use attrium::walk::{Order, Replacement};
use attrium_xevm::{MemScopeAttr, MmaShapeAttr};

use crate::harness::{Checksum, Measurement, N, Rng, SMALL, best_of, context};
use crate::keys::{Family, Ints, Scopes, Shapes, Strings};

pub fn cast() -> Measurement {
    const COUNT: usize = 4096;
    let (ctx, mut rng) = (context(), Rng::new());
    let families = [
        Ints::first(&ctx, SMALL),
        Strings::first(&ctx, SMALL),
        Shapes::first(&ctx, SMALL),
        Scopes::first(&ctx, 6),
        vec![UnitAttr::get(&ctx).into()],
    ];
    let mut draw = || {
        let family = &families[rng.below(5)];
        family[rng.below(SMALL) % family.len()]
    };
    let mixed: Vec<_> = (0..COUNT).map(|_| draw()).collect();
    let mut total = 0;
    let time = best_of(5, || {
        total = (0..N / COUNT)
            .fold(0, |sum, _| black_box(&mixed).iter().fold(sum, |sum: u64, attr| sum.wrapping_add(weigh(*attr))));
    });
    Measurement::time(time, N, total)
}

#[inline]
fn weigh(attr: Attr<'_>) -> u64 {
    if let Some(integer) = attr.dyn_cast::<IntegerAttr<'_>>() {
        integer.to_i64().unwrap_or_default() as u64
    } else if let Some(string) = attr.dyn_cast::<StringAttr<'_>>() {
        string.value().len() as u64
    } else if let Some(shape) = attr.dyn_cast::<MmaShapeAttr<'_>>() {
        shape.m() as u64
    } else if let Some(scope) = attr.dyn_cast::<MemScopeAttr<'_>>() {
        scope.value() as u64
    } else {
        1
    }
}

fn tree<'c>(ctx: &'c Context, rng: &mut Rng, height: u32) -> Attr<'c> {
    if height == 0 {
        return match (rng.below(4), rng.below(SMALL)) {
            (0, j) => ctx.symbol_attr(format!("old{j}")).into(),
            (_, j) => ctx.attr(j as i32).into(),
        };
    }
    let children = ["a", "b", "c", "d"].map(|name| (name, tree(ctx, rng, height - 1)));
    match height % 2 {
        1 => ArrayAttr::get(ctx, &children.map(|(_, child)| child)).into(),
        _ => DictionaryAttr::get(ctx, &children.map(|(name, child)| ctx.named(name, child))).into(),
    }
}

pub fn walk_replace() -> Measurement {
    const HEIGHT: u32 = 9;
    let ctx = context();
    let mut attr = tree(&ctx, &mut Rng::new(), HEIGHT);
    let symbol = |prefix, j| ctx.symbol_attr(format!("{prefix}{j}")).erase();
    let renames: ahash::HashMap<_, _> = (0..SMALL).step_by(2).map(|j| (symbol("old", j), symbol("new", j))).collect();
    let time = best_of(1, || {
        let replaced = attr.replace(Order::Pre, |part| match part.dyn_cast::<SymbolRefAttr<'_>>() {
            Some(symbol) => renames.get(&symbol.erase()).map_or(Replacement::Skip, |new| Replacement::with(*new)),
            None => Replacement::Continue,
        });
        attr = replaced.expect("a symbol fits where another was");
    });
    let nodes = (0..=HEIGHT).map(|level| 4_usize.pow(level)).sum();
    Measurement::time(time, nodes, Checksum::START.bytes(attr.to_string()).0)
}
