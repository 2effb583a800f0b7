//! Seeded random values, for read-back tests and for the examples in a dialect's reference.

mod builtins;
mod coverage;
mod example;

use std::cell::OnceCell;

use bstr::BStr;
pub(crate) use coverage::Coverage;

use crate::asm::{PrintOptions, print_to};
use crate::handle::cast_node;
use crate::num::{Float, FloatFormat};
use crate::reflect::private::Syntax;
use crate::reflect::{CaseInfo, Class, KindInfo};
use crate::storage::{Node, Scratch};
use crate::{Context, Erased, Error, Handle, Result, SetOnce, ensure};

/// How many values a verifier may refuse before a kind is given up.
const ATTEMPTS: usize = 40;
/// From this depth on, options are absent and lists empty, so that a value ends.
const LEAF_DEPTH: usize = 3;
/// From this depth on, sampling fails: a kind may have no value that ends.
const DEEPEST: usize = 8;

/// A source of random field values.
pub struct Sampler<'c> {
    scratch: &'c Scratch<'c>,
    state: u64,
    depth: usize,
    /// How many more values may be tried, since retries multiply with nesting.
    budget: usize,
    /// Whether to keep to values that read well, rather than seek out awkward ones.
    plain: bool,
    /// Values to fall back on: those that the author gave, and those whose cells are being filled.
    pub(crate) known: Vec<Node<'c>>,
    pub(crate) coverage: Coverage,
    /// For attributes and for types, by index: the builtin texts that have been parsed.
    builtins: [Vec<OnceCell<Option<Node<'c>>>>; 2],
}

impl<'c> Sampler<'c> {
    pub(crate) fn new(scratch: &'c Scratch<'c>, seed: u64, plain: bool) -> Self {
        let builtins = [Class::Attribute, Class::Type].map(|class| vec![OnceCell::new(); builtins::texts(class).len()]);
        let (known, coverage) = (Vec::new(), Coverage::default());
        Self { scratch, state: seed, depth: 0, budget: 4000, plain, known, coverage, builtins }
    }

