//! Whole modules: the inputs of the `opt_*` workloads, and one run of the tool's work on a text.

use std::fmt::Write;

use attrium::ir::{Func, Module, PrintOptions, Ub};
use attrium_arith::Arith;

use crate::harness::{Checksum, Measurement, Rng, best_of, context};
use crate::text::mixed_attribute;

/// Parses, verifies, folds if asked, and prints.
pub fn process(text: &str, fold: bool) -> Measurement {
    let mut out = Vec::new();
    let nanoseconds = best_of(1, || run(text, fold, &mut out).expect("the module is valid"));
    Measurement { unit: "ms", per_op: nanoseconds / 1e6, checksum: Checksum::START.bytes(out).0 }
}

fn run(text: &str, fold: bool, out: &mut Vec<u8>) -> attrium::Result<()> {
    let ctx = context();
    ctx.allow_unregistered_dialects(true);
    ctx.load::<Func>();
    ctx.load::<Ub>();
    ctx.load::<Arith>();
    let mut module = Module::parse(&ctx, text)?;
    if fold {
        module.fold()?;
    }
    module.print_to(out, &PrintOptions::default())
}

/// A module of at least `bytes` bytes.
fn module(bytes: usize, item: fn(&mut Rng, usize) -> String) -> String {
    let (mut rng, mut body, mut count) = (Rng::new(), String::new(), 0);
    while body.len() < bytes {
        body += &item(&mut rng, count);
        count += 1;
    }
    format!("module {{\n{body}}}\n")
}

/// Unregistered operations, each with four to eight attributes whose names are not sorted.
pub fn attrs(bytes: usize) -> String {
    module(bytes, |rng, _| {
        let (size, first, step) = (4 + rng.below(5), rng.below(64), 2 * rng.below(32) + 1);
        let entries: Vec<_> =
            (0..size).map(|e| format!("a{} = {}", (first + e * step) % 64, mixed_attribute(rng, 12))).collect();
        format!("  \"bench.op\"() {{{}}} : () -> ()\n", entries.join(", "))
    })
}

/// Functions of about 85 arith operations, over constants and arguments.
pub fn arith(bytes: usize) -> String {
    module(bytes, |rng, index| {
        let body = Function { rng, lines: String::new(), values: 0 }.body();
        format!("  func.func @f{index}(%a: i32, %b: i32, %x: f32) -> (i32, f32) {{\n{body}  }}\n")
    })
}

struct Function<'r> {
    rng: &'r mut Rng,
    lines: String,
    values: usize,
}

impl Function<'_> {
    const INTEGER_OPS: [&'static str; 8] = ["addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "minui"];

    /// Adds an operation, and returns the name of its result.
    fn emit(&mut self, operation: &str) -> String {
        let result = format!("%{}", self.values);
        self.values += 1;
        let _ = writeln!(self.lines, "    {result} = arith.{operation}");
        result
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.below(choices.len())]
    }

    fn integer(&mut self) -> String {
        let choices = [0, 1, self.rng.below(1000) as i32, -(self.rng.below(1000) as i32)];
        let value = self.pick(&choices);
        self.emit(&format!("constant {value} : i32"))
    }

    fn float(&mut self) -> String {
        let (whole, fraction) = (1 + self.rng.below(8), self.pick(&["0", "25", "5"]));
        self.emit(&format!("constant {whole}.{fraction} : f32"))
    }

    /// An integer and a float are worked on, and now and then added to totals that are returned.
    fn body(mut self) -> String {
        let (mut integer_total, mut float_total) = ("%a".to_owned(), "%x".to_owned());
        let (mut integer, mut float) = (self.integer(), self.float());
        for _ in 0..40 {
            match self.rng.below(16) {
                7..=9 => {
                    let (name, constant) = (self.pick(&["addf", "subf", "mulf"]), self.float());
                    float = self.emit(&format!("{name} {float}, {constant} : f32"));
                }
                13 | 14 => {
                    (integer_total, integer) =
                        (self.emit(&format!("addi {integer_total}, {integer} : i32")), self.integer())
                }
                15 => (float_total, float) = (self.emit(&format!("addf {float_total}, {float} : f32")), self.float()),
                step => integer = self.integer_step(step, &integer),
            }
        }
        let integer_total = self.emit(&format!("addi {integer_total}, {integer} : i32"));
        let float_total = self.emit(&format!("addf {float_total}, {float} : f32"));
        self.lines + &format!("    return {integer_total}, {float_total} : i32, f32\n")
    }

    fn integer_step(&mut self, step: usize, value: &str) -> String {
        let operation = match step {
            10 => {
                let (bound, predicate) = (self.integer(), self.pick(&["eq", "ne", "slt", "sge", "ult", "ugt"]));
                let condition = self.emit(&format!("cmpi {predicate}, {value}, {bound} : i32"));
                format!("select {condition}, {value}, {} : i32", self.integer())
            }
            11 => format!("trunci {} : i64 to i32", self.emit(&format!("extsi {value} : i32 to i64"))),
            12 => format!("{} {value}, %b : i32", self.pick(&Self::INTEGER_OPS)),
            _ => format!("{} {value}, {} : i32", self.pick(&Self::INTEGER_OPS), self.integer()),
        };
        self.emit(&operation)
    }
}
