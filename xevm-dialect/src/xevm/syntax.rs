//! The one operation whose text is not what its format says.

use attrium::Result;
use attrium::ir::{Op, OpParser, OpPrinter};

pub(super) fn parse_memfence_op(p: &mut OpParser<'_>) -> Result<()> {
    p.prop_dict()?;
    p.attr_dict()
}

/// XeVM prints a property even at its default.
pub(super) fn print_memfence_op<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.prop_dict(op, &[]).attr_dict(op, &["scope", "addrspace"]);
}
