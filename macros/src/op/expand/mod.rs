//! The code of an operation: one static, and a view whose methods are all inline.

mod build;
mod definition;
mod directive;
mod view;

use attrium_grammar::op::{Arity, Part, Role};
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{DeriveInput, Expr, Ident, Lifetime};

use super::model::{Checked, Field, Operation};
use super::native::{Native, width};
use crate::errors::any_type;
use crate::tokens::{located, ungroup, with_lifetime, without_self};
use crate::types::{self, Spelling};

struct Expander<'o, 'a> {
    checked: &'o Checked<'a>,
    op: &'o Operation<'a>,
    krate: TokenStream,
    /// `attrium::__private::op`
    private: TokenStream,
    /// `<Type as Stored>`, by slot.
    stored: Vec<TokenStream>,
}

pub fn operation(checked: &Checked<'_>) -> TokenStream {
    let krate = checked.op.options.krate.as_ref().map_or_else(|| quote!(::attrium), ToTokens::to_token_stream);
    let private = quote!(#krate::__private::op);
    let mut expander = Expander { checked, op: &checked.op, krate, private, stored: Vec::new() };
    expander.stored = checked.op.of_role(Role::Property).map(|field| expander.as_stored(field)).collect();
    [expander.definition(), expander.view(), expander.builder()].into_iter().collect()
}

/// Items that agree with every use, so that a mistake is reported once.
pub fn stand_ins(input: &DeriveInput, view: &Ident) -> TokenStream {
    let (vis, ident, any) = (&input.vis, &input.ident, any_type());
    let is_braced = !matches!(&input.data, syn::Data::Struct(data) if !matches!(data.fields, syn::Fields::Named(_)));
    let definition = is_braced.then(|| quote!(#[allow(warnings)] #vis static #ident: #any = loop {};));
    let view = (view != ident).then(|| quote!(#[allow(warnings)] #vis type #view<'m, 'c> = #any;));
    quote!(#definition #view)
}

/// A local variable that no name of the author's can reach.
fn local(name: &str) -> Ident {
    Ident::new(name, Span::mixed_site())
}

impl Expander<'_, '_> {
    /// Some of the author's syntax, with another lifetime for the struct's.
    fn borrowing(&self, syntax: &impl ToTokens, lifetime: &str) -> TokenStream {
        let own = self.op.input.generics.lifetimes().next().map(|own| &own.lifetime);
        match own.filter(|own| own.ident != lifetime[1..]) {
            Some(own) => with_lifetime(syntax, own, &Lifetime::new(lifetime, Span::call_site())),
            None => syntax.to_token_stream(),
        }
    }

    /// The type that a caller gives for a property. What it borrows is copied, so may be short-lived.
    fn argument_type(&self, field: &Field<'_>) -> TokenStream {
        let is_borrowed = |ty| matches!(types::spelling(ty), Spelling::Str | Spelling::Bytes | Spelling::Slice);
        let is_copied = field.native.is_some() || is_borrowed(field.ty) || is_borrowed(types::innermost(field.ty));
        self.borrowing(field.ty, if is_copied { "'_" } else { "'c" })
    }

    fn stored(&self, property: &Field<'_>) -> &TokenStream {
        &self.stored[property.part.index]
    }

    /// Every use of this path fails in the same way at the same place, which rustc reports once.
    fn as_stored(&self, field: &Field<'_>) -> TokenStream {
        let (private, options) = (&self.private, &field.options);
        let how = match (&field.native, &options.stored) {
            (Some(native), _) => self.how(native),
            (None, Some(stored)) => match width(|name| stored == name) {
                Some(width) => quote!(Number<#width, false, _>),
                None => quote!(Index),
            },
            _ if field.is_flag() => quote!(Flag<false>),
            _ if options.symbol.is_some() => quote!(Name<true>),
            _ if types::is_named(field.ty, "StringAttr") => quote!(Name<false>),
            _ => quote!(Plain<_>),
        };
        let ty = self.borrowing(field.ty, "'_");
        quote!(<#ty as #private::Stored<#private::how::#how>>)
    }

    /// The way in which a native value is stored.
    fn how(&self, native: &Native) -> TokenStream {
        let private = &self.private;
        match native {
            Native::Integer(_) | Native::Bool | Native::Integers(_) => quote!(Plain<_>),
            Native::Enum(width) => quote!(Number<#width, true, _>),
            Native::Flag => quote!(Flag<true>),
            Native::String => quote!(Untyped),
            Native::List(element) => {
                let element = self.how(element);
                quote!(Each<#private::how::#element>)
            }
            Native::Optional(value, is_tagged) => {
                let value = self.how(value);
                quote!(Maybe<#private::how::#value, #is_tagged>)
            }
        }
    }

    /// Code from a key, in which `Self` is the view.
    fn code(&self, code: &impl ToTokens) -> TokenStream {
        without_self(code, &self.op.view, &TokenStream::new())
    }

    /// Calls a hook with the operation that is in the local `op`, and then some other arguments.
    fn call(&self, hook: &Expr, arguments: &[TokenStream]) -> TokenStream {
        let (private, view, op) = (&self.private, &self.op.view, local("op"));
        let (code, span) = (self.code(hook), hook.span());
        if let Expr::Closure(_) = ungroup(hook) {
            let call = format_ident!("call{}", arguments.len() + 1);
            return quote!(#private::#call(#view(#op), #(#arguments,)* #code));
        }
        // A folder may take the operands by name, if they are as many as it expects.
        let operands = self.op.of_role(Role::Operand);
        let count =
            if operands.clone().all(|field| field.arity == Arity::Single) { operands.count() } else { usize::MAX };
        let subject = located(quote!(#private::subject::<_, _, #count>), span);
        quote_spanned!(span=> #code(#subject(&#view(#op)), #(#arguments),*))
    }

    fn part(&self, part: Part) -> TokenStream {
        let (private, role, index) = (&self.private, self.role(part.role), part.index);
        quote!(#private::Part { role: #role, index: #index })
    }

    fn role(&self, role: Role) -> TokenStream {
        let (private, name) = (&self.private, format_ident!("{role:?}"));
        quote!(#private::Role::#name)
    }
}

/// `T`, `Option<T>` or `Vec<T>`.
fn shaped(arity: Arity, element: &TokenStream) -> TokenStream {
    match arity {
        Arity::Single => element.clone(),
        Arity::Optional => quote!(::core::option::Option<#element>),
        Arity::Variadic => quote!(::std::vec::Vec<#element>),
        Arity::Nested => quote!(::std::vec::Vec<::std::vec::Vec<#element>>),
    }
}

/// The value of a field as an `Option`, if it is single or optional.
fn some(arity: Arity, value: &impl ToTokens) -> TokenStream {
    if arity == Arity::Single { quote!(::core::option::Option::Some(#value)) } else { quote!(#value) }
}
