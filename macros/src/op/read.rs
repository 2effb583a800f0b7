//! From the struct to the model, with the mistakes that one field shows by itself.

use attrium_grammar::op::{Arity, Part, Role};
use quote::format_ident;
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Fields, GenericParam, Ident, Type};

use super::keys::{self, FieldOptions, Options, Word};
use super::model::{Field, Operation};
use super::native::{Native, width};
use crate::errors::Errors;
use crate::types::{self, Spelling};

pub fn view_name(input: &DeriveInput, options: &Options) -> Ident {
    options.name.clone().unwrap_or_else(|| format_ident!("{}Op", input.ident))
}

pub fn operation<'a>(input: &'a DeriveInput, options: Options, errors: &mut Errors) -> Option<Operation<'a>> {
    let ident = &input.ident;
    let named = match &input.data {
        Data::Struct(syn::DataStruct { fields: Fields::Named(fields), .. }) => &fields.named,
        Data::Struct(syn::DataStruct { fields: Fields::Unit, .. }) => {
            errors.at(
                ident.span(),
                format_args!("an operation's definition takes the struct's name; write `struct {ident} {{}}`"),
            );
            return None;
        }
        _ => {
            errors.at(ident.span(), "an operation is a struct with named fields; write `struct Name { field: Type }`");
            return None;
        }
    };
    for (position, parameter) in input.generics.params.iter().enumerate() {
        if position > 0 || !matches!(parameter, GenericParam::Lifetime(_)) {
            errors.spanning(parameter, "an operation is generic only over its context; keep one lifetime");
        }
    }
    let mut fields = Vec::<Field<'a>>::new();
    for syntax in named {
        let (ident, before) = (syntax.ident.as_ref()?, errors.count());
        let options = keys::of_field(&syntax.attrs, errors);
        let role = role(&options, errors);
        let native = options.native.as_ref().and_then(|_| Native::of(&syntax.ty, &options));
        let (arity, ty) = if native.is_some() { (Arity::Single, &syntax.ty) } else { arity(&syntax.ty, role) };
        let part = Part { role, index: fields.iter().filter(|field| field.part.role == role).count() };
        let field = Field { syntax, ident, name: ident.unraw().to_string(), part, arity, ty, native, options };
        if errors.count() == before
            && let Err(error) = check_keys(&field).and_then(|()| check_type(&field))
        {
            errors.add(error);
        }
        fields.push(field);
    }
    Some(Operation { input, view: view_name(input, &options), options, fields })
}

fn role(options: &FieldOptions, errors: &mut Errors) -> Role {
    let roles = [
        (&options.operand, Role::Operand),
        (&options.result, Role::Result),
        (&options.region, Role::Region),
        (&options.successor, Role::Successor),
    ];
    let mut given = roles.into_iter().filter_map(|(word, role)| Some((word.as_ref()?.0, role)));
    let role = given.next().map_or(Role::Property, |(_, role)| role);
    if let Some((span, other)) = given.next() {
        errors.at(span, format_args!("a field has one role; keep `{}` or `{}`", role.noun(), other.noun()));
    }
    role
}

fn list_element(ty: &Type) -> Option<&Type> {
    types::argument(ty).filter(|_| types::spelling(ty) == Spelling::Vec)
}

fn arity(ty: &Type, role: Role) -> (Arity, &Type) {
    match (types::optional(ty), list_element(ty).filter(|_| role != Role::Property)) {
        (Some(inner), _) => (Arity::Optional, inner),
        (None, Some(list)) => list_element(list).map_or((Arity::Variadic, list), |inner| (Arity::Nested, inner)),
        (None, None) => (Arity::Single, ty),
    }
}

