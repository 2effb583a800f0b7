//! `attrium doc`

use std::fs;
use std::process::ExitCode;

use attrium::prelude::*;
use expect_test::expect_file;
use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::{Value, json};

use crate::common::run;

attrium::dialect! { pub Prose = "prose" { attributes: [Note] } }

/// A <script>note</script> | with [a link](javascript:run) to [`Context`].
///
/// # Heading
#[derive(Attribute)]
#[attr(mnemonic = "note")]
pub struct Note {
    /// One | two
    ///
    /// <b>three</b>
    #[attr(default = "a|`b`")]
    text: String,
}

fn reference(dialect: &str) -> Value {
    run(&["doc", dialect, "--format", "json"], b"").1.parse().unwrap()
}

#[test]
fn the_manuals_pages_are_current() {
    for dialect in ["arith", "xevm"] {
        let page = format!("{}/../docs/{dialect}.md", env!("CARGO_MANIFEST_DIR"));
        expect_file![page].assert_eq(&run(&["doc", dialect], b"").1);
    }
}

#[test]
fn every_example_parses_and_is_canonical() {
    let mut examples = String::new();
    for reference in ["builtin", "func", "ub", "arith", "spirv", "xevm"].map(reference) {
        let kinds = ["attributes", "types"].iter().flat_map(|class| reference[class].as_array().unwrap());
        // An opaque value needs a dialect that is not registered.
        for kind in kinds.filter(|kind| kind["mnemonic"] != "opaque") {
            examples.extend([kind["example"].as_str().unwrap_or_else(|| panic!("{kind}")), "\n"]);
        }
    }
    assert!(examples.lines().count() > 40);
    assert_eq!(run(&["attr"], examples.as_bytes()), (0, examples, String::new()));
}

#[test]
fn json_has_fields_defaults_and_cases() {
    let xevm = reference("xevm");
    let kind = |name: &str| xevm["attributes"].as_array().unwrap().iter().find(|it| it["mnemonic"] == name).unwrap();
    let level = &kind("target")["fields"][0];
    assert_eq!(["name", "key", "type", "default"].map(|key| &level[key]), ["opt_level", "O", "i32", "2"]);
    let case = &kind("mem_scope")["cases"][2];
    assert_eq!((&case["keyword"], &case["value"]), (&json!("workgroup"), &json!(2)));
}

#[test]
fn builtins_go_by_their_handles() {
    let page = run(&["doc", "builtin"], b"").1;
    assert!(page.contains("### `IntegerAttr`") && page.contains("```text\n`unit`\n```") && !page.contains("#builtin."));
}

#[test]
fn an_unknown_dialect_is_answered_with_the_known_ones() {
    let (status, _, stderr) = run(&["doc", "omp"], b"");
    assert!(status == 1 && stderr.contains("unknown dialect `omp`") && stderr.contains("xevm"), "{stderr}");
}

#[test]
fn descriptions_stay_text_and_within_their_cells() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("prose.md");
    let tool = attrium_cli::Tool::new("tool").dialect::<Prose>();
    assert_eq!(tool.run(["tool", "doc", "prose", "-o", path.to_str().unwrap()]), ExitCode::SUCCESS);
    let page = fs::read_to_string(path).unwrap();
    let is_live = |event| matches!(event, Event::InlineHtml(_) | Event::Start(Tag::Link { .. }));
    assert!(!Parser::new_ext(&page, Options::ENABLE_TABLES).any(is_live), "{page}");
    assert!(page.contains("\n#### Heading\n"), "{page}");
    assert!(page.contains(r#"| `text` | `String` | ``"a\|`b`"`` | One \| two \<b>three\</b> |"#), "{page}");
}

#[test]
fn an_operation_has_its_fields_and_its_syntax() {
    let arith = reference("arith");
    let add = arith["operations"].as_array().unwrap().iter().find(|op| op["name"] == "arith.addi").unwrap();
    assert_eq!(add["format"], "$lhs `,` $rhs (`overflow` `` $overflow^)? attr-dict `:` type($result)");
    assert_eq!(
        add["operands"][1],
        json!({"name": "rhs", "arity": "single", "constraint": "signless-integer-like", "default": null})
    );
    assert_eq!(add["properties"][0]["default"], "#arith.overflow<none>");
    let page = run(&["doc", "func"], b"").1;
    assert!(
        page.contains("### `func.call`") && page.contains("| `arguments` | variadic operand | `any type` |"),
        "{page}"
    );
}
