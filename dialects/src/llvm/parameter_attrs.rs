//! The attributes of a function's arguments and result, such as `llvm.noundef`.

use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{ConstantRangeAttr, LlvmFuncOp, LlvmPointerType, is_compatible_type};

/// What an attribute holds.
#[derive(Clone, Copy)]
enum Holds {
    Nothing,
    Integer,
    Type,
    Range,
}

/// What an attribute can describe.
#[derive(Clone, Copy)]
enum Describes {
    Anything,
    Pointer,
    Integer,
}

fn rule(name: &str) -> Option<(Holds, Describes)> {
    Some(match name {
        "noalias" | "nocapture" | "nofree" | "nonnull" | "nest" | "readnone" | "readonly" | "writeonly" => {
            (Holds::Nothing, Describes::Pointer)
        }
        "byref" | "byval" | "elementtype" | "inalloca" | "preallocated" | "sret" => (Holds::Type, Describes::Pointer),
        "align" | "dereferenceable" | "dereferenceable_or_null" => (Holds::Integer, Describes::Pointer),
        "signext" | "zeroext" => (Holds::Nothing, Describes::Integer),
        "inreg" | "noundef" | "returned" => (Holds::Nothing, Describes::Anything),
        "alignstack" => (Holds::Integer, Describes::Anything),
        "range" => (Holds::Range, Describes::Anything),
        _ => return None,
    })
}

fn is_for_arguments_only(name: &str) -> bool {
    matches!(
        name,
        "alignstack"
            | "allocalign"
            | "allocptr"
            | "byref"
            | "byval"
            | "inalloca"
            | "nest"
            | "nocapture"
            | "nofree"
            | "preallocated"
            | "readnone"
            | "readonly"
            | "returned"
            | "sret"
            | "writeonly"
    )
}

pub(super) fn verify_parameter_attrs(function: LlvmFuncOp<'_, '_>) -> Result<()> {
    let ty = function.function_type();
    for (attrs, &ty) in function.arg_attrs().into_iter().flatten().zip(ty.params()) {
        own_entries(attrs).try_for_each(|(name, value)| verify_entry(name, value, ty))?;
    }
    for (name, value) in function.res_attrs().into_iter().flatten().flat_map(own_entries) {
        ensure!(!is_for_arguments_only(name), "cannot have 'llvm.{name}' on its result");
        verify_entry(name, value, ty.return_type())?;
    }
    Ok(())
}

/// The entries of a dictionary that are this dialect's, without its prefix.
fn own_entries(attrs: Attr<'_>) -> impl Iterator<Item = (&str, Attr<'_>)> {
    let entries = attrs.dyn_cast::<DictionaryAttr>().into_iter().flatten();
    entries.filter_map(|entry| Some((entry.name.as_str()?.strip_prefix("llvm.")?, entry.value)))
}

fn verify_entry(name: &str, value: Attr<'_>, ty: Ty<'_>) -> Result<()> {
    let Some((holds, describes)) = rule(name) else { return Ok(()) };
    let (is_right, wanted) = match holds {
        Holds::Nothing => (value.isa::<UnitAttr>(), "no value"),
        Holds::Integer => (value.isa::<IntegerAttr>(), "an integer"),
        Holds::Type => (value.isa::<TypeAttr>(), "a type"),
        Holds::Range => (value.isa::<ConstantRangeAttr>(), "a #llvm.constant_range"),
    };
    ensure!(is_right, "has 'llvm.{name}', which takes {wanted}");
    let fits = match describes {
        Describes::Anything => true,
        Describes::Pointer => ty.isa::<LlvmPointerType>(),
        Describes::Integer => ty.isa::<IntegerType>(),
    };
    ensure!(fits || !is_compatible_type(ty), "cannot have 'llvm.{name}' on a value of type '{ty}'");
    Ok(())
}
