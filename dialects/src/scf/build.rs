//! Constructors that take their regions as closures.

use std::ops::Range;

use attrium::Ty;
use attrium::ir::{Builder, OpState, RegionId, ValueId};

use super::{ForOp, IfOp, WhileOp, ops};

/// The values that a region takes or yields: an array, or a `Vec` if their number is known only at run time.
pub trait Values: AsRef<[ValueId]> {
    /// A list of these values. An array panics unless they are as many as it holds.
    fn from_slice(values: &[ValueId]) -> Self;
}

impl<const N: usize> Values for [ValueId; N] {
    fn from_slice(values: &[ValueId]) -> Self {
        values.try_into().expect("there is a value for each element of the array")
    }
}

impl Values for Vec<ValueId> {
    fn from_slice(values: &[ValueId]) -> Self {
        values.to_vec()
    }
}

impl ForOp<'_, '_> {
    /// Builds a loop over `range`, and returns what its last turn yields. `body` is given the counter and the
    /// carried values, which start as `inits`, and returns the next ones.
    ///
    /// See the [dialect](crate::scf) for an example.
    pub fn build_with<'c, V: Values>(
        b: &mut Builder<'_, 'c>,
        range: Range<ValueId>,
        step: ValueId,
        inits: V,
        body: impl FnOnce(&mut Builder<'_, 'c>, ValueId, V) -> V,
    ) -> V {
        let types = types_of(b, &inits);
        let arguments = [b.value(step).ty()].into_iter().chain(types.iter().copied());
        let (region, _) = yielding(b, arguments, |b, arguments| body(b, arguments[0], V::from_slice(&arguments[1..])));
        let operands = [range.start, range.end, step].into_iter().chain(inits.as_ref().iter().copied());
        insert(b, OpState::new(&ops::For).operands(operands).results(types).region(region))
    }
}

impl IfOp<'_, '_> {
    /// Builds a conditional, and returns what the branch that is taken yields.
    pub fn build_with<'c, V: Values>(
        b: &mut Builder<'_, 'c>,
        condition: ValueId,
        then: impl FnOnce(&mut Builder<'_, 'c>) -> V,
        otherwise: impl FnOnce(&mut Builder<'_, 'c>) -> V,
    ) -> V {
        let (then, types) = yielding(b, [], |b, _| then(b));
        let (otherwise, _) = yielding(b, [], |b, _| otherwise(b));
        insert(b, OpState::new(&ops::If).operands([condition]).results(types).region(then).region(otherwise))
    }

    /// Builds a conditional with no results and no `else`.
    pub fn build_then<'c>(b: &mut Builder<'_, 'c>, condition: ValueId, then: impl FnOnce(&mut Builder<'_, 'c>)) {
        let (then, _) = yielding(b, [], |b, _| {
            then(b);
            []
        });
        let otherwise = b.module_mut().create_region();
        b.insert(OpState::new(&ops::If).operands([condition]).region(then).region(otherwise));
    }
}

impl WhileOp<'_, '_> {
    /// Builds a loop that carries values, which start as `inits`. `test` returns whether to go on, and the values
    /// to forward. Those go to `body`, which returns the next carried values, or else are the loop's results.
    pub fn build_with<'c, V: Values, R: Values>(
        b: &mut Builder<'_, 'c>,
        inits: V,
        test: impl FnOnce(&mut Builder<'_, 'c>, V) -> (ValueId, R),
        body: impl FnOnce(&mut Builder<'_, 'c>, R) -> V,
    ) -> R {
        let (carried, mut results) = (types_of(b, &inits), Vec::new());
        let before = b.region(carried, |b, arguments| {
            let (condition, forwarded) = test(b, V::from_slice(arguments));
            results = types_of(b, &forwarded);
            let operands = [condition].into_iter().chain(forwarded.as_ref().iter().copied());
            b.insert(OpState::new(&ops::Condition).operands(operands));
        });
        let (after, _) = yielding(b, results.iter().copied(), |b, arguments| body(b, R::from_slice(arguments)));
        let state = OpState::new(&ops::While).operands(inits.as_ref().iter().copied());
        insert(b, state.results(results).region(before).region(after))
    }
}

/// Builds a region that yields what `body` returns, and gives the types of that.
fn yielding<'c, V: Values>(
    b: &mut Builder<'_, 'c>,
    argument_types: impl IntoIterator<Item = Ty<'c>>,
    body: impl FnOnce(&mut Builder<'_, 'c>, &[ValueId]) -> V,
) -> (RegionId, Vec<Ty<'c>>) {
    let mut types = Vec::new();
    let region = b.region(argument_types, |b, arguments| {
        let yielded = body(b, arguments);
        types = types_of(b, &yielded);
        b.insert(OpState::new(&ops::Yield).operands(yielded.as_ref().iter().copied()));
    });
    (region, types)
}

fn types_of<'c>(b: &Builder<'_, 'c>, values: &impl Values) -> Vec<Ty<'c>> {
    values.as_ref().iter().map(|&value| b.value(value).ty()).collect()
}

fn insert<'c, V: Values>(b: &mut Builder<'_, 'c>, state: OpState<'c>) -> V {
    let op = b.insert(state);
    V::from_slice(&b.op(op).result_range().ids())
}
