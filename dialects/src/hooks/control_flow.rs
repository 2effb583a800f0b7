//! What the loops and conditionals of several dialects have in common.

use attrium::ir::{Argument, Block, Op, OpParser, OpPrinter, Operand, Region, RegionForm, Value, ValueRange};
use attrium::{Result, Ty, ensure};

/// The values that a loop carries from one turn to the next. Its results have their types.
#[derive(Default)]
pub(crate) struct Carried<'c> {
    pub(crate) arguments: Vec<Argument<'c>>,
    pub(crate) inits: Vec<Operand>,
    pub(crate) types: Vec<Ty<'c>>,
}

impl<'c> Carried<'c> {
    /// Parses `keyword(%argument = %init, ...) -> types`, if the keyword comes next.
    pub(crate) fn parse(p: &mut OpParser<'c>, keyword: &str) -> Result<Self> {
        if !p.eat(keyword) {
            return Ok(Self::default());
        }
        let (assignments, types) = (p.assignments()?, p.arrow_types()?);
        let (count, typed) = (assignments.len(), types.len());
        ensure!(count == typed, "has {count} values in `{keyword}`, but {typed} result types");
        let (arguments, inits) =
            assignments.iter().zip(&types).map(|(&(argument, init), &ty)| (argument.with_type(ty), init)).unzip();
        Ok(Self { arguments, inits, types })
    }

    /// Gives the loop its last operands and its results, and parses its body.
    pub(crate) fn parse_body(self, p: &mut OpParser<'c>, mut counters: Vec<Argument<'c>>) -> Result<()> {
        p.add_operands(&self.inits, &self.types)?;
        p.add_results(&self.types);
        counters.extend(self.arguments);
        p.region_with_terminator(&counters)
    }
}

/// Prints what [`Carried::parse`] reads, after a blank, unless the loop carries nothing.
pub(crate) fn print_carried<'m, 'c>(
    p: &mut OpPrinter<'m, 'c>,
    keyword: &str,
    body: Region<'m, 'c>,
    inits: ValueRange<'m, 'c>,
) {
    if !inits.is_empty() {
        let arguments = arguments_of(body);
        let counters = arguments.clone().count().saturating_sub(inits.len());
        print_assignments(p.text(" ").text(keyword), arguments.skip(counters), inits);
        p.text(" -> (").types_of(inits).text(")");
    }
}

/// Prints `(%argument = %init, ...)`.
pub(crate) fn print_assignments<'m, 'c>(
    p: &mut OpPrinter<'m, 'c>,
    arguments: impl Iterator<Item = Value<'m, 'c>>,
    inits: ValueRange<'m, 'c>,
) {
    p.text("(").list(arguments.zip(inits), |p, (argument, init)| p.operand(argument).text(" = ").operand(init));
    p.text(")");
}

/// Parses `(%i, %j)`, the counters of a loop over several dimensions.
pub(crate) fn parse_counters<'c>(p: &mut OpParser<'c>) -> Result<Vec<Argument<'c>>> {
    let index = p.context().index_type();
    p.delimited("(", ")", |p| Ok(p.untyped_argument()?.with_type(index)))
}

/// Prints a blank and a region of `op` without its arguments. It shows its terminator if `op` has results.
pub(crate) fn print_body<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>, body: Region<'m, 'c>) {
    p.text(" ").region_in(body, RegionForm::WITHOUT_ARGUMENTS.terminator_if(op.results().len() > 0));
}

/// Parses what follows a condition: `-> types { ... } else { ... } attr-dict`.
pub(crate) fn parse_then_and_else(p: &mut OpParser<'_>) -> Result<()> {
    let types = p.arrow_types()?;
    p.add_results(&types);
    p.region_with_terminator(&[])?;
    if p.eat("else") {
        p.region_with_terminator(&[])?;
    } else {
        p.add_empty_region();
    }
    p.attr_dict()
}

/// Prints the two regions of a conditional.
pub(crate) fn print_then_and_else<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    for (keyword, region) in ["", " else"].into_iter().zip(op.regions()) {
        if region.entry().is_some() {
            print_body(op, p.text(keyword), region);
        }
    }
}

/// Refuses a conditional that has no results to give when its condition is false.
pub(crate) fn check_has_else(op: Op<'_, '_>, otherwise: Region<'_, '_>) -> Result<()> {
    ensure!(op.results().len() == 0 || otherwise.entry().is_some(), "has results, so needs an `else` region");
    Ok(())
}

/// The arguments of a region's entry block.
pub(crate) fn arguments_of<'m, 'c>(region: Region<'m, 'c>) -> impl Iterator<Item = Value<'m, 'c>> + Clone {
    region.entry().into_iter().flat_map(Block::arguments)
}

/// The last operation of a region's entry block.
pub(crate) fn terminator_of<'m, 'c>(region: Region<'m, 'c>) -> Option<Op<'m, 'c>> {
    region.entry()?.last()
}

/// Refuses values that are handed to others of a different number or type. Each list comes with a plural noun.
pub(crate) fn check_handover<'m, 'c: 'm>(
    (source, given): (&str, impl Iterator<Item = Value<'m, 'c>> + Clone),
    (target, taken): (&str, impl Iterator<Item = Value<'m, 'c>> + Clone),
) -> Result<()> {
    let (count, wanted) = (given.clone().count(), taken.clone().count());
    ensure!(count == wanted, "has {count} {source} for {wanted} {target}");
    for (index, (from, to)) in given.map(Value::ty).zip(taken.map(Value::ty)).enumerate() {
        ensure!(from == to, "has '{from}' at #{index} of the {source}, but '{to}' among the {target}");
    }
    Ok(())
}

/// Checks that a loop's initial values, its results and the arguments after its counters agree.
pub(crate) fn check_carried<'m, 'c>(
    op: Op<'m, 'c>,
    inits: ValueRange<'m, 'c>,
    body: Region<'m, 'c>,
    counters: usize,
) -> Result<()> {
    check_handover(("initial values", inits), ("results", op.results()))?;
    check_handover(("initial values", inits), ("carried arguments", arguments_of(body).skip(counters)))
}
