//! The stages of a derive, in order.

use attrium_grammar::Arena;
use proc_macro2::TokenStream;
use syn::DeriveInput;

use crate::errors::Errors;
use crate::model::Derive;
use crate::{check, expand, format, read};

pub fn expand(input: &DeriveInput, derive: Derive) -> TokenStream {
    if let Some(error) = check::mnemonic_of_other_derive(input, derive) {
        let stand_in = expand::stand_in(&read::definition(input, derive, &mut Errors::default()));
        return [stand_in, error.into_compile_error()].into_iter().collect();
    }
    let (arena, mut errors) = (Arena::new(), Errors::default());
    let mut definition = read::definition(input, derive, &mut errors);
    check::definition(&mut definition, &mut errors);
    format::resolve(&mut definition, &arena, &mut errors);
    check::hooks(&definition, &mut errors);
    let mut output = expand::definition(&definition);
    output.extend(errors.into_tokens());
    output
}
