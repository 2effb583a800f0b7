//! Finding and making attributes.

use std::hint::black_box;

use attrium::builtin::{IntegerType, NamedAttr};
use attrium::prelude::*;

use crate::harness::{Checksum, Measurement, N, Rng, SMALL, best_of, context, digest, status_bytes};
use crate::keys::{Family, Ints, Strings, fill, in_order, slots};

#[derive(Clone, Copy)]
pub enum Threads {
    One,
    Two,
}

fn time_fill<F: Family>(ctx: &Context, order: &[u32], passes: usize, threads: Threads) -> Measurement {
    let (get, mut out) = (F::prepare(ctx, order), slots(ctx, N));
    let time = best_of(passes, || match threads {
        Threads::One => fill(&mut out, 0, &get),
        Threads::Two => std::thread::scope(|scope| {
            let (low, high) = out.split_at_mut(N / 2);
            scope.spawn(|| fill(low, 0, &get));
            scope.spawn(|| fill(high, N / 2, &get));
        }),
    });
    Measurement::time(time, N, digest(&out))
}

pub fn hit<F: Family>(keys: usize, threads: Threads) -> Measurement {
    let (ctx, mut rng) = (context(), Rng::new());
    F::first(&ctx, keys);
    let order: Vec<_> = (0..N).map(|_| rng.below(keys) as u32).collect();
    time_fill::<F>(&ctx, &order, 5, threads)
}

pub fn miss<F: Family>(threads: Threads) -> Measurement {
    time_fill::<F>(&context(), &in_order(N), 1, threads)
}

pub fn bytes_per_attr<F: Family>() -> Measurement {
    let (ctx, order) = (context(), in_order(N));
    let (get, mut out) = (F::prepare(&ctx, &order), slots(&ctx, N));
    let before = status_bytes("VmRSS");
    fill(&mut out, 0, &get);
    Measurement { unit: "bytes_per_op", per_op: (status_bytes("VmRSS") - before) / N as f64, checksum: digest(&out) }
}

pub fn cached() -> Measurement {
    let ctx = context();
    let (mut attrs, mut ty) = ([UnitAttr::get(&ctx).erase(); 4], ctx.none_type());
    let (stored_attrs, stored_ty) = black_box((&mut attrs, &mut ty));
    let time = best_of(5, || {
        for _ in 0..N {
            stored_attrs[0] = UnitAttr::get(black_box(&ctx)).into();
            stored_attrs[1] = BoolAttr::get(black_box(&ctx), true).into();
            stored_attrs[2] = StringAttr::get(black_box(&ctx), "").into();
            stored_attrs[3] = DictionaryAttr::empty(black_box(&ctx)).into();
            *stored_ty = IntegerType::get(black_box(&ctx), 32).into();
        }
    });
    Measurement::time(time, 5 * N, attrs.iter().fold(Checksum::START, Checksum::line).line(ty).0)
}

pub fn miss_dict() -> Measurement {
    const COUNT: usize = N / 4;
    let (ctx, mut rng) = (context(), Rng::new());
    let names: Vec<StringAttr<'_>> = Strings::first(&ctx, 64).into_iter().filter_map(Handle::dyn_cast).collect();
    let values = Ints::first(&ctx, COUNT);
    let (mut entries, mut starts) = (Vec::new(), vec![0]);
    for i in 0..COUNT {
        let (size, first, step) = (4 + rng.below(5), rng.below(64), 2 * rng.below(32) + 1);
        entries.extend((0..size).map(|e| {
            NamedAttr::new(names[(first + e * step) % 64], values[if e == 0 { i } else { rng.below(SMALL) }])
        }));
        starts.push(entries.len());
    }
    let mut out = slots(&ctx, COUNT);
    let time =
        best_of(1, || fill(&mut out, 0, &|i| DictionaryAttr::get(&ctx, &entries[starts[i]..starts[i + 1]]).into()));
    Measurement::time(time, COUNT, digest(&out))
}

pub fn context_new() -> Measurement {
    const COUNT: usize = 1000;
    let mut sum = Checksum::START;
    let time = best_of(3, || {
        sum = (0..COUNT as i64).fold(Checksum::START, |sum, i| {
            let ctx = Context::new();
            sum.word(IntegerAttr::get(&ctx, ctx.i32_type(), i).to_u64().unwrap_or_default())
        });
    });
    Measurement::time(time, COUNT, sum.0)
}
