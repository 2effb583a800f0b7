//! `attrium import`: what it writes, and what it leaves alone.

use std::collections::BTreeMap;
use std::fs;

use expect_test::expect_file;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{fixture, run_in, tree};

const TOY: &str = "toy.json --dialect toy -o out";
const AWKWARD: &str = "awkward.json --dialect odd --dialect async -o out";

/// A folder that starts with the fixtures' dumps in it.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        ["toy.json", "awkward.json"].iter().for_each(|name| folder.write(name, fs::read(fixture(name)).unwrap()));
        folder
    }

    /// With `toy.json` changed.
    fn with_toy(change: impl FnOnce(&mut Value)) -> Self {
        let folder = Self::new();
        let mut dump = folder.read("toy.json").parse().unwrap();
        change(&mut dump);
        folder.write("toy.json", dump.to_string());
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, contents)).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn written(&self) -> BTreeMap<String, String> {
        tree(&self.0.path().join("out"))
    }

    fn run(&self, arguments: &str) -> (i32, String, String) {
        run_in(self.0.path(), &arguments.split(' ').collect::<Vec<_>>(), b"")
    }

    /// The report of a run that succeeds.
    #[track_caller]
    fn import(&self, arguments: &str) -> String {
        let (status, report, stderr) = self.run(arguments);
        assert_eq!((status, &*stderr), (0, ""));
        report
    }

    /// Checks that a run fails with this in its message, and changes nothing.
    #[track_caller]
    fn refuses(&self, arguments: &str, message: &str) {
        let before = tree(self.0.path());
        let (status, stdout, stderr) = self.run(arguments);
        assert!(status == 1 && stdout.is_empty() && stderr.contains(message) && stderr.len() < 600, "{stderr}");
        assert_eq!(tree(self.0.path()), before);
    }
}

