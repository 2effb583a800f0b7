//! The operands, results, regions and successors of an operation, as named groups.

use std::ops::Range;

use super::{Arity, Effect, OpDefinition, Part, Role, ValueRange};
use crate::builtin::DenseI32ArrayAttr;
use crate::format::Syntax;
use crate::ir::Op;
use crate::{Context, Handle, Ty};

/// A set of types that has a name, for the key `is` of an operand or a result.
///
/// ```
/// use attrium::ir::TypeConstraint;
///
/// static BOOL_LIKE: TypeConstraint = TypeConstraint::new("bool-like", |ty| ty.element_or_self().is_signless_integer(1));
/// assert!(BOOL_LIKE.admits(attrium::Context::new().parse_type("vector<4xi1>")?));
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TypeConstraint {
    summary: &'static str,
    admits: fn(Ty<'_>) -> bool,
}

impl TypeConstraint {
    /// The types that `admits` accepts. Errors quote `summary`.
    pub const fn new(summary: &'static str, admits: fn(Ty<'_>) -> bool) -> Self {
        Self { summary, admits }
    }

    /// What errors call the set.
    pub const fn summary(&self) -> &'static str {
        self.summary
    }

    /// Whether a type is in the set.
    #[inline]
    pub fn admits(&self, ty: Ty<'_>) -> bool {
        (self.admits)(ty)
    }
}

/// The types that a handle can hold, and how a format writes one.
pub struct TypeClass {
    pub(in crate::ir) constraint: TypeConstraint,
    /// Behind a call, since the compiler walks all that a static holds, and its type too, for each operation.
    pub(in crate::ir) syntax: fn() -> &'static Syntax,
}

/// The handle of a type.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a type; an operand or a result is declared by the handle of its type",
    label = "not a type handle",
    note = "write `Ty<'c>` for any type, a handle such as `IntegerType<'c>`, a `view!` or a `DynTy`"
)]
pub trait TypeHandle {
    const CLASS: &'static TypeClass;
}

#[diagnostic::do_not_recommend]
impl<H: Handle<'static, Erased = Ty<'static>>> TypeHandle for H {
    const CLASS: &'static TypeClass = &TypeClass {
        constraint: TypeConstraint::new(H::NAME, |ty| H::In::from_node(ty.node()).is_some()),
        syntax: || const { &H::SYNTAX },
    };
}

/// An operand field or a result field of a derived operation.
#[derive(Clone, Copy)]
pub struct ValueField {
    pub(in crate::ir) name: &'static str,
    pub(in crate::ir) arity: Arity,
    pub(in crate::ir) class: Option<&'static TypeClass>,
    pub(in crate::ir) constraint: Option<&'static TypeConstraint>,
    pub(in crate::ir) ty: Option<fn(&Context) -> Ty<'_>>,
    /// The slot that holds the lengths of a nested field's lists.
    pub(in crate::ir) sizes: u8,
    pub(in crate::ir) qualified: bool,
    pub(super) effects: u8,
    pub(in crate::ir) result_name: Option<&'static str>,
}

impl ValueField {
    /// The field's name.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// How many values it holds.
    pub const fn arity(&self) -> Arity {
        self.arity
    }

    /// What errors call the types that its values may have.
    pub fn summary(&self, context: &Context) -> String {
        match (self.constraint, self.ty, self.class) {
            (Some(constraint), ..) => constraint.summary.to_owned(),
            (None, Some(ty), _) => ty(context).to_string(),
            (None, None, Some(class)) => class.constraint.summary.to_owned(),
            (None, None, None) => "any type".to_owned(),
        }
    }

    /// Whether the operation is declared to have an effect on the field's values.
    pub const fn has_effect(&self, effect: Effect) -> bool {
        self.effects & Effect::bits(&[effect]) != 0
    }

    /// Whether a type satisfies the field's own constraints.
    #[inline]
    pub fn admits(&self, ty: Ty<'_>) -> bool {
        self.constraint.is_none_or(|constraint| constraint.admits(ty))
            && self.class.is_none_or(|class| class.constraint.admits(ty))
            && self.ty.is_none_or(|only| only(ty.context()) == ty)
    }
}

/// A single field that takes any type.
pub const fn any_value(name: &'static str) -> ValueField {
    let mut field = ValueField::PLAIN;
    field.name = name;
    field
}

