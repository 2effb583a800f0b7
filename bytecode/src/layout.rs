//! Where an operation's properties are in its blob, which follows from its definition alone.

use attrium::ir::{Native, OpDefinition, Storage};

use crate::format::since;

/// One property in a blob.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub(crate) slot: usize,
    pub(crate) form: Form,
}

#[derive(Clone, Copy)]
pub(crate) enum Form {
    Required,
    Optional,
    Native(Native),
    /// This many sizes, in a dense or a sparse list.
    Segments(usize),
}

impl Form {
    /// Whether MLIR holds the property as a plain value, and would not take it from a dictionary.
    pub(crate) fn is_native(self) -> bool {
        matches!(self, Self::Native(_))
    }
}

/// The attributes by name, then the plain values as they are declared, then the segment sizes.
pub(crate) fn layout(definition: &OpDefinition, version: u64) -> Vec<Field> {
    let segments = |count| if version >= since::NATIVE_SEGMENTS { Form::Segments(count) } else { Form::Required };
    let properties = definition.property_list();
    let forms = properties.iter().map(|property| match property.storage() {
        Storage::OperandSegments => segments(definition.operand_fields().len()),
        Storage::ResultSegments => segments(definition.result_fields().len()),
        Storage::Native(&native) => Form::Native(native),
        _ if property.is_required() && !property.has_default() => Form::Required,
        _ => Form::Optional,
    });
    let mut fields: Vec<_> = forms.enumerate().map(|(slot, form)| Field { slot, form }).collect();
    fields.sort_by_key(|field| match field.form {
        Form::Required | Form::Optional => (0, properties[field.slot].name()),
        Form::Native(_) => (1, ""),
        Form::Segments(_) => (2, properties[field.slot].name()),
    });
    fields
}
