//! Complex, tuple, function and opaque types.

use crate::boundary::*;

fn types<'c>(ctx: &Context, raw: &[MlirType]) -> Result<List<Ty<'c>>> {
    let types = list::<Ty>(raw)?;
    owned(ctx, &types)?;
    Ok(types)
}

exports! {
    fn mlirComplexTypeGet(element: Ty) -> MlirType { ComplexType::get_checked(element.context(), element)? }
    fn mlirComplexTypeGetElementType(ty: ComplexType) -> MlirType { ty.element_type() }

    fn mlirTupleTypeGet(ctx: &Context, count: usize, elements: *const MlirType [count]) -> MlirType {
        TupleType::get(ctx, &types(ctx, elements)?)
    }
    fn mlirTupleTypeGetNumTypes(ty: TupleType) -> isize { ty.types().len() }
    fn mlirTupleTypeGetType(ty: TupleType, position: usize) -> MlirType { *at(ty.types(), position)? }

    fn mlirFunctionTypeGet(
        ctx: &Context, num_inputs: usize, inputs: *const MlirType [num_inputs],
        num_results: usize, results: *const MlirType [num_results],
    ) -> MlirType {
        FunctionType::get(ctx, &types(ctx, inputs)?, &types(ctx, results)?)
    }
    fn mlirFunctionTypeGetNumInputs(ty: FunctionType) -> isize { ty.inputs().len() }
    fn mlirFunctionTypeGetNumResults(ty: FunctionType) -> isize { ty.results().len() }
    fn mlirFunctionTypeGetInput(ty: FunctionType, position: usize) -> MlirType { *at(ty.inputs(), position)? }
    fn mlirFunctionTypeGetResult(ty: FunctionType, position: usize) -> MlirType { *at(ty.results(), position)? }

    /// The context must allow unregistered dialects.
    fn mlirOpaqueTypeGet(ctx: &Context, dialect: &BStr, data: &BStr) -> MlirType {
        OpaqueType::with_any_data(ctx, dialect, data)?
    }
    fn mlirOpaqueTypeGetDialectNamespace(ty: OpaqueType) -> MlirStringRef { ty.namespace() }
    fn mlirOpaqueTypeGetData(ty: OpaqueType) -> MlirStringRef { ty.data() }
}
