//! The parser's state, and its steps for keywords, punctuation and lists.

use std::fmt::Display;
use std::ops::Range;

use super::defined_aliases::DefinedAliases;
use super::lexer::Lexer;
use super::recent_values::RecentValues;
use crate::error::excerpt;
use crate::format::{Choices, Decision};
use crate::limits::{ORDINARY_GROWTH, with_stack};
use crate::reflect::DialectInfo;
use crate::storage::Scratch;
use crate::{Context, Error, Limits, Parameter, Result, Ty, builtin};

/// The parser of a type with `format = custom`. See the [module](super) for an example.
#[diagnostic::on_unimplemented(
    message = "`format = custom` needs a parser for `{Self}`",
    note = "add `impl<'c> attrium::asm::Parse<'c> for {Self}`"
)]
pub trait Parse<'c>: Sized {
    /// Parses what [`Print`](super::Print) writes.
    ///
    /// # Errors
    ///
    /// If the text is not such a value.
    fn parse(parser: &mut Parser<'c>) -> Result<Self>;
}

/// Reads assembly text. Every step skips the blanks and comments after it.
///
/// `'c` lasts while the text is parsed; a value that is stored is copied into its context.
/// See the [module](super) for an example.
pub struct Parser<'c> {
    pub(crate) lexer: Lexer<'c>,
    scratch: &'c Scratch<'c>,
    pub(crate) limits: Limits,
    /// How many more bytes the text may expand to.
    pub(super) budget: usize,
    /// How many values, names and dimensions have been read, counting what aliases stand for.
    pub(crate) parts: usize,
    pub(super) depth: usize,
    /// The greatest depth reached, counting what aliases stand for.
    pub(super) deepest: usize,
    pub(super) aliases: DefinedAliases<'c>,
    /// Those of the parser that this one set out from.
    pub(super) outer_aliases: Option<&'c DefinedAliases<'c>>,
    pub(super) recent: Option<RecentValues<'c>>,
    /// The last dialect that was looked up, since the next is usually the same.
    pub(super) last_dialect: Option<&'static DialectInfo>,
    pub(super) self_type: Option<Ty<'c>>,
    /// The addresses of the cells whose contents are being parsed.
    pub(super) open_cells: Vec<usize>,
    /// Whether the field being parsed is under `qualified(...)`.
    pub(crate) qualified: bool,
    pub(crate) choices: Choices,
    pub(crate) builtin: builtin::ParserState<'c>,
}

impl<'c> Parser<'c> {
    pub(crate) fn new(scratch: &'c Scratch<'c>, source: &'c [u8]) -> Self {
        let limits = *scratch.context().limits();
        scratch.context().note_input(source.len());
        Self {
            lexer: Lexer::new(source),
            scratch,
            limits,
            budget: limits.expanded_bytes.saturating_add(source.len().saturating_mul(ORDINARY_GROWTH)),
            parts: 0,
            depth: 0,
            deepest: 0,
            aliases: DefinedAliases::default(),
            outer_aliases: None,
            recent: None,
            last_dialect: None,
            self_type: None,
            open_cells: Vec::new(),
            qualified: false,
            choices: Choices::default(),
            builtin: builtin::ParserState::default(),
        }
    }

