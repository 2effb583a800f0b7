//! Programs: operations, values, blocks and regions, in MLIR's text.
//!
//! A [`Module`] owns its parts. Small `Copy` ids ([`OpId`], [`ValueId`], [`BlockId`], [`RegionId`])
//! name them when the module is changed, and views ([`Op`], [`Value`], [`Block`], [`Region`]) read them.
//!
//! ```
//! use attrium::ir::{Func, Module};
//!
//! let ctx = attrium::Context::new();
//! ctx.load::<Func>();
//! let mut module = Module::parse(&ctx, "func.func @id(%x: i32) -> i32 { return %x : i32 }")?;
//!
//! let function = module.body().ops().next().unwrap().id();
//! module.rename_symbol(function, "same")?;
//! assert!(module.to_string().contains("func.func @same(%arg0: i32) -> i32 {"));
//! # Ok::<(), attrium::Error>(())
//! ```

mod attr_value;
mod blame;
mod builder;
mod edit;
pub mod fold;
pub mod function;
mod id;
mod likeness;
mod location;
pub mod matchers;
mod model;
mod module;
mod op;
pub mod ops;
mod order;
mod parse;
mod print;
mod rename;
mod replace;
mod resources;
mod rewrite;
mod root;
mod sites;
mod state;
mod symbols;
mod threads;
mod verify;
mod view;

pub use attr_value::AttrValue;
pub use builder::Builder;
pub use edit::{BlockPosition, Mapping, Position};
pub use id::{BlockId, OpId, RegionId, ValueId};
#[doc(hidden)]
pub use model::private;
pub use model::{
    Arity, AttrConstraint, Effect, Native, OpDefinition, OpInterface, OpKind, OpView, Property, RegionField, Storage,
    SuccessorField, Trait, TypeConstraint, ValueField, ValueRange,
};
pub use module::Module;
pub use op::Op;
pub use ops::{Func, Ub};
pub use order::Dominance;
pub use parse::{Argument, OpParser, Operand, ParseOptions, UntypedArgument};
pub use print::{OpPrinter, PrintOptions, RegionForm, ResultNames};
pub use resources::{Resource, ResourceValue};
pub use rewrite::{Patterns, Rewriter, TypedId};
pub use state::OpState;
pub use symbols::Symbols;
pub use view::{Block, Region, Use, Value};
