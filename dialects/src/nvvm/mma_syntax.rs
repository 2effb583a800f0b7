//! The syntax of the four `nvvm.mma.*` operations.
//!
//! Each has the registers of three matrices, then some groups of scalars, and one type for each matrix:
//! `A[%a] B[%b] C[%c, %d] selector[%i] {...} : (i32, i32, f32) -> !llvm.struct<(f32, f32)>`.

use std::iter;

use attrium::ir::{Op, OpParser, OpPrinter, ValueRange};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::matrix::is_half_pair;
use super::{MmaBlockScaleOp, MmaOp, MmaSpBlockScaleOp, MmaSpOp, MmaTypes, MmaTypesAttr};

/// A keyword, and the widths of the integers in the brackets after it.
type Group = (&'static str, &'static [u32]);

const METADATA: Group = ("sparseMetadata", &[32]);
const SELECTOR: Group = ("selector", &[32]);
const SCALE_A: Group = ("scaleA", &[32, 16, 16]);
const SCALE_B: Group = ("scaleB", &[32, 16, 16]);

const MATRICES: [&str; 3] = ["A", "B", "C"];
/// The properties that say what the registers of A and B hold.
const PTX_TYPES: [&str; 2] = ["multiplicandAPtxType", "multiplicandBPtxType"];

/// What a register of this type holds, unless a property says otherwise. An integer may hold anything.
fn implied_ptx_type(ty: Ty<'_>) -> Option<MmaTypes> {
    let ctx = ty.context();
    if ty == ctx.f16_type() || is_half_pair(ty) {
        Some(MmaTypes::F16)
    } else if ty == ctx.f32_type() {
        Some(MmaTypes::Tf32)
    } else {
        (ty == ctx.f64_type()).then_some(MmaTypes::F64)
    }
}

fn parse_form<'c>(p: &mut OpParser<'c>, groups: &[Group]) -> Result<()> {
    let ctx = p.context();
    let mut lists = Vec::with_capacity(MATRICES.len() + groups.len());
    for keyword in MATRICES.into_iter().chain(groups.iter().map(|group| group.0)) {
        p.expect(keyword)?;
        lists.push(p.delimited("[", "]", OpParser::operand)?);
    }
    let (matrices, scalars) = lists.split_at(MATRICES.len());
    p.attr_dict()?;
    p.expect(":")?;
    let signature = p.value::<FunctionType<'c>>()?;
    let types = signature.inputs();
    ensure!(types.len() == MATRICES.len(), "needs one type for each of A, B and C, but has {}", types.len());
    p.add_results(signature.results());

    for (registers, &ty) in matrices.iter().zip(types) {
        p.add_operands_of(registers, ty)?;
    }
    for (operands, &(keyword, widths)) in scalars.iter().zip(groups) {
        ensure!(operands.len() == widths.len(), "needs {} operands in '{keyword}'", widths.len());
        for (&operand, &width) in operands.iter().zip(widths) {
            p.add_operand(operand, IntegerType::get(ctx, width))?;
        }
    }
    let scalar_count: usize = scalars.iter().map(Vec::len).sum();
    p.set_operand_segments(matrices.iter().map(Vec::len).chain(iter::repeat_n(1, scalar_count)));

    for (name, &ty) in PTX_TYPES.into_iter().zip(types) {
        if let (None, Some(implied)) = (p.given_attr(name), implied_ptx_type(ty)) {
            p.set_attr(name, MmaTypesAttr::get(ctx, implied));
        }
    }
    Ok(())
}

/// An operation with the registers of A, B and C.
struct Form<'m, 'c> {
    op: Op<'m, 'c>,
    matrices: [ValueRange<'m, 'c>; 3],
}

impl<'m, 'c> Form<'m, 'c> {
    /// The stated and the implied type of what A or B holds.
    fn ptx_types(&self, matrix: usize) -> (Option<MmaTypes>, Option<MmaTypes>) {
        let stated = self.op.attr_of::<MmaTypesAttr<'c>>(PTX_TYPES[matrix]).map(MmaTypesAttr::value);
        (stated, self.matrices[matrix].types().next().and_then(implied_ptx_type))
    }

