//! Transfers between vectors and slices of memrefs or tensors.

use attrium::ir::{Op, OpParser, OpPrinter, Operand, Value, ValueRange};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::memory::base_rank;
use super::shapes::{
    Dim, bits_of, dims, has_distinct_dims, parse_vector_type, row_length, vector_of, vector_type, verify_type,
};
use super::{TransferReadOp, TransferWriteOp};
use crate::hooks::verify_index_count;

/// What reads and writes have in common.
pub(super) struct Transfer<'m, 'c> {
    op: Op<'m, 'c>,
    base: Value<'m, 'c>,
    indices: ValueRange<'m, 'c>,
    vector: Value<'m, 'c>,
    mask: Option<Value<'m, 'c>>,
    map: AffineMapAttr<'c>,
    in_bounds: ArrayAttr<'c>,
}

impl<'m, 'c> Transfer<'m, 'c> {
    pub fn read(op: TransferReadOp<'m, 'c>) -> Self {
        let (base, indices, mask, map) = (op.base(), op.indices(), op.mask(), op.permutation_map());
        Self { op: *op, base, indices, vector: op.vector(), mask, map, in_bounds: op.in_bounds() }
    }

    pub fn write(op: TransferWriteOp<'m, 'c>) -> Self {
        let (base, indices, mask, map) = (op.base(), op.indices(), op.mask(), op.permutation_map());
        Self { op: *op, base, indices, vector: op.value_to_store(), mask, map, in_bounds: op.in_bounds() }
    }

    pub fn mask_type(&self) -> Result<VectorType<'c>> {
        mask_type(vector_type(self.vector)?, self.map)
    }

    fn print_place(&self, p: &mut OpPrinter<'m, 'c>) {
        p.operand(self.base).text("[").operands(self.indices).text("]");
    }

    fn print_mask_and_attrs(&self, p: &mut OpPrinter<'m, 'c>) {
        if let Some(mask) = self.mask {
            p.text(", ").operand(mask);
        }
        let mut pairs = self.map.results().iter().rev().zip((0..self.map.num_dims()).rev());
        let is_minor_identity = self.map.results().len() <= self.map.num_dims()
            && pairs.all(|(result, position)| result.as_dim() == Some(position));
        let is_any_in_bounds = self.in_bounds.iter().any(|flag| flag.dyn_cast().is_some_and(BoolAttr::value));
        let elided =
            &["permutation_map", "in_bounds"][usize::from(!is_minor_identity)..2 - usize::from(is_any_in_bounds)];
        p.attr_dict(self.op, elided);
    }

    fn verify(&self) -> Result<()> {
        let (base, vector, map) = (self.base.ty(), vector_type(self.vector)?, self.map);
        let (rank, moved) = (base_rank(base)?, moved_rank(base, vector)?);
        verify_index_count(self.indices, rank)?;
        self.verify_rows(vector)?;
        ensure!(
            map.num_dims() == rank && map.num_symbols() == 0 && map.results().len() == moved,
            "needs a permutation map with {rank} dimensions, no symbols and {moved} results"
        );
        let is_simple = map.results().iter().all(|result| result.as_dim().is_some() || result.as_constant() == Some(0));
        ensure!(is_simple && has_distinct_dims(map), "needs each result of its map to be 0 or a different dimension");
        ensure!(self.in_bounds.len() == moved, "needs {moved} entries in 'in_bounds', one for each result of its map");
        if let Some(mask) = self.mask {
            ensure!(!base.element_or_self().isa::<VectorType>(), "cannot have a mask if the elements are vectors");
            verify_type("a mask", mask, self.mask_type()?)?;
        }
        Ok(())
    }

    /// Checks that a row of the vector is made of whole elements of the base, or of whole rows of those.
    fn verify_rows(&self, vector: VectorType<'c>) -> Result<()> {
        let element = self.base.ty().element_or_self();
        let unit = bits_of(self.op, element.element_or_self(), element.dyn_cast().map_or(1, row_length));
        if let (Some(unit), Some(row)) = (unit, bits_of(self.op, vector.element_type(), row_length(vector))) {
            let is_whole = row.checked_rem(unit).is_none_or(|rest| rest == 0);
            ensure!(is_whole, "cannot make a row of {row} bits from pieces of {unit} bits");
        }
        Ok(())
    }
}

/// How many dimensions of the vector come from the base, and not from vectors that are its elements.
fn moved_rank(base: Ty<'_>, vector: VectorType<'_>) -> Result<usize> {
    let inner = base.element_or_self().dyn_cast().map(VectorType::shape).unwrap_or_default();
    let Some(rank) = vector.shape().len().checked_sub(inner.len()) else {
        bail!("has a vector of lower rank than the elements of '{base}'");
    };
    Ok(rank)
}

