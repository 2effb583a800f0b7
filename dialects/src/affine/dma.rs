//! Transfers between memrefs. MLIR has no records of these two operations, and keeps their maps as plain attributes.

use attrium::ir::{Op, OpParser, OpPrinter, Symbols, ValueRange};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::inputs::input_count;
use super::memory::{Access, ParsedAccess};
use super::roles::Roles;

/// Starts to copy elements from one memref to another. An element of a third, the tag, stands for the transfer.
///
/// ```mlir
/// affine.dma_start %source[%i], %target[0], %tag[0], %count : memref<64xf32>, memref<8xf32, 1>, memref<1xi32>
/// ```
///
/// The operands are the source, the target and the tag, each followed by the inputs of its map; the number of
/// elements; and optionally a stride with the number of elements in each. The maps are the attributes `src_map`,
/// `dst_map` and `tag_map`.
#[derive(Op)]
#[op(mnemonic = "dma_start", parse = parse_dma, print = print_dma, syntax_if = fits_dma)]
#[op(effects(Read, Write), verify = verify_dma, verify_symbols = verify_dma_indices)]
pub struct AffineDmaStart<'c> {
    #[op(operand)]
    operands: Vec<Ty<'c>>,
}

/// Waits for the transfer that a tag stands for.
///
/// ```mlir
/// affine.dma_wait %tag[0], %count : memref<1xi32>
/// ```
///
/// The operands are the tag, the inputs of the attribute `tag_map`, and the number of elements.
#[derive(Op)]
#[op(mnemonic = "dma_wait", parse = parse_dma, print = print_dma, syntax_if = fits_dma)]
#[op(verify = verify_dma, verify_symbols = verify_dma_indices)]
pub struct AffineDmaWait<'c> {
    #[op(operand)]
    operands: Vec<Ty<'c>>,
}

fn map_names(starts: bool) -> &'static [&'static str] {
    if starts { &["src_map", "dst_map", "tag_map"] } else { &["tag_map"] }
}

/// The places that the operands name, and the counts after them.
fn split<'m, 'c>(op: Op<'m, 'c>) -> Result<(Vec<Access<'m, 'c>>, ValueRange<'m, 'c>)> {
    let (mut accesses, mut rest) = (Vec::new(), op.operand_range());
    for name in map_names(op.is(&AffineDmaStart)) {
        let Some(map) = op.attr_of(name) else { bail!("needs an affine map as its attribute '{name}'") };
        let Some(memref) = rest.next().filter(|memref| memref.ty().isa::<MemRefType<'c>>()) else {
            bail!("needs a memref for '{name}'")
        };
        let indices;
        (indices, rest) = rest.split_at(input_count(map));
        accesses.push(Access { memref, map, indices });
    }
    Ok((accesses, rest))
}

fn parse_dma(p: &mut OpParser<'_>) -> Result<()> {
    let mut accesses = Vec::new();
    for name in map_names(p.definition() == &AffineDmaStart) {
        accesses.push(ParsedAccess::parse(p, name)?);
        p.expect(",")?;
    }
    let (mut counts, index) = (vec![p.operand()?], p.context().index_type());
    // As in MLIR, the comma may have nothing after it.
    if p.eat(",") {
        counts.extend(p.operands()?);
    }
    for (position, access) in accesses.iter().enumerate() {
        p.expect(if position == 0 { ":" } else { "," })?;
        let ty = p.ty()?.cast()?;
        access.add_operands(p, ty)?;
    }
    p.add_operands_of(&counts, index)
}

fn print_dma<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let Ok((accesses, counts)) = split(op) else { return };
    for access in &accesses {
        access.print(p.text(" "));
        p.text(",");
    }
    p.text(" ").operands(counts).text(" : ").types_of(accesses.iter().map(|access| access.memref));
}

/// The text has no place for other attributes, or for the types of the counts.
fn fits_dma(op: Op<'_, '_>) -> bool {
    split(op).is_ok_and(|(accesses, counts)| {
        op.discardable_attrs().len() == accesses.len() && counts.types().all(Handle::isa::<IndexType<'_>>)
    })
}

fn verify_dma(op: Op<'_, '_>) -> Result<()> {
    let counts = split(op)?.1.len();
    ensure!(counts > 0, "needs the number of elements after its indices");
    if op.is(&AffineDmaStart) {
        ensure!(counts == 1 || counts == 3, "needs both a stride and the number of elements in each, or neither");
    }
    Ok(())
}

/// As in MLIR, a dimension may stand for a symbol here.
fn verify_dma_indices<'m, 'c>(op: Op<'m, 'c>, symbols: &mut Symbols<'m, 'c>) -> Result<()> {
    split(op)?.0.iter().try_for_each(|access| symbols.memo::<Roles>().check(op, usize::MAX, access.indices))
}
