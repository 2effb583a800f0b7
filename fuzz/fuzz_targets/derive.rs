//! The macros answer any input with Rust code or a compile error, and never panic.
//!
//! An input that starts with `#` is an item to derive for, one that starts with `pub` is the body of
//! `dialect!`, and any other is a format string.
#![no_main]

use attrium_expand::Derive;
use proc_macro2::TokenStream;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Ok(text) = str::from_utf8(input) else { return };
    if text.starts_with('#') {
        let Ok(item) = text.parse::<TokenStream>() else { return };
        for derive in [Derive::Attribute, Derive::Type, Derive::Parameter] {
            assert_is_rust(&attrium_expand::derive(item.clone(), derive));
        }
        assert_is_rust(&attrium_expand::op(item));
    } else if text.starts_with("pub") {
        let Ok(tokens) = text.parse() else { return };
        assert_is_rust(&attrium_expand::dialect(tokens));
    } else {
        assert_is_rust(&attrium_expand::derive(with_format(text), Derive::Attribute));
    }
});

/// A struct with the fields that a format string mentions.
fn with_format(format: &str) -> TokenStream {
    let fields = [
        ("$a", quote::quote!(a: i32)),
        ("$b", quote::quote!(b: Option<Attr<'c>>)),
        ("$c", quote::quote!(#[attr(default = 2, rename = "C")] c: u8)),
        ("$d", quote::quote!(d: &'c [i64])),
        ("$e", quote::quote!(#[attr(flag)] e: bool)),
        ("$f", quote::quote!(#[attr(self_type)] f: Ty<'c>)),
    ];
    let fields = fields.iter().filter(|(variable, _)| format.contains(variable)).map(|(_, field)| field);
    quote::quote! {
        #[attr(mnemonic = "x", format = #format)]
        struct X<'c> { #(#fields),* }
    }
}

fn assert_is_rust(output: &TokenStream) {
    if let Err(error) = syn::parse2::<syn::File>(output.clone()) {
        assert!(output.to_string().contains("compile_error"), "{error}: {output}");
    }
}
