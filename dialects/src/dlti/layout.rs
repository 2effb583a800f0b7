//! The checks of the attributes `dlti.*` on operations, and of what a data layout says.

use attrium::builtin::{DenseIntElementsAttr, OpaqueType};
use attrium::ir::{Op, Trait};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{DataLayoutEntryAttr, DataLayoutSpecAttr, MapAttr, TargetSystemSpecAttr};

/// The names `dlti.*` of a data layout whose values may be anything.
const UNCHECKED_KEYS: [&str; 8] = [
    "alloca_memory_space",
    "default_memory_space",
    "function_pointer_alignment",
    "global_memory_space",
    "legal_int_widths",
    "mangling_mode",
    "program_memory_space",
    "stack_alignment",
];

pub(super) fn verify_op_attr<'c>(op: Op<'_, 'c>, NamedAttr { name, value }: NamedAttr<'c>) -> Result<()> {
    let fits = match name.as_str() {
        Some("dlti.dl_spec") => value.isa::<DataLayoutSpecAttr>(),
        Some("dlti.target_system_spec") => value.isa::<TargetSystemSpecAttr>(),
        Some("dlti.map") => value.isa::<MapAttr>(),
        _ => bail!("has the attribute {name}, which the dialect 'dlti' does not know"),
    };
    ensure!(fits, "needs a #{} as the value of {name}", name.value());
    match value.dyn_cast::<DataLayoutSpecAttr>() {
        Some(layout) if op.has(Trait::SymbolTable) => layout.entries().iter().copied().try_for_each(verify_entry),
        _ => Ok(()),
    }
}

fn verify_entry(entry: DataLayoutEntryAttr<'_>) -> Result<()> {
    let (key, value) = (entry.key(), entry.value());
    if let Some(ty) = key.dyn_cast::<TypeAttr>() {
        return verify_type_entry(ty.value(), value);
    }
    match text(key).and_then(|name| name.strip_prefix("dlti.")) {
        Some("endianness") => {
            ensure!(matches!(text(value), Some("big" | "little")), r#"must be "big" or "little" in endianness"#)
        }
        Some(name) => ensure!(UNCHECKED_KEYS.contains(&name), "has the unknown key {key} in its data layout"),
        None => {}
    }
    Ok(())
}

fn text(attr: Attr<'_>) -> Option<&str> {
    attr.dyn_cast().and_then(StringAttr::as_str)
}

fn verify_type_entry<'c>(ty: Ty<'c>, value: Attr<'c>) -> Result<()> {
    if ty.isa::<IndexType>() {
        ensure!(value.isa::<IntegerAttr>(), "needs an integer as the width of 'index' in its data layout");
        return Ok(());
    }
    let (counts, abi_position) = match (ty.kind().dialect().name(), ty.kind().mnemonic()) {
        _ if ty.isa::<IntegerType>() || ty.isa::<FloatType>() => (1..=2, 0),
        ("llvm", "ptr") => (3..=4, 1),
        ("llvm", "struct") if is_empty_struct(ty) => (1..=2, 0),
        ("llvm", "array") => return Ok(()),
        ("builtin" | "llvm", _) if !ty.isa::<OpaqueType>() => bail!("cannot give '{ty}' a data layout"),
        _ => return Ok(()),
    };
    let numbers =
        value.dyn_cast::<DenseIntElementsAttr>().filter(|numbers| numbers.element_type().is_signless_integer(64));
    let Some(numbers) =
        numbers.and_then(|numbers| numbers.values::<i64>()).filter(|numbers| counts.contains(&numbers.len()))
    else {
        bail!("needs {} or {} elements of type 'i64' as the layout of '{ty}'", counts.start(), counts.end());
    };
    let is_ordered = numbers.skip(abi_position).take(2).map(i64::cast_unsigned).is_sorted();
    ensure!(is_ordered, "prefers an alignment of '{ty}' that is less than the required one");
    Ok(())
}

/// `!llvm.struct<()>` stands for all structs. It is known by its text, as `llvm` need not be built.
fn is_empty_struct(ty: Ty<'_>) -> bool {
    ty.context().parse_type("!llvm.struct<()>").is_ok_and(|empty| empty == ty)
}
