//! Random operations.

mod generate;
mod spell;

use std::collections::{BTreeSet, HashMap};
use std::fs;

use fastrand::Rng;

use self::generate::Definition;
use crate::{ods, program, rng};

const INSTANCES: usize = 8;

/// A definition, and modules that hold its operation.
struct Case {
    definition: Definition,
    instances: Vec<String>,
}

fn cases(rng: &mut Rng, definitions: Vec<Definition>) -> Vec<Case> {
    let case = |(case, definition): (usize, Definition)| {
        let instances = (0..INSTANCES).map(|_| definition.instance(rng, &format!("d.c{case}"))).collect();
        Case { definition, instances }
    };
    definitions.into_iter().enumerate().map(case).collect()
}

/// Prints a line `case.instance text` for each instance, or panics if it does not read back.
fn run(name: &str, cases: &[Case], is_ambiguous: impl Fn(usize) -> bool) -> program::Outcome {
    let source = |(index, case): (usize, &Case)| {
        let definition = spell::rust(&case.definition, index, is_ambiguous(index));
        format!("{definition} pub fn run(case: usize) {{ show_ops(D::INFO, case, &{:?}); }}", case.instances)
    };
    program::run(name, &cases.iter().enumerate().map(source).collect::<Vec<_>>())
}

#[test]
#[ignore = "takes a minute"]
fn each_operation_is_refused_or_reads_back() {
    let mut rng = rng();
    let definitions = (0..300).map(|_| Definition::random(&mut rng)).collect();
    let cases = cases(&mut rng, definitions);
    let outcome = run("ops-read-back", &cases, |case| case % 2 == 0);
    for (&case, why) in &outcome.refusals {
        let format = &cases[case].definition.format;
        assert!(
            why.contains("cannot tell this group") || (why.contains("is ambiguous") && case % 2 == 1),
            "{format}: {why}"
        );
    }
    let (lines, refused) = (outcome.output.lines(), outcome.refusals.len());
    let generic = lines.clone().filter(|line| line.contains("\"d.c")).count();
    println!(
        "{} accepted, {refused} refused; {generic} of {} instances are generic",
        cases.len() - refused,
        lines.clone().count()
    );
    assert_eq!(lines.count(), (cases.len() - refused) * INSTANCES);
    assert!(refused > 0 && refused < cases.len() / 3 && generic > 0);
}

#[test]
#[ignore = "needs MLIR and a C++ compiler"]
fn formats_print_as_in_ods() {
    let (mut rng, folder) = (rng(), tempfile::tempdir().unwrap());
    let write = |file: &str, text: String| fs::write(folder.path().join(file), text).unwrap();
    let is_accepted = |definition: &Definition| {
        let record = spell::ods(definition, 0);
        write("d.td", spell::PRELUDE.to_owned() + &record);
        // The C++ for an optional enum with a default does not compile.
        !record.contains("DefaultValuedOptionalAttr<Pace") && ods::tblgen(folder.path(), "gen-op-defs")
    };
    let definitions = std::iter::repeat_with(|| Definition::random(&mut rng)).filter(is_accepted).take(72).collect();
    let cases = cases(&mut rng, definitions);
    let outcome = run("ops-ods", &cases, |_| true);
    assert!(outcome.refusals.is_empty(), "mlir-tblgen accepts what is refused here: {:#?}", outcome.refusals);
    let ours: HashMap<_, _> = outcome.output.lines().filter_map(|line| line.split_once(' ')).collect();

    let records = cases.iter().enumerate().map(|(index, case)| spell::ods(&case.definition, index));
    write("d.td", spell::PRELUDE.to_owned() + &records.collect::<String>());
    let instances = cases.iter().enumerate().flat_map(|(index, case)| {
        case.instances.iter().enumerate().map(move |(instance, text)| format!("{index}.{instance} {text}\n"))
    });
    write("instances.txt", instances.collect());
    let generators = ["dialect", "enum", "op"].map(|what| [format!("gen-{what}-decls"), format!("gen-{what}-defs")]);
    let theirs = ods::build_and_run(folder.path(), generators.as_flattened(), include_str!("main.cpp"));

    let (mut faults, mut formats) = (Vec::new(), BTreeSet::new());
    for (label, text) in theirs.lines().filter_map(|line| line.split_once(' ')) {
        let format = &cases[label.split('.').next().unwrap().parse::<usize>().unwrap()].definition.format;
        formats.insert(format);
        faults.extend((ours[label] != text).then(|| format!("{format}\n    MLIR: {text}\n    here: {}", ours[label])));
    }
    println!("{} operations of {} formats compared", theirs.lines().count(), formats.len());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(formats.len() >= 60);
}