/// A single field whose Rust type is `H`.
pub const fn value<H: TypeHandle>(name: &'static str) -> ValueField {
    let mut field = ValueField::PLAIN;
    field.name = name;
    field.class = Some(H::CLASS);
    field
}

/// The keys of a field.
#[doc(hidden)]
impl ValueField {
    const PLAIN: Self = Self {
        name: "",
        arity: Arity::Single,
        class: None,
        constraint: None,
        ty: None,
        sizes: 0,
        qualified: false,
        effects: 0,
        result_name: None,
    };

    pub const fn with_arity(self, arity: Arity) -> Self {
        Self { arity, ..self }
    }

    pub const fn is(self, constraint: &'static TypeConstraint) -> Self {
        Self { constraint: Some(constraint), ..self }
    }

    pub const fn ty(self, ty: fn(&Context) -> Ty<'_>) -> Self {
        Self { ty: Some(ty), ..self }
    }

    pub const fn sizes(self, sizes: u8) -> Self {
        Self { sizes, ..self }
    }

    pub const fn qualified(self) -> Self {
        Self { qualified: true, ..self }
    }

    pub const fn effects(self, effects: &[Effect]) -> Self {
        Self { effects: Effect::bits(effects), ..self }
    }

    pub const fn named(self, name: &'static str) -> Self {
        Self { result_name: Some(name), ..self }
    }
}

/// A region field of a derived operation. Only the last can be optional or variadic.
#[derive(Clone, Copy, Debug)]
pub struct RegionField {
    /// The field's name.
    pub name: &'static str,
    /// How many regions it holds.
    pub arity: Arity,
    /// The fewest blocks that each may have.
    pub min_blocks: usize,
    /// The most blocks that each may have.
    pub max_blocks: usize,
}

/// A successor field of a derived operation. Only the last can be optional or variadic.
#[derive(Clone, Copy, Debug)]
pub struct SuccessorField {
    /// The field's name.
    pub name: &'static str,
    /// How many blocks it holds.
    pub arity: Arity,
    /// The index of the operand field that gives the blocks their arguments.
    pub operands: Option<usize>,
}

/// The operand fields or the result fields of one kind of operation.
#[derive(Clone, Copy)]
pub(in crate::ir) struct Side {
    pub(in crate::ir) fields: &'static [ValueField],
    /// How many are optional or variadic.
    pub(in crate::ir) variable: u8,
    /// The slot of their segment sizes.
    pub(in crate::ir) segments: Option<u8>,
}

impl Side {
    pub(super) const EMPTY: Self = Self { fields: &[], variable: 0, segments: None };

    /// Deals `count` values out to the fields, if that comes out even.
    #[inline]
    pub(in crate::ir) fn layout<'c>(&self, count: usize, sizes: Option<&'c [i32]>) -> Option<Layout<'c>> {
        let fields = self.fields;
        let allows = |field: &ValueField, size| match field.arity {
            Arity::Single => size == 1,
            Arity::Optional => (0..=1).contains(&size),
            Arity::Variadic | Arity::Nested => size >= 0,
        };
        if self.segments.is_some() {
            let sizes = sizes.filter(|sizes| sizes.len() == fields.len())?;
            let fits = fields.iter().zip(sizes).all(|(field, &size)| allows(field, i64::from(size)));
            let total = || sizes.iter().map(|&size| size as usize).sum::<usize>();
            return (fits && total() == count).then_some(Layout { fields, sizes, each: 0 });
        }
        let variable = usize::from(self.variable);
        let spare = count.checked_sub(fields.len() - variable)?;
        let each = if variable > 1 { spare / variable } else { spare * variable };
        let fits = || fields.iter().all(|field| field.arity != Arity::Optional || each <= 1);
        (each * variable == spare && (variable == 0 || fits())).then_some(Layout { fields, sizes: &[], each })
    }
}

/// How many values each field of one operation holds.
#[derive(Clone, Copy)]
pub(in crate::ir) struct Layout<'c> {
    fields: &'static [ValueField],
    /// By field, unless it is empty.
    sizes: &'c [i32],
    /// Otherwise, the size of each optional or variadic field.
    each: usize,
}