    /// The context that values go into.
    pub fn context(&self) -> &'c Context {
        self.scratch.context()
    }

    pub(crate) fn scratch(&self) -> &'c Scratch<'c> {
        self.scratch
    }

    /// The next number of SplitMix64.
    pub fn seed(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    /// A number from zero up to, and not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        (self.seed() % bound as u64) as usize
    }

    /// One of some choices.
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len())]
    }

    /// Whether an optional field is to be left out.
    pub fn keeps_default(&mut self) -> bool {
        self.depth >= LEAF_DEPTH || self.below(2) == 0
    }

    pub(crate) fn length(&mut self) -> usize {
        match (self.depth >= LEAF_DEPTH, self.plain) {
            (true, _) => 0,
            (false, true) => 1 + self.below(2),
            (false, false) => self.below(4),
        }
    }

    /// An integer whose low `width` bits are small, extreme or arbitrary.
    pub(crate) fn bits(&mut self, width: u32) -> u128 {
        let sign = 1 << (width - 1);
        match if self.plain { 0 } else { self.below(4) } {
            0 => *self.pick(&[1, 2, 3, 4, 8, 16]),
            1 => self.below(4) as u128,
            2 => *self.pick(&[u128::MAX, sign, sign - 1]),
            _ => u128::from(self.seed()) << 64 | u128::from(self.seed()),
        }
    }

    /// The bits of a few cases of a bit set.
    pub(crate) fn flags(&mut self, cases: &[CaseInfo]) -> u64 {
        (0..self.length()).fold(0, |bits, _| bits | self.pick(cases).number as u64)
    }

    pub(crate) fn float(&mut self, format: FloatFormat) -> Float {
        let unused_bits = 128 - format.width();
        match if self.plain { 0 } else { self.below(3) } {
            0 => Float::from_f64(format, *self.pick(&[0.5, 1.0, 2.5])),
            1 => Float::from_f64(
                format,
                *self.pick(&[0.0, -0.0, 0.1, -1e30, f64::NAN, f64::INFINITY, f64::NEG_INFINITY]),
            ),
            _ => Float::from_bits(format, self.bits(format.width()) << unused_bits >> unused_bits),
        }
    }

    pub(crate) fn str(&mut self) -> &'c str {
        if self.plain {
            "name"
        } else {
            self.pick::<&str>(&["name", "", "a-b c", "true", "8k", "\"q\\\n", "é", "x>, y = <", "// no comment"])
        }
    }

    pub(crate) fn bytes(&mut self) -> &'c BStr {
        BStr::new(if !self.plain && self.below(8) == 0 { &b"\xFF\0"[..] } else { self.str().as_bytes() })
    }

    pub(crate) fn nested<T>(&mut self, sample: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= DEEPEST || self.budget == 0 {
            return Err(Error::new("found no value that is small enough"));
        }
        self.budget -= 1;
        self.depth += 1;
        let value = sample(self);
        self.depth -= 1;
        value
    }

    /// A value of a kind that its verifier accepts.
    pub(crate) fn value_of(&mut self, kind: &'static KindInfo) -> Result<Node<'c>> {
        if kind.is_bare() {
            let value = self.builtin_node(kind.class(), &|node| node.info() == kind);
            return value.ok_or_else(|| Error::new(format_args!("found no value for {}", kind.handle_name())));
        }
        self.retry(|sampler| kind.sample(sampler))
            .or_else(|error| self.known_node(&|node| node.info() == kind).ok_or(error))
    }

    /// The first value that `sample` does not refuse.
    pub(crate) fn retry<T>(&mut self, sample: impl Fn(&mut Self) -> Result<T>) -> Result<T> {
        let first = self.nested(&sample);
        if first.is_ok() || self.depth >= DEEPEST || self.budget == 0 {
            return first;
        }
        (1..ATTEMPTS).find_map(|_| self.nested(&sample).ok()).map_or(first, Ok)
    }

    /// Notes whether the type of field `name` had a value.
    pub(crate) fn covered<T>(&mut self, name: &'static str, outcome: Result<T>) -> Result<T> {
        self.coverage.record(name, outcome.as_ref().err());
        outcome
    }

    /// The sample of an opaque parameter that has no `sample` function.
    pub fn unknown<T>(&mut self, name: &'static str) -> Result<T> {
        self.covered(
            name,
            Err(Error::new("it is opaque; give it `sample = function`, which makes a value from a `u64`")),
        )
    }

    /// Sets a cell of `owner` more often than not, to a value that may lead back to it.
    pub(crate) fn fill<H: Handle<'c>>(&mut self, cell: &SetOnce<'c, H>, owner: Node<'c>) {
        if cell.get().is_some() || self.known.contains(&owner) || self.depth >= LEAF_DEPTH || self.below(4) == 0 {
            return;
        }
        self.known.push(owner);
        let contents = H::sample_field(self);
        let contents = self.covered(H::NAME, contents);
        self.known.pop();
        let Ok(contents) = contents else { return };
        let text = || {
            let mut text = Vec::new();
            print_to(owner, &mut text, &PrintOptions::default()).map(|()| text)
        };
        let outcome = text().and_then(|empty| {
            cell.set(contents)?;
            ensure!(text()? != empty, "its printer leaves a `SetOnce` out; print that through `Printer::once`");
            Ok(())
        });
        _ = self.covered(owner.info().name(), outcome);
    }

    pub(crate) fn handle<H: Handle<'c>>(&mut self) -> Result<H> {
        let class = <H::Erased as Erased>::CLASS;
        cast_node(self.field_node(H::NAME, class, &H::SYNTAX, &|node| H::from_node(node).is_some())?)
    }

    /// A value for a field whose handle is called `name`, and holds the nodes that it `fits`.
    pub(crate) fn field_node(
        &mut self,
        name: &str,
        class: Class,
        syntax: &Syntax,
        fits: &dyn Fn(Node<'c>) -> bool,
    ) -> Result<Node<'c>> {
        let known = self.known_node(fits);
        let node = known.filter(|_| self.below(3) == 0).or_else(|| self.node(class, syntax, fits)).or(known);
        node.ok_or_else(|| Error::new(format_args!("found no value for {name}")))
    }

    fn known_node(&mut self, fits: &dyn Fn(Node<'c>) -> bool) -> Option<Node<'c>> {
        let nodes: Vec<_> = self.known.iter().copied().filter(|node| fits(*node)).collect();
        (!nodes.is_empty()).then(|| *self.pick(&nodes))
    }

    /// A value that `fits`: one of the field's kind, or else a builtin or one of a loaded dialect.
    fn node(&mut self, class: Class, syntax: &Syntax, fits: &dyn Fn(Node<'c>) -> bool) -> Option<Node<'c>> {
        if let Some(kind) = KindInfo::of(syntax)
            && !kind.is_bare()
        {
            return (0..ATTEMPTS).map_while(|_| self.value_of(kind).ok()).find(|node| fits(*node));
        }
        let builtin_first = self.plain || self.depth >= LEAF_DEPTH || self.below(4) > 0;
        if builtin_first {
            self.builtin_node(class, fits).or_else(|| self.dialect_node(class, fits))
        } else {
            self.dialect_node(class, fits).or_else(|| self.builtin_node(class, fits))
        }
    }

    fn builtin_node(&mut self, class: Class, fits: &dyn Fn(Node<'c>) -> bool) -> Option<Node<'c>> {
        let context = self.context();
        let texts = builtins::texts(class);
        let first = if self.plain { 0 } else { self.below(texts.len()) };
        let parsed = &self.builtins[usize::from(class == Class::Type)];
        let node =
            |index: usize| *parsed[index].get_or_init(|| context.parse_node(texts[index].as_bytes(), class).ok());
        (first..texts.len()).chain(0..first).filter_map(node).find(|node| fits(*node))
    }

    fn dialect_node(&mut self, class: Class, fits: &dyn Fn(Node<'c>) -> bool) -> Option<Node<'c>> {
        let dialects = self.context().dialects();
        let mut kinds: Vec<_> =
            dialects.iter().flat_map(|dialect| dialect.kinds(class)).filter(|kind| !kind.is_bare()).collect();
        let first = self.below(kinds.len().max(1));
        kinds.rotate_left(first);
        kinds.into_iter().filter_map(|kind| self.value_of(kind).ok()).find(|node| fits(*node))
    }
}
