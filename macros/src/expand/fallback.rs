//! What stands in for a definition that nothing can be generated for, so that its uses stay silent.

use proc_macro2::TokenStream;
use quote::quote;

use super::Expander;
use crate::errors::any_type;

impl Expander<'_, '_> {
    pub(super) fn fallback(&self) -> TokenStream {
        let Self { private, definition, .. } = self;
        let (vis, ident, handle, any) = (&definition.input.vis, definition.ident(), self.handle(), any_type());
        let (generics, arguments, bounds) = definition.input.generics.split_for_impl();
        let kind = definition.is_kind().then(|| {
            quote! {
                #[doc(hidden)]
                #vis type #handle<'c> = #any;
                impl #generics #private::Definition for #ident #arguments #bounds { type Kind = #any; }
            }
        });
        // A parameter with a mnemonic may also derive `Attribute`, which has the real impls.
        let field = (definition.is_kind() || definition.options.mnemonic.is_none()).then(|| {
            quote! {
                impl #generics #private::gate::FieldType for #ident #arguments #bounds {
                    const CHECK: ::core::primitive::usize = #any;
                }
            }
        });
        quote!(#kind #field)
    }
}
