//! How time and peak memory grow with the size of a module, for shapes that invite worse than linear.

use std::fmt::Write;
use std::process::{Command, ExitCode};

use crate::harness::status_bytes;
use crate::{edits, modules};

/// A name, and the text with about so many parts.
type Shape = (&'static str, fn(usize) -> String);

const SHAPES: &[Shape] = &[
    ("functions", |size| modules::arith(40 * size)),
    ("attributes", |size| modules::attrs(40 * size)),
    ("one_block", |size| chain(size, |_, last| format!("arith.muli {last}, %x : i32"))),
    ("fold_chain", |size| chain(size, |i, last| format!("arith.{} {last}, %one : i32", ["addi", "muli"][i % 2]))),
    ("many_uses", |size| {
        repeated(size, "%c = arith.constant 1 : i32\n%v = arith.addi %c, %c : i32\n", |_| {
            "\"a.use\"(%v) : (i32) -> ()\n".to_owned()
        })
    }),
    ("wide_dictionary", |size| {
        repeated(size, "\"a.b\"() {last", |i| format!(", k{} = {i}", size - i)) + "} : () -> ()"
    }),
    ("many_aliases", |size| {
        repeated(size, "", |i| format!("#a{i} = affine_map<(d0) -> (d0 + {i})>\n\"a.b\"() {{m = #a{i}}} : () -> ()\n"))
    }),
    ("many_blocks", |size| {
        repeated(size, "func.func @f() {\n", |i| format!("\"a.br\"()[^b{i}] : () -> ()\n^b{i}:\n")) + "return\n}"
    }),
];

const SIZES: [usize; 2] = [50_000, 500_000];
const RUNS: usize = 5;

fn repeated(count: usize, start: &str, part: impl Fn(usize) -> String) -> String {
    (0..count).fold(start.to_owned(), |text, i| text + &part(i))
}

/// A function in which each operation uses the one before.
fn chain(count: usize, operation: impl Fn(usize, &str) -> String) -> String {
    let start = "func.func @f(%x: i32) -> i32 {\n%one = arith.constant 1 : i32\n%0 = arith.constant 2 : i32\n";
    repeated(count, start, |i| format!("%{} = {}\n", i + 1, operation(i, &format!("%{i}"))))
        + &format!("return %{count} : i32\n}}")
}

/// Prints the milliseconds and the peak bytes of one shape or edit at one size.
pub fn measure(name: &str, size: &str) -> Option<ExitCode> {
    let size = size.parse().ok()?;
    let milliseconds = match SHAPES.iter().find(|(shape, _)| *shape == name) {
        Some((_, text)) => modules::process(&text(size), true).per_op,
        None => edits::measure(name, size)?,
    };
    println!("{milliseconds} {}", status_bytes("VmHWM"));
    Some(ExitCode::SUCCESS)
}

/// Prints a table of all shapes and edits, each measured in processes of its own.
pub fn report() -> Option<ExitCode> {
    let once = |name: &str, size: usize| {
        let output =
            Command::new(std::env::current_exe().ok()?).args(["growth", name, &size.to_string()]).output().ok()?;
        let (time, memory) = str::from_utf8(&output.stdout).ok()?.trim().split_once(' ')?;
        Some([time.parse::<f64>().ok()?, memory.parse::<f64>().ok()? / 1e6])
    };
    let best = |name, size| {
        (0..RUNS)
            .try_fold([f64::INFINITY; 2], |best, _| once(name, size).map(|run| [0, 1].map(|i| run[i].min(best[i]))))
    };
    println!(
        "| Shape | Time, ms | At ten times | Growth | Memory, MB | At ten times | Growth |\n|---|--:|--:|--:|--:|--:|--:|"
    );
    for name in SHAPES.iter().map(|shape| shape.0).chain(edits::EDITS.iter().map(|edit| edit.0)) {
        let (small, large, mut row) = (best(name, SIZES[0])?, best(name, SIZES[1])?, format!("| `{name}` |"));
        for (small, large) in small.into_iter().zip(large) {
            write!(row, " {small:.0} | {large:.0} | {:.1} |", large / small).ok()?;
        }
        println!("{row}");
    }
    Some(ExitCode::SUCCESS)
}
