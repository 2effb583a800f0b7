//! Random definitions, compiled and run. `.ci/oracle.sh` runs these tests; `SEED` varies them.

mod generate;
mod ods;
mod ops;
mod program;

use std::collections::HashMap;

use fastrand::Rng;

use crate::generate::Body;

/// Parts of the messages that a well-formed definition can be refused with.
const REASONS: &[&str] =
    &["would not read back", "can open with itself", "cannot follow a `struct` with optional fields"];

fn rng() -> Rng {
    Rng::with_seed(std::env::var("SEED").map_or(0, |seed| seed.parse().expect("`SEED` is a number")))
}

#[test]
#[ignore = "takes minutes"]
fn each_definition_is_refused_or_reads_back() {
    let mut rng = rng();
    let dialects: Vec<_> = (0..300).map(|_| generate::dialect(&mut rng)).collect();
    let check = "attrium::testing::ReadBack::of::<D>().samples(100).check().map_err(|error| error.to_string())";
    let run = format!(r#"pub fn run(case: usize) {{ println!("{{case}} {{:?}}", {check}); }}"#);
    let cases: Vec<_> = dialects.iter().map(|dialect| format!("{dialect}{run}")).collect();
    let outcome = program::run("read-back", &cases);

    let verdicts = outcome.output.lines().map(|line| line.split_once(' ').unwrap());
    let failed = verdicts.filter(|(_, verdict)| *verdict != "Ok(())").map(|(case, why)| (case.parse().unwrap(), why));
    let unexplained = outcome.refusals.iter().filter(|(_, why)| !REASONS.iter().any(|reason| why.contains(reason)));
    let faults = failed.chain(unexplained.map(|(case, why)| (*case, why.as_str())));
    let faults: Vec<_> = faults.map(|(case, why)| format!("{}\n    {why}", dialects[case])).collect();
    let (accepted, refused) = (outcome.output.lines().count(), outcome.refusals.len());
    println!("{accepted} accepted, {refused} refused");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_eq!(accepted + refused, dialects.len());
    assert!(accepted > dialects.len() / 3 && refused > 0);
}

#[test]
#[ignore = "needs MLIR and a C++ compiler"]
fn formats_print_as_in_ods() {
    let (mut rng, folder) = (rng(), tempfile::tempdir().unwrap());
    let bodies = (0..1000).map(|_| Body::of_integers(&mut rng)).filter(|body| ods::accepts(folder.path(), body));
    let bodies: Vec<_> = bodies.take(100).collect();
    let cases = bodies.iter().enumerate().map(|(case, body)| {
        let show = |values| format!(r#"println!("{{case}}({values}) {{}}", CAttr::get(&ctx, {values}));"#);
        let (format, fields, shows) = (&body.format, body.declaration(), ods::values(body).into_iter().map(show));
        format!(
            "attrium::dialect! {{ D = \"d\" {{ attributes: [C] }} }} \
             #[derive(Attribute)] #[attr(mnemonic = \"c{case}\", format = {format:?})] struct C {fields} \
             pub fn run(case: usize) {{ let ctx = Context::new(); {} }}",
            shows.collect::<String>()
        )
    });
    let outcome = program::run("ods", &cases.collect::<Vec<_>>());
    let ours: HashMap<_, _> = outcome.output.lines().filter_map(|line| line.split_once(") ")).collect();

    let (theirs, mut faults, mut compared) = (ods::texts(folder.path(), &bodies), Vec::new(), 0);
    for (case, body) in bodies.iter().enumerate() {
        let lines = theirs.lines().filter(|line| line.starts_with(&format!("{case}(")));
        let sound: Vec<_> = lines.filter_map(|line| line.split_once(") ")).collect();
        if let Some(refusal) = outcome.refusals.get(&case) {
            let is_wrong = sound.len() == ods::values(body).len();
            faults.extend(is_wrong.then(|| format!("{}\n    MLIR reads every value back, but{refusal}", body.format)));
            continue;
        }
        compared += sound.len();
        for (values, text) in sound.into_iter().filter(|(values, text)| ours[values] != *text) {
            faults.push(format!("{}\n    {values}) is `{text}` in MLIR, not `{}`", body.format, ours[values]));
        }
    }
    println!("{compared} values of {} formats compared", bodies.len() - outcome.refusals.len());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(compared > bodies.len());
}
