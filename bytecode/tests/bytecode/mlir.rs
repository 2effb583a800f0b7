//! The exchange of files with `mlir-opt-22`, which has to be on the `PATH`.

use std::io::Write;
use std::process::{Command, Stdio};

use attrium::BString;
use attrium::ir::{Module, ParseOptions};

use crate::{context, fixtures, printed, random, write_version};

const PRINT_ALL: [&str; 2] = ["--mlir-print-op-generic", "--mlir-print-debuginfo"];

fn mlir_opt(input: &[u8], flags: &[&str]) -> BString {
    let mut command = Command::new("mlir-opt-22");
    command.args(["--allow-unregistered-dialect", "--mlir-disable-threading"]).args(flags);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("this test needs `mlir-opt-22`");
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "mlir-opt refuses:\n{}", input.escape_ascii());
    output.stdout.into()
}

pub fn assert_mlir_reads(ctx: &attrium::Context, text: &str, version: u64) {
    let mut options = ParseOptions::default();
    options.file_name = "<stdin>";
    let file = write_version(&Module::parse_with(ctx, text, &options).unwrap(), version).unwrap();
    assert_eq!(mlir_opt(&file, &PRINT_ALL), mlir_opt(text.as_bytes(), &PRINT_ALL), "version {version}");
}

pub fn assert_reads_from_mlir(ctx: &attrium::Context, text: &str, version: u64) {
    let file = mlir_opt(text.as_bytes(), &["--emit-bytecode", &format!("--emit-bytecode-version={version}")]);
    let module = attrium_bytecode::read(ctx, &file).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(printed(&module), mlir_opt(&file, &PRINT_ALL), "version {version}");
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn both_directions_in_every_version() {
    for version in 0..=attrium_bytecode::LATEST_VERSION {
        assert_mlir_reads(&context(), fixtures::PROGRAM, version);
        let modules = (0..3).map(|seed| random::module(seed + 3 * version, version, "v.a"));
        for text in modules.chain([fixtures::BUILTINS.to_owned()]) {
            assert_mlir_reads(&context(), &text, version);
            assert_reads_from_mlir(&context(), &text, version);
        }
    }
}
