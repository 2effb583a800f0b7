//! What the importer writes, and what it leaves alone.

use std::fs;

use expect_test::expect_file;
use serde_json::json;

use crate::common::{fixture, tree};
use crate::folder::{AWKWARD, BUSY, Folder, TOY};

#[test]
fn the_sources_and_the_report_are_as_expected() {
    for (arguments, modules) in [(TOY, &["toy"][..]), (AWKWARD, &["odd", "async_dialect"]), (BUSY, &["busy"])] {
        let folder = Folder::new();
        let is_own = |path: &String| modules.iter().any(|module| path.starts_with(module)) && !path.ends_with('/');
        for (path, text) in tree(&fixture("imported")).iter().filter(|(path, _)| is_own(path)) {
            if path.contains('/') && !path.contains("generated") {
                folder.write(&format!("out/src/{path}"), text);
            }
        }
        expect_file![fixture(&format!("imported/{}.txt", modules[0]))].assert_eq(&folder.import(arguments));
        for (path, text) in tree(&folder.0.path().join("out/src")).iter().filter(|(path, _)| is_own(path)) {
            expect_file![fixture(&format!("imported/{path}"))].assert_eq(text);
        }
    }
}

#[test]
fn the_order_and_repetition_of_arguments_do_not_matter() {
    let [first, second] = [
        "toy.json awkward.json --dialect toy --dialect odd -o out",
        "awkward.json toy.json awkward.json --dialect odd --dialect toy --dialect odd -o out",
    ]
    .map(|arguments| {
        let folder = Folder::new();
        (folder.import(arguments), folder.written())
    });
    assert_eq!(first, second);
}

