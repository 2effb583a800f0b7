//! Reductions over a workgroup and over a subgroup.

use attrium::ir::{Op, OpParser, OpPrinter, Value};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{AllReduceOp, AllReduceOperation, SubgroupReduceOp, ops};

pub(super) fn parse_all_reduce_operation(p: &mut OpParser<'_>) -> Result<Option<AllReduceOperation>> {
    p.peek_keyword().map(|_| p.value()).transpose()
}

pub(super) fn print_all_reduce_operation<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    operation: Option<AllReduceOperation>,
) {
    if let Some(operation) = operation {
        p.text(" ").text(operation.keyword());
    }
}

fn verify_operation(operation: AllReduceOperation, element: Ty<'_>) -> Result<()> {
    use AllReduceOperation::*;
    let applies = match operation {
        Add | Mul => true,
        Minnumf | Maxnumf | Minimumf | Maximumf => element.isa::<FloatType>(),
        Minui | Minsi | Maxui | Maxsi | And | Or | Xor => element.isa::<IntegerType>(),
    };
    ensure!(applies, "cannot reduce '{element}' with '{}'", operation.keyword());
    Ok(())
}

pub(super) fn verify_regions_all_reduce_op(op: AllReduceOp<'_, '_>) -> Result<()> {
    let ty = op.value().ty();
    let entry = match (op.op(), op.body().entry()) {
        (Some(operation), None) => return verify_operation(operation, ty),
        (None, Some(entry)) => entry,
        _ => bail!("needs either an operation or a body"),
    };
    ensure!(entry.arguments().map(Value::ty).eq([ty, ty]), "needs a body with two arguments of type '{ty}'");
    let mut yields = op.body().blocks().filter_map(|block| block.last()).filter(|last| last.is(&ops::Yield)).peekable();
    ensure!(
        yields.peek().is_some() && yields.all(|last| last.operand_range().types().eq([ty])),
        "needs a body that yields one '{ty}'"
    );
    Ok(())
}

pub(super) fn verify_subgroup_reduce_op(op: SubgroupReduceOp<'_, '_>) -> Result<()> {
    verify_operation(op.op(), op.value().ty().element_or_self())?;
    let (size, stride) = (op.cluster_size(), op.cluster_stride());
    ensure!(size.is_some() || stride == 1, "has the stride of a cluster, but no size");
    for (what, number) in [("size", size.unwrap_or(1)), ("stride", stride)] {
        ensure!(number.count_ones() == 1, "needs a power of two as the {what} of a cluster, not {number}");
    }
    Ok(())
}
