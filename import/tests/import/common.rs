//! Running the command, and looking at what it leaves.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use attrium::Context;

/// With the dialects of the fixtures.
pub fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<attrium::ir::Func>();
    ctx.load::<crate::toy::ToyDialect>();
    ctx.load::<crate::odd::OddDialect>();
    ctx.load::<crate::busy::BusyDialect>();
    ctx
}

/// The exit status, standard output and standard error of a run in `folder`.
pub fn run_in(folder: &Path, arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_attrium-import"));
    let output = command.current_dir(folder).args(arguments).env("NO_COLOR", "1").write_stdin(input).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().expect("no signal ends it"), stdout, stderr)
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// Everything below a folder, by its path within it. A directory has no text.
pub fn tree(folder: &Path) -> BTreeMap<String, String> {
    let mut entries = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            entries.extend(tree(&entry.path()).into_iter().map(|(path, text)| (format!("{name}/{path}"), text)));
            entries.insert(name + "/", String::new());
        } else {
            entries.insert(name, String::from_utf8_lossy(&fs::read(entry.path()).unwrap()).into_owned());
        }
    }
    entries
}
