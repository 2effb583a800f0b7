//! Records that are wrong, untidy, hostile or huge.

use proc_macro2::{TokenStream, TokenTree};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use serde_json::{Value, json};

use crate::folder::{AWKWARD, Folder, TOY};

fn has_name(code: TokenStream, name: &str) -> bool {
    code.into_iter().any(|token| match token {
        TokenTree::Group(group) => has_name(group.stream(), name),
        TokenTree::Ident(own) => own == name,
        TokenTree::Literal(_) | TokenTree::Punct(_) => false,
    })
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
fn text_from_the_records_stays_text() {
    const TEXT: &str = "\"*/ \\\rEVIL!();\nEVIL!(); \u{1B}[2J\u{202E}\n\n```\nEVIL!();\n```\n<script>[a](javascript:b)";
    let places = "/Toy_Dialect/summary /Toy_Dialect/description /TileAttr/summary /TileAttr/description \
        /TileAttr/mnemonic /TileAttr/cppClassName /TileAttr/assemblyFormat /TileAttr/parameters/args/0/0 \
        /TileAttr/parameters/args/0/1 /Order/summary /Order/className \
        /Toy_AllocOp/summary /Toy_AllocOp/description /Toy_AllocOp/opName /Toy_AllocOp/assemblyFormat \
        /Toy_ScaleOp/arguments/args/1/1 /AnyFloat/summary";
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
        let (report, source) = (folder.import(TOY), folder.generated("toy", "mod") + &folder.generated("toy", "ops"));
        assert!(!(report + &source).contains(['\r', '\u{1B}', '\u{202E}']), "{place}");
        let lines = || source.lines().map(str::trim_start);
        assert!(!has_name(source.parse().unwrap(), "EVIL"), "{source}");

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
    assert!(format.contains("#toy.tile, !toy.buffer: a syntax, since its format"), "{format}");
    let ty = report(&|dump| dump["TileAttr"]["parameters"]["args"][0][0] = deep("ArrayRef<", "int", ">"));
    assert!(ty.contains("an entry under `[rust]` or `[types]`") && ty.len() < 3000, "{ty}");
    let default = report(&|dump| {
        let parameter = dump["TileAttr"]["parameters"]["args"][1][0]["def"].as_str().unwrap().to_owned();
        dump[parameter]["defaultValue"] = deep("(", "1", ")");
    });
    assert!(default.contains("the default of `numColumns`") && default.len() < 3000, "{default}");
    for [open, close] in [["(", ")"], ["!", ""], ["f(", ")"], ["a<", ">"], ["1 + ", ""], ["", ".getType()"]] {
        let condition = report(&|dump| {
            let predicate = dump["AnyFloat"]["predicate"]["def"].as_str().unwrap().to_owned();
            dump[predicate]["predExpr"] = json!(open.repeat(5_000) + "$_self" + &close.repeat(5_000));
        });
        assert!(condition.contains("toy.scale: the constraint"), "{condition}");
    }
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
    assert!(!report(128, "int").contains("declared by hand"));
    assert!(report(129, "int").contains("since it has more than 128 parameters"));
    assert!(report(100, "TileAttr").contains("it nests too many ways to be checked"));
}
