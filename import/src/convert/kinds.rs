//! One attribute or type, step by step.

use attrium::reflect::Class;
use attrium_prose::text::brief;
use heck::ToSnakeCase;

use super::defaults::Defaults;
use super::types::{Scope, Shortfall};
use crate::builtins::{Builtin, Sort};
use crate::gaps::{Effect, Gap};
use crate::model::{Case, Field, FieldDefault, FieldType, Kind, noun, sigil};
use crate::names::{self, Namespace, is_keyword, is_name};
use crate::records::{KindDef, ParameterDef, ParameterSyntax};
use crate::rust;

/// Mending a format takes time that grows with the cube of this.
const MOST_PARAMETERS: usize = 128;

/// The names by which a table can select a kind.
pub(super) fn selectors(def: &KindDef) -> Vec<String> {
    let own = format!("{}{}", sigil(def.class), def.mnemonic.as_ref().unwrap_or(&def.class_name));
    [own].into_iter().chain(def.classes.iter().map(|class| format!("class:{class}"))).collect()
}

/// What is missing of a kind that only its author can declare.
pub(super) fn by_hand(def: &KindDef, reason: &str) -> Gap {
    let what = format!("the {} `{}`, declared by hand, since {reason}", noun(def.class), brief(&def.class_name));
    Gap::new(Effect::NoSyntax, what)
}

/// The kind with no defaults or format yet, or what it waits for. `names` are those of its struct and its handle.
pub(super) fn outline(
    def: &KindDef,
    (module, [name, handle]): (usize, [String; 2]),
    scope: Scope<'_>,
    cases: &[Result<Vec<Case>, String>],
) -> Result<Kind, Gap> {
    let mnemonic = def.mnemonic.clone().ok_or_else(|| by_hand(def, "it has no mnemonic"))?;
    if !is_name(&mnemonic, "_.") {
        return Err(by_hand(def, "its mnemonic is not a letter followed by letters, digits, `_` and `.`"));
    } else if def.parameters.len() > MOST_PARAMETERS {
        return Err(by_hand(def, &format!("it has more than {MOST_PARAMETERS} parameters")));
    }
    let (mut taken, mut fields, mut gaps) = (Namespace::default(), Vec::<Field>::new(), Vec::new());
    for parameter in &def.parameters {
        let key = &parameter.name;
        if !is_keyword(key) || fields.iter().any(|field| field.key == *key) {
            return Err(by_hand(def, &format!("the parameter `{}` needs a name of its own", brief(key))));
        }
        let mut field = field(def, parameter, taken.claim(&names::field(key), ""), scope)?;
        if let FieldType::Enum(id) = field.ty.innermost() {
            let cases = cases[*id].as_ref().map_err(|reason| super::enum_by_hand(&scope.catalog.enums[*id], reason))?;
            let odd =
                cases.iter().find(|case| parameter.syntax == ParameterSyntax::EnumValue && !is_keyword(&case.keyword));
            let note = |case: &Case| {
                format!("`{key}` is quoted where MLIR prints what it cannot read, as in \"{}\"", brief(&case.keyword))
            };
            gaps.extend(odd.map(|case| Gap::new(Effect::OtherText, note(case))));
        }
        field.is_self_type &= def.class == Class::Attribute && !fields.iter().any(|field| field.is_self_type);
        fields.push(field);
    }
    let rival =
        |dump| Gap::new(Effect::OtherText, format!("{dump} defines it differently, and the first definition was used"));
    gaps.extend(def.rival.as_ref().map(rival));
    let methods = scope.home.members.methods.iter().filter(|(owner, _)| *owner == handle);
    let mut kind = Kind {
        module,
        class: def.class,
        methods: methods.map(|(_, method)| method.clone()).collect(),
        name,
        handle,
        mnemonic,
        docs: def.docs.clone(),
        keys: Vec::new(),
        fields,
        format: Vec::new(),
        unproved: None,
        directives: Vec::new(),
        as_enum: None,
        gaps,
    };
    attach_hooks(def, &mut kind, scope);
    Ok(kind)
}

fn field(def: &KindDef, parameter: &ParameterDef, name: String, scope: Scope<'_>) -> Result<Field, Gap> {
    let (home, mut keys, mut shortfalls) = (scope.home, Vec::new(), Vec::new());
    let stems = [format!("{}_{name}", def.class_name.to_snake_case())].into_iter();
    let mut stems = stems.chain(parameter.classes.iter().map(|class| class.to_snake_case()));
    if let Some([parse, print]) = stems.find_map(|stem| home.syntax_hooks(&stem)) {
        keys.extend([format!("parse = {parse}"), format!("print = {print}")]);
    }
    let selectors: Vec<_> = selectors(def).iter().map(|kind| format!("{kind}.{name}")).collect();
    for added in home.table.user.fields.keys(&selectors) {
        rust::merge_keys(&mut keys, &home.qualify(added), false);
    }
    let ty = match rust::key_value(&keys, "type") {
        Some(text) => scope.rust_type(text),
        None => scope.field_type(&parameter.cpp_type, &mut shortfalls).map_err(|unknown| {
            Gap::new(Effect::NoSyntax, format!("an entry under `[rust]` or `[types]` for `{}`", brief(&unknown)))
        })?,
    };
    rust::merge_keys(&mut keys, "without(type)", false);
    let is_type = match &ty {
        FieldType::Builtin(builtin) => builtin.sort == Sort::Handle(Class::Type),
        FieldType::Kind(id) => scope.catalog.kinds[*id].class == Class::Type,
        FieldType::Rust(it) => it.class == Some(Class::Type),
        _ => false,
    };
    if is_type && def.is_typed && parameter.name == "type" && !parameter.is_self_type {
        keys.push("is_type".to_owned());
    }
    let (key, docs, is_self_type) =
        (parameter.name.clone(), parameter.summary.clone(), parameter.is_self_type && is_type);
    Ok(Field { name, key, docs, ty, default: None, is_self_type, keys, shortfalls, opaque: None })
}