impl Layout<'_> {
    #[inline]
    pub(in crate::ir) fn size(self, index: usize) -> usize {
        match self.sizes.get(index) {
            Some(&size) => size as usize,
            None if self.fields[index].arity == Arity::Single => 1,
            None => self.each,
        }
    }

    #[inline]
    pub(in crate::ir) fn range(self, index: usize) -> Range<usize> {
        let start = (0..index).map(|earlier| self.size(earlier)).sum();
        start..start + self.size(index)
    }
}

impl<'m, 'c> Op<'m, 'c> {
    /// The sizes in a slot, if that is what it holds.
    #[inline]
    pub(in crate::ir) fn sizes_in(self, slot: u8) -> Option<&'c [i32]> {
        Some(self.slots()[usize::from(slot)]?.dyn_cast::<DenseI32ArrayAttr<'c>>()?.as_slice())
    }

    #[inline]
    pub(in crate::ir) fn all_values(self, role: Role) -> ValueRange<'m, 'c> {
        if role == Role::Operand { self.operand_range() } else { self.result_range() }
    }

    /// The type of a field, if that is of operands or of results and each such field has one value.
    #[inline]
    pub(in crate::ir) fn fixed_type(self, definition: &OpDefinition, part: Part) -> Option<Ty<'c>> {
        match part.role {
            Role::Operand if definition.operand_side.variable == 0 => self.operand_range().get(part.index),
            Role::Result if definition.result_side.variable == 0 => self.result_range().get(part.index),
            _ => None,
        }
        .map(|value| value.ty())
    }

    /// How the operands or the results belong to the fields, if their number allows that.
    #[inline]
    pub(in crate::ir) fn layout(self, role: Role) -> Option<Layout<'c>> {
        let side = self.definition()?.side(role);
        side.layout(self.all_values(role).len(), side.segments.and_then(|slot| self.sizes_in(slot)))
    }

    /// The values that this operation hands to the arguments of a successor, if its definition says.
    pub fn successor_operands(self, index: usize) -> Option<ValueRange<'m, 'c>> {
        let definition = self.definition().filter(|_| index < self.successors().len() && self.is_well_formed())?;
        let position = index.min(definition.successor_fields.len().checked_sub(1)?);
        let field = definition.successor_fields[position].operands?;
        match definition.operand_side.fields[field].arity {
            Arity::Nested => nested(self, field).get(index - position).copied(),
            _ => Some(range(self, Role::Operand, field)),
        }
    }
}

/// The values of an operand field or a result field of a well-formed operation.
#[inline]
pub fn range<'m, 'c>(op: Op<'m, 'c>, role: Role, index: usize) -> ValueRange<'m, 'c> {
    let (values, Some(side)) = (op.all_values(role), op.definition().map(|definition| definition.side(role))) else {
        return op.all_values(role).slice(..0);
    };
    match side.variable {
        0 => values.slice(index..index + 1),
        _ => values.slice(variable_range(op, side, index, values.len())),
    }
}

/// This is [`Layout::range`] without the checks, for which a slice that is cut off at its end makes up.
fn variable_range(op: Op<'_, '_>, side: &Side, index: usize, count: usize) -> Range<usize> {
    if let Some(slot) = side.segments {
        let sizes = op.sizes_in(slot).and_then(|sizes| sizes.get(..=index)).unwrap_or_default();
        let end = sizes.iter().map(|&size| size as u32 as usize).sum();
        return end - sizes.last().map_or(0, |&size| size as u32 as usize)..end;
    }
    // A function that infers the results finds none.
    let variable = usize::from(side.variable);
    let Some(spare) = count.checked_sub(side.fields.len() - variable) else { return 0..0 };
    Layout { fields: side.fields, sizes: &[], each: if variable > 1 { spare / variable } else { spare } }.range(index)
}

/// The lists of a nested operand field of a well-formed operation.
pub fn nested<'m, 'c>(op: Op<'m, 'c>, index: usize) -> Vec<ValueRange<'m, 'c>> {
    let sizes = op.definition().and_then(|definition| op.sizes_in(definition.operand_side.fields[index].sizes));
    let mut rest = range(op, Role::Operand, index);
    let lists = sizes.unwrap_or_default().iter().map(|&size| {
        let list;
        (list, rest) = rest.split_at(size as usize);
        list
    });
    lists.collect()
}
