//! Functions and graphs, with their calls and returns.

use attrium::ir::function::{self, Signature};
use attrium::ir::{Op, OpParser, OpPrinter, Symbols, Trait};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::module::outwards;
use super::text::{parse_symbol_name, print_quoted_flags};
use super::variable::is_buffer_pointer;
use super::{
    ArrayType, Decoration, DecorationAttr, FuncOp, FunctionCallOp, FunctionControlAttr, GraphArmOp, GraphOutputsArmOp,
    PointerType, ReturnOp, ReturnValueOp, TensorArmType, ops,
};

/// The properties that the name, the signature and the control give.
const WRITTEN: [&str; 5] = ["sym_name", "function_type", "arg_attrs", "res_attrs", "function_control"];

/// The innermost function of any dialect that is or holds an operation, within its symbol table.
fn enclosing_function<'m, 'c>(op: Op<'m, 'c>) -> Option<Op<'m, 'c>> {
    outwards(op).take_while(|op| !op.has(Trait::SymbolTable)).find(|op| op.attr("function_type").is_some())
}

pub(super) fn is_nested_in_function_op_interface(parent: Op<'_, '_>) -> bool {
    enclosing_function(parent).is_some()
}

pub(super) fn is_nested_in_graph_arm_op_interface(parent: Op<'_, '_>) -> bool {
    outwards(parent).take_while(|op| !op.has(Trait::SymbolTable)).any(|op| op.is(&ops::GraphArm))
}

fn parse_header<'c>(p: &mut OpParser<'c>) -> Result<Signature<'c>> {
    parse_symbol_name(p)?;
    let signature = Signature::parse(p)?;
    let ty = TypeAttr::get(p.context(), signature.ty(p.context()));
    p.set_attr("function_type", ty);
    Ok(signature)
}

fn parse_rest<'c>(p: &mut OpParser<'c>, signature: &Signature<'c>) -> Result<()> {
    p.attr_dict_with_keyword()?;
    signature.set_attrs(p)?;
    if p.at_brace() {
        return p.region(&signature.arguments);
    }
    p.add_empty_region();
    Ok(())
}

fn print_rest<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>, written: &[&str]) {
    p.attr_dict_with_keyword(op, written);
    if op.region(0).entry().is_some() {
        p.text(" ").region_after_arguments(op.region(0));
    }
}

/// `@name(%x: i32) -> f32 "Inline" attributes {...} { ... }`
pub(super) fn parse_func_op(p: &mut OpParser<'_>) -> Result<()> {
    let signature = parse_header(p)?;
    let control = FunctionControlAttr::get(p.context(), p.value::<Flags<_>>()?);
    p.set_attr("function_control", control);
    parse_rest(p, &signature)
}

pub(super) fn print_func_op<'m, 'c>(op: FuncOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let ty = op.function_type();
    function::print_signature(*op, p.text(" ").symbol(op.sym_name()), ty.inputs(), false, ty.results());
    print_quoted_flags(p.text(" "), op.function_control());
    print_rest(*op, p, &WRITTEN);
}

pub(super) fn verify_func_op<'c>(op: FuncOp<'_, 'c>) -> Result<()> {
    let ty = op.function_type();
    function::verify_attrs(*op, ty.inputs().len(), ty.results().len())?;
    ensure!(ty.results().len() <= 1, "cannot have more than one result");
    for (index, &input) in ty.inputs().iter().enumerate() {
        let Some([aliased, restrict]) = aliasing_decorations(input) else { continue };
        let attrs = op.arg_attrs().and_then(|all| all.elements().get(index)?.dyn_cast::<DictionaryAttr<'c>>());
        let decoration = attrs.and_then(|attrs| attrs.lookup_as::<DecorationAttr<'c>>("spirv.decoration"));
        ensure!(
            decoration.is_some_and(|given| *given == aliased || *given == restrict),
            "must decorate argument {index} as '{}' or '{}'",
            aliased.keyword(),
            restrict.keyword()
        );
    }
    function::verify_entry(*op, ty.inputs())
}

/// The decorations of which an argument needs one, if it leads into a physical storage buffer.
fn aliasing_decorations(input: Ty<'_>) -> Option<[Decoration; 2]> {
    let pointee = input.dyn_cast::<PointerType<'_>>()?.pointee_type();
    if is_buffer_pointer(pointee) {
        return Some([Decoration::AliasedPointer, Decoration::RestrictPointer]);
    }
    is_buffer_pointer(pointee.dyn_cast().map_or(input, ArrayType::element_type))
        .then_some([Decoration::Aliased, Decoration::Restrict])
}

/// Only a `spirv.func` checks what is returned from it.
fn verify_returned(op: Op<'_, '_>) -> Result<()> {
    let Some(function) = enclosing_function(op).and_then(|function| function.dyn_cast::<FuncOp<'_, '_>>()) else {
        return Ok(());
    };
    let ty = function.function_type();
    ensure!(op.operand_range().types().eq(ty.results().iter().copied()), "does not return the results of '{ty}'");
    Ok(())
}

pub(super) fn verify_return_op(op: ReturnOp<'_, '_>) -> Result<()> {
    verify_returned(*op)
}

pub(super) fn verify_return_value_op(op: ReturnValueOp<'_, '_>) -> Result<()> {
    verify_returned(*op)
}

pub(super) fn verify_symbols_function_call_op<'m, 'c>(
    op: FunctionCallOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    let name = op.callee();
    let callee = symbols.resolve(*op, *name).and_then(|callee| callee.dyn_cast::<FuncOp<'m, 'c>>());
    let Some(ty) = callee.map(FuncOp::function_type) else { bail!("{name} is no 'spirv.func'") };
    ensure!(op.arguments().types().eq(ty.inputs().iter().copied()), "does not pass the arguments of '{ty}'");
    ensure!(op.result_range().types().eq(ty.results().iter().copied()), "does not have the results of '{ty}'");
    Ok(())
}

/// `@name(%x: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> attributes {...} { ... }`
pub(super) fn parse_arm_graph_op(p: &mut OpParser<'_>) -> Result<()> {
    let signature = parse_header(p)?;
    parse_rest(p, &signature)
}

pub(super) fn print_arm_graph_op<'m, 'c>(op: GraphArmOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let ty = op.function_type();
    function::print_signature(*op, p.text(" ").symbol(op.sym_name()), ty.inputs(), false, ty.results());
    print_rest(*op, p, &WRITTEN[..4]);
}

pub(super) fn verify_arm_graph_op(op: GraphArmOp<'_, '_>) -> Result<()> {
    let ty = op.function_type();
    function::verify_attrs(*op, ty.inputs().len(), ty.results().len())?;
    ensure!(!ty.results().is_empty(), "needs at least one result");
    for part in ty.inputs().iter().chain(ty.results()) {
        ensure!(part.isa::<TensorArmType<'_>>(), "can take and give only ARM tensors, not '{part}'");
    }
    function::verify_entry(*op, ty.inputs())
}

pub(super) fn verify_arm_graph_outputs_op(op: GraphOutputsArmOp<'_, '_>) -> Result<()> {
    let Some(ty) = op.parent().and_then(|graph| graph.dyn_cast()).map(GraphArmOp::function_type) else {
        bail!("must be directly in a 'spirv.ARM.Graph'");
    };
    ensure!(op.value().types().eq(ty.results().iter().copied()), "does not give the results of '{ty}'");
    Ok(())
}