fn check_keys(field: &Field<'_>) -> syn::Result<()> {
    let (options, role) = (&field.options, field.part.role);
    for key in &options.given {
        let (roles, place): (&[Role], _) = match key.to_string().as_str() {
            "operand" | "result" | "region" | "successor" => continue,
            "is" | "ty" | "qualified" => {
                (&[Role::Operand, Role::Result, Role::Property], "operands, results and properties")
            }
            "effects" => (&[Role::Operand, Role::Result], "operands and results"),
            "segments" => (&[Role::Operand], "operands"),
            "named" => (&[Role::Result], "results"),
            "blocks" | "min_blocks" | "max_blocks" => (&[Role::Region], "regions"),
            "operands" => (&[Role::Successor], "successors"),
            _ => (&[Role::Property], "properties"),
        };
        if !roles.contains(&role) {
            let message = format_args!(
                "`{key}` is for {place}, not for this {}; remove it, or change the field's role",
                role.noun()
            );
            return Err(syn::Error::new(key.span(), message));
        }
    }
    let exclusive = [
        ["flag", "symbol"],
        ["flag", "stored"],
        ["flag", "default"],
        ["flag", "ty"],
        ["symbol", "stored"],
        ["symbol", "ty"],
        ["stored", "ty"],
        ["native", "symbol"],
        ["native", "ty"],
        ["blocks", "min_blocks"],
        ["blocks", "max_blocks"],
    ];
    for pair in exclusive.into_iter().filter(|_| options.given.len() > 1) {
        if let [Some(first), Some(second)] = pair.map(|name| options.given.iter().find(|key| *key == name)) {
            return Err(syn::Error::new(second.span(), format_args!("`{first}` rules out `{second}`; keep one")));
        }
    }
    if let (Some(min), Some(max)) = (&options.min_blocks, &options.max_blocks)
        && min.base10_parse::<usize>()? > max.base10_parse()?
    {
        return Err(syn::Error::new(
            max.span(),
            "no region has so many blocks and so few; make `max_blocks` at least `min_blocks`",
        ));
    }
    if let Some(Word(span)) = options.tagged
        && !(options.native.is_some() && types::optional(&field.syntax.ty).is_some())
    {
        return Err(syn::Error::new(span, "`tagged` is for a `native` property that is an `Option`; remove it"));
    }
    match &options.stored {
        Some(stored) if stored != "index" && width(|name| stored == name).is_none() => Err(syn::Error::new(
            stored.span(),
            "`stored` is the integer that holds the value; write `i8`, `i16`, `i32`, `i64` or `index`",
        )),
        _ => Ok(()),
    }
}

fn check_type(field: &Field<'_>) -> syn::Result<()> {
    let (options, role, whole) = (&field.options, field.part.role, &field.syntax.ty);
    let refuse = |message: &str| Err(syn::Error::new_spanned(whole, message));
    if let Some(lifetime) = types::foreign_borrow(whole) {
        return Err(syn::Error::new(
            lifetime.span(),
            "an operation's fields borrow from its context; write the struct's lifetime",
        ));
    }
    match (role, field.arity, &options.segments) {
        _ if field.native.is_some() => Ok(()),
        _ if options.native.is_some() && options.flag.is_none() => refuse(
            "a native property is a `bool`, a signless integer, a slice of those integers, a string, an enum with \
             `stored = i32`, or a `Vec` or an `Option` of these; remove `native`",
        ),
        _ if types::optional(field.ty).is_some() || (role != Role::Property && list_element(field.ty).is_some()) => {
            refuse("a field is single, an `Option` or a `Vec`; remove one level")
        }
        (Role::Operand, Arity::Nested, None) => {
            refuse("lists of lists need their lengths; add a field `sizes: &'c [i32]`, and `segments = sizes` here")
        }
        (_, Arity::Single | Arity::Optional | Arity::Variadic, Some(_)) => {
            refuse("`segments` is for lists of lists; write `Vec<Vec<...>>`")
        }
        (Role::Result | Role::Region | Role::Successor, Arity::Nested, _) => {
            refuse("only operands can be lists of lists; write one `Vec`")
        }
        (Role::Region, ..) if !types::is_named(field.ty, "RegionId") => {
            refuse("a region is declared by its id; write `RegionId`")
        }
        (Role::Successor, ..) if !types::is_named(field.ty, "BlockId") => {
            refuse("a successor is declared by its id; write `BlockId`")
        }
        (Role::Property, ..) if types::is_named(field.ty, "RegionId") => {
            refuse("a field with no role is a property; add `#[op(region)]`")
        }
        (Role::Property, ..) if types::is_named(field.ty, "BlockId") => {
            refuse("a field with no role is a property; add `#[op(successor)]`")
        }
        (Role::Property, ..) if field.is_flag() && !types::is_named(whole, "bool") => {
            refuse("a flag is set or not; write `bool`")
        }
        _ => Ok(()),
    }
}
