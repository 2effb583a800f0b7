//! Builds random instances of every shipped operation, and compares their text with `mlir-opt-22`'s.
//!
//! `SEED` varies them, and `DIALECTS`, a list with commas, narrows them down.

mod pools;
mod search;

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use attrium::ir::{Module, PrintOptions};
use attrium::prelude::*;
use fastrand::Rng;

use crate::pools::Pools;
use crate::search::Search;

const TRIES: usize = 60;
const SEPARATOR: &str = "// -----\n";

struct Instance {
    op: &'static str,
    generic: String,
    /// The custom form, or why the verifier refuses it.
    verdict: Result<String, String>,
}

fn generic(module: &Module<'_>) -> String {
    let (mut options, mut text) = (PrintOptions::default(), Vec::new());
    options.generic = true;
    module.print_to(&mut text, &options).unwrap();
    String::from_utf8(text).unwrap()
}

/// Up to three instances of an operation that verify, from full to bare, and one that does not.
fn instances(search: &Search<'_>, op: &'static str, rng: &mut Rng) -> Vec<Instance> {
    let (mut valid, mut invalid) = (Vec::new(), None);
    for attempt in 0..TRIES {
        let Some(module) = search.candidate(rng, [1.0, 0.0, 0.5, 0.2][attempt % 4]) else { continue };
        match module.verify() {
            Ok(()) => valid.push(Instance { op, generic: generic(&module), verdict: Ok(module.to_string()) }),
            Err(error) => {
                _ = invalid.get_or_insert_with(|| Instance {
                    op,
                    generic: generic(&module),
                    verdict: Err(error.to_string()),
                })
            }
        }
        if valid.len() == 3 {
            break;
        }
    }
    valid.into_iter().chain(invalid).collect()
}

/// What MLIR prints for each text, unless it refuses it or crashes.
fn mlir(texts: &[&str], flags: &[&str]) -> Vec<Option<String>> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, texts.iter().map(|text| format!("{text}\n")).collect::<Vec<_>>().join(SEPARATOR)).unwrap();
    let mut command = Command::new("mlir-opt-22");
    command.args(["--allow-unregistered-dialect", "--split-input-file", "--mlir-disable-threading"]).args(flags);
    let output = command.arg(file.path()).env("LLVM_DISABLE_SYMBOLIZATION", "1").output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    let parts: Vec<_> =
        printed.split(SEPARATOR).map(|part| Some(part.trim().to_owned()).filter(|part| !part.is_empty())).collect();
    match texts.len() {
        len if matches!(output.status.code(), Some(0 | 1)) && parts.len() == len => parts,
        1 => vec![None],
        len => [mlir(&texts[..len / 2], flags), mlir(&texts[len / 2..], flags)].concat(),
    }
}

fn in_batches<'t>(texts: impl Iterator<Item = &'t str>, flags: &[&str]) -> Vec<Option<String>> {
    texts.collect::<Vec<_>>().chunks(256).flat_map(|batch| mlir(batch, flags)).collect()
}

#[test]
#[ignore = "needs MLIR"]
fn each_operation_prints_as_in_mlir() {
    let ctx = Context::new();
    ctx.allow_unregistered_dialects(true);
    attrium_cli::SHIPPED.iter().for_each(|dialect| ctx.load_info(dialect).unwrap());
    let mut rng = Rng::with_seed(std::env::var("SEED").map_or(0, |seed| seed.parse().expect("`SEED` is a number")));
    let is_wanted = |name| std::env::var("DIALECTS").map_or(true, |wanted| wanted.split(',').any(|one| one == name));
    let ops: Vec<_> = ctx
        .dialects()
        .into_iter()
        .filter(|dialect| is_wanted(dialect.name()))
        .flat_map(|dialect| dialect.ops())
        .collect();
    let pools = Pools::new(&ctx);
    let all: Vec<_> =
        ops.iter().flat_map(|op| instances(&Search::new(&ctx, op, &pools), op.name(), &mut rng)).collect();

    // Only what MLIR accepts and reads back is a measure.
    let custom = in_batches(all.iter().map(|instance| instance.generic.as_str()), &[]);
    let accepted: Vec<_> = all.iter().zip(custom).filter_map(|(instance, custom)| Some((instance, custom?))).collect();
    let again = in_batches(accepted.iter().map(|(_, custom)| custom.as_str()), &["--mlir-print-op-generic"]);
    let (mut covered, mut faults) = (BTreeSet::new(), BTreeMap::new());
    for ((instance, theirs), again) in accepted.iter().zip(again) {
        let is_sound = again.is_some_and(|again| again == instance.generic.trim());
        let reread =
            |text: &str| Module::parse(&ctx, text).map(|module| generic(&module)).map_err(|error| error.to_string());
        let fault = match &instance.verdict {
            Err(error) => Some(format!("is refused: {error}")),
            Ok(ours) if is_sound && ours != theirs => Some(format!("prints as\n{ours}")),
            Ok(ours) if is_sound && reread(ours).as_ref() != Ok(&instance.generic) => {
                Some(format!("reads back as {:?}", reread(ours)))
            }
            Ok(ours) => reread(ours).err().map(|error| format!("does not read back: {error}\n{ours}")),
        };
        covered.extend(is_sound.then_some(instance.op));
        faults.extend(fault.map(|fault| (instance.op, format!("{theirs}\n{fault}"))));
    }
    println!("{} of {} operations compared, in {} instances", covered.len(), ops.len(), accepted.len());
    assert!(
        faults.is_empty(),
        "{} operations differ:\n\n{}",
        faults.len(),
        faults.into_values().collect::<Vec<_>>().join("\n\n")
    );
    assert!(covered.len() * 2 > ops.len());
}
