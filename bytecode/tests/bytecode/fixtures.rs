//! Files that have been written once, and have to open in every later release. Never write them again.

use attrium::ir::Module;

use crate::{assert_trip, context, printed};

pub const BUILTINS: &str = include_str!("../fixtures/builtins.mlir");
pub const PROGRAM: &str = include_str!("../fixtures/program.mlir");
pub const CARRIED: &str = include_str!("../fixtures/carried.mlir");

/// Each with the text that it was written from, read from the standard input.
pub const FILES: &[(&[u8], &str)] = &[
    (include_bytes!("../fixtures/builtins.mlirbc"), BUILTINS),
    (include_bytes!("../fixtures/carried.mlirbc"), CARRIED),
    (include_bytes!("../fixtures/program.mlirbc"), PROGRAM),
    (include_bytes!("../fixtures/program.v0.mlirbc"), PROGRAM),
    (include_bytes!("../fixtures/program.v4.mlirbc"), PROGRAM),
];

#[test]
fn stored_files_open() {
    let mut options = attrium::ir::ParseOptions::default();
    options.file_name = "<stdin>";
    for (file, text) in FILES {
        let expected = printed(&Module::parse_with(&context(), text, &options).unwrap());
        assert_eq!(printed(&attrium_bytecode::read(&context(), file).unwrap()), expected);
    }
}

#[test]
fn every_version_makes_the_trip() {
    for version in 0..=attrium_bytecode::LATEST_VERSION {
        assert_trip(context, BUILTINS, version);
        assert_trip(context, PROGRAM, version);
    }
    assert_trip(context, CARRIED, 5);
}
