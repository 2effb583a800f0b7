//! A check that a dialect reads back whatever it prints. It needs the feature `testing`.
//!
//! The compiler proves that of declared formats. This tests the rest: hand-written parsers and
//! printers, `starts_with`, normalisers and recursive types.
//!
//! ```
//! use attrium::prelude::*;
//!
//! attrium::dialect! { pub Demo = "demo" { attributes: [Tile] } }
//!
//! #[derive(Attribute)]
//! #[attr(mnemonic = "tile")]
//! pub struct Tile { rows: u32, name: Option<String> }
//!
//! # fn main() {
//! attrium::testing::assert_reads_back::<Demo>();
//! # }
//! ```

use crate::asm::{PrintOptions, print_to};
use crate::builtin::TypeAttr;
use crate::ir::{self, Module};
use crate::reflect::{Class, DialectInfo, KindInfo};
use crate::sample::{Coverage, Sampler};
use crate::storage::{Node, Scratch};
use crate::{Attr, BStr, BString, Context, Dialect, Erased, Error, Handle, Result, Ty, ensure};

/// Checks random values of every kind of a dialect, as [`ReadBack`] does by default.
/// See the [module](self) for an example.
///
/// # Panics
///
/// With the error of [`ReadBack::check`].
#[track_caller]
pub fn assert_reads_back<D: Dialect>() {
    if let Err(error) = ReadBack::of::<D>().check() {
        panic!("{error}");
    }
}

/// A seeded read-back test of one dialect.
///
/// Each value must parse back to its own handle, and print the same in another context. It must also
/// read back from a module, where it may have an alias.
///
/// ```
/// use attrium::{prelude::*, testing::ReadBack};
/// # attrium::dialect! { pub Demo = "demo" { attributes: [Chip] } }
///
/// #[derive(Attribute)]
/// #[attr(mnemonic = "chip", verify = Self::verify)]
/// pub struct Chip(String);
///
/// impl Chip {
///     fn verify(&self) -> attrium::Result<()> {
///         attrium::ensure!(self.0.starts_with("gen"), "unknown chip");
///         Ok(())
///     }
/// }
///
/// # fn main() -> attrium::Result<()> {
/// // No random string passes this verifier, and that is reported.
/// assert!(ReadBack::of::<Demo>().check().is_err());
/// ReadBack::of::<Demo>().attr(r#"#demo.chip<"gen12">"#).seed(7).check()
/// # }
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is tested until `check` is called"]
pub struct ReadBack {
    dialect: &'static DialectInfo,
    seed: u64,
    samples: u64,
    given: Vec<(Class, String)>,
}

impl ReadBack {
    /// A test of 200 values of each kind, with the seed 0.
    pub fn of<D: Dialect>() -> Self {
        Self { dialect: D::INFO, seed: 0, samples: 200, given: Vec::new() }
    }

    /// Chooses other values.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets how many values of each kind are tried.
    pub fn samples(self, samples: u64) -> Self {
        Self { samples, ..self }
    }

    /// Adds an attribute that chance would not find. It is tested, and put into fields that it fits.
    pub fn attr(mut self, text: impl Into<String>) -> Self {
        self.given.push((Class::Attribute, text.into()));
        self
    }

    /// The same for a type.
    pub fn ty(mut self, text: impl Into<String>) -> Self {
        self.given.push((Class::Type, text.into()));
        self
    }

    /// Runs the test.
    ///
    /// # Errors
    ///
    /// With a line for each kind that has a value which does not read back, and for each kind or
    /// type of field for which no value was found.
    pub fn check(&self) -> Result<()> {
        let context = self.context()?;
        for node in self.given_nodes(&context)? {
            self.reads_back(node)?;
        }
        let (mut faults, mut coverage) = (Vec::new(), Coverage::default());
        for kind in self.dialect.attributes().iter().chain(self.dialect.types()) {
            let fault = self.check_kind(kind, &mut coverage).err();
            faults.extend(fault.map(|error| format!("{kind:?}: {error}").replace('\n', "\\n")));
        }
        faults.extend(coverage.gaps());
        ensure!(
            faults.is_empty(),
            "the dialect `{}` fails its read-back test:\n{}",
            self.dialect.name(),
            faults.join("\n")
        );
        Ok(())
    }

