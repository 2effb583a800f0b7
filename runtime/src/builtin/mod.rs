//! MLIR's builtin attributes and types.

use crate::asm::{Parser, Print, Printer};
use crate::reflect::Class;
use crate::{Attr, Attribute, Context, Result, Ty, Type, bail};

crate::dialect! {
    #[attr(crate = crate)]
    /// The attributes and types that every context knows.
    pub Builtin = "builtin" {
        attributes: [Unit],
        types: [Nothing],
    }
}

/// An attribute whose presence is all that it says.
#[derive(Attribute)]
#[attr(crate = crate, builtin, mnemonic = "unit", format = custom, starts_with = "`unit`")]
pub struct Unit;

impl Print for Unit {
    fn print(&self, printer: &mut Printer<'_>) {
        printer.text("unit");
    }
}

/// The type with no values.
#[derive(Type)]
#[ty(crate = crate, builtin, name = NoneType, mnemonic = "none", format = "`` `none`")]
pub struct Nothing;

/// What the parser remembers about builtins within one text.
#[derive(Default)]
pub(crate) struct ParserState<'c>(std::marker::PhantomData<Attr<'c>>);

/// What the printer remembers about builtins within one text.
#[derive(Default)]
pub(crate) struct PrinterState;

/// Parses an attribute that does not start with `#`.
pub(crate) fn parse_attr<'c>(parser: &mut Parser<'c>) -> Result<Attr<'c>> {
    parser.expect("unit").map(|()| UnitAttr::get(parser.context()).into())
}

/// Parses a type that does not start with `!`.
pub(crate) fn parse_type<'c>(parser: &mut Parser<'c>) -> Result<Ty<'c>> {
    parser.expect("none").map(|()| NoneType::get(parser.context()).into())
}

pub(crate) fn opaque_attr<'c>(_: &'c Context, _dialect: &[u8], _body: &[u8], _ty: Option<Ty<'c>>) -> Result<Attr<'c>> {
    bail!("opaque attributes are not supported")
}

pub(crate) fn opaque_type<'c>(_: &'c Context, _dialect: &[u8], _body: &[u8]) -> Result<Ty<'c>> {
    bail!("opaque types are not supported")
}

/// Values of every builtin kind and view, the plainest first, for the sampler to choose from.
pub(crate) fn sample_texts(class: Class) -> &'static [&'static str] {
    match class {
        Class::Attribute => &["unit"],
        Class::Type => &["none"],
    }
}
