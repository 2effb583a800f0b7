//! The names of operations.

use super::OpParser;
use crate::asm::Lexer;
use crate::error::excerpt;
use crate::ir::OpDefinition;
use crate::ir::id::NameId;
use crate::ir::op::dialect_of;
use crate::reflect::DialectInfo;
use crate::{Context, Error, Result};

impl OpParser<'_> {
    /// Parses the quoted name of the generic form.
    #[inline]
    pub(super) fn generic_name(&mut self) -> Result<NameId> {
        let start = self.position();
        let name: &[u8] = self.string()?;
        match self.module.graph.name_ids.get(name) {
            Some(&id) => Ok(id),
            None => self.admit(name).map_err(|error| error.at(self.span_from(start))),
        }
    }

    /// Enters a name that the text has not used before, if the context allows it.
    fn admit(&mut self, name: &[u8]) -> Result<NameId> {
        let definition = self.context().admit_op(name)?;
        Ok(self.module.name_id(name, definition))
    }

    /// Parses the bare name of a custom form.
    #[inline]
    pub(super) fn custom_name(&mut self) -> Result<NameId> {
        let short = short_word(self.lexer.rest());
        if let Some((key, len)) = short
            && let Some(&id) = self.short_names.get(&key)
        {
            self.lexer.advance(len);
            return Ok(id);
        }
        let spelling = self.lexer.peek_keyword();
        let is_full = |parser: &Self, id: NameId| parser.module.graph.names[id].text.len() == spelling.len();
        let is_default = |id: NameId| dialect_of(&self.module.graph.names[id].text) == self.default_dialect.as_bytes();
        let id = match self.spellings.get(spelling) {
            Some(&id) if is_full(self, id) || is_default(id) => id,
            _ => {
                let id = self.find_custom(spelling)?;
                self.spellings.insert(spelling, id);
                id
            }
        };
        if let Some((key, _)) = short.filter(|&(_, len)| len == spelling.len() && is_full(self, id)) {
            self.short_names.insert(key, id);
        }
        self.lexer.advance(spelling.len());
        Ok(id)
    }

    fn find_custom(&mut self, spelling: &[u8]) -> Result<NameId> {
        if spelling.is_empty() {
            return Err(self.expected("operation name in quotes"));
        }
        let is_short = !spelling.contains(&b'.') && !self.default_dialect.is_empty();
        let name =
            if is_short { [self.default_dialect.as_bytes(), b".", spelling].concat() } else { spelling.to_vec() };
        match self.context().op_definition(&name) {
            Some(definition) => Ok(self.module.name_id(&name, Some(definition))),
            None => Err(self.unknown_custom(spelling, &name)),
        }
    }

    #[cold]
    fn unknown_custom(&self, spelling: &[u8], name: &[u8]) -> Error {
        let (context, shown) = (self.context(), excerpt(spelling));
        let mut message = format!("custom op '{shown}' is unknown");
        if spelling != name {
            message += &format!(" (tried '{}' as well)", excerpt(name));
        }
        let dialects = context.available_dialects();
        let known = dialects.iter().flat_map(|dialect| dialect.ops()).map(|op| op.name());
        let unprefixed = known.clone().find(|known| known.split_once('.').is_some_and(|(_, short)| short == shown));
        let error = match unprefixed {
            Some(full) => self.error(format_args!("{message}; did you mean `{full}`?")),
            None => self.error(&message).suggest(&excerpt(name), known),
        };
        if unprefixed.is_none() && !error.has_suggestion() && context.dialect(dialect_of(name)).is_none_or(is_open) {
            return self.error(format_args!(
"{message}; an unknown operation can be read only in the generic form, which `mlir-opt --mlir-print-op-generic` writes"));
        }
        error
    }
}

/// The bytes before a blank as one number, and how many they are, if that is below 16.
#[inline]
fn short_word(text: &[u8]) -> Option<(u128, usize)> {
    const ONES: u128 = u128::MAX / 0xFF;
    let bytes = u128::from_le_bytes(*text.first_chunk()?);
    // Of the bytes that are 0 after the `^`, the first keeps its top bit here, and no byte before it does.
    let others = bytes ^ (ONES * u128::from(b' '));
    let blanks = others.wrapping_sub(ONES) & !others & (ONES << 7);
    // The number has the blank too, so that zeros before it count.
    (blanks != 0).then(|| (bytes & (blanks ^ (blanks - 1)), blanks.trailing_zeros() as usize / 8))
}

impl Context {
    /// The definition of an operation, or none if it is to be carried as an unknown one.
    ///
    /// # Errors
    ///
    /// If a parser would refuse the name.
    pub fn admit_op(&self, name: impl AsRef<[u8]>) -> Result<Option<&'static OpDefinition>> {
        let name = name.as_ref();
        self.op_definition(name).map_or_else(|| check_unknown(self, name).map(|()| None), |known| Ok(Some(known)))
    }
}

/// Whether a dialect may have operations that are not defined here.
fn is_open(dialect: &DialectInfo) -> bool {
    dialect.is_partial() || dialect.ops().is_empty()
}

pub(in crate::ir) fn check_unknown(context: &Context, name: &[u8]) -> Result<()> {
    crate::ensure!(!name.is_empty(), "empty operation name is invalid");
    crate::ensure!(!name.contains(&0), "null character not allowed in operation name");
    let dialect = context.dialect(dialect_of(name)).filter(|_| name.contains(&b'.'));
    if context.allows_unknown(dialect_of(name)) && dialect.is_none_or(is_open) {
        return Ok(());
    }
    let shown = excerpt(name);
    let Some(dialect) = dialect else {
        crate::bail!(
            "operation '{shown}' being parsed with an unregistered dialect: load it, or allow unregistered dialects"
        );
    };
    let rule = if is_open(dialect) {
        "while unregistered dialects are not allowed"
    } else {
        "that does not allow unknown operations"
    };
    let error =
        Error::new(format_args!("unregistered operation '{shown}' found in dialect ('{}') {rule}", dialect.name()));
    Err(error.suggest(&shown, dialect.ops().iter().map(|op| op.name())))
}

/// Widens the span of a verifier's error, which knows only where an operation's name starts.
#[cold]
pub(super) fn underline_name(error: Error, text: &[u8]) -> Error {
    error.map_all(&|error| underline_one(error, text))
}

fn underline_one(error: Error, text: &[u8]) -> Error {
    let Some(span) = error.span().filter(|span| span.is_empty() && span.start < text.len()) else { return error };
    let mut lexer = Lexer::new(text);
    lexer.seek(span.start);
    let len = match lexer.rest() {
        [b'"', rest @ ..] => memchr::memchr(b'"', rest).map_or(0, |len| len + 2),
        _ => lexer.peek_keyword().len(),
    };
    error.with_span(span.start..span.start + if lexer.touches() { len } else { 0 })
}
