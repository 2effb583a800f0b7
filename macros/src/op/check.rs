//! The rules that span keys and fields.

use attrium_grammar::advice::suggestion;
use attrium_grammar::literal::is_keyword;
use attrium_grammar::op::{self, Argument, Arity, Program, Role};
use syn::spanned::Spanned;
use syn::{Expr, Ident, LitStr};

use super::keys::List;
use super::model::{Checked, Field, Operation};
use super::signature::signature;
use crate::errors::Errors;
use crate::types::{self, Spelling};

/// Slots and fields are counted in a byte.
const MOST_FIELDS: usize = 250;

pub fn check<'a>(op: Operation<'a>, errors: &mut Errors) -> Option<Checked<'a>> {
    for rule in [names, syntax, field_names, links, nested_operands, type_rules, structure] {
        rule(&op, errors);
    }
    if errors.count() > 0 {
        return None;
    }
    let signature = signature(&op);
    let stated_results = signature.stated_results();
    let program = op.options.format.as_ref().and_then(|format| {
        let checked = op::check(&format.value(), &signature, op.options.ambiguous.is_some());
        checked.map_err(|faults| faults.iter().for_each(|fault| errors.at(format.span(), fault))).ok()
    });
    if let Some((program, format)) = program.as_ref().zip(op.options.format.as_ref()) {
        constants(program, format, errors);
    }
    Some(Checked { op, program, stated_results })
}

fn names(op: &Operation<'_>, errors: &mut Errors) {
    let ident = &op.input.ident;
    match &op.options.mnemonic {
        None => {
            let example = heck::ToSnakeCase::to_snake_case(ident.to_string().as_str());
            errors.at(ident.span(), format_args!("an operation needs a name; add `#[op(mnemonic = \"{example}\")]`"));
        }
        Some(mnemonic) if !is_mnemonic(&mnemonic.value()) => {
            errors.at(mnemonic.span(), "a mnemonic is made of letters, digits, `_`, `$`, `.` and `-`");
        }
        Some(mnemonic) if mnemonic.value().contains('-') && key(op, "format").or(key(op, "parse")).is_some() => {
            errors.at(
                mnemonic.span(),
                "a name with `-` can be read only in the generic form; write `_`, or remove the custom form",
            );
        }
        Some(_) => {}
    }
    if op.view == *ident {
        errors.at(op.view.span(), format_args!("the view needs a name of its own; write `name = {ident}Op`"));
    }
    if op.fields.len() > MOST_FIELDS {
        errors.at(
            ident.span(),
            format_args!("an operation has at most {MOST_FIELDS} fields; gather some in an attribute"),
        );
    }
}

fn is_mnemonic(text: &str) -> bool {
    !text.is_empty() && is_keyword(&format!("dialect.{}", text.replace('-', "_")))
}

fn key<'a>(op: &'a Operation<'_>, name: &str) -> Option<&'a Ident> {
    op.options.given.iter().find(|key| *key == name)
}

fn syntax(op: &Operation<'_>, errors: &mut Errors) {
    match ["format", "parse", "print", "ambiguous", "syntax_if"].map(|name| key(op, name)) {
        [Some(_), Some(hook), ..] | [Some(_), None, Some(hook), ..] => {
            errors.at(
                hook.span(),
                "an operation has a format or a hand-written syntax; keep one, and use `custom<...>` for a part",
            );
        }
        [None, Some(hook), None, ..] => errors.at(hook.span(), "a parser needs its printer; add `print = function`"),
        [None, None, Some(hook), ..] => errors.at(hook.span(), "a printer needs its parser; add `parse = function`"),
        [None, _, _, Some(word), _] => errors.at(word.span(), "`ambiguous` is about a format; remove it"),
        [None, None, None, _, Some(hook)] => {
            errors.at(hook.span(), "there is no custom form to limit; remove `syntax_if`, or add a format")
        }
        _ => {}
    }
}

fn field_names(op: &Operation<'_>, errors: &mut Errors) {
    for (position, field) in op.fields.iter().enumerate() {
        let is_property = |name: &str| op.of_role(Role::Property).any(|property| property.name == name);
        if matches!(field.name.as_str(), "build" | "builder")
            || field.name.strip_prefix("set_").is_some_and(is_property)
        {
            errors.at(
                field.ident.span(),
                format_args!("the view has a method `{}` already; rename the field", field.name),
            );
        }
        if field.part.role != Role::Property {
            continue;
        }
        let (key, span) = (field.key(), field.options.rename.as_ref().map_or(field.ident.span(), LitStr::span));
        let is_namesake = |earlier: &Field<'_>| {
            earlier.part.role == Role::Property && earlier.ident != field.ident && earlier.key() == key
        };
        if key.is_empty() {
            errors.at(span, "a property's name cannot be empty; remove `rename`");
        } else if matches!(key.as_str(), "operandSegmentSizes" | "resultSegmentSizes") {
            errors.at(span, format_args!("`{key}` follows from the optional and variadic fields; remove this one"));
        } else if op.fields[..position].iter().any(is_namesake) {
            errors.at(span, format_args!("two properties are named `{key}`; rename one"));
        }
    }
}

