//! What generated parsers ask of the builtins.

use crate::asm::Parser;
use crate::builtin::NoneType;
use crate::handle::cast_node;
use crate::param::Component;
use crate::storage::{Interned, Kind};
use crate::{Context, Handle, Result, bail};

/// The default of a self type.
pub fn no_type(context: &Context) -> crate::Ty<'_> {
    NoneType::get(context).into()
}

/// The `: type` after the body that is being parsed, which is `none` if it is left out.
pub fn self_type<'c, H: Handle<'c>>(parser: &Parser<'c>) -> Result<H> {
    cast_node(parser.self_type().unwrap_or_else(|| no_type(parser.context())).node())
}

/// Parses a builtin whose kind the builtin parser tells from the text.
pub fn parse_builtin<'c, K: Kind<Stored<'c>: Component<'c>>>(parser: &mut Parser<'c>) -> Result<K::Stored<'c>> {
    let info = K::INFO;
    match Interned::<K>::from_node(parser.field_node(info.class(), &info.syntax())?) {
        Some(parsed) => Ok(parsed.value().copy()),
        None => bail!("expected {}", info.handle_name()),
    }
}
