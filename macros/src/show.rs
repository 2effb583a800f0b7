//! Prints the expansion of one item, for whoever debugs a derive.

use proc_macro2::{Ident, TokenStream};

/// Writes `expansion` to standard error if the variable `ATTRIUM_EXPAND` holds the item's name.
pub fn if_asked(name: &Ident, expansion: TokenStream) -> TokenStream {
    if std::env::var("ATTRIUM_EXPAND").is_ok_and(|wanted| name == &wanted) {
        eprintln!("{expansion}");
    }
    expansion
}
