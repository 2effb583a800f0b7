//! `gpu.launch`, which holds its kernel as a region.

use attrium::ir::{Argument, OpParser, OpPrinter, Operand, Value};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::asynchronous::{parse_async_dependencies, print_async_dependencies};
use super::buffers::{Buffers, WORKGROUP_COUNT, arguments_of, parse_buffers, print_buffers, set_workgroup_count};
use super::{LaunchOp, ops};

/// Where the ids and the sizes of each level begin among the arguments of the body.
const BLOCKS: [usize; 2] = [0, 6];
const THREADS: [usize; 2] = [3, 9];
const CLUSTERS: [usize; 2] = [12, 15];

impl<'m, 'c> LaunchOp<'m, 'c> {
    /// The buffers that the threads of a workgroup share.
    pub fn workgroup_buffers(self) -> impl Iterator<Item = Value<'m, 'c>> {
        self.buffers().workgroup()
    }

    /// The buffers that each thread has for itself.
    pub fn private_buffers(self) -> impl Iterator<Item = Value<'m, 'c>> {
        self.buffers().private()
    }

    fn buffers(self) -> Buffers<'m, 'c> {
        Buffers::new(*self, self.index_count())
    }

    /// How many ids and sizes the body takes.
    fn index_count(self) -> usize {
        if self.cluster_size().is_some() { 18 } else { 12 }
    }

    fn cluster_size(self) -> Option<[Value<'m, 'c>; 3]> {
        Some([self.cluster_size_x()?, self.cluster_size_y()?, self.cluster_size_z()?])
    }
}

/// `(%x, %y, %z) in (%size_x = %a, %size_y = %b, %size_z = %c)`
struct Level<'c> {
    ids: Vec<Argument<'c>>,
    sizes: Vec<Argument<'c>>,
    operands: Vec<Operand>,
}

impl<'c> Level<'c> {
    fn parse(p: &mut OpParser<'c>) -> Result<Self> {
        let (index, start) = (p.context().index_type(), p.position());
        let ids = p.delimited("(", ")", |p| Ok(p.untyped_argument()?.with_type(index)))?;
        p.expect("in")?;
        let (sizes, operands): (Vec<_>, _) =
            p.assignments()?.into_iter().map(|(size, operand)| (size.with_type(index), operand)).unzip();
        if ids.len() != 3 || sizes.len() != 3 {
            return Err(p.error("expected three ids and three sizes").at(p.span_from(start)));
        }
        Ok(Self { ids, sizes, operands })
    }
}

pub(super) fn parse_launch_op(p: &mut OpParser<'_>) -> Result<()> {
    let ctx = p.context();
    let (token, dependencies) = if p.peek("async") { parse_async_dependencies(p)? } else { Default::default() };
    let clusters = p.eat("clusters").then(|| Level::parse(p)).transpose()?;
    let blocks = p.expect("blocks").and_then(|()| Level::parse(p))?;
    let threads = p.expect("threads").and_then(|()| Level::parse(p))?;
    let memory_size = p.eat("dynamic_shared_memory_size").then(|| p.operand()).transpose()?;
    for name in ["module", "function"] {
        if p.eat(name) {
            p.expect("(")?;
            let symbol = ctx.symbol_attr(p.symbol()?);
            p.set_attr(name, symbol);
            p.expect(")")?;
        }
    }
    let workgroup = parse_buffers(p, "workgroup", OpParser::argument)?;
    let private = parse_buffers(p, "private", OpParser::argument)?;

    if let Some(token) = token {
        p.add_result(token);
        p.add_operands_of(&dependencies, token)?;
    }
    for level in [&blocks, &threads].into_iter().chain(&clusters) {
        p.add_operands_of(&level.operands, ctx.index_type())?;
    }
    p.add_operands_of(memory_size.as_slice(), ctx.i32_type())?;
    let (cluster, memory) = (usize::from(clusters.is_some()), usize::from(memory_size.is_some()));
    p.set_operand_segments([dependencies.len(), 1, 1, 1, 1, 1, 1, cluster, cluster, cluster, memory]);

    let mut arguments = [blocks.ids, threads.ids, blocks.sizes, threads.sizes].concat();
    arguments.extend(clusters.into_iter().flat_map(|level| [level.ids, level.sizes]).flatten());
    arguments.extend(workgroup.iter().chain(&private));
    p.region(&arguments)?;
    p.attr_dict()?;
    set_workgroup_count(p, &workgroup)
}

pub(super) fn print_launch_op<'m, 'c>(op: LaunchOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    if let Some(token) = op.async_token() {
        print_async_dependencies(*op, p.text(" "), Some(token.ty()), op.async_dependencies());
    }
    let mut print_level = |keyword, [ids, sizes]: [usize; 2], operands: [Value<'m, 'c>; 3]| {
        p.text(keyword).operands(arguments_of(*op).skip(ids).take(3)).text(") in (");
        let sizes = arguments_of(*op).skip(sizes).zip(operands);
        p.list(sizes, |p, (size, operand)| p.operand(size).text(" = ").operand(operand)).text(")");
    };
    if let Some(size) = op.cluster_size() {
        print_level(" clusters(", CLUSTERS, size);
    }
    print_level(" blocks(", BLOCKS, [op.grid_size_x(), op.grid_size_y(), op.grid_size_z()]);
    print_level(" threads(", THREADS, [op.block_size_x(), op.block_size_y(), op.block_size_z()]);
    if let Some(size) = op.dynamic_shared_memory_size() {
        p.text(" dynamic_shared_memory_size ").operand(size);
    }
    for (keyword, symbol) in [(" module(", op.module()), (" function(", op.function())] {
        if let Some(symbol) = symbol {
            p.text(keyword).symbol(symbol.value()).text(")");
        }
    }
    print_buffers(p, "workgroup", op.workgroup_buffers(), None);
    print_buffers(p, "private", op.private_buffers(), None);
    p.text(" ").region_after_arguments(op.body()).attr_dict(*op, &["module", "function", WORKGROUP_COUNT]);
}

/// The custom form makes every id and size an index, and waits for tokens only if it gives one.
pub(super) fn fits_launch_op(op: LaunchOp<'_, '_>) -> bool {
    let indices = arguments_of(*op).take(op.index_count()).filter(|argument| argument.ty().isa::<IndexType>());
    indices.count() == op.index_count()
        && (op.async_token().is_some() || op.async_dependencies().is_empty())
        && op.buffers().fit()
}

pub(super) fn verify_launch_op(op: LaunchOp<'_, '_>) -> Result<()> {
    let has_some = op.cluster_size_x().or(op.cluster_size_y()).or(op.cluster_size_z()).is_some();
    ensure!(!has_some || op.cluster_size().is_some(), "needs all three sizes of a cluster, or none");
    Ok(())
}

pub(super) fn verify_regions_launch_op(op: LaunchOp<'_, '_>) -> Result<()> {
    if op.body().entry().is_some() {
        op.buffers().verify()?;
    }
    for last in op.body().blocks().filter_map(|block| block.last()) {
        ensure!(
            last.is(&ops::Terminator) || last.successors().len() > 0,
            "has a block that ends with '{}', which is neither a branch nor 'gpu.terminator'",
            last.name()
        );
    }
    Ok(())
}
