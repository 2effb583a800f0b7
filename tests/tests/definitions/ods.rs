//! What MLIR prints for a format, found by building a dialect with `mlir-tblgen` and a C++ compiler.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::generate::Body;

const LLVM: &str = "/usr/lib/llvm-22";

const DIALECT: &str = r#"include "mlir/IR/AttrTypeBase.td"
def D : Dialect { let name = "d"; let cppNamespace = "d"; let useDefaultAttributePrinterParser = 1; }
"#;

/// The values of the fields, with each combination of the optional ones at their default.
pub fn values(body: &Body) -> Vec<String> {
    let arguments = |absent: u32| {
        let value = |index: usize| if absent >> index & 1 == 1 { 0 } else { index + 1 };
        (0..body.fields.len()).map(|index| value(index).to_string()).collect::<Vec<_>>().join(", ")
    };
    let is_possible = |absent: &u32| {
        body.fields.iter().enumerate().all(|(index, field)| field.is_optional || absent >> index & 1 == 0)
    };
    (0..1 << body.fields.len()).filter(is_possible).map(arguments).collect()
}

/// Whether `mlir-tblgen` takes the format.
pub fn accepts(folder: &Path, body: &Body) -> bool {
    fs::write(folder.join("d.td"), DIALECT.to_owned() + &record(0, body)).unwrap();
    tblgen(folder, "gen-attrdef-defs")
}

/// A line `case(values) text` for each value that MLIR reads back. The mnemonic is `c` and the case.
pub fn texts(folder: &Path, bodies: &[Body]) -> String {
    let records: String = bodies.iter().enumerate().map(|(case, body)| record(case, body)).collect();
    fs::write(folder.join("d.td"), DIALECT.to_owned() + &records).unwrap();
    let calls = bodies.iter().enumerate().flat_map(|(case, body)| {
        let call = move |values| format!("show(\"{case}({values})\", d::C{case}Attr::get(&context, {values}));\n");
        values(body).into_iter().map(call)
    });
    fs::write(folder.join("calls.inc"), calls.collect::<String>()).unwrap();
    let actions = ["gen-dialect-decls", "gen-dialect-defs", "gen-attrdef-decls", "gen-attrdef-defs"];
    build_and_run(folder, &actions, include_str!("ods.cpp"))
}

/// What a program prints that includes the code which some generators make of `d.td`.
pub fn build_and_run(folder: &Path, actions: &[impl AsRef<str>], program: &str) -> String {
    for action in actions.iter().map(AsRef::as_ref) {
        assert!(tblgen(folder, action), "{action} failed");
    }
    fs::write(folder.join("main.cpp"), program).unwrap();

    let mut compiler = Command::new("g++");
    compiler.current_dir(folder).args(["-std=c++17", "-w", "main.cpp", "-lMLIR", "-lLLVM"]);
    compiler.args([format!("-I{LLVM}/include"), format!("-L{LLVM}/lib"), format!("-Wl,-rpath,{LLVM}/lib")]);
    assert!(compiler.status().unwrap().success());
    let ran = Command::new(folder.join("a.out")).current_dir(folder).output().unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    String::from_utf8(ran.stdout).unwrap()
}

fn record(case: usize, body: &Body) -> String {
    let parameters = body.fields.iter().map(|field| match field.is_optional {
        true => format!("DefaultValuedParameter<\"int\", \"0\">:${}", field.name),
        false => format!("\"int\":${}", field.name),
    });
    let (parameters, format) = (parameters.collect::<Vec<_>>().join(", "), &body.format);
    format!(
        "def C{case} : AttrDef<D, \"C{case}\"> {{ let mnemonic = \"c{case}\"; \
         let parameters = (ins {parameters}); let assemblyFormat = {format:?}; }}\n"
    )
}

/// Whether a generator takes `d.td`.
pub fn tblgen(folder: &Path, action: &str) -> bool {
    let mut tblgen = Command::new("mlir-tblgen-22");
    tblgen.current_dir(folder).args(["d.td", &format!("-{action}"), &format!("-I{LLVM}/include")]);
    tblgen.args(["-o", &format!("{action}.inc")]).output().unwrap().status.success()
}
