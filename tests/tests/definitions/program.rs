//! A program made of many definitions, less those that do not compile.

use std::collections::BTreeMap;

use attrium_tests::scratch::Package;

/// What a program printed, and why each case that was left out of it was refused.
pub struct Outcome {
    pub output: String,
    pub refusals: BTreeMap<usize, String>,
}

/// Each case is one line of items, among them `pub fn run(case: usize)`.
pub fn run(name: &str, cases: &[String]) -> Outcome {
    let package =
        Package::new(env!("CARGO_TARGET_TMPDIR"), name, &format!("[[bin]]\nname = {name:?}\npath = \"main.rs\""));
    package.write("parts.rs", include_str!("parts.rs"));
    let mut refusals = BTreeMap::new();
    loop {
        let kept: Vec<_> = (0..cases.len()).filter(|case| !refusals.contains_key(case)).collect();
        package.write("main.rs", &source(cases, &kept));
        let errors = package.errors();
        if errors.is_empty() {
            break;
        }
        for error in errors {
            let case = kept.get(error.line - 1).filter(|_| error.file.ends_with("main.rs"));
            refusals.entry(*case.unwrap_or_else(|| panic!("outside any case: {error:?}"))).or_insert(error.message);
        }
    }
    let ran = package.cargo(&["run"]);
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    Outcome { output: String::from_utf8(ran.stdout).unwrap(), refusals }
}

fn source(cases: &[String], kept: &[usize]) -> String {
    let module = |&case: &usize| format!("#[allow(unused)] mod case{case} {{ use crate::*; {} }}\n", cases[case]);
    let modules: String = kept.iter().map(module).collect();
    let calls: String = kept.iter().map(|case| format!("case{case}::run({case});")).collect();
    format!("{modules}mod parts;\npub use {{attrium::prelude::*, parts::*}};\nfn main() {{ {calls} }}\n")
}