    fn fits(&self) -> bool {
        let has_one_type = |registers: &ValueRange<'m, 'c>| {
            registers.types().next().is_some_and(|first| registers.types().all(|ty| ty == first))
        };
        self.matrices.iter().all(has_one_type)
            && (0..PTX_TYPES.len()).all(|matrix| !matches!(self.ptx_types(matrix), (None, Some(_))))
    }

    fn print(&self, p: &mut OpPrinter<'m, 'c>, groups: &[Group]) {
        // Only `mma.sync`, which has no groups, has a second blank after each matrix.
        let close = if groups.is_empty() { "] " } else { "]" };
        let mut rest = self.op.operand_range();
        for (keyword, registers) in MATRICES.into_iter().zip(self.matrices) {
            p.text(" ").text(keyword).text("[").operands(registers).text(close);
            rest = rest.slice(registers.len()..);
        }
        for &(keyword, widths) in groups {
            p.text(" ").text(keyword).text("[").operands(rest.slice(..widths.len())).text("]");
            rest = rest.slice(widths.len()..);
        }
        let elided = [0, 1].map(|matrix| {
            let (stated, implied) = self.ptx_types(matrix);
            if stated.is_some() && stated == implied { PTX_TYPES[matrix] } else { "" }
        });
        let types = self.matrices.iter().filter_map(|registers| registers.types().next());
        p.attr_dict(self.op, &elided).text(" : ").function_type(types, self.op.result_range().types());
    }
}

macro_rules! forms {
    ($($view:ident),*) => {$(
        impl<'m, 'c> From<$view<'m, 'c>> for Form<'m, 'c> {
            fn from(op: $view<'m, 'c>) -> Self {
                Self { op: *op, matrices: [op.operand_a(), op.operand_b(), op.operand_c()] }
            }
        }
    )*};
}

forms!(MmaOp, MmaSpOp, MmaBlockScaleOp, MmaSpBlockScaleOp);

pub(super) fn parse_mma_sync_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_form(p, &[])
}

pub(super) fn print_mma_sync_op<'m, 'c>(op: MmaOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    Form::from(op).print(p, &[]);
}

pub(super) fn fits_mma_sync_op(op: MmaOp<'_, '_>) -> bool {
    Form::from(op).fits()
}

pub(super) fn parse_mma_sp_sync_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_form(p, &[METADATA, SELECTOR])
}

pub(super) fn print_mma_sp_sync_op<'m, 'c>(op: MmaSpOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    Form::from(op).print(p, &[METADATA, SELECTOR]);
}

pub(super) fn fits_mma_sp_sync_op(op: MmaSpOp<'_, '_>) -> bool {
    Form::from(op).fits()
}

pub(super) fn parse_mma_block_scale_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_form(p, &[SCALE_A, SCALE_B])
}

pub(super) fn print_mma_block_scale_op<'m, 'c>(op: MmaBlockScaleOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    Form::from(op).print(p, &[SCALE_A, SCALE_B]);
}

pub(super) fn fits_mma_block_scale_op(op: MmaBlockScaleOp<'_, '_>) -> bool {
    Form::from(op).fits()
}

pub(super) fn parse_mma_sp_block_scale_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_form(p, &[METADATA, SELECTOR, SCALE_A, SCALE_B])?;
    // This operation exists only with ordered metadata, so the text may leave that out.
    if p.given_attr("orderedMetadata").is_none() {
        let unit = UnitAttr::get(p.context());
        p.set_attr("orderedMetadata", unit);
    }
    Ok(())
}

pub(super) fn print_mma_sp_block_scale_op<'m, 'c>(op: MmaSpBlockScaleOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    Form::from(op).print(p, &[METADATA, SELECTOR, SCALE_A, SCALE_B]);
}

pub(super) fn fits_mma_sp_block_scale_op(op: MmaSpBlockScaleOp<'_, '_>) -> bool {
    op.ordered_metadata() && Form::from(op).fits()
}
