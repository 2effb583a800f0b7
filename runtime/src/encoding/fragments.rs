//! Attributes and types that are separate texts of one file, as in bytecode.
//!
//! They share the file's limits, its names of resources and its numbers of `distinct` attributes.

use std::fmt;
use std::ops::Range;

use crate::asm::{Parser, PrintOptions, Printer};
use crate::builtin::Blob;
use crate::builtin::elements::declare_resource;
use crate::{Attr, BStr, BString, Context, Error, Handle, Result, Scratch, Ty};

/// Parses attributes and types from ranges of one file.
///
/// ```
/// use attrium::encoding::FragmentParser;
///
/// let ctx = attrium::Context::new();
/// FragmentParser::run(&ctx, b"distinct[0]<>", |parser| {
///     let first = parser.attr(0..13)?;
///     assert_eq!(parser.attr(0..13)?, first);
///     parser.forget_distinct();
///     assert_ne!(parser.attr(0..13)?, first);
///     Ok(())
/// })?;
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Debug)]
pub struct FragmentParser<'p, 'c> {
    parser: Parser<'p>,
    file: &'p [u8],
    context: &'c Context,
}

impl<'p, 'c> FragmentParser<'p, 'c> {
    /// Lends `read` a parser for a file.
    ///
    /// # Errors
    ///
    /// Those of `read`. The file's resources then leave the context again.
    pub fn run<T>(
        context: &'c Context,
        file: &[u8],
        read: impl FnOnce(&mut FragmentParser<'_, 'c>) -> Result<T>,
    ) -> Result<T> {
        let scratch = Scratch::new(context);
        let mut fragments = FragmentParser { parser: Parser::new(&scratch, file), file, context };
        let result = read(&mut fragments);
        let resources = fragments.parser.builtin.resources.added(context);
        result.inspect(|_| resources.keep())
    }

    /// Parses a range that is one attribute.
    ///
    /// # Errors
    ///
    /// If it is not. The error's span is in the file.
    pub fn attr(&mut self, range: Range<usize>) -> Result<Attr<'c>> {
        self.whole(range, Parser::attr)
    }

    /// Parses a range that is one type.
    ///
    /// # Errors
    ///
    /// If it is not. The error's span is in the file.
    pub fn ty(&mut self, range: Range<usize>) -> Result<Ty<'c>> {
        self.whole(range, Parser::ty)
    }

    fn whole<H: Handle<'p>>(
        &mut self,
        range: Range<usize>,
        parse: fn(&mut Parser<'p>) -> Result<H>,
    ) -> Result<H::In<'c>> {
        let source = self.file.get(..range.end).filter(|_| range.start <= range.end);
        self.parser.lexer.set_source(source.ok_or_else(|| Error::new("the range is not in the file"))?);
        self.parser.lexer.seek(range.start);
        let node = parse(&mut self.parser)?.node().owned_by(self.context);
        if !self.parser.lexer.at_end() {
            return Err(self.parser.expected("the end of the text"));
        }
        node.and_then(Handle::from_node).ok_or_else(|| Error::new("a parser returned a value of another context"))
    }

    /// Counts work or memory that the file does not spell out.
    ///
    /// # Errors
    ///
    /// If the sum is past [`Limits::expanded_bytes`](crate::Limits).
    pub fn expand(&mut self, bytes: usize) -> Result<()> {
        self.parser.expand(bytes, "shared entries")
    }

    /// Checks how deeply the file's own parts nest.
    ///
    /// # Errors
    ///
    /// If that is past [`Limits::nesting`](crate::Limits).
    #[inline]
    pub fn check_depth(&self, depth: usize) -> Result<()> {
        if depth > self.parser.limits.nesting { Err(self.parser.limits.too_deep()) } else { Ok(()) }
    }

    /// Makes the numbers of `distinct` attributes mean new ones from here on.
    pub fn forget_distinct(&mut self) {
        self.parser.builtin.distinct = Default::default();
    }

    /// Adds one of the file's builtin resources to the context. Returns its name there, which has a
    /// suffix if `name` is taken.
    pub fn declare_resource(&mut self, name: impl AsRef<[u8]>, blob: Option<Blob>) -> BString {
        let name = BStr::new(&*self.parser.scratch().slice(name.as_ref()));
        declare_resource(&mut self.parser, name, blob).into()
    }
}

/// Prints attributes and types one after another, each in full.
///
/// ```
/// use attrium::{builtin::DistinctAttr, encoding::FragmentPrinter};
///
/// let ctx = attrium::Context::new();
/// let mut printer = FragmentPrinter::new(&ctx);
/// printer.print(DistinctAttr::create(&ctx, ctx.attr(())))?;
/// let second = printer.print(DistinctAttr::create(&ctx, ctx.attr(())))?;
/// assert_eq!(&printer.text()[second], b"distinct[1]<>");
/// # Ok::<(), attrium::Error>(())
/// ```
pub struct FragmentPrinter<'c>(Printer<'c>);

impl<'c> FragmentPrinter<'c> {
    /// A printer that has printed nothing.
    pub fn new(context: &'c Context) -> Self {
        Self(Printer::new(context, Vec::new(), PrintOptions::default()))
    }

    /// Prints a value, and returns where that is in the [`text`](Self::text).
    ///
    /// # Errors
    ///
    /// If all the text together is past [`Limits::printed_bytes`](crate::Limits).
    pub fn print(&mut self, value: impl Handle<'c>) -> Result<Range<usize>> {
        let start = self.0.out.len();
        if self.0.node(value.node()).is_exhausted() { Err(self.0.too_long()) } else { Ok(start..self.0.out.len()) }
    }

    /// All that has been printed.
    pub fn text(&self) -> &[u8] {
        &self.0.out
    }
}

impl fmt::Debug for FragmentPrinter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
