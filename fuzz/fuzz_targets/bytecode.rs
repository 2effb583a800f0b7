//! Whatever reads as bytecode is written again without loss, or refused with advice.

#![no_main]

use attrium::BString;
use attrium::ir::{Module, PrintOptions};
use attrium_fuzz::{context, has_affine, printed};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let ctx = context();
    let module = match attrium_bytecode::read(&ctx, input) {
        Ok(module) => module,
        Err(error) => return assert!(error.span().is_none_or(|span| span.end <= input.len()), "{error}"),
    };
    let Some(expected) = whole(&module) else { return };
    let file = match attrium_bytecode::write(&module) {
        Ok(file) => file,
        Err(error) => {
            return assert!(["as text", "limit"].iter().any(|word| error.message().contains(word)), "{error}");
        }
    };
    // In the same context, resources would be renamed.
    let ctx = context();
    let again = attrium_bytecode::read(&ctx, file).unwrap_or_else(|error| panic!("{error}\n{expected}"));
    let found = whole(&again).unwrap_or_default();
    assert!(found == expected || has_affine(&expected), "{expected}\nreads back as\n{found}");
});

fn whole(module: &Module<'_>) -> Option<BString> {
    let mut options = PrintOptions::default();
    (options.generic, options.debug_info) = (true, true);
    printed(|out| module.print_to(out, &options))
}
