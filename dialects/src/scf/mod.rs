//! The `scf` dialect: loops and conditionals with regions.
//!
//! [`ForOp`], [`IfOp`] and [`WhileOp`] can be built from closures, which return what their region yields.
//!
//! ```
//! use attrium::ir::{Builder, Module};
//! use attrium::prelude::*;
//! use attrium_arith::ops::{AddIOp, ConstantOp};
//! use attrium_dialects::scf::ForOp;
//!
//! let ctx = Context::new();
//! let mut module = Module::new(&ctx);
//! let b = &mut Builder::new(&mut module);
//! let [zero, one, ten] = [0, 1, 10].map(|number| ConstantOp::build(b, ctx.index_attr(number).cast().unwrap()));
//! let [total] = ForOp::build_with(b, zero..ten, one, [zero], |b, i, [sum]| {
//!     [AddIOp::build(b, sum, i, Flags::default())]
//! });
//! assert_eq!(b.value(total).ty(), ctx.index_type());
//! assert!(module.to_string().contains("scf.for %arg0 = %c0 to %c10 step %c1 iter_args(%arg1 = %c0) -> (index) {"));
//! ```

#[rustfmt::skip]
mod generated;
mod branches;
mod build;
mod forall;
mod loops;
mod parallel;

pub use build::Values;
pub use generated::*;
