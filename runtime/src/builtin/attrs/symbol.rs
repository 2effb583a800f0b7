//! References to symbols.

use smallvec::SmallVec;

use crate::asm::{Parser, Print, Printer};
use crate::builtin::StringAttr;
use crate::{Attribute, BStr, Context, Result};

/// `@outer::@inner`: a symbol, named from a root through any number of nested symbol tables.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let path = SymbolRefAttr::get(&ctx, "module", &[FlatSymbolRefAttr::get(&ctx, "main")]);
/// assert_eq!(path.to_string(), "@module::@main");
/// assert_eq!(path.root().value(), "module");
/// assert_eq!(path.leaf().value(), "main");
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, mnemonic = "symbol_ref", constructor = unique)]
#[attr(verify = Self::verify, format = custom, starts_with = "`@`")]
pub struct SymbolRef<'c> {
    /// The first name.
    root: StringAttr<'c>,
    /// The names after the first.
    nested: &'c [FlatSymbolRefAttr<'c>],
}

impl SymbolRef<'_> {
    fn verify(&self) -> Result<()> {
        self.root.verify_untyped("a symbol name")
    }
}

impl<'c> SymbolRefAttr<'c> {
    /// The reference from `root`, which may be a string, bytes or a [`StringAttr`], through `nested`.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, root: impl AsRef<[u8]>, nested: &[FlatSymbolRefAttr<'c>]) -> Self {
        Self::unique(ctx, StringAttr::get(ctx, root), nested)
    }

    /// The last name, which is the root if there is no other.
    #[inline]
    pub fn leaf(self) -> StringAttr<'c> {
        self.nested.last().map_or(self.root(), |leaf| leaf.root())
    }
}

impl Print for SymbolRef<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        printer.symbol(self.root);
        for name in self.nested {
            if !printer.is_exhausted() {
                printer.text("::").symbol(name.root);
            }
        }
    }
}

crate::view! {
    /// `@name`: a [`SymbolRefAttr`] with no nested names.
    ///
    /// ```
    /// use attrium::prelude::*;
    ///
    /// let ctx = Context::new();
    /// assert_eq!(FlatSymbolRefAttr::get(&ctx, "odd name").to_string(), r#"@"odd name""#);
    /// assert!(!ctx.parse_attr("@a::@b")?.isa::<FlatSymbolRefAttr>());
    /// # Ok::<(), attrium::Error>(())
    /// ```
    pub struct FlatSymbolRefAttr(SymbolRefAttr) in Attr if |symbol| symbol.nested.is_empty();
}

impl<'c> FlatSymbolRefAttr<'c> {
    /// The reference to a name, which may be a string, bytes or a [`StringAttr`].
    #[inline]
    pub fn get(ctx: &'c Context, name: impl AsRef<[u8]>) -> Self {
        Self(SymbolRefAttr::get(ctx, name, &[]))
    }

    /// The name.
    #[inline]
    pub fn value(self) -> &'c BStr {
        self.root().value()
    }
}

impl<'c> From<FlatSymbolRefAttr<'c>> for SymbolRefAttr<'c> {
    #[inline]
    fn from(symbol: FlatSymbolRefAttr<'c>) -> Self {
        symbol.0
    }
}

pub(in crate::builtin) fn parse<'c>(parser: &mut Parser<'c>) -> Result<SymbolRefAttr<'c>> {
    let (ctx, root) = (parser.context(), parser.symbol()?);
    let mut nested = SmallVec::<[FlatSymbolRefAttr<'c>; 4]>::new();
    loop {
        // A single colon is not ours: it may start the type of whatever holds this attribute.
        let mut ahead = parser.lexer;
        if !(ahead.eat_byte(b':') && ahead.eat_byte(b':')) {
            return Ok(SymbolRefAttr::get(ctx, root, &nested));
        }
        parser.lexer = ahead;
        if !parser.peek("@") {
            return Err(parser.expected("nested symbol reference identifier"));
        }
        nested.push(FlatSymbolRefAttr::get(ctx, parser.symbol()?));
    }
}
