//! The attributes that are inherent to an operation.

use std::fmt;

use super::Native;
use super::stored::{ANY_ATTRIBUTE, PropertyClass, SIZES};
use crate::{Attr, Context, Handle, Ty};

/// A set of attributes that has a name, for the key `is` of a property.
///
/// ```
/// use attrium::ir::AttrConstraint;
///
/// static POSITIVE: AttrConstraint =
///     AttrConstraint::new("positive integer", |attr| i64::try_from(attr).is_ok_and(|number| number > 0));
/// assert!(POSITIVE.admits(attrium::Context::new().parse_attr("4").unwrap()));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct AttrConstraint {
    summary: &'static str,
    admits: fn(Attr<'_>) -> bool,
}

impl AttrConstraint {
    /// The attributes that `admits` accepts. Errors quote `summary`.
    pub const fn new(summary: &'static str, admits: fn(Attr<'_>) -> bool) -> Self {
        Self { summary, admits }
    }

    /// What errors call the set.
    pub const fn summary(&self) -> &'static str {
        self.summary
    }

    /// Whether an attribute is in the set.
    #[inline]
    pub fn admits(&self, attr: Attr<'_>) -> bool {
        (self.admits)(attr)
    }
}

/// How MLIR holds a property, which decides where its text and its bytecode go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Storage {
    /// As an attribute.
    Attribute,
    /// As the size of each operand field. The slot holds an array of `i32`.
    OperandSegments,
    /// As the size of each result field. The slot holds an array of `i32`.
    ResultSegments,
    /// As a plain value.
    Native(&'static Native),
}

/// An attribute that is inherent to an operation.
///
/// ```
/// use attrium::{ir::Property, prelude::*};
///
/// const LABEL: Property = Property::optional("label").of("string attribute", |attr| attr.isa::<StringAttr>());
/// assert_eq!(LABEL.name(), "label");
/// ```
#[derive(Clone, Copy)]
pub struct Property {
    pub(in crate::ir) name: &'static str,
    /// The name that a format knows it by.
    pub(in crate::ir) field: &'static str,
    pub(in crate::ir) required: bool,
    /// What a new operation holds.
    pub(in crate::ir) default: Option<fn(&Context) -> Attr<'_>>,
    /// What its absence stands for.
    pub(in crate::ir) fallback: Option<fn(&Context) -> Attr<'_>>,
    pub(in crate::ir) class: &'static PropertyClass,
    pub(in crate::ir) constraint: Option<AttrConstraint>,
    pub(in crate::ir) ty: Option<fn(&Context) -> Ty<'_>>,
    pub(in crate::ir) accept: Option<fn(Attr<'_>) -> Option<Attr<'_>>>,
    pub(in crate::ir) storage: Storage,
    pub(in crate::ir) qualified: bool,
}

impl Property {
    /// `operandSegmentSizes`, which an operation with several optional or variadic operand fields lists.
    pub const OPERAND_SEGMENTS: Self = Self::sizes("operandSegmentSizes", Storage::OperandSegments);
    /// `resultSegmentSizes`, its twin for results.
    pub const RESULT_SEGMENTS: Self = Self::sizes("resultSegmentSizes", Storage::ResultSegments);

    const fn sizes(name: &'static str, storage: Storage) -> Self {
        Self { storage, class: &SIZES, ..Self::required(name) }
    }

    /// A property that may be absent.
    pub const fn optional(name: &'static str) -> Self {
        Self {
            name,
            field: name,
            required: false,
            default: None,
            fallback: None,
            class: &ANY_ATTRIBUTE,
            constraint: None,
            ty: None,
            accept: None,
            storage: Storage::Attribute,
            qualified: false,
        }
    }

    /// A property that the verifier asks for.
    pub const fn required(name: &'static str) -> Self {
        Self { required: true, ..Self::optional(name) }
    }

