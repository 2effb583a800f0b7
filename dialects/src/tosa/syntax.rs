//! The syntax of operations that write the cases of their enums bare, as in `{nan_mode = IGNORE}`.

use attrium::ir::{Op, OpParser, OpPrinter};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{
    BlockSize, BlockSizeAttr, NanPropagationMode, NanPropagationModeAttr, ResizeMode, ResizeModeAttr, RoundingMode,
    RoundingModeAttr,
};

pub(super) fn parse_with_bare_cases<'c>(p: &mut OpParser<'c>) -> Result<()> {
    let operands = p.operands()?;
    if p.at_brace() {
        let mut entries = p.delimited("{", "}", |p| {
            let name = p.keyword()?;
            p.expect("=")?;
            parse_value(p, name).map(|value| (name, value))
        })?;
        entries.sort_unstable_by_key(|&(name, _)| name);
        for pair in entries.windows(2) {
            ensure!(pair[0].0 != pair[1].0, "gives '{}' twice", pair[0].0);
        }
        entries.into_iter().for_each(|(name, value)| p.set_attr(name, value));
    }
    let signature = parse_signature(p)?;
    p.add_results(signature.results());
    p.add_operands(&operands, signature.inputs())
}

/// Parses `: (inputs) -> results`.
pub(super) fn parse_signature<'c>(p: &mut OpParser<'c>) -> Result<FunctionType<'c>> {
    p.expect(":").and_then(|()| p.value())
}

fn parse_value<'c>(p: &mut OpParser<'c>, name: &str) -> Result<Attr<'c>> {
    let ctx = p.context();
    let is_own = || p.definition().property_list().iter().any(|property| property.name() == name);
    if p.peek("#") || !is_own() {
        return p.attr();
    }
    Ok(match name {
        "block_size" => BlockSizeAttr::get(ctx, parse_case::<BlockSize>(p)?).into(),
        "mode" => ResizeModeAttr::get(ctx, parse_case::<ResizeMode>(p)?).into(),
        "nan_mode" => NanPropagationModeAttr::get(ctx, parse_case::<NanPropagationMode>(p)?).into(),
        "rounding_mode" => RoundingModeAttr::get(ctx, parse_case::<RoundingMode>(p)?).into(),
        _ => p.attr()?,
    })
}

/// Earlier releases wrote a case in quotes.
fn parse_case<E: Keyword>(p: &mut OpParser<'_>) -> Result<E> {
    let (start, word) = (p.position(), p.keyword_or_string()?);
    E::ALL.iter().copied().find(|case| word == case.keyword()).ok_or_else(|| {
        let cases: Vec<_> = E::ALL.iter().map(|case| case.keyword()).collect();
        p.error(format_args!("expected one of {}", cases.join(", "))).at(p.span_from(start))
    })
}

fn bare_case(value: Attr<'_>) -> Option<&'static str> {
    (value.dyn_cast::<NanPropagationModeAttr<'_>>().map(|case| case.value().keyword()))
        .or_else(|| value.dyn_cast::<RoundingModeAttr<'_>>().map(|case| case.value().keyword()))
        .or_else(|| value.dyn_cast::<ResizeModeAttr<'_>>().map(|case| case.value().keyword()))
        .or_else(|| value.dyn_cast::<BlockSizeAttr<'_>>().map(|case| case.value().keyword()))
}

pub(super) fn print_with_bare_cases<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").operands(op.operands());
    let is_default = |value: Attr<'c>| bare_case(value) == Some(NanPropagationMode::Propagate.keyword());
    let discardable = op.discardable_attrs().iter().map(|entry| (entry.name.value(), entry.value));
    let mut entries: Vec<_> = op.properties().filter(|&(_, value)| !is_default(value)).chain(discardable).collect();
    entries.sort_unstable_by_key(|&(name, _)| name);
    if !entries.is_empty() {
        p.text(" {").list(entries, |p, (name, value)| {
            p.keyword_or_string(name).text(" = ");
            match bare_case(value) {
                Some(case) => p.text(case),
                None => p.attr(value),
            }
        });
        p.text("}");
    }
    p.text(" : ").functional_type(op);
}

/// The dictionary has no quoted keys, and only a property's key tells which enum a bare case is of.
pub(super) fn has_plain_attrs(op: Op<'_, '_>) -> bool {
    let is_word = |name: &[u8]| {
        name.first().is_some_and(|first| first.is_ascii_alphabetic() || *first == b'_')
            && name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_$.".contains(byte))
    };
    op.discardable_attrs().iter().all(|entry| is_word(entry.name.value()) && bare_case(entry.value).is_none())
}
