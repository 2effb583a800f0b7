//! Reading the input and writing the output. A path of `-` is the standard stream.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::failure::{Failure, Outcome};

const BYTECODE_MAGIC: &[u8] = b"ML\xEFR";

pub(crate) fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What diagnostics call an input.
pub(crate) fn display_name(path: &Path) -> String {
    if is_standard(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

/// All of an input, which is meant to be text.
pub(crate) fn read(path: &Path) -> Outcome<Vec<u8>> {
    let mut text = Vec::new();
    let read = if is_standard(path) {
        io::stdin().read_to_end(&mut text)
    } else {
        File::open(path).and_then(|mut file| file.read_to_end(&mut text))
    };
    let name = display_name(path);
    read.map_err(|error| Failure::read(Path::new(&name), &error))?;
    refuse_bytecode(&name, &text).map(|()| text)
}

pub(crate) fn refuse_bytecode(name: &str, start: &[u8]) -> Outcome {
    if start.starts_with(BYTECODE_MAGIC) {
        return Err(Failure::new(format_args!(
            "{name} is MLIR bytecode, and only text is read; `mlir-opt FILE` converts it"
        )));
    }
    Ok(())
}

/// Writes all of `contents`, or leaves a file as it was.
pub(crate) fn write(path: &Path, contents: &[u8]) -> Outcome {
    if is_standard(path) {
        let mut stdout = io::stdout().lock();
        return stdout.write_all(contents).and_then(|()| stdout.flush()).map_err(Failure::stdout);
    }
    replace(path, contents).map_err(|error| Failure::write(path, &error))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe has no contents to lose, and must not be renamed over.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    let target = if old.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    // `File::create_new` gives the permissions of an ordinary new file, not those of a temporary one.
    let mut new =
        tempfile::Builder::new().make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?;
    new.as_file_mut().write_all(contents)?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.persist(target).map(drop).map_err(|failure| failure.error)
}