    /// A property that has a default value when it is not given.
    pub const fn with_default(name: &'static str, default: fn(&Context) -> Attr<'_>) -> Self {
        Self { default: Some(default), ..Self::optional(name) }
    }

    /// Limits the property to the values that `admits` accepts. Errors quote `description`.
    #[must_use]
    pub const fn of(self, description: &'static str, admits: fn(Attr<'_>) -> bool) -> Self {
        self.is(&AttrConstraint::new(description, admits))
    }

    /// Limits the property to a set of values.
    #[must_use]
    pub const fn is(self, constraint: &AttrConstraint) -> Self {
        Self { constraint: Some(*constraint), ..self }
    }

    /// The property's key.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Whether the verifier asks for it.
    pub const fn is_required(&self) -> bool {
        self.required
    }

    /// Whether it has a default, be that filled in or only meant by its absence.
    pub const fn has_default(&self) -> bool {
        self.default.is_some() || self.fallback.is_some()
    }

    /// That default.
    pub fn default_value<'c>(&self, context: &'c Context) -> Option<Attr<'c>> {
        self.default.or(self.fallback).map(|default| default(context))
    }

    /// How MLIR holds it.
    pub const fn storage(&self) -> Storage {
        self.storage
    }

    /// What errors call the values that it may have.
    pub fn summary(&self) -> &'static str {
        self.constraint.map_or_else(self.class.summary, |constraint| constraint.summary)
    }

    /// Whether an attribute satisfies the property's own constraints.
    pub fn admits(&self, attr: Attr<'_>) -> bool {
        (self.class.admits)(attr) && self.narrows_to(attr)
    }

    /// Whether an attribute of the right kind satisfies the keys `is` and `ty`.
    #[inline]
    pub(in crate::ir) fn narrows_to(&self, attr: Attr<'_>) -> bool {
        self.constraint.is_none_or(|constraint| constraint.admits(attr))
            && self.ty.is_none_or(|ty| attr.ty() == Some(ty(attr.context())))
    }

    /// Whether `$property` has text even outside a group and at its default.
    #[inline]
    pub(in crate::ir) fn is_always_written(&self) -> bool {
        self.required || self.default.is_some()
    }

    #[inline]
    pub(in crate::ir) fn is_native(&self) -> bool {
        matches!(self.storage, Storage::Native(_))
    }

    #[inline]
    pub(in crate::ir) fn is_segments(&self) -> bool {
        matches!(self.storage, Storage::OperandSegments | Storage::ResultSegments)
    }
}

/// A field that may be absent.
pub const fn optional(name: &'static str, class: &'static PropertyClass) -> Property {
    let mut property = const { Property::optional("") };
    property.name = name;
    property.field = name;
    property.class = class;
    property
}

/// A field that the verifier asks for.
pub const fn required(name: &'static str, class: &'static PropertyClass) -> Property {
    let mut property = optional(name, class);
    property.required = true;
    property
}

/// The keys of a field.
#[doc(hidden)]
impl Property {
    pub const fn renamed(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub const fn filled_in(self, default: fn(&Context) -> Attr<'_>) -> Self {
        Self { default: Some(default), ..self }
    }

    pub const fn fallback(self, fallback: fn(&Context) -> Attr<'_>) -> Self {
        Self { fallback: Some(fallback), ..self }
    }

    pub const fn ty(self, ty: fn(&Context) -> Ty<'_>) -> Self {
        Self { ty: Some(ty), ..self }
    }

    pub const fn accept(self, accept: fn(Attr<'_>) -> Option<Attr<'_>>) -> Self {
        Self { accept: Some(accept), ..self }
    }

    pub const fn native(self, native: &'static Native) -> Self {
        Self { storage: Storage::Native(native), ..self }
    }

    pub const fn qualified(self) -> Self {
        Self { qualified: true, ..self }
    }
}

impl fmt::Debug for Property {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Property").field("name", &self.name).field("summary", &self.summary()).finish_non_exhaustive()
    }
}
