//! Whatever parses as a module reads back from every form, and is still valid after folding.
#![no_main]

use attrium::BString;
use attrium::ir::{Module, PrintOptions};
use attrium_fuzz::{assert_placed, context, has_affine, printed};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let ctx = context();
    let mut module = match Module::parse(&ctx, input) {
        Ok(module) => module,
        Err(error) => return assert_placed(&error, input),
    };
    assert_reads_back(&module);
    match module.fold() {
        Ok(()) => module.verify().unwrap_or_else(|error| panic!("folding broke it: {error}\n{module}")),
        Err(error) => return assert!(error.message().contains("limit"), "{error}"),
    }
    assert_reads_back(&module);
});

fn assert_reads_back(module: &Module<'_>) {
    let Some(expected) = essence(module) else { return };
    for (generic, debug_info) in [(false, false), (true, false), (false, true)] {
        let mut options = PrintOptions::default();
        (options.generic, options.debug_info) = (generic, debug_info);
        let Some(text) = printed(|out| module.print_to(out, &options)) else { return };
        // In the same context, resources would be renamed.
        let ctx = context();
        let again = Module::parse(&ctx, &text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        if !has_affine(&text) {
            let found = essence(&again).unwrap_or_default();
            assert!(found == expected, "{expected}\nprints as\n{text}\nwhich reads back as\n{found}");
        }
    }
}

/// The form that leaves nothing to defaults or aliases.
fn essence(module: &Module<'_>) -> Option<BString> {
    let mut options = PrintOptions::default();
    (options.generic, options.local_scope) = (true, true);
    printed(|out| module.print_to(out, &options))
}
