//! What stands in for a definition that nothing can be generated for, so that its uses stay silent.

use proc_macro2::TokenStream;
use quote::quote;

use super::Expander;
use crate::errors::any_type;
use crate::model::Definition;

/// For a definition that another derive may implement too. An impl for an unknown type conflicts with
/// none, and behind a projection rustc takes it to fit every type.
pub fn stand_in(definition: &Definition<'_>) -> TokenStream {
    let expander = Expander::new(definition);
    let (private, any, handle) = (expander.full_paths().1, any_type(), expander.unknown_handle());
    quote!(#handle impl #private::Definition for #private::Checked<fn(()) -> #any, 0> { type Kind = #any; })
}

impl Expander<'_, '_> {
    fn unknown_handle(&self) -> TokenStream {
        let (vis, handle, any) = (&self.definition.input.vis, self.handle(), any_type());
        quote!(#[doc(hidden)] #vis type #handle<'c> = #any;)
    }

    pub(super) fn fallback(&self) -> TokenStream {
        let (definition, (_, private)) = (self.definition, self.full_paths());
        let (ident, handle, any) = (definition.ident(), self.unknown_handle(), any_type());
        let (generics, arguments, bounds) = definition.input.generics.split_for_impl();
        let kind = definition.is_kind().then(|| {
            quote! {
                #handle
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