    /// Each value gets a context of its own, so that its set-once cells start empty.
    fn check_kind(&self, kind: &'static KindInfo, coverage: &mut Coverage) -> Result<()> {
        let mut failure = Some(Error::new("none was asked for"));
        for index in 0..self.samples {
            let context = self.context()?;
            let scratch = Scratch::new(&context);
            let mut sampler = Sampler::new(&scratch, self.seed.rotate_left(32) ^ index, index % 8 == 0);
            sampler.known = self.given_nodes(&context)?;
            let value = sampler.value_of(kind);
            coverage.merge(sampler.coverage);
            match value {
                Ok(node) => failure = self.reads_back(node).map(|()| None)?,
                Err(error) => failure = failure.and(Some(error)),
            }
        }
        failure.map_or(Ok(()), |error| {
            Err(Error::new(format_args!(
                "no value was found ({error}); give one to `ReadBack::attr` or `ReadBack::ty`"
            )))
        })
    }

    fn context(&self) -> Result<Context> {
        let context = Context::new();
        context.allow_unregistered_dialects(true);
        context.load_info(self.dialect).map(|()| context)
    }

    fn given_nodes<'c>(&self, context: &'c Context) -> Result<Vec<Node<'c>>> {
        self.given.iter().map(|(class, text)| parse(context, text.as_bytes(), *class)).collect()
    }

    fn reads_back(&self, node: Node<'_>) -> Result<()> {
        let (text, class) = (printed(node)?, node.info().class());
        let parsed = parse(node.context(), &text, class)?;
        // Each parse gives a distinct attribute a new identity.
        let is_distinct = memchr::memmem::find(&text, b"distinct[").is_some();
        ensure!(parsed == node || is_distinct, "`{text}` reads back as another value, printed `{}`", printed(parsed)?);

        let elsewhere = self.context_like(node.context())?;
        let again = printed(parse(&elsewhere, &text, class)?)?;
        ensure!(again == text, "in another context, `{text}` reads back as `{again}`");

        let (module, again) = self.through_module(node)?;
        ensure!(again == text, "in a module, `{text}` reads back as `{again}` from `{module}`");
        Ok(())
    }

    /// The text of a module that holds a value, and the text of the value that is read from that.
    fn through_module(&self, node: Node<'_>) -> Result<(BString, BString)> {
        const KEY: &str = "test.value";
        let (context, mut module, mut text) = (node.context(), Module::new(node.context()), Vec::new());
        let attr = Ty::from_node(node).map_or_else(|| Attr::wrap(node), |ty| TypeAttr::get(context, ty).erase());
        module.set_attr(module.root().id(), KEY, attr);
        module.print_to(&mut text, &ir::PrintOptions::default())?;

        let elsewhere = self.context_like(context)?;
        let parsed = Module::parse(&elsewhere, &text).map_err(|error| refusal(&text, &error))?;
        let value = parsed.root().attr(KEY).ok_or_else(|| refusal(&text, &Error::new("the value is gone")))?;
        let ty = value.dyn_cast::<TypeAttr<'_>>().filter(|_| node.info().class() == Class::Type);
        Ok((text.into(), printed(ty.map_or(value.node(), |ty| ty.value().node()))?))
    }

    /// A new context with the dialects of another.
    fn context_like(&self, other: &Context) -> Result<Context> {
        let context = self.context()?;
        other.dialects().into_iter().try_for_each(|dialect| context.load_info(dialect)).map(|()| context)
    }
}

fn printed(node: Node<'_>) -> Result<BString> {
    let mut text = Vec::new();
    print_to(node, &mut text, &PrintOptions::default()).map(|()| text.into())
}

fn parse<'c>(context: &'c Context, text: &[u8], class: Class) -> Result<Node<'c>> {
    context.parse_node(text, class).map_err(|error| refusal(text, &error))
}

fn refusal(text: &[u8], error: &Error) -> Error {
    Error::new(format_args!("`{}` is refused: {error}", BStr::new(text)))
}
