//! Random attributes and modules come back as they were.

use std::fmt::Write;

use attrium::ir::Module;
use fastrand::Rng;

use crate::generate::Generator;
use crate::{assert_trip, context};

/// Modules of one attribute, whose text reads back. That of an affine map may be simplified further.
fn attribute_modules(seed: u64, tries: usize) -> Vec<String> {
    let mut generator = Generator::new(seed);
    let reprint = |text: &String| Module::parse(&context(), text).ok().map(|module| module.to_string());
    let texts = (0..tries).map(|_| format!("module attributes {{t.a = {}}} {{}}", generator.attribute()));
    texts.filter_map(|text| reprint(&text)).filter(|text| reprint(text).as_ref() == Some(text)).collect()
}

#[test]
fn attributes() {
    let modules = attribute_modules(1, 3000);
    assert!(modules.len() > 800, "only {} are valid", modules.len());
    for text in modules {
        assert_trip(context, &text, 6);
    }
}

#[test]
fn modules() {
    for seed in 0..210 {
        assert_trip(context, &module(seed, seed % 7, "scf.newer"), seed % 7);
    }
}

/// A module that the version can hold, with branches, nested regions and uses before definitions.
/// Some of its operations have the name `special`.
pub fn module(seed: u64, version: u64, special: &'static str) -> String {
    let mut writer = Writer { rng: Rng::with_seed(seed), text: String::new(), names: 0, version, special };
    writer.text += "\"t.top\"() (";
    writer.region(&[], 0);
    writer.text + ") : () -> ()"
}

const TYPES: [&str; 4] = ["i1", "f32", "tensor<2x?xi8>", "!t.thing"];

/// A value's number gives its type.
struct Writer {
    rng: Rng,
    text: String,
    names: usize,
    version: u64,
    special: &'static str,
}

fn joined(items: &[usize], item: impl Fn(usize) -> String) -> String {
    items.iter().copied().map(item).collect::<Vec<_>>().join(", ")
}

fn names(values: &[usize]) -> String {
    joined(values, |value| format!("%{value}"))
}

fn types(values: &[usize]) -> String {
    joined(values, |value| TYPES[value % TYPES.len()].to_owned())
}

impl Writer {
    fn fresh(&mut self, most: usize) -> Vec<usize> {
        let start = self.names;
        self.names += self.rng.usize(..=most);
        (start..self.names).collect()
    }

    fn location(&mut self) -> &'static str {
        ["", "", " loc(unknown)", " loc(\"name\")", " loc(fused[\"a\":1:2, \"b\":300:70000])"][self.rng.usize(..5)]
    }

    fn region(&mut self, outer: &[usize], depth: usize) {
        let blocks = [1, 1, 3, usize::from(depth == 0)][self.rng.usize(..4)];
        self.text += "{\n";
        for block in 0..blocks {
            let (arguments, location) = (self.fresh(2), self.location());
            let typed = joined(&arguments, |value| format!("%{value}: {}{location}", types(&[value])));
            writeln!(self.text, "^b{block}({typed}):").unwrap();
            let ops: Vec<_> = (0..self.rng.usize(..if depth == 0 { 40 } else { 4 })).map(|_| self.fresh(3)).collect();
            for (index, results) in ops.iter().enumerate() {
                // A lone block is a graph, in which a use may come first.
                let defined = ops[..if blocks == 1 { ops.len() } else { index }].concat();
                self.operation(results, &[outer, &arguments, &defined].concat(), depth);
            }
            let targets = if blocks > 1 { ["", "[^b1]", "[^b2, ^b1, ^b2]"][self.rng.usize(..3)] } else { "" };
            writeln!(self.text, "\"t.end\"(){targets} : () -> ()").unwrap();
        }
        self.text += "}";
    }

    fn operation(&mut self, results: &[usize], visible: &[usize], depth: usize) {
        if depth < 3 && self.rng.usize(..10) == 0 {
            self.text += "builtin.module { \"t.isolated\"() (";
            self.region(&[], depth + 1);
            self.text += ") : () -> () }\n";
        }
        let operands: Vec<_> = (0..self.rng.usize(..4)).filter_map(|_| self.rng.choice(visible).copied()).collect();
        let bound = if results.is_empty() { String::new() } else { names(results) + " = " };
        let name = ["t.a", "t.b.c", "u.a", "bare", "dot.", self.special][self.rng.usize(..6)];
        write!(self.text, "{bound}\"{name}\"({})", names(&operands)).unwrap();
        if (self.version >= 5 || name.starts_with("scf.")) && self.rng.bool() {
            self.text += [" <{}>", " <{p = 1}>", " <{p = 2, q}>", " <{z = \"s\"}>"][self.rng.usize(..4)];
        }
        if depth < 3 && self.rng.usize(..5) == 0 {
            for opening in &[" (", ", "][..self.rng.usize(1..=2)] {
                self.text += opening;
                self.region(visible, depth + 1);
            }
            self.text += ")";
        }
        if self.rng.bool() {
            write!(self.text, " {{a = {}, r}}", self.rng.i64(..) >> self.rng.u32(..64)).unwrap();
        }
        let location = self.location();
        writeln!(self.text, " : ({}) -> ({}){location}", types(&operands), types(results)).unwrap();
    }
}