    /// The context that parsed values go into.
    #[inline]
    pub fn context(&self) -> &'c Context {
        self.scratch.context()
    }

    /// Memory for the borrowed fields of the value being parsed.
    #[inline]
    pub fn scratch(&self) -> &'c Scratch<'c> {
        self.scratch
    }

    /// The offset of the next token.
    #[inline]
    pub fn position(&self) -> usize {
        self.lexer.position()
    }

    /// The text from an earlier [`position`](Self::position) to the end of the last token, for [`Error::at`].
    #[inline]
    pub fn span_from(&self, start: usize) -> Range<usize> {
        start..self.lexer.token_end().max(start)
    }

    /// An error at the next token.
    #[cold]
    pub fn error(&self, message: impl Display) -> Error {
        Error::new(message).at(self.position()..self.position() + self.next_token().len())
    }

    /// An error that says what should have come next, and what did.
    #[cold]
    pub fn expected(&self, what: impl Display) -> Error {
        let end = self.lexer.token_end();
        match self.next_token() {
            [] => Error::new(format_args!("expected {what}, but the text ends")).at(end..end),
            // As in MLIR, the fault is on the line that stops short, and not on the next.
            token
                if !matches!(&self.lexer.source()[..end], [] | crate::error::BOM)
                    && self.lexer.source()[end..self.position()].contains(&b'\n') =>
            {
                Error::new(format_args!("expected {what} before the `{}` below", excerpt(token))).at(end..end)
            }
            token => self.error(format_args!("expected {what}, found `{}`", excerpt(token))),
        }
    }

    /// The next token as a reader would delimit it.
    fn next_token(&self) -> &'c [u8] {
        let (rest, mut after) = (self.lexer.rest(), self.lexer);
        let len = match self.lexer.byte() {
            b'#' | b'!' | b'@' | b'%' | b'^' => 1 + self.lexer.peek_suffix().len(),
            b'"' => super::literal::scan_string(rest, 0).map_or(1, |(end, _)| end),
            0x80.. => bstr::decode_utf8(rest).1,
            _ => {
                after.token();
                after.token_end() - self.position()
            }
        };
        &rest[..len]
    }

    /// Whether the next token is this keyword or punctuation.
    #[inline]
    pub fn peek(&self, literal: &str) -> bool {
        self.lexer.peek(literal.as_bytes())
    }

    /// Takes this keyword or punctuation if it comes next.
    #[inline]
    pub fn eat(&mut self, literal: &str) -> bool {
        self.lexer.eat(literal.as_bytes())
    }

    /// Takes this keyword or punctuation.
    ///
    /// # Errors
    ///
    /// If something else comes next.
    #[inline]
    pub fn expect(&mut self, literal: &str) -> Result<()> {
        if self.eat(literal) { Ok(()) } else { Err(self.missing(literal)) }
    }

    #[cold]
    fn missing(&self, literal: &str) -> Error {
        self.expected(format_args!("'{literal}'")).suggest(self.peek_keyword().unwrap_or(""), [literal])
    }

    /// The next token, if it is a bare identifier.
    pub fn peek_keyword(&self) -> Option<&'c str> {
        str::from_utf8(self.lexer.peek_keyword()).ok().filter(|keyword| !keyword.is_empty())
    }

    /// Parses a bare identifier.
    ///
    /// # Errors
    ///
    /// If something else comes next.
    pub fn keyword(&mut self) -> Result<&'c str> {
        let keyword = self.peek_keyword().ok_or_else(|| self.expected("valid keyword"))?;
        self.lexer.advance(keyword.len());
        Ok(keyword)
    }

    /// Parses anything that can be a field, as `$field` in a format does.
    ///
    /// # Errors
    ///
    /// If the text is not a `T`.
    #[inline]
    pub fn value<T: Parameter<'c>>(&mut self) -> Result<T> {
        T::parse(self)
    }

    /// [`value`](Self::value), if the next token can open a `T`.
    ///
    /// # Errors
    ///
    /// If the text opens as a `T` and is none, as with an integer that is out of range.
    pub fn optional<T: Parameter<'c>>(&mut self) -> Result<Option<T>> {
        self.choose(Decision::Value(&T::SYNTAX)).then(|| self.value()).transpose()
    }

    /// Parses elements separated by commas between two brackets. There may be none.
    ///
    /// # Errors
    ///
    /// The first error of `element`, or one for a missing bracket or comma.
    #[inline]
    pub fn list<T>(
        &mut self,
        open: &str,
        close: &str,
        mut element: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut elements = Vec::new();
        self.expect(open)?;
        self.each_until(close, |parser| element(parser).map(|parsed| elements.push(parsed)))?;
        Ok(elements)
    }

    /// Runs `element` for each entry of a list whose opening bracket is taken, and takes `close`.
    #[inline]
    pub(crate) fn each_until(&mut self, close: &str, mut element: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if self.eat(close) {
            return Ok(());
        }
        loop {
            element(self)?;
            if !self.lexer.eat_byte(b',') {
                return if self.eat(close) { Ok(()) } else { Err(self.expected(format_args!("',' or '{close}'"))) };
            }
        }
    }

    /// Runs one level of a hand-written recursion, within the nesting limit and the stack.
    ///
    /// # Errors
    ///
    /// The error of `level`, or one that names the limit.
    #[inline]
    pub fn nested<R>(&mut self, level: impl FnOnce(&mut Self) -> Result<R>) -> Result<R> {
        self.reach(self.depth + 1)?;
        self.depth += 1;
        self.parts = self.parts.saturating_add(1);
        // A level takes far less stack than the reserve, so looking at every fourth is enough.
        let result = if self.depth.is_multiple_of(4) { with_stack(|| level(self)) } else { level(self) };
        self.depth -= 1;
        result
    }

    /// Parses something that stands in for the current level, and so adds none.
    #[inline]
    pub(crate) fn on_this_level<R>(&mut self, parse: impl FnOnce(&mut Self) -> R) -> R {
        let depth = self.depth;
        self.depth = depth.saturating_sub(1);
        let result = parse(self);
        self.depth = depth;
        result
    }

    /// Counts bytes that are about to be stored or read, though the text does not spell them out.
    #[inline]
    pub(crate) fn expand(&mut self, bytes: usize, things: &str) -> Result<()> {
        self.budget = self.budget.checked_sub(bytes).ok_or_else(|| self.limits.too_much_expansion(things))?;
        Ok(())
    }

    /// Counts going through values, names or dimensions, which an alias may have supplied.
    #[inline]
    pub(crate) fn read_parts(&mut self, parts: usize) -> Result<()> {
        /// Reading a part takes about as long as storing this many bytes.
        const PART_BYTES: usize = 4;
        self.expand(parts.saturating_mul(PART_BYTES), "aliases")
    }

    #[inline]
    pub(super) fn reach(&mut self, depth: usize) -> Result<()> {
        if depth > self.limits.nesting {
            return Err(self.error(self.limits.too_deep()));
        }
        self.deepest = self.deepest.max(depth);
        Ok(())
    }
}

impl std::fmt::Debug for Parser<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Parser").field("position", &self.position()).finish_non_exhaustive()
    }
}
