//! What a table can say, and how a wrong table or hook file is refused.

use crate::folder::{AWKWARD, BUSY, Folder, TOY};

#[test]
fn a_table_defines_types_and_defaults() {
    let folder = Folder::new();
    let table = b"\xEF\xBB\xBF# caf\xE9\r\n[types]\r\n\tLanes = \"ArrayRef<int>\"\r\n[defaults]\r\nkLanes = \"0x20\"";
    folder.write("odd.toml", table);
    let report = folder.import(&format!("{AWKWARD} --table odd.toml"));
    assert!(!report.contains("Lanes"), "{report}");
    let source = folder.generated("odd", "mod");
    assert!(
        source.contains("lanes: &'c [i32],") && source.contains("#[attr(default = 32)]\n    pub(crate) lanes: i32,")
    );

    folder.write("odd.toml", "[types]\nLanes = \"ArrayRef<Lanes>\"\n[defaults]\nkLanes = \"{kLanes, kLanes}\"");
    assert!(folder.import(&format!("{AWKWARD} --table odd.toml")).contains("`[rust]` or `[types]` for"));
    for (namespace, is_known) in [("odd", true), ("far", false)] {
        folder.write("odd.toml", format!("types.'{namespace}::Lanes' = 'int'"));
        assert_eq!(folder.import(&format!("{AWKWARD} --table odd.toml")).contains("`Lanes`"), !is_known);
    }
}

#[test]
fn a_table_translates_a_leaf_of_a_predicate() {
    let folder = Folder::new();
    folder.write("out/src/busy/table.toml", "[predicates]\n'isLucky($type)' = '$type.bit_width() == Some(7)'");
    assert!(!folder.import(BUSY).contains("isLucky"));
    assert!(folder.generated("busy", "checks").contains("!(ty.bit_width() == Some(7))"));
}

#[test]
fn an_operations_own_entry_wins_over_a_pattern() {
    let folder = Folder::new();
    let table = r#"[ops]
        "unpack" = 'without(Pure), default_dialect = "own"'
        "class:B" = 'traits(Commutative), default_dialect = "any"'"#;
    folder.write("out/src/busy/table.toml", table);
    folder.import(BUSY);
    let source = folder.generated("busy", "ops");
    let unpack = source.split("\n\n").find(|item| item.contains("pub struct Unpack")).unwrap();
    assert!(unpack.contains("traits(Commutative)") && unpack.contains(r#"default_dialect = "own""#), "{unpack}");
    assert!(source.matches(r#"default_dialect = "any""#).count() > 10 && !unpack.contains("any"));
}

#[test]
fn a_table_gives_a_kind_its_format_and_its_keys() {
    let folder = Folder::with_toy(|dump| dump["TileAttr"]["assemblyFormat"] = serde_json::Value::Null);
    for (keys, rule) in
        [("format = struct", "camelCase"), (r#"format = struct, rename_all = "UPPERCASE""#, "UPPERCASE")]
    {
        folder.write("out/src/toy/table.toml", format!("kinds.'#tile' = '{keys}'"));
        folder.import(TOY);
        let source = folder.generated("toy", "mod");
        assert!(
            source.contains(&format!(r#"#[attr(mnemonic = "tile", format = struct, rename_all = "{rule}")]"#)),
            "{source}"
        );
    }
}

#[test]
fn a_mistake_in_a_table_or_a_hook_file_is_named() {
    for (file, text, message) in [
        ("table.toml", "[typs]", "table.toml: TOML parse error at line 1"),
        ("table.toml", "ops.lop = 'ambiguous'", "`lop` under `[ops]` matches nothing"),
        ("table.toml", "fields.'call.nme' = 'qualified'", "`call.nme` under `[fields]` matches nothing"),
        ("table.toml", "ops.loop = 'traits(Pure'", "`traits(Pure` is not Rust"),
        ("table.toml", "predicates.'isLucky($type)' = '$type =='", "a table's text is not Rust"),
        ("mod.rs", "fn a() {}\nfn parse_same() -> {}", "mod.rs:2:20: "),
    ] {
        let folder = Folder::new();
        folder.write(&format!("out/src/busy/{file}"), text);
        folder.refuses(BUSY, message);
    }
}
