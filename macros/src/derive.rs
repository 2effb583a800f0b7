//! The stages of a derive, in order.

use proc_macro2::TokenStream;
use syn::DeriveInput;

use crate::errors::Errors;
use crate::model::Derive;
use crate::{check, expand, format, read};

pub fn expand(input: &DeriveInput, derive: Derive) -> TokenStream {
    let mut errors = Errors::default();
    let mut definition = read::definition(input, derive, &mut errors);
    check::definition(&mut definition, &mut errors);
    format::resolve(&mut definition, &mut errors);
    check::hooks(&definition, &mut errors);
    let mut output = expand::definition(&definition);
    output.extend(errors.into_tokens());
    output
}
