//! The `func` dialect.

use crate::builtin::{DictionaryAttr, FlatSymbolRefAttr, FunctionType};
use crate::error::excerpt;
use crate::ir::function::{self, mismatch};
use crate::ir::{OpState, RegionId, ResultNames, Symbols};
use crate::{Attr, BStr, Error, Handle, Op, Result, Ty, bail, ensure};

crate::dialect! {
    #[attr(crate = crate)]
    /// Functions, with their calls and returns.
    ///
    /// ```
    /// let ctx = attrium::Context::new();
    /// ctx.load::<attrium::ir::Func>();
    /// assert!(attrium::ir::Module::parse(&ctx, "func.func private @f(i32)").is_ok());
    /// ```
    pub Func = "func" {
        ops: [Call, CallIndirect, Constant, Function, Return],
        constant: materialize,
        partial: true,
    }
}

/// A function, or with no body the declaration of one.
#[derive(Op)]
#[op(crate = crate, mnemonic = "func", name = FuncOp, default_dialect = "func")]
#[op(traits(Isolated, Symbol, AffineScope, AutomaticAllocationScope))]
#[op(parse = function::parse, print = function::print, verify = function::verify)]
pub struct Function<'c> {
    sym_name: &'c BStr,
    function_type: FunctionType<'c>,
    sym_visibility: Option<&'c BStr>,
    arg_attrs: Option<Vec<DictionaryAttr<'c>>>,
    res_attrs: Option<Vec<DictionaryAttr<'c>>>,
    #[op(flag)]
    no_inline: bool,
    #[op(region)]
    body: RegionId,
}

/// A direct call of a function in the nearest symbol table.
#[derive(Op)]
#[op(crate = crate, mnemonic = "call", verify_symbols = verify_call)]
#[op(format = "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, $outputs)")]
pub struct Call<'c> {
    callee: FlatSymbolRefAttr<'c>,
    #[op(operand)]
    arguments: Vec<Ty<'c>>,
    arg_attrs: Option<Vec<DictionaryAttr<'c>>>,
    res_attrs: Option<Vec<DictionaryAttr<'c>>>,
    #[op(flag)]
    no_inline: bool,
    #[op(result)]
    outputs: Vec<Ty<'c>>,
}

/// The type of the function that a reference names, be that known or carried as unknown.
fn type_of<'m, 'c>(
    user: crate::ir::Op<'m, 'c>,
    name: FlatSymbolRefAttr<'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Option<FunctionType<'c>> {
    symbols.resolve(user, *name).filter(|function| function.name() == Function.name()).and_then(function::type_of)
}

fn verify_call<'m, 'c>(op: CallOp<'m, 'c>, symbols: &mut Symbols<'m, 'c>) -> Result<()> {
    let Some(ty) = type_of(*op, op.callee(), symbols) else {
        bail!("'{}' does not reference a valid function", excerpt(op.callee().value()));
    };
    ensure!(op.arguments().len() == ty.inputs().len(), "incorrect number of operands for callee");
    if let Some((index, found, wanted)) = mismatch(op.arguments(), ty.inputs()) {
        bail!(
            "operand type mismatch: expected operand type '{wanted}', but provided '{found}' for operand number {index}"
        );
    }
    ensure!(op.outputs().len() == ty.results().len(), "incorrect number of results for callee");
    if let Some((index, found, wanted)) = mismatch(op.outputs(), ty.results()) {
        bail!("result type mismatch at index {index}: the callee returns '{wanted}', not '{found}'");
    }
    Ok(())
}

/// A call of a function that is a value.
#[derive(Op)]
#[op(crate = crate, mnemonic = "call_indirect", format = "$callee `(` $arguments `)` attr-dict `:` type($callee)")]
#[op(derive_type(arguments = inputs(callee), "callee input types match argument types"))]
#[op(derive_type(outputs = results(callee), "callee result types match result types"))]
pub struct CallIndirect<'c> {
    #[op(operand)]
    callee: FunctionType<'c>,
    #[op(operand)]
    arguments: Vec<Ty<'c>>,
    arg_attrs: Option<Vec<DictionaryAttr<'c>>>,
    res_attrs: Option<Vec<DictionaryAttr<'c>>>,
    #[op(result)]
    outputs: Vec<Ty<'c>>,
}

fn inputs(callee: Ty<'_>) -> Option<Vec<Ty<'_>>> {
    Some(callee.dyn_cast::<FunctionType<'_>>()?.inputs().to_vec())
}

fn results(callee: Ty<'_>) -> Option<Vec<Ty<'_>>> {
    Some(callee.dyn_cast::<FunctionType<'_>>()?.results().to_vec())
}

/// A function as a value.
#[derive(Op)]
#[op(crate = crate, mnemonic = "constant", traits(Pure, ConstantLike), format = "attr-dict $value `:` type($function)")]
#[op(verify_symbols = verify_constant, result_names = name_constant)]
pub struct Constant<'c> {
    value: FlatSymbolRefAttr<'c>,
    #[op(result)]
    function: Ty<'c>,
}

fn verify_constant<'m, 'c>(op: ConstantOp<'m, 'c>, symbols: &mut Symbols<'m, 'c>) -> Result<()> {
    let Some(ty) = type_of(*op, op.value(), symbols) else {
        bail!("reference to undefined function '{}'", excerpt(op.value().value()));
    };
    ensure!(ty.erase() == op.function().ty(), "reference to function with mismatched type");
    Ok(())
}

fn name_constant(_: ConstantOp<'_, '_>, names: &mut ResultNames<'_>) {
    names.result(0).text("f");
}

fn materialize<'c>(value: Attr<'c>, ty: Ty<'c>) -> Option<OpState<'c>> {
    let is_function = value.isa::<FlatSymbolRefAttr<'c>>() && ty.isa::<FunctionType<'c>>();
    is_function.then(|| OpState::new(&Constant).attr("value", value).results([ty]))
}

/// The end of a function.
#[derive(Op)]
#[op(crate = crate, mnemonic = "return", traits(Pure, Terminator, ReturnLike), parent(Function), verify = verify_return)]
#[op(format = "attr-dict ($values^ `:` type($values))?")]
pub struct Return<'c> {
    #[op(operand)]
    values: Vec<Ty<'c>>,
}

fn verify_return(op: ReturnOp<'_, '_>) -> Result<()> {
    let Some((function, ty)) = op.parent().and_then(|function| Some((function, function::type_of(function)?))) else {
        return Ok(());
    };
    let name = || function.symbol_name().map(|name| excerpt(name.value())).unwrap_or_default();
    let (found, wanted) = (op.values().len(), ty.results().len());
    ensure!(found == wanted, "has {found} operands, but enclosing function (@{}) returns {wanted}", name());
    match mismatch(op.values(), ty.results()) {
        Some((index, found, wanted)) => Err(op.blame(Error::new(format_args!(
            "type of return operand {index} ('{found}') doesn't match function result type ('{wanted}') in function @{}",
            name()
        )))),
        None => Ok(()),
    }
}
