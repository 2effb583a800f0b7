//! What is generated for one field: its type, its default, and how it is passed.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Expr, Ident, Lifetime, Type};

use super::{Expander, blame, lifetime};
use crate::model::{Field, FieldDefault};
use crate::options::Function;
use crate::tokens::{has_lifetime, is_call, respan};
use crate::types::{Spelling, argument, innermost, is_attribute_handle, is_literal_of, optional, spelling};

impl Field<'_> {
    /// The variable that holds the field while it is matched, parsed or built.
    pub(super) fn binding(&self) -> Ident {
        format_ident!("__field{}", self.id, span = Span::mixed_site())
    }

    fn alias(&self) -> Ident {
        format_ident!("__Field{}", self.id)
    }

    /// The generated function that gives the field's default, or calls one of its hooks.
    pub(super) fn function(&self, job: &str) -> Ident {
        format_ident!("__{job}{}", self.id)
    }

    /// The type without its `Option`: what may turn out to be no parameter.
    fn core_type(&self) -> &Type {
        optional(&self.ty).unwrap_or(&self.ty)
    }

    /// Whether the type needs no check.
    pub(super) fn is_known_type(&self) -> bool {
        let is_plain = match spelling(innermost(&self.ty)) {
            Spelling::Primitive => has_lifetime(&self.ty) || spelling(self.core_type()) != Spelling::Slice,
            Spelling::Str | Spelling::AnyType => has_lifetime(innermost(&self.ty)),
            Spelling::Other => is_attribute_handle(innermost(&self.ty)),
            _ => false,
        };
        is_plain && !self.gives_type() && !self.is_entry
    }

    /// Whether the field is `Copy`, and `get` takes it as it is.
    pub(super) fn is_plain(&self) -> bool {
        matches!(self.spelling(), Spelling::Primitive | Spelling::Str) && self.is_known_type()
    }

    /// The default, if it is a literal that is sure to have the field's type, and so needs no function.
    pub(super) fn literal_default(&self) -> Option<&Expr> {
        match &self.default {
            Some(FieldDefault::Value(value)) if self.is_plain() && is_literal_of(value, &self.ty) => Some(value),
            _ => None,
        }
    }

    /// Whether the default is written as `get` takes the field, so that comparing allocates nothing.
    /// A call, such as `String::new()` or `vec![1]`, makes the field's own type.
    pub(super) fn has_borrowed_default(&self) -> bool {
        matches!(&self.default, Some(FieldDefault::Value(value)) if !is_call(value))
            && matches!(self.spelling(), Spelling::String | Spelling::Bytes | Spelling::Vec)
    }
}

impl Expander<'_, '_> {
    /// The check of the field's type, and the functions for its default and its hooks.
    pub(super) fn field_items(&self, field: &Field<'_>) -> TokenStream {
        [self.field_gate(field), self.default_item(field), self.hook_items(field)].into_iter().collect()
    }

    fn field_gate(&self, field: &Field<'_>) -> TokenStream {
        if field.is_known_type() {
            return quote!();
        }
        let inner = innermost(&field.ty);
        let (check, subject) = match (spelling(inner), argument(inner)) {
            _ if field.is_entry => ("entry", field.core_type()),
            _ if field.gives_type() => ("type_handle", field.core_type()),
            (Spelling::Flags, Some(cases)) => ("flag", cases),
            (Spelling::Dynamic, Some(interface)) => ("interface", interface),
            _ => ("parameter", inner),
        };
        let subject = self.definition.relocate_type(subject, &lifetime("'_"));
        self.gate(&field.alias(), &self.definition.relocate_type(field.core_type(), self.c), check, &subject)
    }

