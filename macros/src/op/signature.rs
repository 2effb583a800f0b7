//! What the grammar is told of an operation.

use attrium_grammar::op::{self, Arity, Opening, Role, Signature};

use super::model::{Field, Operation};
use crate::tokens::pretty;
use crate::types::{self, Spelling};

pub fn signature<'a>(op: &'a Operation<'_>) -> Signature<'a> {
    let options = &op.options;
    let of_roles =
        |roles: &[Role]| op.fields.iter().map(|field| field.part).filter(|part| roles.contains(&part.role)).collect();
    let by_trait =
        [("SameOperandsAndResultType", &[Role::Operand, Role::Result][..]), ("SameTypeOperands", &[Role::Operand])];
    let by_trait =
        by_trait.into_iter().filter(|(name, _)| op.find_trait(name).is_some()).map(|(_, roles)| of_roles(roles));
    let by_key = options.same_type.iter().map(|list| list.0.iter().map(|ident| op.part(ident)).collect());
    Signature {
        fields: op.fields.iter().map(|field| describe(op, field)).collect(),
        same_types: by_trait.chain(by_key).collect(),
        derived_types: options.derive_type.iter().map(|rule| (op.part(&rule.from), op.part(&rule.to))).collect(),
        infers_results: options.infer.is_some() || options.infer_unchecked.is_some(),
    }
}

fn describe<'a>(op: &Operation<'_>, field: &'a Field<'_>) -> op::Field<'a> {
    let (options, plain) = (&field.options, op::Field::new(&field.name, field.part.role, field.arity));
    if field.part.role != Role::Property {
        return op::Field { is_buildable: options.ty.is_some() || types::is_named(field.ty, "IndexType"), ..plain };
    }
    let is_native = options.native.is_some();
    let (opening, takes_type) = opening(field);
    op::Field {
        arity: if field.is_flag() && !is_native { Arity::Optional } else { field.arity },
        is_flag: field.is_flag(),
        has_default: field.has_default(),
        is_implied: op.is_implied(field),
        is_native,
        opening,
        takes_type: takes_type && options.ty.is_none(),
        ..plain
    }
}

/// What the spelling of a property's type says its text opens with, and whether `: type` may follow.
/// Where it says nothing, the printer looks at each value.
fn opening(field: &Field<'_>) -> (Opening, bool) {
    let spelled = pretty(field.ty);
    let name = spelled.split('<').next().and_then(|path| path.rsplit("::").next()).unwrap_or_default();
    let opening = match (types::spelling(field.ty), name) {
        _ if field.options.symbol.is_some() => Opening::Mark("@"),
        (_, "Attr" | "TypedAttr") => return (Opening::Attribute, true),
        (_, "IntegerAttr" | "FloatAttr") => return (Opening::Number, true),
        (Spelling::Primitive, _) if name != "bool" => Opening::Number,
        (Spelling::Str | Spelling::String | Spelling::Bytes, _) | (_, "StringAttr") => Opening::String,
        (Spelling::Slice | Spelling::Vec, _) | (_, "ArrayAttr") => Opening::Mark("["),
        (_, "DictionaryAttr") => Opening::Mark("{"),
        (_, "SymbolRefAttr" | "FlatSymbolRefAttr") => Opening::Mark("@"),
        (_, "Ty" | "TypeAttr") => Opening::Type,
        _ => Opening::Unknown,
    };
    (opening, false)
}
