//! The `affine` dialect: loops and memory accesses whose bounds and indices are affine maps.

#[rustfmt::skip]
mod generated;
mod arithmetic;
mod control;
mod dma;
mod inputs;
mod memory;
mod parallel;
mod roles;

pub use dma::{AffineDmaStart, AffineDmaStartOp, AffineDmaWait, AffineDmaWaitOp};
pub use generated::*;