/// The field that a key names, if it has one of some roles.
fn named<'o, 'a>(op: &'o Operation<'a>, ident: &Ident, roles: &[Role], errors: &mut Errors) -> Option<&'o Field<'a>> {
    let candidates = || op.fields.iter().filter(|field| roles.contains(&field.part.role));
    let advice =
        || suggestion(&ident.to_string(), &candidates().map(|field| field.name.as_str()).collect::<Vec<_>>(), "");
    match op.find(ident) {
        Some(field) if roles.contains(&field.part.role) => return Some(field),
        Some(field) => errors
            .at(ident.span(), format_args!("the {} `{ident}` cannot stand here; {}", field.part.role.noun(), advice())),
        None => errors.at(ident.span(), format_args!("`{ident}` names no field; {}", advice())),
    }
    None
}

fn links(op: &Operation<'_>, errors: &mut Errors) {
    for role in [Role::Region, Role::Successor] {
        let count = op.of_role(role).count();
        for field in op.of_role(role).filter(|field| field.arity != Arity::Single && field.part.index + 1 < count) {
            errors.at(
                field.ident.span(),
                format_args!("only the last {} can be optional or variadic; move `{}` there", role.noun(), field.name),
            );
        }
    }
    for (successor, ident) in op.fields.iter().filter_map(|field| Some((field, field.options.operands.as_ref()?))) {
        if let Some(operands) = named(op, ident, &[Role::Operand], errors)
            && (operands.arity == Arity::Nested) != (successor.arity == Arity::Variadic)
        {
            errors.at(ident.span(), "each successor has its own list of operands; pair `Vec<BlockId>` with `Vec<Vec<...>>`, and `BlockId` with one list");
        }
    }
}

fn nested_operands(op: &Operation<'_>, errors: &mut Errors) {
    for ident in op.fields.iter().filter_map(|field| field.options.segments.as_ref()) {
        if let Some(sizes) = named(op, ident, &[Role::Property], errors)
            && !(types::spelling(&sizes.syntax.ty) == Spelling::Slice
                && types::is_named(types::innermost(sizes.ty), "i32"))
        {
            errors.spanning(&sizes.syntax.ty, "this holds the lengths of some lists; write `&'c [i32]`");
        }
    }
}

fn type_rules(op: &Operation<'_>, errors: &mut Errors) {
    const TYPED: &[Role] = &[Role::Operand, Role::Result, Role::Property];
    let options = &op.options;
    let sets = [
        &options.same_type,
        &options.same_element_type,
        &options.same_shape,
        &options.same_rank,
        &options.same_element_count,
    ];
    for List(idents, span) in sets.into_iter().flatten() {
        if idents.len() < 2 {
            errors.at(*span, "this compares fields; name at least two");
        }
        for (position, ident) in idents.iter().enumerate() {
            if named(op, ident, TYPED, errors).is_some() && idents[..position].contains(ident) {
                errors.at(ident.span(), format_args!("`{ident}` is named twice; keep one"));
            }
        }
    }
    for rule in &options.derive_type {
        named(op, &rule.to, &TYPED[..2], errors);
        match named(op, &rule.from, TYPED, errors) {
            Some(from) if matches!(from.arity, Arity::Variadic | Arity::Nested) => {
                errors.at(
                    rule.from.span(),
                    "a type is derived from one type, and this field has a list; use `infer = function`",
                );
            }
            Some(_) if rule.from == rule.to => {
                errors.at(rule.from.span(), "a type cannot follow from itself; name another field")
            }
            _ => {}
        }
    }
    match ["infer", "infer_unchecked"].map(|name| key(op, name)) {
        [Some(_), Some(second)] => errors.at(second.span(), "`infer` rules out `infer_unchecked`; keep one"),
        [Some(key), None] | [None, Some(key)] if op.of_role(Role::Result).next().is_none() => {
            errors.at(key.span(), "there are no results to infer; remove this, or add a field with `#[op(result)]`");
        }
        _ => {}
    }
}

fn structure(op: &Operation<'_>, errors: &mut Errors) {
    let region_keys = ["terminator", "argument_names"].into_iter().filter_map(|name| key(op, name));
    for ident in region_keys.chain(op.find_trait("SymbolTable")).filter(|_| op.of_role(Role::Region).next().is_none()) {
        errors.at(ident.span(), format_args!("`{ident}` is about regions; add a field with `#[op(region)]`"));
    }
    if let (Some(_), Some(listed)) = (&op.options.terminator, op.find_trait("NoTerminator")) {
        errors.at(listed.span(), "`terminator` rules out `NoTerminator`; keep one");
    }
    let effects = op.fields.iter().map(|field| &field.options.effects).chain([&op.options.effects]).flatten();
    if let Some(List(effects, _)) =
        effects.into_iter().find(|list| !list.0.is_empty()).filter(|_| op.find_trait("Pure").is_some())
    {
        errors.at(effects[0].span(), "a `Pure` operation has no effects; remove the trait or the effects");
    }
    if let Some(parent) = op.options.parent.as_ref().filter(|list| list.0.is_empty()) {
        errors.at(parent.1.span(), "this allows no parent at all; name at least one operation");
    }
}

fn constants(program: &Program, format: &LitStr, errors: &mut Errors) {
    for argument in program.directives.iter().flat_map(|directive| &directive.arguments) {
        if let Argument::Constant(code) = argument
            && syn::parse_str::<Expr>(code).is_err()
        {
            errors.at(format.span(), format_args!("`{code}` is not a Rust expression; write one between the quotes"));
        }
    }
}
