//! The syntax of `linalg.generic` and `linalg.yield`.

use attrium::ir::{OpParser, OpPrinter};
use attrium::prelude::*;
use attrium::{Result, bail};

use super::operands::{Listed, Operands, print_operands};
use super::{GenericOp, IteratorType, IteratorTypeAttr, YieldOp};

pub(super) fn parse_generic_op(p: &mut OpParser<'_>) -> Result<()> {
    let mut listed = Listed::default();
    for entry in p.attr()?.cast::<DictionaryAttr<'_>>()? {
        let value = if entry.name.value() == "iterator_types" { iterator_types(entry.value)? } else { entry.value };
        listed.extend([NamedAttr::new(entry.name, value)]);
    }
    p.prop_dict()?;
    listed.parse(p)?;
    Operands::parse(p)?;
    if p.eat("attrs") {
        p.expect("=")?;
        listed.parse(p)?;
    }
    listed.apply(p)?;
    p.region(&[])?;
    let results = p.arrow_types()?;
    p.add_results(&results);
    Ok(())
}

/// The custom form writes each iterator type as a string.
fn iterator_types(written: Attr<'_>) -> Result<Attr<'_>> {
    let ctx = written.context();
    let types = written.cast::<ArrayAttr<'_>>()?.iter().map(|name| {
        match name.dyn_cast::<StringAttr<'_>>().map(|name| &**name.value()) {
            Some(b"parallel") => Ok(IteratorTypeAttr::get(ctx, IteratorType::Parallel).erase()),
            Some(b"reduction") => Ok(IteratorTypeAttr::get(ctx, IteratorType::Reduction).erase()),
            _ => bail!(r#"an iterator type is "parallel" or "reduction", not {name}"#),
        }
    });
    Ok(ArrayAttr::get(ctx, &types.collect::<Result<Vec<_>>>()?).erase())
}

pub(super) fn print_generic_op<'m, 'c>(op: GenericOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" {");
    if let Some(doc) = op.attr("doc") {
        p.text("doc = ").attr(doc).text(", ");
    }
    p.text("indexing_maps = ").attr(op.indexing_maps()).text(", iterator_types = [");
    let iterators = op.iterator_types().iter().filter_map(Handle::dyn_cast::<IteratorTypeAttr<'c>>);
    p.list(iterators, |p, iterator| p.string(iterator.value().keyword())).text("]");
    if let Some(function) = op.attr("library_call") {
        p.text(", library_call = ").attr(function);
    }
    print_operands(*op, p.text("}"));
    if !op.discardable_attrs().is_empty() {
        p.text(" attrs = ").attr_dict(*op, &["doc", "indexing_maps", "iterator_types", "library_call"]);
    }
    p.text(" ").region(op.region()).arrow_types(op.result_range());
}

/// With no operands before it, the body would be read as a dictionary.
pub(super) fn fits_generic_op(op: GenericOp<'_, '_>) -> bool {
    op.operands().len() > 0 && op.iterator_types().iter().all(|ty| ty.isa::<IteratorTypeAttr<'_>>())
}

pub(super) fn parse_yield_op(p: &mut OpParser<'_>) -> Result<()> {
    let values = p.operands()?;
    p.attr_dict()?;
    if values.is_empty() {
        return Ok(());
    }
    p.expect(":")?;
    let types = p.types()?;
    p.add_operands(&values, &types)
}

pub(super) fn print_yield_op<'m, 'c>(op: YieldOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    if op.values().is_empty() {
        p.attr_dict(*op, &[]);
    } else {
        p.text(" ").operands(op.values()).attr_dict(*op, &[]).text(" : ").types_of(op.values());
    }
}