/// A mask has the dimensions that are not broadcast, in the order that they have in the base.
fn mask_type<'c>(vector: VectorType<'c>, map: AffineMapAttr<'c>) -> Result<VectorType<'c>> {
    let sources = map.results().iter().zip(dims(vector));
    let mut sources: Vec<_> = sources.filter_map(|(result, dim)| Some((result.as_dim()?, dim))).collect();
    sources.sort_unstable_by_key(|&(position, _)| position);
    let one_lane = sources.is_empty().then_some(Dim::fixed(1));
    vector_of(sources.into_iter().map(|(_, dim)| dim).chain(one_lane), vector.context().i1_type())
}

fn parse_place(p: &mut OpParser<'_>) -> Result<(Operand, Vec<Operand>)> {
    Ok((p.operand()?, p.delimited("[", "]", OpParser::operand)?))
}

fn parse_mask_and_attrs(p: &mut OpParser<'_>) -> Result<Option<Operand>> {
    let mask = p.eat(",").then(|| p.operand()).transpose()?;
    p.attr_dict().map(|()| mask)
}

/// Adds the mask, and the properties that the text may leave out.
fn add_implied<'c>(p: &mut OpParser<'c>, base: Ty<'c>, vector: VectorType<'c>, mask: Option<Operand>) -> Result<()> {
    let ctx = p.context();
    let map = match p.given_attr("permutation_map") {
        Some(map) => map.cast()?,
        None => {
            let (rank, moved) = (base_rank(base)?, moved_rank(base, vector)?);
            ensure!(moved <= rank, "needs a 'permutation_map' for a vector of higher rank than '{base}'");
            let map = AffineMapAttr::minor_identity(ctx, rank, moved)?;
            p.set_attr("permutation_map", map);
            map
        }
    };
    if p.given_attr("in_bounds").is_none() {
        p.set_attr("in_bounds", ctx.array_attr(map.results().iter().map(|_| false)));
    }
    mask.map_or(Ok(()), |mask| p.add_operand(mask, mask_type(vector, map)?))
}

pub(super) fn parse_transfer_read_op(p: &mut OpParser<'_>) -> Result<()> {
    let (base, indices) = parse_place(p)?;
    let padding = p.expect(",").and_then(|()| p.operand())?;
    let mask = parse_mask_and_attrs(p)?;
    let base_type = p.colon_type()?;
    let vector = p.expect(",").and_then(|()| parse_vector_type(p))?;
    p.add_operand(base, base_type)?;
    p.add_operands_of(&indices, p.context().index_type())?;
    p.add_operand(padding, base_type.element_or_self())?;
    p.set_operand_segments([1, indices.len(), 1, usize::from(mask.is_some())]);
    p.add_result(vector);
    add_implied(p, base_type, vector, mask)
}

pub(super) fn print_transfer_read_op<'m, 'c>(op: TransferReadOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let transfer = Transfer::read(op);
    transfer.print_place(p.text(" "));
    transfer.print_mask_and_attrs(p.text(", ").operand(op.padding()));
    p.text(" : ").types_of([op.base(), op.vector()]);
}

pub(super) fn verify_transfer_read_op(op: TransferReadOp<'_, '_>) -> Result<()> {
    Transfer::read(op).verify()?;
    let element = op.base().ty().element_or_self();
    let is_lane = element.bit_width().is_some() || VectorType::get_checked(op.context(), &[], element, &[]).is_ok();
    ensure!(is_lane || element.isa::<VectorType>(), "cannot read elements of type '{element}' into a vector");
    verify_type("padding", op.padding(), element)
}

pub(super) fn parse_transfer_write_op(p: &mut OpParser<'_>) -> Result<()> {
    let value = p.operand()?;
    let (base, indices) = p.expect(",").and_then(|()| parse_place(p))?;
    let mask = parse_mask_and_attrs(p)?;
    let vector = p.expect(":").and_then(|()| parse_vector_type(p))?;
    let base_type = p.expect(",").and_then(|()| p.ty())?;
    p.add_operand(value, vector)?;
    p.add_operand(base, base_type)?;
    p.add_operands_of(&indices, p.context().index_type())?;
    p.set_operand_segments([1, 1, indices.len(), usize::from(mask.is_some())]);
    if base_type.isa::<RankedTensorType>() {
        p.add_result(base_type);
    }
    add_implied(p, base_type, vector, mask)
}

pub(super) fn print_transfer_write_op<'m, 'c>(op: TransferWriteOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let transfer = Transfer::write(op);
    transfer.print_place(p.text(" ").operand(op.value_to_store()).text(", "));
    transfer.print_mask_and_attrs(p);
    p.text(" : ").types_of([op.value_to_store(), op.base()]);
}

pub(super) fn verify_transfer_write_op(op: TransferWriteOp<'_, '_>) -> Result<()> {
    Transfer::write(op).verify()?;
    ensure!(op.permutation_map().results().iter().all(|result| result.as_dim().is_some()), "cannot broadcast");
    let tensor = Some(op.base().ty()).filter(|ty| ty.isa::<RankedTensorType>());
    ensure!(op.result().map(Value::ty) == tensor, "needs a result of its tensor's type, and none for a memref");
    Ok(())
}
