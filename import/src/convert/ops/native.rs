//! Properties that are no attributes: integers, enums, flags, strings, and lists and options of those.

use attrium_grammar::op::{Arity, Role};
use attrium_prose::text::brief;

use super::{DraftField, OpConverter};
use crate::builtins::Builtin;
use crate::cpp::{plain_name, template_argument};
use crate::gaps::{Effect, Gap};
use crate::model::FieldType;
use crate::names;
use crate::records::{NativeDef, PropertyDef};

/// How many lists and options a value may be within.
const DEEPEST: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Wrapper {
    List,
    Optional,
}

/// The wrappers of a C++ type, from the outside in, and the type within them.
fn split_wrappers(mut cpp: &str) -> Option<(Vec<Wrapper>, &str)> {
    let mut wrappers = Vec::new();
    while wrappers.len() <= DEEPEST {
        let within = |template| template_argument(cpp.trim_start_matches("::"), template);
        let (wrapper, inner) = match (within("llvm::SmallVector"), within("std::optional")) {
            (Some(element), _) => (Wrapper::List, element),
            (_, Some(value)) => (Wrapper::Optional, value),
            _ => return Some((wrappers, cpp)),
        };
        wrappers.push(wrapper);
        cpp = inner;
    }
    None
}

impl OpConverter<'_> {
    /// Unless Rust has no type that is stored and written as this property is.
    pub(super) fn native(&mut self, def: &PropertyDef, native: &NativeDef, op_stem: &str) -> Option<DraftField> {
        let (wrappers, cpp) = split_wrappers(&def.constraint.cpp_type)?;
        if wrappers.len() != native.lists + native.options || (native.is_named && native.keyword.is_none()) {
            return None;
        }
        let (value, mut keys) = self.native_value(def, native, cpp)?;
        let mut ty = self.model.spell(&value, "'c");
        // The derive tags an option of a flag or of another option unasked, and `tagged` is about them all.
        let (mut tags, mut has_default) = (0, native.is_unit);
        for (depth, &wrapper) in wrappers.iter().rev().enumerate() {
            ty = match wrapper {
                Wrapper::List if depth == 0 && native.is_dense => format!("&'c [{ty}]"),
                Wrapper::List => format!("Vec<{ty}>"),
                Wrapper::Optional => format!("Option<{ty}>"),
            };
            tags += usize::from(wrapper == Wrapper::Optional && has_default);
            has_default = wrapper == Wrapper::Optional;
        }
        if native.tags != tags {
            keys.push((native.tags == native.options).then(|| "tagged".to_owned())?);
        }

        match (def.default.as_deref(), wrappers.first()) {
            (None, _) | (Some("std::nullopt"), Some(Wrapper::Optional)) => {}
            (Some(_), None) if native.is_unit => {}
            (Some(cpp), None) => keys.extend(self.default_key(def, cpp, &value, op_stem)),
            (Some("{}"), Some(Wrapper::List)) => keys.push("default".to_owned()),
            (Some(cpp), _) => self.gaps.push(Gap::new(Effect::OtherText, format!("the default `{}`", brief(cpp)))),
        }
        if native.is_confined {
            self.gaps.push(Gap::new(Effect::NoCheck, format!("the constraint on the property `{}`", def.name)));
        }
        let draft = DraftField::new(&def.name, Role::Property, Arity::Single, &ty, keys);
        Some(DraftField { keyword: native.keyword.clone(), ..draft })
    }

    /// The innermost type, and the keys for it.
    fn native_value(&mut self, def: &PropertyDef, native: &NativeDef, cpp: &str) -> Option<(FieldType, Vec<String>)> {
        let mut keys = vec!["native".to_owned()];
        let Some(width) = native.enum_width else {
            let name = match plain_name(cpp) {
                name if ["bool", "int8_t", "int16_t", "int32_t", "int64_t"].contains(&&*name) => name,
                _ if cpp == "std::string" => "StringRef".to_owned(),
                _ => return None,
            };
            keys.extend(native.is_unit.then(|| "flag".to_owned()));
            return Some((FieldType::Builtin(Builtin::find(&name)?), keys));
        };
        let ty = self.enumeration(cpp).filter(|_| [8, 16, 32, 64].contains(&width))?;
        keys.push(format!("stored = i{width}"));
        let handle = native.attribute.as_ref().and_then(|cpp| self.scope.exact_type(cpp));
        if let Some(handle) = handle.map(|ty| self.model.describe(&ty))
            && let Some(value) = &handle.value
        {
            let number = if value.is_flags { ".bits()" } else { "" };
            let body = format!("attr.dyn_cast::<{}>()?.value(){number} as i{width}", handle.path);
            let rest = format!("(attr: Attr<'_>) -> Option<Attr<'_>> {{ Some(attr.context().attr({body}).erase()) }}");
            let function = self.pool.function(&format!("accept_{}", names::field(&def.name)), &rest);
            keys.push(format!("accept = {function}"));
        }
        Some((ty, keys))
    }
}
