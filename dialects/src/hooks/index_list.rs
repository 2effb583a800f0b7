//! Lists that mix numbers and values, such as `[0, %i, 4]`.
//!
//! An operation stores the values as operands, and all entries in an array that has [`DYNAMIC`] for each value.

use attrium::ir::{Op, OpParser, OpPrinter, Operand, ValueRange};
use attrium::{Result, ensure};

use super::shapes::{DYNAMIC, dynamic_count};

const SQUARE: [&str; 2] = ["[", "]"];

/// Parses a list between two brackets, and returns its values and its entries.
pub(crate) fn parse_index_list_in(p: &mut OpParser<'_>, [open, close]: [&str; 2]) -> Result<(Vec<Operand>, Vec<i64>)> {
    let mut values = Vec::new();
    let entries = p.delimited(open, close, |p| {
        if p.peek("%") {
            values.push(p.operand()?);
            return Ok(DYNAMIC);
        }
        let (start, number) = (p.position(), p.value()?);
        if number == DYNAMIC {
            Err(p.error("this number is too small for an index").at(p.span_from(start)))
        } else {
            Ok(number)
        }
    })?;
    Ok((values, entries))
}

pub(crate) fn print_index_list_in<'m, 'c>(
    p: &mut OpPrinter<'m, 'c>,
    [open, close]: [&str; 2],
    mut values: ValueRange<'m, 'c>,
    entries: &[i64],
) {
    p.text(open).list(entries, |p, entry| match (*entry == DYNAMIC).then(|| values.next()).flatten() {
        Some(value) => p.operand(value),
        None => p.value(entry),
    });
    p.text(close);
}

/// `custom<DynamicIndexList>`. The entries are a `Vec`, or an `Option` of one if the property is optional.
pub(crate) fn parse_dynamic_index_list<E: From<Vec<i64>>>(p: &mut OpParser<'_>) -> Result<(Vec<Operand>, E)> {
    parse_index_list_in(p, SQUARE).map(|(values, entries)| (values, entries.into()))
}

pub(crate) fn print_dynamic_index_list<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    values: ValueRange<'m, 'c>,
    entries: impl Into<Option<&'c [i64]>>,
) {
    print_index_list_in(p, SQUARE, values, entries.into().unwrap_or_default());
}

/// `custom<OptionalDynamicIndexList>`: a list in square brackets, or nothing.
pub(crate) fn parse_optional_dynamic_index_list(p: &mut OpParser<'_>) -> Result<(Vec<Operand>, Option<Vec<i64>>)> {
    if p.peek("[") { parse_dynamic_index_list(p) } else { Ok((Vec::new(), None)) }
}

pub(crate) fn print_optional_dynamic_index_list<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    values: ValueRange<'m, 'c>,
    entries: Option<&[i64]>,
) {
    if let Some(entries) = entries {
        print_index_list_in(p, SQUARE, values, entries);
    }
}

/// Whether there is a value for each dynamic entry, and no other. Only such a list has a text.
pub(crate) fn is_index_list(values: ValueRange<'_, '_>, entries: &[i64]) -> bool {
    values.len() == dynamic_count(entries)
}

/// Refuses a list that is not [whole](is_index_list). `what` is a plural, such as "sizes".
pub(crate) fn verify_index_list(what: &str, values: ValueRange<'_, '_>, entries: &[i64]) -> Result<()> {
    let (given, wanted) = (values.len(), dynamic_count(entries));
    ensure!(given == wanted, "has {wanted} dynamic {what}, but {given} operands for them");
    Ok(())
}
