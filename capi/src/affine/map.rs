//! Affine maps.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::{expressions, inner_text, same_context};
use crate::boundary::*;

fn get<'c>(ctx: &'c Context, dims: usize, symbols: usize, results: &[AffineExpr<'c>]) -> Result<AffineMap<'c>> {
    AffineMapAttr::get_checked(ctx, dims, symbols, results).map(AffineMap)
}

fn with_results<'c>(map: AffineMap<'c>, results: &[AffineExpr<'c>]) -> Result<AffineMap<'c>> {
    get(map.context(), map.num_dims(), map.num_symbols(), results)
}

fn minor_identity(ctx: &Context, dims: usize, results: usize) -> Result<AffineMap<'_>> {
    let limit = ctx.limits().elements;
    ensure!(results <= limit, "{results} results are past the limit of {limit} elements");
    AffineMapAttr::minor_identity(ctx, dims, results).map(AffineMap)
}

fn single_constant(map: AffineMap<'_>) -> Option<i64> {
    if let [only] = map.results() { only.as_constant() } else { None }
}

/// The maps without the symbols that none of them uses. All get the most dimensions that any has.
fn without_unused_symbols<'c>(maps: &[AffineMap<'c>]) -> Result<List<AffineMap<'c>>> {
    let used = RefCell::new(BTreeSet::new());
    for result in maps.iter().flat_map(|map| map.results()) {
        _ = result.replace(|part| part.as_symbol().map(|position| used.borrow_mut().insert(position)).and(None));
    }
    let used = Vec::from_iter(used.take());
    let renumber =
        |part: AffineExpr<'c>| Some(AffineExpr::symbol(part.context(), used.binary_search(&part.as_symbol()?).ok()?));
    let dims = maps.iter().map(|map| map.num_dims()).max().unwrap_or(0);
    let compress = |map: &AffineMap<'c>| {
        let results: List<_> = map.results().iter().map(|result| result.replace(renumber)).collect();
        get(map.context(), dims, used.len(), &results)
    };
    maps.iter().map(compress).collect()
}

common!(
    AffineMap, MlirAffineMap, inner_text, "<<NULL AFFINE MAP>>":
    mlirAffineMapGetContext, mlirAffineMapEqual, mlirAffineMapPrint, mlirAffineMapDump
);

exports! {
    fn mlirAffineMapGet(
        ctx: &Context, dims: usize, symbols: usize, count: usize, results: *mut MlirAffineExpr [count],
    ) -> MlirAffineMap {
        get(ctx, dims, symbols, &expressions(ctx, results)?)?
    }
    fn mlirAffineMapEmptyGet(ctx: &Context) -> MlirAffineMap { get(ctx, 0, 0, &[])? }
    fn mlirAffineMapZeroResultGet(ctx: &Context, dims: usize, symbols: usize) -> MlirAffineMap {
        get(ctx, dims, symbols, &[])?
    }
    fn mlirAffineMapConstantGet(ctx: &Context, value: i64) -> MlirAffineMap {
        AffineMap(AffineMapAttr::constant(ctx, value))
    }
    fn mlirAffineMapMultiDimIdentityGet(ctx: &Context, dims: usize) -> MlirAffineMap {
        minor_identity(ctx, dims, dims)?
    }
    /// The map to the last `results` of the dimensions.
    fn mlirAffineMapMinorIdentityGet(ctx: &Context, dims: usize, results: usize) -> MlirAffineMap {
        minor_identity(ctx, dims, results)?
    }
    fn mlirAffineMapPermutationGet(ctx: &Context, count: usize, order: *mut u32 [count]) -> MlirAffineMap {
        AffineMap(AffineMapAttr::permutation(ctx, &order.iter().map(|&dim| dim as usize).collect::<List<_>>())?)
    }

    fn mlirAffineMapGetNumDims(map: AffineMap) -> isize { map.num_dims() }
    fn mlirAffineMapGetNumSymbols(map: AffineMap) -> isize { map.num_symbols() }
    fn mlirAffineMapGetNumInputs(map: AffineMap) -> isize { map.num_dims() + map.num_symbols() }
    fn mlirAffineMapGetNumResults(map: AffineMap) -> isize { map.results().len() }
    fn mlirAffineMapGetResult(map: AffineMap, position: usize) -> MlirAffineExpr { *at(map.results(), position)? }

    fn mlirAffineMapIsEmpty(map: AffineMap) -> bool {
        map.num_dims() == 0 && map.num_symbols() == 0 && map.results().is_empty()
    }
    fn mlirAffineMapIsIdentity(map: AffineMap) -> bool { map.is_identity() }
    fn mlirAffineMapIsMinorIdentity(map: AffineMap) -> bool {
        let mut dims = (0..map.num_dims()).rev();
        let is_next = |result: &AffineExpr| dims.next().is_some_and(|dim| result.as_dim() == Some(dim));
        map.num_symbols() == 0 && map.results().iter().rev().all(is_next)
    }
    fn mlirAffineMapIsPermutation(map: AffineMap) -> bool { map.num_symbols() == 0 && map.is_permutation() }
    /// Whether there are no symbols, and the results are distinct dimensions.
    fn mlirAffineMapIsProjectedPermutation(map: AffineMap) -> bool {
        let dims: BTreeSet<_> = map.results().iter().filter_map(|result| result.as_dim()).collect();
        map.num_symbols() == 0 && dims.len() == map.results().len()
    }
    fn mlirAffineMapIsSingleConstant(map: AffineMap) -> bool { single_constant(map).is_some() }
    fn mlirAffineMapGetSingleConstantResult(map: AffineMap) -> i64 {
        single_constant(map).ok_or_else(|| Error::new("the map's results are not one constant"))?
    }

    fn mlirAffineMapGetSubMap(map: AffineMap, count: usize, positions: *mut isize [count]) -> MlirAffineMap {
        let results = list(positions)?.into_iter().map(|position| at(map.results(), position).copied());
        with_results(map, &results.collect::<Result<List<_>>>()?)?
    }
    /// The map of at most the first `count` results. Null if `count` is zero.
    fn mlirAffineMapGetMajorSubMap(map: AffineMap, count: usize) -> MlirAffineMap {
        (count > 0).then(|| with_results(map, map.results().get(..count).unwrap_or(map.results()))).transpose()?
    }
    /// The map of at most the last `count` results. Null if `count` is zero.
    fn mlirAffineMapGetMinorSubMap(map: AffineMap, count: usize) -> MlirAffineMap {
        (count > 0).then(|| with_results(map, &map.results()[map.results().len().saturating_sub(count)..])).transpose()?
    }
    fn mlirAffineMapReplace(
        map: AffineMap, old: AffineExpr, replacement: AffineExpr, dims: usize, symbols: usize,
    ) -> MlirAffineMap {
        same_context(map.context(), &[replacement])?;
        let results = map.results().iter().map(|result| result.replace(|part| (part == old).then_some(replacement)));
        get(map.context(), dims, symbols, &results.collect::<List<_>>())?
    }
    /// Drops the symbols that none of the maps uses, and hands each new map to the callback.
    fn mlirAffineMapCompressUnusedSymbols(
        maps: *mut MlirAffineMap [count], count: usize, user_data: UserData, callback: MapCallback,
    ) {
        let maps = without_unused_symbols(&list(maps)?)?;
        maps.into_iter().enumerate().try_for_each(|(position, map)| callback.send(user_data, position, map))?
    }
}
