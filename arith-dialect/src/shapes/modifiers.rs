//! The flags that are written between an operation's operands and its attributes.

use attrium::Result;
use attrium::ir::{Op, OpParser, OpPrinter, Property};
use attrium::prelude::*;

use crate::enums::Numbered;
use crate::{FastMath, FastMathAttr, Overflow, OverflowAttr, RoundingMode};

pub(crate) const OVERFLOW: &str = "overflowFlags";
const FASTMATH: &str = "fastmath";
const EXACT: &str = "isExact";

/// Some properties, with their text.
pub(crate) trait Modifiers {
    const PROPERTIES: &'static [Property];
    /// The names of the properties.
    const KEYS: &'static [&'static str];

    fn parse(p: &mut OpParser<'_>) -> Result<()>;

    fn print<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>);
}

pub(crate) fn overflow_flags(op: Op<'_, '_>) -> Flags<Overflow> {
    op.attr_of(OVERFLOW).map(OverflowAttr::value).unwrap_or_default()
}

pub(crate) fn fastmath_flags(op: Op<'_, '_>) -> Flags<FastMath> {
    op.attr_of(FASTMATH).map(FastMathAttr::value).unwrap_or_default()
}

/// No modifier.
pub(crate) struct Plain;

impl Modifiers for Plain {
    const PROPERTIES: &'static [Property] = &[];
    const KEYS: &'static [&'static str] = &[];

    fn parse(_: &mut OpParser<'_>) -> Result<()> {
        Ok(())
    }

    fn print<'m, 'c>(_: Op<'m, 'c>, _: &mut OpPrinter<'m, 'c>) {}
}

/// `overflow<nsw, nuw>`, which is none by default.
pub(crate) struct Wrapping;

impl Modifiers for Wrapping {
    const PROPERTIES: &'static [Property] =
        &[Property::with_default(OVERFLOW, |context| OverflowAttr::get(context, Overflow::None).erase())
            .of("Integer overflow arith flags", |attr| attr.isa::<OverflowAttr<'_>>())];
    const KEYS: &'static [&'static str] = &[OVERFLOW];

    fn parse(p: &mut OpParser<'_>) -> Result<()> {
        if p.eat("overflow") {
            let flags: OverflowAttr<'_> = p.value()?;
            p.set_attr(OVERFLOW, flags);
        }
        Ok(())
    }

    fn print<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
        if let Some(flags) = op.attr_of::<OverflowAttr<'c>>(OVERFLOW).filter(|flags| !flags.value().is_empty()) {
            p.text(" overflow").value(&flags);
        }
    }
}

/// `exact`.
pub(crate) struct Exact;

impl Modifiers for Exact {
    const PROPERTIES: &'static [Property] =
        &[Property::optional(EXACT).of("unit attribute", |attr| attr.isa::<UnitAttr<'_>>())];
    const KEYS: &'static [&'static str] = &[EXACT];

    fn parse(p: &mut OpParser<'_>) -> Result<()> {
        if p.eat("exact") {
            let unit = UnitAttr::get(p.context());
            p.set_attr(EXACT, unit);
        }
        Ok(())
    }

    fn print<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
        if op.attr(EXACT).is_some() {
            p.text(" exact");
        }
    }
}

const fn fastmath(property: Property) -> Property {
    property.of("Floating point fast math flags", |attr| attr.isa::<FastMathAttr<'_>>())
}

/// `fastmath<nnan,ninf>`, which is none by default.
pub(crate) struct Fast;

impl Modifiers for Fast {
    const PROPERTIES: &'static [Property] =
        &[fastmath(Property::with_default(FASTMATH, |context| FastMathAttr::get(context, FastMath::None).erase()))];
    const KEYS: &'static [&'static str] = &[FASTMATH];

    fn parse(p: &mut OpParser<'_>) -> Result<()> {
        if p.eat(FASTMATH) {
            let flags: FastMathAttr<'_> = p.value()?;
            p.set_attr(FASTMATH, flags);
        }
        Ok(())
    }

    fn print<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
        if !fastmath_flags(op).is_empty() {
            MaybeFast::print(op, p);
        }
    }
}

/// `fastmath<nnan,ninf>`, where `fastmath<none>` differs from its absence.
pub(crate) struct MaybeFast;

impl Modifiers for MaybeFast {
    const PROPERTIES: &'static [Property] = &[fastmath(Property::optional(FASTMATH))];
    const KEYS: &'static [&'static str] = &[FASTMATH];

    fn parse(p: &mut OpParser<'_>) -> Result<()> {
        Fast::parse(p)
    }

    fn print<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
        if let Some(flags) = op.attr_of::<FastMathAttr<'c>>(FASTMATH) {
            p.text(" fastmath").value(&flags);
        }
    }
}

/// `toward_zero fastmath<contract>`, both optional.
pub(crate) struct Rounding;

impl Modifiers for Rounding {
    const PROPERTIES: &'static [Property] = &[RoundingMode::OPTIONAL, MaybeFast::PROPERTIES[0]];
    const KEYS: &'static [&'static str] = &[RoundingMode::KEY, FASTMATH];

    fn parse(p: &mut OpParser<'_>) -> Result<()> {
        if ![FASTMATH, "{", ":"].iter().any(|next| p.peek(next)) {
            RoundingMode::parse_property(p)?;
        }
        MaybeFast::parse(p)
    }

    fn print<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
        RoundingMode::print_property(op, p);
        MaybeFast::print(op, p);
    }
}
