//! The type of an attribute that has one.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::Ident;
use syn::spanned::Spanned;

use super::{Expander, blame, lifetime};
use crate::model::Field;
use crate::types::optional;

impl Expander<'_, '_> {
    /// The `Option` of the type of `value`, whose node is `node`, if the kind has a type.
    pub(super) fn own_type(&self, value: &Ident, node: &Ident) -> Option<TokenStream> {
        let Self { krate, private, definition, .. } = self;
        let ty = if let Some(function) = &definition.options.type_with {
            let function = definition.relocate(&function.0);
            quote_spanned!(blame(function.span())=> #private::TypeRule::ty(#function, #value, #node))
        } else {
            let field = definition.fields().find(|field| field.gives_type())?;
            let member = &field.member;
            let ty = if optional(&field.ty).is_some() { quote!(#value.#member?) } else { quote!(#value.#member) };
            let handle = self.core_type(field, &lifetime("'_"));
            quote!(<#handle as #krate::Handle<'_>>::erase(#ty))
        };
        Some(quote!(__attrium::Some(#krate::Handle::node(#ty))))
    }

    /// The call that tells the description of the kind's body where its type comes from, unless that is as usual.
    pub(super) fn typing(&self) -> Option<TokenStream> {
        let Self { private, definition, .. } = self;
        let is_type = |field: &Field<'_>| field.options.is_type.is_present();
        if definition.options.type_with.is_some() || definition.fields().any(is_type) {
            return Some(quote!(.with_typing(#private::Typing::Implied)));
        }
        let is_defaulted = !definition.is_builtin() && definition.fields().any(Field::is_defaulted_self_type);
        is_defaulted.then(|| quote!(.with_typing(#private::Typing::Defaulted)))
    }
}
