//! Specialization constants, which get their values when a pipeline is made.

use attrium::ir::{Op, OpDefinition, OpParser, OpPrinter, OpState, Position, Symbols};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::text::{has_no_discardable_attrs, parse_reference, parse_symbol_name, parse_type_property};
use super::types::is_scalar;
use super::{
    CompositeType, ExtSpecConstantCompositeReplicateOp, ReferenceOfOp, SpecConstantCompositeOp, SpecConstantOp,
    SpecConstantOperationOp, ops,
};

/// `@name spec_id(3) = 1 : i32`
pub(super) fn parse_spec_constant_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_symbol_name(p)?;
    if p.eat("spec_id") {
        p.expect("(")?;
        let id: IntegerAttr<'_> = p.attr()?.cast()?;
        p.set_attr("spec_id", id);
        p.expect(")")?;
    }
    p.expect("=")?;
    let value = p.attr()?;
    p.set_attr("default_value", value);
    Ok(())
}

pub(super) fn print_spec_constant_op<'m, 'c>(op: SpecConstantOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").symbol(op.sym_name());
    if let Some(id) = spec_id(op) {
        p.text(" spec_id(").attr_without_type(id).text(")");
    }
    p.text(" = ").attr(op.default_value());
}

pub(super) fn fits_spec_constant_op(op: SpecConstantOp<'_, '_>) -> bool {
    op.discardable_attrs().len() == spec_id(op).iter().len()
}

fn spec_id<'c>(op: SpecConstantOp<'_, 'c>) -> Option<IntegerAttr<'c>> {
    op.attr_of("spec_id")
}

pub(super) fn verify_spec_constant_op(op: SpecConstantOp<'_, '_>) -> Result<()> {
    ensure!(spec_id(op).is_none_or(|id| !id.value().is_negative()), "cannot have a negative 'spec_id'");
    let value = op.default_value().erase();
    ensure!(
        (value.isa::<IntegerAttr<'_>>() || value.isa::<FloatAttr<'_>>()) && value.ty().is_some_and(is_scalar),
        "needs a default value that is a boolean, or a number of a width that SPIR-V has"
    );
    Ok(())
}

/// `@name (@a, @b) : vector<2xi32>`
pub(super) fn parse_spec_constant_composite_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_symbol_name(p)?;
    let constituents = p.delimited("(", ")", |p| parse_reference(p).map(Attr::from))?;
    let constituents = ArrayAttr::get(p.context(), &constituents);
    p.set_attr("constituents", constituents);
    parse_type_property(p)
}

pub(super) fn print_spec_constant_composite_op<'m, 'c>(op: SpecConstantCompositeOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").symbol(op.sym_name()).text(" (").list(op.constituents(), OpPrinter::attr).text(") : ").ty(op.ty());
}

pub(super) fn verify_spec_constant_composite_op(op: SpecConstantCompositeOp<'_, '_>) -> Result<()> {
    let (ty, count) = (op.ty(), op.constituents().len());
    let Some(length) = ty.dyn_cast().and_then(CompositeType::length) else {
        bail!("needs a composite type of a known length, not '{ty}'");
    };
    ensure!(length == count as u64, "has {count} constituents, but '{ty}' has {length} elements");
    Ok(())
}

pub(super) fn verify_symbols_spec_constant_composite_op<'m, 'c>(
    op: SpecConstantCompositeOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    let mut constituents = op.constituents().iter().enumerate();
    constituents.try_for_each(|(index, name)| verify_constituent(*op, name, op.ty(), index, symbols))
}

/// `@name (@a) : vector<2xi32>`
pub(super) fn parse_ext_spec_constant_composite_replicate_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_symbol_name(p)?;
    p.expect("(")?;
    let constituent = parse_reference(p)?;
    p.set_attr("constituent", constituent);
    p.expect(")")?;
    parse_type_property(p)
}

pub(super) fn print_ext_spec_constant_composite_replicate_op<'m, 'c>(
    op: ExtSpecConstantCompositeReplicateOp<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
) {
    p.text(" ").symbol(op.sym_name()).text(" (").attr(op.constituent()).text(") : ").ty(op.ty());
}

