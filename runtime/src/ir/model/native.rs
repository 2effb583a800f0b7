//! Properties that MLIR holds as plain values. A slot holds the attribute that the generic form shows for one.

use smallvec::SmallVec;

use super::stored::{PropertyClass, Stored, Text, how, is_typed_string};
use crate::builtin::ArrayAttr;
use crate::{Attr, Context, Handle};

/// The plain value that MLIR holds for a property, which decides its form in bytecode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Native {
    /// An integer or an enum. Its attribute is a signless integer.
    Number {
        /// The bits of that integer.
        width: u32,
    },
    /// A flag. Its attribute is `unit` or `false`.
    Flag,
    /// A boolean. Its attribute is `true` or `false`.
    Bool,
    /// A string. Its attribute has no type.
    Text,
    /// A list of integers. Its attribute is a dense array.
    Numbers {
        /// The bits of each.
        width: u32,
    },
    /// A list. Its attribute is an array.
    List(&'static Self),
    /// A value that may be absent. Its attribute is an array of one element or none.
    Optional(&'static Self),
}

#[diagnostic::do_not_recommend]
impl<'c, T: Stored<'c, how::Plain<how::Value>>> Stored<'c, how::Untyped> for T {
    const CLASS: &'static PropertyClass = &PropertyClass {
        summary: || "string without a type",
        admits: |attr| (T::CLASS.admits)(attr) && !is_typed_string(attr),
        text: Text::String,
    };

    fn read(attr: Attr<'c>) -> Option<Self> {
        T::read(attr)
    }

    fn write(self, context: &'c Context) -> Option<Attr<'c>> {
        T::write(self, context)
    }
}

#[diagnostic::do_not_recommend]
impl<'c, How, T: Stored<'c, How>> Stored<'c, how::Each<How>> for Vec<T> {
    const CLASS: &'static PropertyClass = &PropertyClass {
        summary: || "array of the declared elements",
        admits: |attr| elements(attr).is_some_and(|all| all.iter().copied().all(T::CLASS.admits)),
        text: Text::List(T::CLASS),
    };

    fn read(attr: Attr<'c>) -> Option<Self> {
        elements(attr)?.iter().copied().map(T::read).collect()
    }

    fn write(self, context: &'c Context) -> Option<Attr<'c>> {
        Some(array(self, context))
    }
}

#[diagnostic::do_not_recommend]
impl<'c, How, T: Stored<'c, How>, const TAGGED: bool> Stored<'c, how::Maybe<How, TAGGED>> for Option<T> {
    const CLASS: &'static PropertyClass = &PropertyClass {
        summary: || "array of at most one value of the declared kind",
        admits: |attr| elements(attr).is_some_and(|all| all.len() <= 1 && all.iter().copied().all(T::CLASS.admits)),
        text: Text::Optional { value: T::CLASS, is_tagged: TAGGED },
    };

    fn read(attr: Attr<'c>) -> Option<Self> {
        match *elements(attr)? {
            [] => Some(None),
            [value] => T::read(value).map(Some),
            _ => None,
        }
    }

    fn write(self, context: &'c Context) -> Option<Attr<'c>> {
        Some(array(self, context))
    }
}

/// What a list or an optional value holds.
pub(in crate::ir) fn elements(attr: Attr<'_>) -> Option<&[Attr<'_>]> {
    attr.dyn_cast().map(ArrayAttr::elements)
}

fn array<'c, How, T: Stored<'c, How>>(values: impl IntoIterator<Item = T>, context: &'c Context) -> Attr<'c> {
    let elements: SmallVec<[_; 8]> = values.into_iter().filter_map(|value| value.write(context)).collect();
    ArrayAttr::get(context, &elements).erase()
}
