//! The keys that give an attribute its type: `self_type`, `is_type` and `type_with`.

use darling::util::Flag;
use syn::spanned::Spanned;

use crate::errors::Errors;
use crate::model::{Definition, Derive, Shape};
use crate::types::optional;

/// Leaves at most one of them.
pub fn check(definition: &mut Definition<'_>, errors: &mut Errors) {
    if definition.is_dictionary() {
        return;
    }
    let (is_attribute, is_builtin) = (definition.derive == Derive::Attribute, definition.is_builtin());
    if let Some(function) = definition.options.type_with.take_if(|_| !is_attribute) {
        errors.at(function.0.span(), "only an attribute has a type; remove `type_with`, or derive `Attribute`");
    }
    let is_allowed = is_attribute && definition.shape == Shape::Struct;
    let mut has_type = definition.options.type_with.is_some();
    for case in &mut definition.cases {
        for field in &mut case.fields {
            let is_optional = optional(&field.ty).is_some() && !is_builtin;
            for (key, is_trailing) in [(&mut field.options.self_type, true), (&mut field.options.is_type, false)] {
                let problem = if !key.is_present() {
                    continue;
                } else if !is_allowed {
                    "only a struct that derives `Attribute` has a self type; make this an ordinary field"
                } else if std::mem::replace(&mut has_type, true) {
                    "an attribute has one self type; make this an ordinary field"
                } else if is_optional && is_trailing {
                    "a self type that is left out is the type `none`; use a plain `Ty<'c>`"
                } else {
                    continue;
                };
                errors.at(key.span(), problem);
                (*key, case.has_bad_key) = (Flag::default(), true);
            }
        }
    }
}