#[test]
fn the_sources_and_the_report_are_as_expected() {
    for (arguments, modules) in [(TOY, &["toy"][..]), (AWKWARD, &["odd", "async_dialect"])] {
        let folder = Folder::new();
        expect_file![fixture(&format!("expected/{}.txt", modules[0]))].assert_eq(&folder.import(arguments));
        for module in modules {
            expect_file![fixture(&format!("expected/{module}.rs"))]
                .assert_eq(&folder.read(&format!("out/src/{module}.rs")));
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
    let files = ["Cargo.toml", "examples/", "examples/tool.rs", "src/", "src/lib.rs", "src/odd.rs", "src/toy.rs"];
    assert!(first.1.keys().eq(files));
}

#[test]
fn the_crate_depends_on_a_version_a_checkout_or_a_repository() {
    let folder = Folder::new();
    let manifest = |flags: &str| {
        folder.import(&format!("{TOY} --force{flags}"));
        folder.read("out/Cargo.toml").parse::<toml::Table>().unwrap()
    };
    assert_eq!(manifest("")["dependencies"]["attrium"]["version"].as_str(), Some(env!("CARGO_PKG_VERSION")));
    assert_eq!(manifest(" --name tiles")["package"]["name"].as_str(), Some("tiles"));
    let url = "https://example.com/\"}\n[evil]\\";
    assert_eq!(manifest(&format!(" --git {url}"))["dev-dependencies"]["attrium-cli"]["git"].as_str(), Some(url));

    folder.refuses(&format!("{TOY} --force --path here"), "here is not a checkout of Attrium");
    ["here/runtime/Cargo.toml", "here/cli/Cargo.toml"].iter().for_each(|name| folder.write(name, ""));
    let runtime = folder.0.path().canonicalize().unwrap().join("here/runtime");
    let path = manifest(" --path here")["dependencies"]["attrium"]["path"].as_str().map(std::path::PathBuf::from);
    assert_eq!(path, Some(runtime));
}

#[test]
fn a_table_defines_types_and_defaults() {
    let folder = Folder::new();
    let table = b"\xEF\xBB\xBF# caf\xE9\r\n[types]\r\n\tLanes = \"ArrayRef<int>\"\r\n[defaults]\r\nkLanes = \"0x20\"";
    folder.write("odd.toml", table);
    let report = folder.import(&format!("{AWKWARD} --table odd.toml"));
    assert!(!report.contains("Lanes"), "{report}");
    let source = folder.read("out/src/odd.rs");
    assert!(source.contains("lanes: &'c [i32],") && source.contains("#[attr(default = 32)]\n    lanes: i32,"));

    folder.write("odd.toml", "[types]\nLanes = \"ArrayRef<Lanes>\"\n[defaults]\nkLanes = \"{kLanes, kLanes}\"");
    assert!(folder.import(&format!("{AWKWARD} --force --table odd.toml")).contains("`lanes` has the unknown C++ type"));
    for (namespace, is_known) in [("odd", true), ("far", false)] {
        folder.write("odd.toml", format!("types.'{namespace}::Lanes' = 'int'"));
        assert_eq!(folder.import(&format!("{AWKWARD} --force --table odd.toml")).contains("`Lanes`"), !is_known);
    }
    folder.write("odd.toml", "[typs]");
    folder.refuses(&format!("{AWKWARD} --force --table odd.toml"), "odd.toml: TOML parse error at line 1");
}

#[test]
fn files_are_overwritten_only_by_force() {
    let folder = Folder::new();
    ["out/src/toy.rs", "out/notes.txt"].iter().for_each(|name| folder.write(name, "mine"));
    folder.refuses(TOY, "toy.rs exists; `--force` overwrites it");
    folder.import(&format!("{TOY} --force"));
    assert!(folder.read("out/src/toy.rs").contains("pub struct Tile"));
    assert_eq!((&*folder.read("out/notes.txt"), folder.written().len()), ("mine", 7));
}

#[test]
fn a_run_that_fails_halfway_puts_the_old_files_back() {
    let folder = Folder::new();
    ["out/Cargo.toml", "out/src"].iter().for_each(|name| folder.write(name, "mine"));
    folder.refuses(&format!("{TOY} --force"), "cannot write out: ");
    folder.refuses("toy.json --dialect toy -o out/src/deeper", "cannot write out/src/deeper: ");
    folder.write("other/src/lib.rs/inner", "mine");
    folder.refuses("toy.json --dialect toy -o other --force", "lib.rs is a directory");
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
    ["outside", "out/keep"].iter().for_each(|name| folder.write(name, "mine"));
    std::os::unix::fs::symlink("../outside", folder.0.path().join("out/Cargo.toml")).unwrap();
    folder.import(&format!("{TOY} --force"));
    assert_eq!(folder.read("outside"), "mine");
}

#[test]
fn a_wrong_file_or_dialect_is_named_with_the_dialects_found() {
    let folder = Folder::new();
    folder.refuses("toy.json --dialect tyo -o out", "`tyo` is not in the records; the dialects found are: toy\n");
    folder.refuses("toy.json --dialect builtin -o out", "is part of Attrium already");
    let (toy, deep) = (folder.read("toy.json"), "[".repeat(1 << 20) + &"]".repeat(1 << 20));
    let deep_record = toy.replace("\"mnemonic\":\"tile\"", &format!("\"mnemonic\":\"tile\",\"deep\":{deep}"));
    let no_dialect = toy.replace("\"Dialect\":[\"Toy_Dialect\"]", "\"Dialect\":[]");
    let long = json!("x".repeat(1 << 20)).to_string();
    for text in ["", "def A;", "[]", "{}", &toy[..toy.len() / 2], &deep, &deep_record, &no_dialect, &long] {
        folder.write("wrong", text);
        folder.refuses("wrong --dialect toy -o out", "wrong is not a dump of MLIR's TableGen records: ");
    }
    folder.refuses("wrong --dialect toy -o out", "the dialects found are: none\n");
    folder.refuses("wrong toy.json --dialect toy -o out", "the dialects found are: toy\n");
}

#[cfg(target_os = "linux")]
#[test]
fn trouble_with_an_input_names_its_cause() {
    let folder = Folder::new();
    folder.write("a.mlirbc", b"ML\xEFR\x0DMLIR");
    folder.refuses("a.mlirbc --dialect toy -o out", "a.mlirbc is MLIR bytecode");
    folder.refuses("missing --dialect toy -o out", "cannot read missing: No such file");
    folder.refuses(". --dialect toy -o out", "cannot read .: Is a directory");
    folder.refuses(&format!("{TOY} --table missing"), "cannot read missing: No such file");
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let (clean, untidy) = (Folder::new(), Folder::new());
    // The dump has CRLF line ends, and so had its source. The odd byte is in a text that is not used.
    let text = clean.read("awkward.json").replace(r"\n", r"\r\n").replace(r"\\r\n", r"\\n").replace(",\n", ",\r\n\t");
    let body = text.trim_end().strip_prefix('{').unwrap().as_bytes();
    untidy.write("awkward.json", [b"\xEF\xBB\xBF{\"comment\": \"caf\xE9\",", body].concat());
    assert_eq!(untidy.import(AWKWARD), clean.import(AWKWARD));
    assert_eq!(untidy.written(), clean.written());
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

#[test]
fn text_from_the_records_stays_text() {
    const TEXT: &str = "\"*/ \\\rEVIL!();\nEVIL!(); \u{1B}[2J\u{202E}\n\n```\nEVIL!();\n```\n<script>[a](javascript:b)";
    let places = "/Toy_Dialect/summary /Toy_Dialect/description /TileAttr/summary /TileAttr/description \
        /TileAttr/mnemonic /TileAttr/cppClassName /TileAttr/assemblyFormat /TileAttr/parameters/args/0/0 \
        /TileAttr/parameters/args/0/1 /Order/summary /Order/className";
    let dump: Value = Folder::new().read("toy.json").parse().unwrap();
    let record = |reference: &str, field| format!("/{}/{field}", dump.pointer(reference).unwrap().as_str().unwrap());
    let anonymous = [
        record("/Order/enumerants/1/def", "str"),
        record("/Order/enumerants/1/def", "symbol"),
        record("/TileAttr/parameters/args/1/0/def", "defaultValue"),
        record("/TileAttr/parameters/args/1/0/def", "summary"),
    ];
    for place in places.split(' ').chain(anonymous.iter().map(String::as_str)) {
        let folder = Folder::with_toy(|dump| match (dump.pointer_mut(place), place.rsplit_once('/').unwrap()) {
            (Some(text), _) => *text = json!(TEXT),
            (None, (record, field)) => dump.pointer_mut(record).unwrap()[field] = json!(TEXT),
        });
        let (report, source) = (folder.import(TOY), folder.read("out/src/toy.rs"));
        assert!(!(report + &source).contains(['\r', '\u{1B}', '\u{202E}']), "{place}");
        let lines = || source.lines().map(str::trim_start);
        let mut code = lines().filter(|line| !line.starts_with("//") && !line.contains(&format!("{TEXT:?}")));
        assert!(!code.any(|line| line.contains("EVIL!")), "{source}");

        let docs: String = lines().map(|line| line.strip_prefix("///").unwrap_or("").to_owned() + "\n").collect();
        for event in Parser::new(&docs) {
            match event {
                Event::Start(Tag::CodeBlock(block)) => assert_eq!(block, CodeBlockKind::Fenced("text".into())),
                Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Link { .. }) => panic!("{source}"),
                _ => {}
            }
        }
    }
}

#[test]
fn deep_nesting_is_reported_and_does_not_overflow() {
    let deep = |open: &str, inside: &str, close: &str| json!(open.repeat(100_000) + inside + &close.repeat(100_000));
    let report = |change: &dyn Fn(&mut Value)| Folder::with_toy(change).import(TOY);
    let format = report(&|dump| dump["TileAttr"]["assemblyFormat"] = deep("(", "params^", ")?"));
    assert!(format.contains("its format nests groups more than 8 deep"), "{format}");
    let ty = report(&|dump| dump["TileAttr"]["parameters"]["args"][0][0] = deep("ArrayRef<", "int", ">"));
    assert!(ty.contains("`numRows` has the unknown C++ type") && ty.len() < 2000, "{ty}");
    let default = report(&|dump| {
        let parameter = dump["TileAttr"]["parameters"]["args"][1][0]["def"].as_str().unwrap().to_owned();
        dump[parameter]["defaultValue"] = deep("(", "1", ")");
    });
    assert!(default.contains("`numColumns` is `None` when left out") && default.len() < 2000, "{default}");
    report(&|dump| dump["TileAttr"]["description"] = deep("> - ", "text", ""));
}

#[test]
fn a_definition_too_large_to_check_is_reported_at_once() {
    let report = |count, ty: &str| {
        let parameters: Value = (0..count).map(|number| json!([ty, format!("p{number}")])).collect();
        let folder = Folder::with_toy(|dump| {
            dump["TileAttr"]["parameters"]["args"] = parameters;
            dump["TileAttr"]["assemblyFormat"] = json!("params");
        });
        folder.import(TOY)
    };
    assert!(!report(128, "int").contains("Skipped"));
    assert!(report(129, "int").contains("#toy.tile  it has more than 128 parameters"));
    assert!(report(100, "TileAttr").contains("it nests too many ways to be checked"));
}