    /// Within a trait's impl, a `Self::parse` that the author forgot would resolve to that trait's own.
    fn hook_items(&self, field: &Field<'_>) -> TokenStream {
        let Self { krate, c, io, .. } = self;
        let (ty, value) = (self.present_type(field, c), field.binding());
        let parse = field.options.parse.as_ref().map(|hook| {
            let (name, call) = (field.function("parse"), self.call(hook, &quote!(#io)));
            quote!(fn #name<#c>(#io: &mut #krate::asm::Parser<#c>) -> #krate::Result<#ty> { #call })
        });
        let print = field.options.print.as_ref().map(|hook| {
            let (name, call) = (field.function("print"), self.call(hook, &quote!(#io, #value)));
            quote!(fn #name<#c>(#io: &mut #krate::asm::Printer<'_>, #value: &#ty) { #call; })
        });
        quote!(#parse #print)
    }

    /// A call of one of the author's functions, whose errors point at its path.
    pub(super) fn call(&self, function: &Function, arguments: &TokenStream) -> TokenStream {
        let function = self.definition.relocate(&function.0);
        let arguments = respan(arguments.clone(), function.span());
        quote_spanned!(blame(function.span())=> #function(#arguments))
    }

    fn default_item(&self, field: &Field<'_>) -> TokenStream {
        let Self { krate, private, c, ctx, .. } = self;
        let (name, ty) = (field.function("default"), self.field_type(field, c));
        let ty = if field.has_borrowed_default() { quote!(#krate::Arg<#c, #ty>) } else { ty };
        let value = match &field.default {
            None | Some(FieldDefault::Absent) => return quote!(),
            _ if field.literal_default().is_some() => return quote!(),
            Some(FieldDefault::Trait(span)) => quote_spanned!(blame(*span)=> ::core::default::Default::default()),
            Some(FieldDefault::NoType) => quote!(#private::no_type(#ctx)),
            Some(FieldDefault::Value(written)) => match (self.definition.relocate(written), field.spelling()) {
                (value, Spelling::Bytes) if is_call(written) => value,
                (value, Spelling::Bytes | Spelling::Flags) => {
                    quote_spanned!(blame(value.span())=> #private::DefaultFor::<#ty>::convert(#value))
                }
                (value, _) => value,
            },
            Some(FieldDefault::With(function)) => self.call(&Function(function.clone()), &quote!(#ctx)),
        };
        quote! {
            #[inline]
            fn #name<#c>(#ctx: &#c #krate::Context) -> #ty { #value }
        }
    }

    pub(super) fn core_type(&self, field: &Field<'_>, lifetime: &Lifetime) -> TokenStream {
        let alias = field.alias();
        if field.is_known_type() {
            self.definition.relocate_type(field.core_type(), lifetime)
        } else {
            quote!(#alias<#lifetime>)
        }
    }

    /// The field's type, named so that rustc reports an unusable one only once.
    pub(super) fn field_type(&self, field: &Field<'_>, lifetime: &Lifetime) -> TokenStream {
        let core = self.core_type(field, lifetime);
        if optional(&field.ty).is_some() { quote!(::core::option::Option<#core>) } else { core }
    }

    /// The same for `Field::present_type`.
    pub(super) fn present_type(&self, field: &Field<'_>, lifetime: &Lifetime) -> TokenStream {
        if field.is_absent_by_default() { self.core_type(field, lifetime) } else { self.field_type(field, lifetime) }
    }

    /// The prefix of a call to a method of `Component`.
    pub(super) fn as_value(&self, field: &Field<'_>) -> TokenStream {
        let (private, ty) = (&self.private, self.field_type(field, &lifetime("'_")));
        quote!(<#ty as #private::Component<'_>>)
    }

    /// The prefix of a call to a method of `Parameter`.
    pub(super) fn as_parameter(&self, field: &Field<'_>) -> TokenStream {
        let (krate, ty) = (&self.krate, self.field_type(field, &lifetime("'_")));
        quote!(<#ty as #krate::Parameter<'_>>)
    }

    /// The default of an optional field. `ctx` is in scope.
    pub(super) fn default_value(&self, field: &Field<'_>) -> TokenStream {
        let (function, ctx, parameter) = (field.function("default"), &self.ctx, self.as_parameter(field));
        match field.default {
            Some(FieldDefault::Absent) => quote!(__attrium::None),
            _ if let Some(literal) = field.literal_default() => quote!(#literal),
            _ if field.has_borrowed_default() => quote!(#parameter::from_arg(#function(#ctx))),
            _ => quote!(#function(#ctx)),
        }
    }

    /// Whether the field that its binding refers to has its default. `ctx` is in scope.
    pub(super) fn is_default(&self, field: &Field<'_>) -> TokenStream {
        let (binding, function, ctx) = (field.binding(), field.function("default"), &self.ctx);
        let (value, parameter) = (self.as_value(field), self.as_parameter(field));
        match field.default {
            None => quote!(false),
            Some(FieldDefault::Absent) => quote!(::core::option::Option::is_none(#binding)),
            _ if field.has_borrowed_default() => quote!(#parameter::matches(#binding, #function(#ctx))),
            _ => quote!(#value::same(#binding, &#function(#ctx))),
        }
    }

    /// The field's value, from an `Option` of its present type that is `None` if it was not given.
    pub(super) fn or_default(&self, field: &Field<'_>, given: &TokenStream) -> TokenStream {
        let (private, name, default) = (&self.private, &field.name, self.default_value(field));
        match field.default {
            None => {
                let value = field.binding();
                let missing = quote!(return __attrium::Err(#private::missing_field(#name)));
                quote!(match #given { __attrium::Some(#value) => #value, _ => #missing })
            }
            Some(FieldDefault::Absent) => given.clone(),
            Some(_) => {
                let value = field.binding();
                quote!(match #given { __attrium::Some(#value) => #value, _ => #default })
            }
        }
    }

    /// The type of the parameter by which a constructor takes a value that the author wrote as `written`.
    pub(super) fn argument_type(&self, written: &Type, ty: &TokenStream) -> TokenStream {
        let Self { krate, a, .. } = self;
        match spelling(written) {
            Spelling::Primitive | Spelling::Str => ty.clone(),
            Spelling::Bytes => {
                quote!(&#a (impl ::core::convert::AsRef<[::core::primitive::u8]> + ?::core::marker::Sized))
            }
            Spelling::Flags => quote!(impl ::core::convert::Into<#ty>),
            _ => quote!(#krate::Arg<#a, #ty>),
        }
    }

    /// Turns a value of `argument_type` into an `Arg`.
    pub(super) fn convert(&self, written: &Type, value: &TokenStream) -> TokenStream {
        let private = &self.private;
        match spelling(written) {
            Spelling::Bytes => quote_spanned!(blame(value.span())=> #private::byte_string(#value)),
            Spelling::Flags => quote_spanned!(blame(value.span())=> ::core::convert::Into::into(#value)),
            _ => value.clone(),
        }
    }
}
