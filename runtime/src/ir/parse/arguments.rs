//! The arguments of blocks.

use super::values::Name;
use super::{OpParser, Operand, Trailing};
use crate::builtin::DictionaryAttr;
use crate::{Handle, Result, Ty};

/// An argument of an entry block, written before its region: `%x: i32`.
///
/// ```
/// use attrium::ir::OpParser;
///
/// /// Parses `%x: i32 { ... }`.
/// fn parse(p: &mut OpParser<'_>) -> attrium::Result<()> {
///     let argument = p.argument()?;
///     p.region(&[argument])
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Argument<'c> {
    pub(super) name: Name,
    pub(super) ty: Ty<'c>,
    pub(super) location: Trailing<'c>,
}

impl<'c> Argument<'c> {
    /// The argument's type.
    pub fn ty(&self) -> Ty<'c> {
        self.ty
    }
}

/// An argument of an entry block whose type comes later in the text, or not at all.
///
/// ```
/// use attrium::ir::OpParser;
///
/// /// Parses `%i : i32 { ... }`, or `%i { ... }` for an index.
/// fn parse(p: &mut OpParser<'_>) -> attrium::Result<()> {
///     let counter = p.untyped_argument()?;
///     let ty = if p.eat(":") { p.ty()? } else { p.context().index_type() };
///     p.region(&[counter.with_type(ty)])
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct UntypedArgument<'c> {
    name: Name,
    location: Trailing<'c>,
}

impl<'c> UntypedArgument<'c> {
    /// The argument, once its type is known.
    pub fn with_type(self, ty: impl Into<Ty<'c>>) -> Argument<'c> {
        Argument { name: self.name, ty: ty.into(), location: self.location }
    }
}

impl<'c> OpParser<'c> {
    /// Parses `%name: type`, and a location if one follows.
    ///
    /// # Errors
    ///
    /// If the text is not that.
    pub fn argument(&mut self) -> Result<Argument<'c>> {
        let (name, ty) = self.typed_name()?;
        Ok(Argument { name, ty, location: self.trailing_location()? })
    }

    /// Parses an argument that may have attributes before its location, as that of a function does.
    ///
    /// # Errors
    ///
    /// If the text is not that.
    pub fn argument_with_attrs(&mut self) -> Result<(Argument<'c>, Option<DictionaryAttr<'c>>)> {
        let (name, ty) = self.typed_name()?;
        let attrs = self.optional_dictionary()?;
        Ok((Argument { name, ty, location: self.trailing_location()? }, attrs))
    }

    /// Parses a dictionary if one comes next, as the attributes of an argument or a result do.
    ///
    /// # Errors
    ///
    /// If it is malformed.
    pub fn optional_dictionary(&mut self) -> Result<Option<DictionaryAttr<'c>>> {
        if self.at_brace() { self.attr()?.cast().map(Some) } else { Ok(None) }
    }

    /// Parses a location if one comes next, where it has nothing to belong to.
    ///
    /// # Errors
    ///
    /// If it is malformed.
    pub fn skip_location(&mut self) -> Result<()> {
        self.trailing_location().map(drop)
    }

    /// Parses `%name`, and a location if one follows.
    ///
    /// # Errors
    ///
    /// If the text is not that.
    pub fn untyped_argument(&mut self) -> Result<UntypedArgument<'c>> {
        Ok(UntypedArgument { name: self.argument_name()?, location: self.trailing_location()? })
    }

    /// Parses `(%argument = %operand, ...)`, which may be empty.
    ///
    /// # Errors
    ///
    /// If the text is not that.
    pub fn assignments(&mut self) -> Result<Vec<(UntypedArgument<'c>, Operand)>> {
        self.delimited("(", ")", |p| {
            let argument = p.untyped_argument()?;
            p.expect("=")?;
            Ok((argument, p.operand()?))
        })
    }

    fn argument_name(&mut self) -> Result<Name> {
        let name = self.value_name()?;
        if self.lexer.byte() == b'#' { Err(self.error("result number not allowed in argument list")) } else { Ok(name) }
    }

    fn typed_name(&mut self) -> Result<(Name, Ty<'c>)> {
        let name = self.argument_name()?;
        if !self.lexer.eat_byte(b':') {
            return Err(self.expected("':' and type for SSA operand"));
        }
        Ok((name, self.ty()?))
    }
}
