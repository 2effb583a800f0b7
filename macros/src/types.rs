//! What the spelling of a field's type tells. Everything else about it comes from its traits.

use syn::{Expr, GenericArgument, Lifetime, Lit, PathArguments, PathSegment, Type};

/// The spellings that the derive treats in a way of their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// A number or a `bool`.
    Primitive,
    /// `&str`
    Str,
    String,
    /// `&BStr` or `BString`
    Bytes,
    /// `&[T]`
    Slice,
    Vec,
    Flags,
    SetOnce,
    /// `Ty<'c>`
    AnyType,
    /// `DynAttr` or `DynTy`
    Dynamic,
    Other,
}

fn unwrapped(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => unwrapped(&group.elem),
        Type::Paren(paren) => unwrapped(&paren.elem),
        _ => ty,
    }
}

fn last_segment(ty: &Type) -> Option<&PathSegment> {
    match unwrapped(ty) {
        Type::Path(path) if path.qself.is_none() => path.path.segments.last(),
        _ => None,
    }
}

fn type_argument(segment: &PathSegment) -> Option<&Type> {
    let PathArguments::AngleBracketed(arguments) = &segment.arguments else { return None };
    arguments.args.iter().find_map(|argument| match argument {
        GenericArgument::Type(ty) => Some(ty),
        _ => None,
    })
}

pub fn is_named(ty: &Type, name: &str) -> bool {
    last_segment(ty).is_some_and(|segment| segment.ident == name)
}

/// `T`, of `Option<T>`. An author's own `Option` cannot be generic, since the derives refuse that.
pub fn optional(ty: &Type) -> Option<&Type> {
    last_segment(ty).filter(|segment| segment.ident == "Option").and_then(type_argument)
}

/// The type argument of a path: `T`, of `Flags<T>`.
pub fn argument(ty: &Type) -> Option<&Type> {
    last_segment(ty).and_then(type_argument)
}

/// The type of the elements of a list or an array.
pub fn element(ty: &Type) -> Option<&Type> {
    match (unwrapped(ty), spelling(ty)) {
        (Type::Reference(reference), Spelling::Slice) => match unwrapped(&reference.elem) {
            Type::Slice(slice) => Some(&*slice.elem),
            _ => None,
        },
        (Type::Array(array), _) => Some(&*array.elem),
        (_, Spelling::Vec) => argument(ty),
        _ => None,
    }
}

/// The type within any number of options, lists and arrays, which is a parameter if they are.
pub fn innermost(ty: &Type) -> &Type {
    element(ty).or_else(|| optional(ty)).map_or(ty, innermost)
}

/// Whether a type is spelled `Attr<'c>` or `FooAttr<'c>`.
pub fn is_attribute_handle(ty: &Type) -> bool {
    last_segment(ty).is_some_and(|segment| {
        let has_lifetime =
            matches!(&segment.arguments, PathArguments::AngleBracketed(arguments) if !arguments.args.is_empty());
        segment.ident.to_string().ends_with("Attr") && has_lifetime && type_argument(segment).is_none()
    })
}

/// Whether an expression is a literal that the compiler will accept as a value of a primitive type or of `&str`.
pub fn is_literal_of(value: &Expr, ty: &Type) -> bool {
    let Expr::Lit(syn::ExprLit { lit: literal, .. }) = value else { return false };
    let name = last_segment(ty).map(|segment| segment.ident.to_string()).unwrap_or_default();
    match literal {
        Lit::Str(text) => text.suffix().is_empty() && spelling(ty) == Spelling::Str,
        Lit::Bool(_) => name == "bool",
        // Larger ones may not fit.
        Lit::Int(number) => {
            number.suffix().is_empty() && name.starts_with(['i', 'u']) && number.base10_parse::<i8>().is_ok()
        }
        _ => false,
    }
}

/// A `'static` in a type, other than in the name of an interface.
pub fn foreign_borrow(ty: &Type) -> Option<&Lifetime> {
    let is_static = |lifetime: &&Lifetime| lifetime.ident == "static";
    match unwrapped(ty) {
        Type::Reference(reference) => {
            reference.lifetime.as_ref().filter(is_static).or_else(|| foreign_borrow(&reference.elem))
        }
        Type::Slice(slice) => foreign_borrow(&slice.elem),
        Type::Array(array) => foreign_borrow(&array.elem),
        Type::Tuple(tuple) => tuple.elems.iter().find_map(foreign_borrow),
        path => {
            let PathArguments::AngleBracketed(arguments) = &last_segment(path)?.arguments else { return None };
            arguments.args.iter().find_map(|argument| match argument {
                GenericArgument::Lifetime(lifetime) => Some(lifetime).filter(is_static),
                GenericArgument::Type(ty) => foreign_borrow(ty),
                _ => None,
            })
        }
    }
}

pub fn spelling(ty: &Type) -> Spelling {
    if let Type::Reference(reference) = unwrapped(ty) {
        return match unwrapped(&reference.elem) {
            _ if reference.mutability.is_some() => Spelling::Other,
            Type::Slice(_) => Spelling::Slice,
            target if is_named(target, "str") => Spelling::Str,
            target if is_named(target, "BStr") => Spelling::Bytes,
            _ => Spelling::Other,
        };
    }
    let Some(segment) = last_segment(ty) else { return Spelling::Other };
    match (segment.ident.to_string().as_str(), type_argument(segment)) {
        ("bool" | "f32" | "f64" | "i8" | "i16" | "i32" | "i64" | "i128" | "isize", None)
        | ("u8" | "u16" | "u32" | "u64" | "u128" | "usize", None) => Spelling::Primitive,
        ("String", None) => Spelling::String,
        ("BString", None) => Spelling::Bytes,
        ("Ty", None) => Spelling::AnyType,
        ("Vec", Some(_)) => Spelling::Vec,
        ("Flags", Some(_)) => Spelling::Flags,
        ("DynAttr" | "DynTy", Some(_)) => Spelling::Dynamic,
        ("SetOnce", Some(_)) => Spelling::SetOnce,
        _ => Spelling::Other,
    }
}
