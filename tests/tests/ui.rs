//! Each file in `ui/` makes a mistake. A comment `//~ text` marks the line that must get the one
//! error for it, and gives a part of the message: Attrium's words, or the code of an error of rustc's.

use std::fs;
use std::path::{Path, PathBuf};

use attrium_tests::scratch::Package;

fn entries(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

#[test]
fn each_mistake_gets_one_error_on_its_line() {
    let kinds = entries(Path::new(env!("CARGO_MANIFEST_DIR")).join("ui"));
    let mut cases: Vec<_> = kinds.flat_map(entries).filter(|file| file.extension().unwrap() == "rs").collect();
    cases.sort();
    let binary = |(index, case)| format!("[[bin]]\nname = \"ui-{index}\"\npath = {case:?}\n");
    let binaries: String = cases.iter().enumerate().map(binary).collect();
    let errors = Package::new(env!("CARGO_TARGET_TMPDIR"), "ui", &binaries).errors();

    let mut failures = Vec::new();
    let mut marked = 0;
    for case in &cases {
        let source = fs::read_to_string(case).unwrap();
        let marks: Vec<_> =
            source.lines().zip(1..).filter_map(|(text, line)| Some((line, text.split_once("//~ ")?.1))).collect();
        let mut found: Vec<_> = errors.iter().filter(|error| error.file == *case).collect();
        found.sort_by_key(|error| error.line);
        let fit =
            found.iter().zip(&marks).all(|(error, (line, text))| error.line == *line && error.message.contains(text));
        if marks.is_empty() || marks.len() != found.len() || !fit {
            failures.push(format!("{}: expected {marks:?}, found {found:#?}", case.display()));
        }
        marked += marks.len();
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert_eq!(errors.len(), marked, "an error points outside its case");
}

/// `TRYBUILD=overwrite` records the messages anew.
#[rustversion::attr(not(stable(1.95)), ignore = "other compilers word their part of the messages differently")]
#[test]
fn messages_are_as_recorded() {
    trybuild::TestCases::new().compile_fail("ui/*/*.rs");
}