#[test]
fn a_second_import_rewrites_only_the_importers_files() {
    let folder = Folder::new();
    assert!(folder.import(TOY).contains("fn parse_percent<'c>(p: &mut OpParser<'c>) -> Result<i32>"));
    assert!(
        folder.import(TOY).ends_with("out is up to date.\n") && folder.import(&format!("{TOY} --check")).is_empty()
    );
    for name in ["Cargo.toml", "src/lib.rs", "src/toy/table.toml"] {
        folder.write(&format!("out/{name}"), folder.read(&format!("out/{name}")) + "\n\n");
    }
    folder.write("out/examples/tool.rs", "mine");
    folder.write("out/src/toy/mod.rs", fs::read(fixture("imported/toy/mod.rs")).unwrap());
    let before = folder.written();

    folder.refuses(&format!("{TOY} --check"), "out of date: out/src/toy/generated/ops.rs;");
    assert!(!folder.import(&format!("{TOY} --force")).contains("Percent"));
    let changed: Vec<_> = folder.written().into_iter().filter(|(path, text)| before[path] != *text).collect();
    assert!(matches!(&*changed, [(path, text)] if path.ends_with("ops.rs") && text.contains("custom<Percent>")));

    folder.write("toy.json", folder.read("toy.json").replace(r#""Op":["Toy_AllocOp","Toy_ScaleOp"]"#, r#""Op":[]"#));
    folder.refuses(&format!("{TOY} --check"), "ops.rs");
    folder.import(TOY);
    assert!(
        folder
            .written()
            .keys()
            .filter(|path| path.contains("generated/"))
            .eq(["src/toy/generated/", "src/toy/generated/mod.rs"])
    );
}

#[test]
fn a_file_that_the_importer_did_not_write_is_kept() {
    let folder = Folder::new();
    folder.write("out/src/toy/generated/ops.rs", "mine");
    folder.refuses(TOY, "ops.rs was not written by the importer; `--force` overwrites it");
    folder.import(&format!("{TOY} --force"));
    assert!(folder.generated("toy", "ops").contains("pub struct Scale"));

    folder.write("old/src/toy.rs", "mine");
    folder.refuses("toy.json --dialect toy -o old --force", "toy.rs is in the way of the dialect's folder");
}

#[test]
fn a_further_dialect_joins_the_crate_and_its_tool() {
    let folder = Folder::new();
    folder.import(TOY);
    assert!(folder.import(BUSY).contains("Add `pub mod busy;` to src/lib.rs."));
    let tool = folder.read("out/examples/tool.rs");
    assert!(
        ["attrium::ir::Func", "toy_dialect::toy::ToyDialect", "toy_dialect::busy::BusyDialect"]
            .iter()
            .all(|it| tool.contains(it))
    );
}

#[test]
fn the_crate_depends_on_the_tools_source_a_checkout_or_a_repository() {
    let manifest = |flags: &str| {
        let folder = Folder::new();
        ["here/runtime/Cargo.toml", "here/cli/Cargo.toml"].iter().for_each(|name| folder.write(name, ""));
        folder.import(&format!("{TOY}{flags}"));
        folder.read("out/Cargo.toml").parse::<toml::Table>().unwrap()
    };
    let runtime =
        |flags| manifest(flags)["dependencies"]["attrium"]["path"].as_str().map(std::path::PathBuf::from).unwrap();
    assert_eq!(runtime(""), fixture("../../../runtime").canonicalize().unwrap());
    assert!(runtime(" --path here").ends_with("here/runtime") && runtime(" --path here").is_absolute());
    assert_eq!(manifest(" --name tiles")["package"]["name"].as_str(), Some("tiles"));
    let url = "https://example.com/\"}\n[evil]\\";
    assert_eq!(manifest(&format!(" --git {url}"))["dev-dependencies"]["attrium-cli"]["git"].as_str(), Some(url));
    Folder::new().refuses(&format!("{TOY} --path here"), "here is not a checkout of Attrium");
}

#[test]
fn a_kind_of_another_crate_is_referred_to() {
    let folder = Folder::new();
    assert!(folder.import(AWKWARD).contains("the attribute `#far.distant`, from `--dialect` or `--uses`"));
    folder.import("awkward.json --dialect far -o far");
    let report = folder.import(&format!("{AWKWARD} --uses far"));
    assert!(!report.contains("#far.distant") && report.contains("Add `far-dialect = { path = "), "{report}");
    let source = folder.generated("odd", "mod");
    assert!(
        source.contains("far_dialect::far::FarDialect") && source.contains("Option<far_dialect::far::DistantAttr<'c>>")
    );
    assert!(folder.read("out/examples/tool.rs").contains("far_dialect::far::FarDialect"));
}

#[test]
fn a_shipped_dialect_is_referred_to_unless_its_namesake_is_imported() {
    let with_shipped = || {
        Folder::with_toy(|dump| {
            dump["Toy_Dialect"]["dependentDialects"] = json!(["::mlir::math::MathDialect", "scf::SCFDialect"]);
            dump["TileAttr"]["parameters"]["args"][0][0] = json!("::mlir::gpu::DimensionAttr");
        })
    };
    let folder = with_shipped();
    folder.import(TOY);
    assert!(folder.generated("toy", "mod").contains("use attrium_dialects::gpu::{DimensionAttr, GpuDialect};"));
    assert!(folder.read("out/Cargo.toml").contains(r#"features = ["gpu", "math", "scf"]"#));
    assert!(folder.read("out/examples/tool.rs").contains("attrium_dialects::math::MathDialect"));

    // The shipped `math` needs the shipped `arith`.
    let folder = with_shipped();
    folder.write("toy.json", folder.read("toy.json").replace(r#""name":"toy""#, r#""name":"arith""#));
    folder.import("toy.json --dialect arith -o out");
    let tool = folder.read("out/examples/tool.rs");
    assert!(tool.contains("arith_dialect::arith::") && !tool.contains("math") && !tool.contains("attrium_arith"));
}

#[test]
fn the_records_prose_can_be_left_out() {
    let folder = Folder::new();
    let all = || folder.written().into_values().collect::<String>();
    let prose = ["A block of a matrix", "Multiplies by a percentage", "it gives the content", "it has room"];
    folder.import(&format!("{TOY} busy.json --dialect busy"));
    assert!(prose.iter().all(|words| all().contains(words)));
    folder.import(&format!("{TOY} busy.json --dialect busy --no-prose"));
    assert!(!prose.iter().any(|words| all().contains(words)));
}

#[test]
fn a_run_that_fails_halfway_puts_the_old_files_back() {
    let folder = Folder::new();
    ["out/src/toy/generated/mod.rs", "out/examples"].iter().for_each(|name| folder.write(name, "// mine"));
    folder.refuses(&format!("{TOY} --force"), "cannot write out: ");
    folder.refuses("toy.json --dialect toy -o out/examples/deeper", "cannot write out/examples/deeper: ");
    folder.write("other/src/toy/generated/mod.rs/inner", "mine");
    folder.refuses("toy.json --dialect toy -o other --force", "mod.rs is a directory");
}

#[cfg(target_os = "linux")]
#[test]
fn no_crate_is_left_without_its_report() {
    let folder = Folder::new();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_attrium-import"));
    command.current_dir(&folder.0).args(TOY.split(' ')).stdout(fs::File::create("/dev/full").unwrap());
    let output = command.output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("No space left"));
    assert!(!folder.0.path().join("out").exists());
}

#[cfg(unix)]
#[test]
fn a_link_in_a_files_place_is_not_written_through() {
    let folder = Folder::new();
    ["outside", "out/src/toy/generated/keep"].iter().for_each(|name| folder.write(name, "mine"));
    std::os::unix::fs::symlink("../../../../outside", folder.0.path().join("out/src/toy/generated/ops.rs")).unwrap();
    folder.import(&format!("{TOY} --force"));
    assert_eq!(folder.read("outside"), "mine");
}

#[test]
fn no_name_places_a_file_outside_the_directory() {
    for name in ["../escape", "/escape", "a/b", "a\\b", "..", "", "a\nb"] {
        let folder = Folder::with_toy(|dump| dump["Toy_Dialect"]["name"] = json!(name));
        folder.refuses(&format!("toy.json -o out --dialect={name}"), "cannot be imported: a dialect's name is");
    }
    let folder = Folder::with_toy(|dump| dump["Toy_Dialect"]["name"] = json!("lib"));
    assert_eq!(folder.run("toy.json -o out --dialect lib --name ../up").0, 2);
    folder.import("toy.json -o out --dialect lib");
    assert!(folder.read("out/src/lib.rs").contains("pub mod lib_dialect;"));
}
