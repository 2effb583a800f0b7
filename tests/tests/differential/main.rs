//! Attrium against `mlir-opt-22`, on generated attributes and damaged copies of them.
//!
//! ```text
//! DIFFERENTIAL_SEED=7 DIFFERENTIAL_COUNT=100000 cargo test --test differential -- --ignored --nocapture
//! ```

mod deliberate;
mod generate;
mod programs;

use std::collections::{BTreeMap, HashSet};

use crate::deliberate::{Difference, RULES};
use crate::generate::Generator;
use crate::programs::{Answer, ask_attrium, ask_mlir};

/// How many attributes one process of MLIR is given.
const BATCH: usize = 2000;

fn setting<T: std::str::FromStr<Err: std::fmt::Debug>>(name: &str, default: T) -> T {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn every_difference_is_deliberate() {
    let (mut generator, mut seen) = (Generator::new(setting("DIFFERENTIAL_SEED", 1)), HashSet::new());
    let inputs = std::iter::repeat_with(|| generator.attribute()).filter(|input| seen.insert(input.clone()));
    let inputs: Vec<_> = inputs.take(setting("DIFFERENTIAL_COUNT", 10_000)).collect();

    let (mut tally, mut unexplained) = (BTreeMap::<_, usize>::new(), Vec::new());
    for (input, mlir) in inputs.iter().zip(inputs.chunks(BATCH).flat_map(ask_mlir)) {
        let attrium = std::panic::catch_unwind(|| ask_attrium(input)).unwrap_or(Answer::Crashed);
        let difference = Difference { input, attrium, mlir };
        let outcome = match difference.attrium {
            Answer::Printed(_) if difference.attrium.agrees_with(&difference.mlir) => "(printed alike)",
            _ if difference.attrium.agrees_with(&difference.mlir) => "(refused by both)",
            _ => RULES.iter().find(|rule| (rule.explains)(&difference)).map_or_else(
                || {
                    unexplained.push(difference.to_string());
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
    assert!(tally["(printed alike)"] > inputs.len() / 5, "the grammar makes too little that is valid");
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn every_rule_explains_its_example() {
    let examples: Vec<_> = RULES.iter().map(|rule| rule.example.to_owned()).collect();
    for (rule, mlir) in RULES.iter().zip(ask_mlir(&examples)) {
        let difference = Difference { input: rule.example, attrium: ask_attrium(rule.example), mlir };
        assert!(!difference.attrium.agrees_with(&difference.mlir) && (rule.explains)(&difference), "{difference}");
    }
}

#[test]
fn every_rule_has_a_row_in_the_manual() {
    let manual = include_str!("../../../docs/differences.md");
    for rule in RULES {
        assert!(manual.contains(&format!("`{}`", rule.example)), "{}", rule.name);
    }
}