pub(super) fn verify_ext_spec_constant_composite_replicate_op(
    op: ExtSpecConstantCompositeReplicateOp<'_, '_>,
) -> Result<()> {
    ensure!(op.ty().isa::<CompositeType<'_>>(), "needs a composite type, not '{}'", op.ty());
    Ok(())
}

pub(super) fn verify_symbols_ext_spec_constant_composite_replicate_op<'m, 'c>(
    op: ExtSpecConstantCompositeReplicateOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    verify_constituent(*op, op.constituent().into(), op.ty(), 0, symbols)
}

fn verify_constituent<'m, 'c>(
    op: Op<'m, 'c>,
    name: Attr<'c>,
    whole: Ty<'c>,
    index: usize,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    let ty = type_of_constant(op, name.cast()?, symbols)?;
    let wanted = whole.dyn_cast::<CompositeType<'c>>().and_then(|whole| whole.element_type(index as u64));
    ensure!(wanted == Some(ty), "cannot have {name}, of type '{ty}', as element {index} of '{whole}'");
    Ok(())
}

fn type_of_constant<'m, 'c>(
    user: Op<'m, 'c>,
    name: FlatSymbolRefAttr<'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<Ty<'c>> {
    let ty = symbols.resolve(user, *name).and_then(|constant| match constant.dyn_cast::<SpecConstantOp<'m, 'c>>() {
        Some(scalar) => scalar.default_value().erase().ty(),
        None => constant.dyn_cast().map(SpecConstantCompositeOp::ty),
    });
    let Some(ty) = ty else { bail!("{name} is no specialization constant") };
    Ok(ty)
}

pub(super) fn verify_symbols_mlir_referenceof_op<'m, 'c>(
    op: ReferenceOfOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    let (found, wanted) = (op.reference().ty(), type_of_constant(*op, op.spec_const(), symbols)?);
    ensure!(found == wanted, "has the type '{found}', but the constant has '{wanted}'");
    Ok(())
}

/// The operations that can be evaluated when a pipeline is made.
#[rustfmt::skip]
static WRAPPABLE: [&OpDefinition; 37] = [
    &ops::BitwiseAnd, &ops::BitwiseOr, &ops::BitwiseXor, &ops::Not,
    &ops::ShiftLeftLogical, &ops::ShiftRightArithmetic, &ops::ShiftRightLogical,
    &ops::CompositeExtract, &ops::CompositeInsert, &ops::Select, &ops::FConvert, &ops::SConvert, &ops::UConvert,
    &ops::IAdd, &ops::ISub, &ops::IMul, &ops::SDiv, &ops::UDiv, &ops::SMod, &ops::SRem, &ops::UMod, &ops::SNegate,
    &ops::LogicalAnd, &ops::LogicalOr, &ops::LogicalNot, &ops::LogicalEqual, &ops::LogicalNotEqual,
    &ops::IEqual, &ops::INotEqual,
    &ops::SGreaterThan, &ops::SGreaterThanEqual, &ops::SLessThan, &ops::SLessThanEqual,
    &ops::UGreaterThan, &ops::UGreaterThanEqual, &ops::ULessThan, &ops::ULessThanEqual,
];

/// `wraps "spirv.IAdd"(%a, %b) : (i32, i32) -> i32`
pub(super) fn parse_spec_constant_operation_op<'c>(p: &mut OpParser<'c>) -> Result<()> {
    p.expect("wraps")?;
    let name = p.string()?;
    let Some(definition) = WRAPPABLE.into_iter().find(|definition| name == definition.name()) else {
        bail!("cannot wrap '{name}', which is no operation on specialization constants");
    };
    let operands = p.delimited("(", ")", OpParser::operand)?;
    let mut state = OpState::new(definition);
    if p.eat("<") {
        state = state.attrs(p.attr()?.cast::<DictionaryAttr<'c>>()?);
        p.expect(">")?;
    }
    state = state.attrs(p.optional_dictionary()?.into_iter().flatten());
    let ty: FunctionType<'c> = p.colon_type()?.cast()?;
    let (&[result], true) = (ty.results(), ty.inputs().len() == operands.len()) else {
        bail!("the wrapped operation needs one type for each operand, and one result");
    };
    for (&operand, &ty) in operands.iter().zip(ty.inputs()) {
        state = state.operands([p.resolve(operand, ty)?]);
    }
    let region = p.builder().module_mut().create_region();
    let block = p.ensure_block(region);
    let mut builder = p.builder();
    builder.set_position(Position::End(block));
    let value = builder.insert_value(state.results([result]));
    builder.insert(OpState::new(&ops::Yield).operands([value]));
    p.add_region(region);
    p.add_result(result);
    p.attr_dict()
}

fn wrapped<'m, 'c>(op: SpecConstantOperationOp<'m, 'c>) -> Option<Op<'m, 'c>> {
    op.body().entry()?.first()
}

pub(super) fn print_spec_constant_operation_op<'m, 'c>(op: SpecConstantOperationOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let Some(inner) = wrapped(op) else { return };
    p.text(" wraps ").string(inner.name()).text("(").operands(inner.operands()).text(")");
    p.prop_dict(inner, &[]);
    if !has_no_discardable_attrs(inner) {
        p.text(" ").entries(inner.discardable_attrs().iter().map(|entry| (entry.name.value(), entry.value)));
    }
    p.text(" : ").functional_type(inner);
}

/// The custom form stands for a block of the wrapped operation and a plain yield of its result.
pub(super) fn fits_spec_constant_operation_op(op: SpecConstantOperationOp<'_, '_>) -> bool {
    let Some(inner) = wrapped(op) else { return false };
    let yields_it = |last: Op<'_, '_>| {
        last.is(&ops::Yield)
            && has_no_discardable_attrs(last)
            && last.operands().map(|it| it.id()).eq(inner.results().map(|it| it.id()))
    };
    has_no_discardable_attrs(*op)
        && inner.block().is_some_and(|block| block.arguments().len() == 0)
        && inner.next().is_some_and(yields_it)
        && inner.result_range().types().eq(op.result_range().types())
}

pub(super) fn verify_regions_spec_constant_operation_op(op: SpecConstantOperationOp<'_, '_>) -> Result<()> {
    let Some(inner) = wrapped(op).filter(|inner| inner.next().is_some_and(|last| last.next().is_none())) else {
        bail!("must hold one operation and a yield");
    };
    ensure!(
        WRAPPABLE.iter().any(|definition| inner.is(definition)),
        "cannot wrap '{}', which is no operation on specialization constants",
        inner.name()
    );
    let is_constant =
        |op: Op<'_, '_>| op.is(&ops::Constant) || op.is(&ops::ReferenceOf) || op.is(&ops::SpecConstantOperation);
    ensure!(
        inner.operands().all(|operand| operand.defining_op().is_some_and(is_constant)),
        "must wrap an operation whose operands are constants"
    );
    Ok(())
}
