//! Whatever parses as an attribute prints, and reads back as the same value.
#![no_main]

use attrium::Handle;
use attrium::asm::PrintOptions;
use attrium::bstr::ByteSlice;
use attrium_fuzz::{assert_placed, context, has_affine, printed};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let ctx = context();
    let attr = match ctx.parse_attr(input) {
        Ok(attr) => attr,
        Err(error) => return assert_placed(&error, input),
    };
    for hex_elements_above in [None, Some(1)] {
        let mut options = PrintOptions::default();
        options.hex_elements_above = hex_elements_above;
        let Some(text) = printed(|out| attr.print_to(out, &options)) else { return };
        let again = ctx.parse_attr(&text).unwrap_or_else(|error| panic!("{error}: {text}"));
        if has_affine(&text) {
            continue;
        }
        // Each parse gives a distinct attribute a new identity.
        assert!(again == attr || text.contains_str("distinct["), "{text} reads back as another value, {again}");
        assert_eq!(printed(|out| again.print_to(out, &options)), Some(text));
    }
});
