//! The importer answers any records with an error, or with a crate whose files are Rust and TOML.
//!
//! An input that starts with `{` is a dump. The lines of any other are the texts of [`dump`], so
//! that they are reached without keeping JSON well formed.
#![no_main]

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let [records, output] = ["records.json", "crate"].map(|name| folder.path().join(name));
    match input.first() {
        Some(b'{') => fs::write(&records, input).unwrap(),
        _ => fs::write(&records, dump(&String::from_utf8_lossy(input)).to_string()).unwrap(),
    }
    let arguments = ["attrium", "import", "--dialect", "d", "--output"].map(OsStr::new);
    let arguments = arguments.into_iter().chain([output.as_os_str(), records.as_os_str()]);
    if attrium_cli::Tool::new("attrium").run(arguments) == ExitCode::SUCCESS {
        assert_well_formed(&output);
    } else {
        assert!(!output.exists(), "a failed import left files");
    }
});

/// An enum, an attribute of three parameters and an operation, in the dialect `d`.
fn dump(texts: &str) -> Value {
    let mut lines = texts.lines();
    let mut text = || lines.next().unwrap_or_default();
    let reference = |name| json!({ "def": name });
    let mut dump = json!({
        "!instanceof": { "Dialect": ["D"], "AttrOrTypeDef": ["A"], "EnumInfo": ["E"], "Op": ["O"] },
        "D": { "!superclasses": ["Dialect"], "name": "d", "cppNamespace": "::d" },
        "A": {
            "!superclasses": ["AttrOrTypeDef", "AttrDef"], "dialect": reference("D"), "traits": [],
            "assemblyFormat": text(), "mnemonic": text(), "cppClassName": text(), "description": text(),
            "parameters": { "args": [[reference("P"), text()], [reference("Q"), text()], [reference("R"), text()]] },
            "cppBaseClassName": "::mlir::Attribute", "genVerifyDecl": 0,
            "hasCustomAssemblyFormat": 0, "skipDefaultBuilders": 0,
        },
        "E": {
            "!superclasses": ["EnumInfo", text()], "className": text(), "cppNamespace": "::d", "separator": text(),
            "enumerants": [reference("X"), reference("Y")],
        },
    });
    for (value, case) in ["X", "Y"].into_iter().enumerate() {
        dump[case] = json!({ "!superclasses": [], "symbol": text(), "str": text(), "value": value });
    }
    for parameter in ["P", "Q", "R"] {
        dump[parameter] =
            json!({ "!superclasses": ["AttrOrTypeParameter"], "cppType": text(), "defaultValue": text() });
    }
    let dag = |arguments: Value| json!({ "args": arguments });
    dump["O"] = json!({
        "!superclasses": ["Op", text()], "opDialect": reference("D"), "opName": text(), "assemblyFormat": text(),
        "arguments": dag(json!([[reference("T"), text()], [reference("U"), text()]])),
        "results": dag(json!([[reference("T"), text()]])), "traits": [reference("M"), reference("N")],
    });
    dump["T"] = json!({
        "!superclasses": ["TypeConstraint", text()], "predicate": reference("C"), "baseType": reference("T"),
        "cppType": text(), "builderCall": text(), "summary": text(),
    });
    dump["U"] = json!({
        "!superclasses": ["Attr"], "predicate": reference("C"), "storageType": text(), "defaultValue": text(),
        "constBuilderCall": text(),
    });
    dump["M"] = json!({
        "!superclasses": ["PredTrait", text()], "predicate": reference("C"), "lhs": text(), "rhs": text(),
        "transformer": text(),
    });
    dump["N"] = json!({ "!superclasses": [], "trait": text() });
    dump["C"] = json!({ "predExpr": text() });
    dump
}

fn assert_well_formed(path: &Path) {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|entry| assert_well_formed(&entry.unwrap().path()));
    }
    let text = fs::read_to_string(path).unwrap();
    match path.extension().and_then(OsStr::to_str) {
        Some("rs") => drop(syn::parse_file(&text).unwrap_or_else(|error| panic!("{error}\n{text}"))),
        Some("toml") => drop(text.parse::<toml::Table>().unwrap_or_else(|error| panic!("{error}\n{text}"))),
        _ => {}
    }
}