/// Adds the keys for hooks and those of the table, and notes the hooks that are missing.
fn attach_hooks(def: &KindDef, kind: &mut Kind, scope: Scope<'_>) {
    let (home, stem) = (scope.home, kind.handle.to_snake_case());
    if def.has_alias && is_name(&kind.mnemonic, "_") {
        kind.keys.push(format!("alias = {:?}", kind.mnemonic));
    }
    for (prefix, key) in
        [("verify", "verify"), ("normalize", "normalize"), ("alias", "alias_with"), ("type_of", "type_with")]
    {
        kind.keys.extend(home.hook(&format!("{prefix}_{stem}")).map(|path| format!("{key} = {path}")));
    }
    if ["Parse", "Print"].iter().all(|it| home.members.impls.contains(&((*it).to_owned(), kind.name.clone()))) {
        kind.keys.push("format = custom".to_owned());
    }
    for added in home.table.user.kinds.keys(&selectors(def)) {
        rust::merge_keys(&mut kind.keys, &home.qualify(added), false);
    }
    if kind.has("alias_with") {
        rust::merge_keys(&mut kind.keys, "without(alias)", false);
    }

    let this = format!("it: &{}{}", kind.name, if kind.borrows() { "<'_>" } else { "" });
    let is_constrained = def.has_verifier || def.parameters.iter().any(|parameter| parameter.is_constrained);
    let wider = kind.fields.iter().flat_map(|field| &field.shortfalls).any(|it| matches!(it, Shortfall::Wider));
    if (is_constrained || wider) && !kind.has("verify") {
        let what = if is_constrained { "the verifier" } else { "the classes of its parameters" };
        kind.gaps.push(Gap::new(Effect::NoCheck, what).with_hook(format!("fn verify_{stem}({this}) -> Result<()>")));
    }
    if def.has_alias && !kind.has("alias") && !kind.has("alias_with") {
        let hook = format!("fn alias_{stem}({this}) -> Option<String>");
        kind.gaps.push(Gap::new(Effect::OtherText, "its alias").with_hook(hook));
    }
    let has_type = kind.has("type_with") || kind.fields.iter().any(|field| field.is_self_type || field.has("is_type"));
    if def.is_typed && !has_type {
        let hook = format!("fn type_of_{stem}<'c>({}, ctx: &'c Context) -> Ty<'c>", this.replace("'_", "'c"));
        kind.gaps.push(Gap::new(Effect::NoSyntax, "its type").with_hook(hook));
    }
}

/// The kind with its defaults and its format.
pub(super) fn complete(def: &KindDef, outline: &Kind, defaults: &Defaults<'_>) -> Kind {
    let mut kind = outline.clone();
    for (parameter, field) in def.parameters.iter().zip(&mut kind.fields) {
        let (key, cpp) = (field.key.clone(), parameter.default.as_deref());
        if !set_default(field, cpp, defaults) {
            let what =
                format!("an entry under `[defaults]` for `{}`, the default of `{key}`", brief(cpp.unwrap_or_default()));
            kind.gaps.push(Gap::new(if field.is_self_type { Effect::NoSyntax } else { Effect::OtherText }, what));
        }
        if parameter.has_comparator && cpp.is_some() {
            kind.gaps.push(Gap::new(
                Effect::OtherText,
                format!("`{key}` is compared by value, and not by its C++ comparator"),
            ));
        }
    }
    super::kind_syntax::choose(def, &mut kind, defaults);
    kind
}

/// Returns whether the default is understood. If not, the field is `None` when it is left out.
fn set_default(field: &mut Field, cpp: Option<&str>, defaults: &Defaults<'_>) -> bool {
    let translated = cpp.map(|cpp| defaults.translate(cpp, &field.ty));
    if field.has("default") || field.has("default_with") {
        field.default = Some(FieldDefault::Given);
        return true;
    } else if field.is_self_type {
        let is_any = field.ty == FieldType::Builtin(Builtin::any(Class::Type));
        let is_needed = cpp.is_some_and(|cpp| !(is_any && defaults.is_no_type(cpp)) && cpp != "{}");
        field.default = translated.flatten().filter(|it| is_needed && matches!(it, FieldDefault::Built(_)));
        return !is_needed || field.default.is_some();
    }
    let is_understood = !matches!(translated, Some(None));
    field.default = match translated {
        None => matches!(field.ty, FieldType::Optional(_)).then_some(FieldDefault::Absent),
        Some(default) => default.or(Some(FieldDefault::Absent)),
    };
    if let (Some(FieldDefault::Absent), FieldType::Optional(inner)) = (&field.default, &field.ty) {
        field.ty = (**inner).clone();
    }
    is_understood
}
