//! Keeps the fixtures' dumps in step with their sources. They are cut down to what the importer reads.

use std::collections::BTreeMap;
use std::process::Command;

use expect_test::expect_file;
use serde_json::{Map, Value, json};

use crate::common::{fixture, run_in, tree};

const CLASSES: &[&str] = &["AttrOrTypeDef", "Dialect", "DialectType", "EnumInfo", "Op", "OpInterface"];
const FIELDS: &str = "!locs !superclasses alwaysOverriddenMethods arguments assemblyFormat attrForm baseAttr \
    baseInterfaces baseProperty baseType bitwidth builderCall children className comparator constBuilderCall \
    constraint convertToAttribute cppBaseClassName cppClassName cppInterfaceName cppNamespace cppStorageType cppType decorators \
    defaultValue dependentDialects description dialect effect effects elements enum enumerants extraClassDeclaration \
    genMnemonicAlias genSpecializedAttr genVerifyDecl hasCustomAssemblyFormat hasRegionVerifier hasVerifier \
    isOptional kind lhs mnemonic name opDialect opName parameters parser pattern predExpr predicate prefix \
    printBitEnumPrimaryGroups printBitEnumQuoted printer regions replacement results returnType rhs \
    segmentAttrName separator shaped skipDefaultBuilders storageType str successors suffix summary symbol trait traits \
    transformer useDefaultAttributePrinterParser useDefaultTypePrinterParser value valueType values verify";

fn output_of(program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program).current_dir(fixture("")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Drops all but the name from each reference to a record, and collects the names.
fn strip_references(value: &mut Value, names: &mut Vec<String>) {
    match value {
        Value::Array(elements) => elements.iter_mut().for_each(|element| strip_references(element, names)),
        Value::Object(members) => {
            members.retain(|key, _| key == "def" || key == "args");
            names.extend(members.get("def").and_then(Value::as_str).map(str::to_owned));
            members.values_mut().for_each(|member| strip_references(member, names));
        }
        _ => {}
    }
}

/// The definitions and the records that they lead to, one to a line.
fn cut_down(dump: &Value) -> String {
    let instances: Map<_, _> = CLASSES
        .iter()
        .map(|&class| (class.into(), dump["!instanceof"].get(class).cloned().unwrap_or(json!([]))))
        .collect();
    let roots = instances.values().flat_map(|names| names.as_array().unwrap());
    let mut names: Vec<_> = roots.map(|name| name.as_str().unwrap().to_owned()).collect();
    let mut records = BTreeMap::from([("!instanceof".to_owned(), instances)]);
    while let Some(name) = names.pop() {
        let mut record = dump[&name].as_object().unwrap().clone();
        record.retain(|key, value| !value.is_null() && FIELDS.split(' ').any(|field| field == key));
        // Only the last place orders the definitions, and MLIR's own code and prose only have to be there.
        let place = record["!locs"].as_array().unwrap().last().cloned().unwrap_or_default();
        let is_own =
            ["toy.td", "awkward.td", "busy.td"].iter().any(|file| place.as_str().unwrap_or("").starts_with(file));
        let is_of = |class: &str| dump[&name]["!superclasses"].as_array().unwrap().contains(&json!(class));
        record["!locs"] = json!([place]);
        if is_of("Interface") || !is_own && !is_of("EnumInfo") {
            record.retain(|key, _| key != "description" && key != "extraClassDeclaration");
        }
        for (key, code) in &mut record {
            let is_code = ["parser", "printer"].contains(&key.as_str()) && is_of("EnumParameter")
                || key == "parser" && is_of("Property");
            if is_code || key == "verify" && *code != json!("") {
                *code = json!("C++");
            }
        }
        record.values_mut().for_each(|value| strip_references(value, &mut names));
        records.insert(name, record);
    }
    let lines: Vec<_> = records.iter().map(|(name, record)| format!("{}: {}", json!(name), json!(record))).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

#[test]
#[ignore = "needs llvm-tblgen-22 and MLIR's .td files"]
fn the_dumps_are_current_and_import_as_whole_ones_do() {
    let include = output_of("llvm-config-22", &["--includedir"]);
    for (name, dialect) in [("toy", "toy"), ("awkward", "odd"), ("busy", "busy")] {
        let whole = output_of("llvm-tblgen-22", &["--dump-json", "-I", include.trim(), &format!("{name}.td")]);
        let small = cut_down(&whole.parse().unwrap());
        expect_file![fixture(&format!("{name}.json"))].assert_eq(&small);

        let [from_whole, from_small] = [whole, small].map(|dump| {
            let folder = tempfile::tempdir().unwrap();
            let outcome = run_in(folder.path(), &["-", "--dialect", dialect, "-o", "."], dump.as_bytes());
            (outcome, tree(folder.path()))
        });
        assert_eq!(from_whole.0.0, 0, "{}", from_whole.0.2);
        assert_eq!(from_whole, from_small);
    }
}
