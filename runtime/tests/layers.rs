//! Modules depend one way: each names only those before it. `docs/architecture.md` explains the exceptions.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const RUNTIME: &str = "error limits num storage reflect handle asm sample format param builtin walk dictionary derive \
                       encoding ir testing ffi __private";

/// The files that start so may name these later modules.
const FORCED: &[(&str, &[&str])] = &[
    // A node names its kind, and a context its dialects.
    ("storage/", &["reflect"]),
    ("storage/set_once.rs", &["handle"]),
    ("storage/uniqued.rs", &["handle"]),
    // Whatever reaches a value through an untyped pointer stays with the other `unsafe` code.
    ("storage/raw_handle.rs", &["handle", "builtin"]),
    ("storage/schema/", &["handle", "asm", "sample", "format", "param"]),
    // Every context knows the builtin dialect.
    ("reflect/loaded.rs", &["builtin"]),
    // A handle prints itself, is a field, and has `walk` and `replace`.
    ("handle/", &["asm"]),
    ("handle/mod.rs", &["sample", "walk"]),
    // MLIR's syntax: any attribute may stand in a field, and builtins have no prefix.
    ("asm/", &["format", "param", "builtin"]),
];

const MACROS: &str = "errors tokens types show keys options model read format check expand storable derive dialect op";

#[test]
fn the_runtime_has_only_the_forced_cycles() {
    let allowed = FORCED.iter().flat_map(|(files, targets)| targets.iter().map(move |target| (*files, *target)));
    let mut unused: BTreeSet<_> = allowed.clone().collect();
    let mut refused = upward_arrows("runtime", RUNTIME);
    refused.retain(|(file, target)| {
        let excuse = allowed.clone().find(|(files, allowed)| file.starts_with(files) && allowed == target);
        excuse.inspect(|excuse| _ = unused.remove(excuse)).is_none()
    });
    assert!(refused.is_empty(), "these files name a later module: {refused:#?}");
    assert!(unused.is_empty(), "these exceptions are no longer needed: {unused:#?}");
}

#[test]
fn the_macros_have_no_cycle() {
    assert_eq!(upward_arrows("macros", MACROS), BTreeSet::new());
}

#[test]
fn paths_are_found_in_every_spelling() {
    let source =
        "use crate::{a::{B, c}, D};\n// crate::comment\n$crate::hygienic; crate::e::f(); super::super::g::H; super::I";
    assert_eq!(roots(source, 2), ["a", "D", "e", "g"]);
}

/// Each file of a crate that names a module after its own, with that module.
fn upward_arrows(folder: &str, order: &str) -> BTreeSet<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder).join("src");
    let order: Vec<_> = order.split_whitespace().collect();
    let rank = |module: &str| order.iter().position(|known| *known == module);
    let owners = re_exports(&fs::read_to_string(root.join("lib.rs")).unwrap());
    let mut arrows = BTreeSet::new();
    for path in files(&root) {
        let file = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        let modules: Vec<_> = file.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect();
        if matches!(modules[..], ["lib"] | [.., "tests"]) {
            continue;
        }
        let own = rank(modules[0]).unwrap_or_else(|| panic!("give `{}` a place in the order", modules[0]));
        for name in roots(&fs::read_to_string(&path).unwrap(), modules.len()) {
            let target = owners.get(&name).unwrap_or(&name);
            if rank(target).is_some_and(|rank| rank > own) {
                arrows.insert((file.clone(), target.clone()));
            }
        }
    }
    arrows
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// The module of each name that the crate's root re-exports.
fn re_exports(lib: &str) -> BTreeMap<String, String> {
    let statements = lib.split("\npub use crate::").skip(1).filter_map(|rest| rest.split(';').next()?.split_once("::"));
    statements.flat_map(|(module, names)| heads(names).into_iter().map(|name| (name, module.to_owned()))).collect()
}

/// The first segment of each path from the crate's root, in a module that is `depth` below it. Unit tests do not count.
fn roots(source: &str, depth: usize) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: Vec<_> = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.join("\n").replace("$crate", "").replace(&"super::".repeat(depth), "crate::");
    code.split("crate::").skip(1).flat_map(heads).collect()
}

/// The first segment of the path that `text` starts with, or of each path in a `{...}`.
fn heads(text: &str) -> Vec<String> {
    let word =
        |text: &str| text.trim_start().chars().take_while(|next| next.is_alphanumeric() || *next == '_').collect();
    let (mut heads, mut depth) = (Vec::new(), 0);
    if !text.starts_with('{') {
        return vec![word(text)];
    }
    for (index, mark) in text.match_indices(['{', '}', ',']) {
        depth += i32::from(mark == "{") - i32::from(mark == "}");
        match depth {
            0 => break,
            1 if mark != "}" => heads.push(word(&text[index + 1..])),
            _ => {}
        }
    }
    heads
}
