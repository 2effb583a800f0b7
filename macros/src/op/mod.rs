//! `#[derive(Op)]`
//!
//! `keys` reads the attributes, `read` builds the `model`, `check` refuses what is wrong with it, and `expand`
//! writes the code. After an error only stand-ins are written, so that the generators never doubt their input.

mod check;
mod expand;
mod keys;
mod model;
mod native;
mod read;
mod signature;

use proc_macro2::TokenStream;
use syn::DeriveInput;

use crate::errors::Errors;

pub fn expand(input: &DeriveInput) -> TokenStream {
    let mut errors = Errors::default();
    let options = keys::of_struct(&input.attrs, &mut errors);
    let view = read::view_name(input, &options);
    let op = read::operation(input, options, &mut errors).filter(|_| errors.count() == 0);
    match op.and_then(|op| check::check(op, &mut errors)).filter(|_| errors.count() == 0) {
        Some(op) => expand::operation(&op),
        None => [errors.into_tokens(), expand::stand_ins(input, &view)].into_iter().collect(),
    }
}
