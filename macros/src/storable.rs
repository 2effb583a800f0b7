//! `#[derive(Storable)]`: a struct whose fields a context can hold.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput};

/// The impl is sound for any input, since it asks the same of every field. `#[storable(path)]`
/// gives the path of the runtime, which is otherwise `crate`.
pub fn expand(input: &DeriveInput) -> syn::Result<TokenStream> {
    let Data::Struct(data) = &input.data else {
        return Err(syn::Error::new_spanned(&input.ident, "expected a struct"));
    };
    let krate = match input.attrs.iter().find(|attribute| attribute.path().is_ident("storable")) {
        Some(attribute) => attribute.meta.require_list()?.tokens.clone(),
        None => quote!(crate),
    };
    let (ident, types) = (&input.ident, data.fields.iter().map(|field| &field.ty));
    let (generics, arguments, _) = input.generics.split_for_impl();
    Ok(quote! {
        #[automatically_derived]
        unsafe impl #generics #krate::__private::Storable for #ident #arguments
        where
            #(#types: #krate::__private::Storable,)*
        {}
    })
}
