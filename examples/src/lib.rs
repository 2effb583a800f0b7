//! `tile`, the dialect of the tutorial. Read its modules in this order:
//!
//! 1. [`shape`]: one attribute, with a verifier.
//! 2. [`layout`]: an enum, defaults, and an interface that two attributes implement.
//! 3. [`types`]: a type with a declared format, which holds those attributes.
//! 4. [`schedule`]: a parser and a printer written by hand.
//! 5. [`ops`]: operations, one of them with a region.
//!
//! `examples/tile_opt.rs` is its command line.
#![forbid(unsafe_code)]

pub mod layout;
pub mod ops;
pub mod schedule;
pub mod shape;
pub mod types;

attrium::dialect! {
    /// Blocks of matrices, and how they lie in memory.
    pub Tile = "tile" {
        attributes: [shape::Shape, layout::Dense, layout::Padded, schedule::Schedule],
        types: [types::Buffer],
        ops: [ops::Alloc, ops::Map, ops::Yield],
    }
}

#[test]
fn it_reads_back_what_it_prints() {
    attrium::testing::assert_reads_back::<Tile>();
}
