//! One attribute or type, step by step.

use attrium::reflect::Class;

use super::defaults::Defaults;
use super::types::Scope;
use crate::builtins::{Builtin, Sort};
use crate::format;
use crate::model::{Case, Field, FieldDefault, FieldType, Kind, suffix};
use crate::names::{self, Namespace, is_keyword, is_name};
use crate::records::{KindDef, ParameterDef, ParameterSyntax};
use attrium_prose::text::brief;

/// Mending a format takes time that grows with the cube of this.
const MOST_PARAMETERS: usize = 128;

/// The kind with the names that it would like, and with no defaults or format yet; or why it is skipped.
pub(super) fn outline(
    def: &KindDef,
    module: usize,
    scope: Scope<'_>,
    cases: &[Result<Vec<Case>, String>],
) -> Result<Kind, String> {
    let mnemonic = def.mnemonic.clone().ok_or("it has no mnemonic, so all of its text is up to C++")?;
    if !is_name(&mnemonic, "_.") {
        return Err("its mnemonic is not a letter followed by letters, digits, `_` and `.`".to_owned());
    } else if def.parameters.len() > MOST_PARAMETERS {
        return Err(format!("it has more than {MOST_PARAMETERS} parameters"));
    }
    let (mut names, mut fields) = (Namespace::default(), Vec::<Field>::new());
    for parameter in &def.parameters {
        let key = &parameter.name;
        if !is_keyword(key) || fields.iter().any(|field| field.key == *key) {
            return Err(format!("the parameter `{key}` needs a name of its own that is an identifier"));
        }
        let mut field = field(parameter, names.claim(&names::field(key), ""), scope)?;
        if let FieldType::Enum(id) = field.ty.innermost() {
            let cases = cases[*id].as_ref().map_err(|_| format!("`{key}` holds an enum that was skipped"))?;
            let odd =
                cases.iter().find(|case| parameter.syntax == ParameterSyntax::EnumValue && !is_keyword(&case.keyword));
            field.notes.extend(odd.map(|case| {
                format!("is quoted where MLIR prints what it cannot read back, as in \"{}\"", case.keyword)
            }));
        }
        field.is_self_type &= def.class == Class::Attribute && !fields.iter().any(|field| field.is_self_type);
        fields.push(field);
    }

    let mut notes = Vec::new();
    notes.extend(
        def.rival.as_ref().map(|dump| format!("{dump} defines it differently, and the first definition was used")),
    );
    if !def.cpp_parts.is_empty() {
        notes.push(format!("left in C++: {}", def.cpp_parts.join(", ")));
    }
    let has_alias = def.has_alias && is_name(&mnemonic, "_");
    if def.has_alias && !has_alias {
        notes.push("it has no alias, as its mnemonic has a dot".to_owned());
    }
    let stem = def.class_name.strip_suffix(suffix(def.class)).unwrap_or(&def.class_name);
    let name = names::camel(stem, "Unnamed");
    let handle = format!("{name}{}", suffix(def.class));
    let (class, docs) = (def.class, def.docs.clone());
    Ok(Kind {
        module,
        class,
        name,
        handle,
        mnemonic,
        has_alias,
        docs,
        fields,
        format: Vec::new(),
        as_enum: None,
        notes,
    })
}

fn field(parameter: &ParameterDef, name: String, scope: Scope<'_>) -> Result<Field, String> {
    let (key, mut notes) = (parameter.name.clone(), Vec::new());
    let ty = scope.field_type(&parameter.cpp_type, &mut notes).map_err(|unknown| {
        format!("`{key}` has the unknown C++ type `{}`, which `--table` can define", brief(&unknown))
    })?;
    if parameter.syntax == ParameterSyntax::HandWritten {
        notes.push("has its parser and printer in C++, and is written as a plain value instead".to_owned());
    }
    if parameter.is_constrained {
        notes.push("is not checked against its constraint".to_owned());
    }
    if parameter.has_comparator {
        notes.push("is compared by value, and not by its C++ comparator".to_owned());
    }
    let is_type = match ty {
        FieldType::Builtin(builtin) => builtin.sort == Sort::Handle(Class::Type),
        FieldType::Kind(id) => scope.catalog.kinds[id].class == Class::Type,
        _ => false,
    };
    let (docs, is_self_type) = (parameter.summary.clone(), parameter.is_self_type && is_type);
    Ok(Field { name, key, docs, ty, default: None, is_self_type, notes })
}

/// The kind with its defaults and its format.
pub(super) fn complete(def: &KindDef, outline: &Kind, defaults: &Defaults<'_>) -> Kind {
    let mut kind = outline.clone();
    for (parameter, field) in def.parameters.iter().zip(&mut kind.fields) {
        set_default(field, parameter.default.as_deref(), defaults);
    }
    let declared = match &def.format {
        _ if def.has_cpp_syntax => Err("its parser and printer are in C++".to_owned()),
        Some(text) => format::parse(text, &mut kind).map_err(|problem| format!("its format {}", brief(&problem))),
        None if kind.written_fields().next().is_some() => Err("it has no format".to_owned()),
        None => Ok(Vec::new()),
    };
    kind.format = declared.unwrap_or_else(|problem| {
        kind.notes.push(format!("{problem}, so its text is a stand-in and not MLIR's"));
        format::keyed(&kind)
    });
    kind
}

fn set_default(field: &mut Field, cpp: Option<&str>, defaults: &Defaults<'_>) {
    if field.is_self_type {
        let is_none = |cpp| defaults.is_no_type(cpp) && field.ty == FieldType::Builtin(Builtin::any(Class::Type));
        let lost = cpp.filter(|cpp| !is_none(cpp));
        return field.notes.extend(lost.map(|cpp| format!("does not have its C++ default, `{}`", brief(cpp))));
    }
    field.default = match cpp {
        None => matches!(field.ty, FieldType::Optional(_)).then_some(FieldDefault::Absent),
        Some(cpp) => Some(defaults.translate(cpp, &field.ty).unwrap_or_else(|| {
            field.notes.push(format!("is `None` when left out, as its C++ default `{}` is unknown", brief(cpp)));
            FieldDefault::Absent
        })),
    };
    if let (Some(FieldDefault::Absent), FieldType::Optional(inner)) = (&field.default, &field.ty) {
        field.ty = (**inner).clone();
    }
}
