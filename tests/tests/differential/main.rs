//! Attrium against `mlir-opt-22`, on generated attributes and damaged copies of them.
//!
//! ```text
//! DIFFERENTIAL_SEED=7 DIFFERENTIAL_COUNT=100000 cargo test --test differential -- --ignored --nocapture
//! ```

mod deliberate;
mod generate;
mod programs;

use std::collections::{BTreeMap, HashSet};
use std::fs;

use crate::deliberate::{Answers, RULES};
use crate::generate::Generator;
use crate::programs::{Answer, ask_attrium, ask_mlir};

/// How many attributes one process of MLIR is given.
const BATCH: usize = 2000;

fn setting<T: std::str::FromStr<Err: std::fmt::Debug>>(name: &str, default: T) -> T {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

/// The texts in a folder, such as the corpus of the fuzz target `attribute`.
fn corpus() -> impl Iterator<Item = String> {
    let files = std::env::var_os("DIFFERENTIAL_CORPUS").into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    files.filter_map(|file| fs::read_to_string(file.unwrap().path()).ok())
}

fn compare(inputs: &[String]) -> Vec<Answers<'_>> {
    let attrium = |input| std::panic::catch_unwind(|| ask_attrium(input)).unwrap_or(Answer::Crashed);
    let mut all: Vec<_> = (inputs.iter().zip(ask_mlir(inputs)))
        .map(|(input, mlir)| Answers { input, attrium: attrium(input), mlir, reread: None })
        .collect();
    let (doubtful, texts): (Vec<_>, Vec<_>) = (all.iter_mut().filter(|it| !it.attrium.agrees_with(&it.mlir)))
        .filter_map(|it| it.mlir.text().map(str::to_owned).map(|text| (it, text)))
        .unzip();
    doubtful.into_iter().zip(ask_mlir(&texts)).for_each(|(it, reread)| it.reread = Some(reread));
    all
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn every_difference_is_deliberate() {
    let (mut generator, mut seen) = (Generator::new(setting("DIFFERENTIAL_SEED", 1)), HashSet::new());
    let inputs = std::iter::repeat_with(|| generator.attribute()).filter(|input| seen.insert(input.clone()));
    let count = setting("DIFFERENTIAL_COUNT", 10_000);
    let inputs: Vec<_> = inputs.take(count).chain(corpus()).collect();

    let (mut tally, mut unexplained) = (BTreeMap::<_, usize>::new(), Vec::new());
    for pair in inputs.chunks(BATCH).flat_map(compare) {
        let outcome = match pair.attrium {
            Answer::Printed(_) if pair.attrium.agrees_with(&pair.mlir) => "(printed alike)",
            _ if pair.attrium.agrees_with(&pair.mlir) => "(refused by both)",
            _ => RULES.iter().find(|rule| (rule.explains)(&pair)).map_or_else(
                || {
                    unexplained.push(pair.to_string());
                    "(unexplained)"
                },
                |rule| rule.name,
            ),
        };
        *tally.entry(outcome).or_default() += 1;
    }
    tally.iter().for_each(|(outcome, count)| println!("{count:8} {outcome}"));
    unexplained.sort_by_key(String::len);
    assert!(unexplained.is_empty(), "the shortest first:\n{}", unexplained[..unexplained.len().min(100)].join("\n"));
    assert!(tally["(printed alike)"] > count / 5, "the grammar makes too little that is valid");
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn every_rule_explains_its_example() {
    let examples: Vec<_> = RULES.iter().map(|rule| rule.example.to_owned()).collect();
    for (rule, pair) in RULES.iter().zip(compare(&examples)) {
        assert!(!pair.attrium.agrees_with(&pair.mlir) && (rule.explains)(&pair), "{pair}");
    }
}

#[test]
fn every_rule_has_a_row_in_the_manual() {
    let manual = include_str!("../../../docs/differences.md");
    for rule in RULES {
        assert!(
            manual.contains(&format!("`{}`", rule.example.replace('\n', "` and on the next line `"))),
            "{}",
            rule.name
        );
    }
}
