//! Reading the inputs, and printing the report. A path of `-` is the standard input.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use crate::failure::{Failure, Outcome};

/// What messages call an input.
pub(crate) fn display_name(path: &Path) -> String {
    if path.as_os_str() == "-" { "<stdin>".to_owned() } else { path.display().to_string() }
}

/// Bytes that are not UTF-8, as in a comment, become U+FFFD.
pub(crate) fn read_unicode(path: &Path) -> Outcome<String> {
    let (name, mut bytes) = (display_name(path), Vec::new());
    let read = if path.as_os_str() == "-" {
        io::stdin().read_to_end(&mut bytes)
    } else {
        fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes))
    };
    read.map_err(|error| Failure::read(Path::new(&name), &error))?;
    if bytes.starts_with(b"ML\xEFR") {
        return Err(Failure::new(format_args!("{name} is MLIR bytecode, which defines no dialect")));
    }
    Ok(String::from_utf8_lossy(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes)).into_owned())
}

/// A reader that has gone, as `head` does, is no fault.
pub(crate) fn print(text: &str) -> Outcome {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::write(Path::new("the standard output"), &error))
        }
        _ => Ok(()),
    }
}
