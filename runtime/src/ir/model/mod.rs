//! What is known about a kind of operation, as data that one parser, printer and verifier interpret.

mod definition;
mod draft;
mod effects;
mod enums;
mod fields;
mod format;
mod glue;
mod infer;
mod interface;
mod listing;
mod native;
mod operations;
mod property;
mod range;
mod rule;
mod stored;
mod traits;
mod typed;

pub use attrium_grammar::op::Arity;
pub(in crate::ir) use attrium_grammar::op::{Part, Role};
pub(in crate::ir) use definition::CustomForm;
pub use definition::OpDefinition;
pub use effects::Effect;
pub(in crate::ir) use fields::{Layout, Side};
pub use fields::{RegionField, SuccessorField, TypeConstraint, ValueField};
pub(super) use format::Format;
pub(in crate::ir) use infer::{FieldTypes, type_of_property};
pub use interface::OpInterface;
pub use native::Native;
pub(in crate::ir) use native::elements;
pub use property::{AttrConstraint, Property, Storage};
pub use range::ValueRange;
pub(in crate::ir) use rule::{Aspect, Derivation, Parts, Rule};
pub(in crate::ir) use stored::{Text, is_typed_string};
pub use traits::Trait;
pub use typed::{OpKind, OpView};

/// What `#[derive(Op)]` expands to.
pub mod private {
    pub use attrium_grammar::op::{Part, Role};

    pub use super::definition::{Tables, define};
    pub use super::draft::{Draft, Results};
    pub use super::fields::{any_value, nested, range, value};
    pub use super::format::Directive;
    pub use super::glue::{Subject, call1, call2, call3, from, one, subject};
    pub use super::interface::OpCaster;
    pub use super::listing::{FullName, HasOps, ListedOp, check_ops, name_of};
    pub use super::operations::Operations;
    pub use super::property::{optional, required};
    pub use super::rule::{Aspect, Derivation, Parts, Rule};
    pub use super::stored::{Stored, how};
    pub use crate::__op_view as view;
    pub use crate::ir::parse::Fields;
}
