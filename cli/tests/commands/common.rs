//! Running the command.

use std::path::Path;

use assert_cmd::Command;

/// The exit status, standard output and standard error of a run in `folder`.
pub fn run_in(folder: &Path, arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_attrium"));
    let output = command.current_dir(folder).args(arguments).env("NO_COLOR", "1").write_stdin(input).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().expect("no signal ends it"), stdout, stderr)
}

pub fn run(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    run_in(Path::new("."), arguments, input)
}
