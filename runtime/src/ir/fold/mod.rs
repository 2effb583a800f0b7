//! Folding: replacing an operation by a value or a constant that is already known.
//!
//! A folder is a plain function from an operation to its [`Folded`] results. It only reads;
//! [`Module::fold`](super::Module::fold) applies what it returns.
//!
//! ```
//! use attrium::ir::fold::{Binary, Folded, Folder};
//! use attrium::ir::matchers::{Match, zero};
//! use attrium::ir::{Module, OpDefinition, OpState, Property, Trait};
//! use attrium::num::Int;
//! use attrium::{Attr, Ty};
//!
//! attrium::dialect! { pub Calc = "calc" { ops: [ADD, NUMBER], constant: number } }
//!
//! static ADD: OpDefinition =
//!     OpDefinition::new("calc.add").traits(&[Trait::Pure, Trait::Commutative]).fold(Folder::binary(add));
//!
//! static NUMBER: OpDefinition = OpDefinition::new("calc.number")
//!     .traits(&[Trait::Pure, Trait::ConstantLike])
//!     .properties(&[Property::required("value")]);
//!
//! fn add<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
//!     if op.rhs.matches(zero()) {
//!         return Some(op.lhs.into());
//!     }
//!     op.constants(|a: &Int, b| Some(a.wrapping_add(b)))
//! }
//!
//! fn number<'c>(value: Attr<'c>, ty: Ty<'c>) -> Option<OpState<'c>> {
//!     Some(OpState::new(&NUMBER).attr("value", value).results([ty]))
//! }
//!
//! # fn main() -> attrium::Result<()> {
//! let ctx = attrium::Context::new();
//! ctx.load::<Calc>();
//! ctx.allow_unregistered_dialects(true);
//! let mut module = Module::parse(&ctx, r#"
//!     %0 = "calc.number"() <{value = 100 : i8}> : () -> i8
//!     %1 = "calc.add"(%0, %0) : (i8, i8) -> i8
//!     "demo.show"(%1) : (i8) -> ()
//! "#)?;
//! module.fold()?;
//! assert_eq!(module.body().last().unwrap().operand(0).constant(), Some(ctx.parse_attr("-56 : i8")?));
//! # Ok(())
//! # }
//! ```

mod apply;
mod budget;
mod constants;
mod folded;
mod folder;
mod lanes;
mod laws;

pub(super) use apply::Folding;
pub use folded::{Change, Folded, Replacement};
pub use folder::{Binary, Folder, Materializer, Ternary, Unary};
pub use lanes::{Lane, map_lanes, splat, zip_lanes};
