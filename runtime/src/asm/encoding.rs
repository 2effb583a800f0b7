//! Telling text that an editor or a shell has saved in a wide encoding.

use crate::{Error, Result};

/// Checks the first four bytes of a text for UTF-16 and UTF-32, which cannot be read. The parser
/// does so by itself; this is for a program that splits its input first.
///
/// ```
/// let error = attrium::asm::check_encoding(b"\xFF\xFEu\0n\0i\0t\0").unwrap_err();
/// assert_eq!(error.message(), "the text is in UTF-16LE; save it as UTF-8");
/// ```
///
/// # Errors
///
/// One that names the encoding.
pub fn check_encoding(text: &[u8]) -> Result<()> {
    // Without a byte order mark, the zeros of the first ASCII characters tell.
    let encoding = match text {
        [b'M', b'L', 0xEF, b'R', ..] => {
            return Err(Error::new("this is MLIR bytecode, which `attrium_bytecode::read` reads").at(0..0));
        }
        [0xFF, 0xFE, 0, 0, ..] | [1..=0xFF, 0, 0, 0, ..] => "UTF-32LE",
        [0, 0, 0xFE, 0xFF, ..] | [0, 0, 0, 1..=0xFF, ..] => "UTF-32BE",
        [0xFF, 0xFE, ..] | [1..=0xFF, 0, 1..=0xFF, 0, ..] => "UTF-16LE",
        [0xFE, 0xFF, ..] | [0, 1..=0xFF, 0, 1..=0xFF, ..] => "UTF-16BE",
        _ => return Ok(()),
    };
    Err(Error::new(format_args!("the text is in {encoding}; save it as UTF-8")).at(0..0))
}
