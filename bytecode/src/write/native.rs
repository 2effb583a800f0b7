//! Properties that are no attributes in MLIR.

use attrium::ir::Native;
use attrium::prelude::*;

use super::entries::Entries;
use super::tape::{Step, Tape};

/// Writes the plain value that a verified attribute stands for.
pub(super) fn write_native<'c>(native: Native, attr: Attr<'c>, blob: &mut Tape, entries: &mut Entries<'c>) {
    match native {
        Native::Number { .. } => blob.number(verified::<IntegerAttr<'c>>(attr).value().low_u64()),
        Native::Flag | Native::Bool => blob.byte(attr.dyn_cast().is_none_or(BoolAttr::value).into()),
        Native::Text => blob.push(Step::String, entries.strings.id(verified::<StringAttr<'c>>(attr).value())),
        Native::Numbers { width } => {
            let numbers = verified::<DenseArrayAttr<'c>>(attr).raw_bytes().chunks(width as usize / 8);
            blob.count(numbers.len());
            numbers.for_each(|bytes| blob.number(bytes.iter().rfold(0, |high, &byte| high << 8 | u64::from(byte))));
        }
        Native::List(&element) => {
            let elements = verified::<ArrayAttr<'c>>(attr);
            blob.count(elements.len());
            elements.iter().for_each(|one| write_native(element, one, blob, entries));
        }
        Native::Optional(&value) => {
            let present = verified::<ArrayAttr<'c>>(attr).iter().next();
            blob.byte(present.is_some().into());
            if let Some(present) = present {
                write_native(value, present, blob, entries);
            }
        }
    }
}

fn verified<'c, H: Handle<'c, Erased = Attr<'c>>>(attr: Attr<'c>) -> H {
    attr.dyn_cast().expect("the verifier has checked the property")
}
