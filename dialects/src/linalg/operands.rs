//! The inputs and the outputs of an operation, and their text: `ins(%a : f32) outs(%b : tensor<4xf32>)`.

use attrium::ir::{Op, OpParser, OpPrinter, ValueId, ValueRange};
use attrium::prelude::*;
use attrium::{Error, Result, ensure};

use super::ops;

/// The operands that an operation writes to, or whose types its results have.
pub(super) fn outputs<'m, 'c>(op: Op<'m, 'c>) -> ValueRange<'m, 'c> {
    let all = op.operand_range();
    match op.attr_of::<DenseI32ArrayAttr<'c>>("operandSegmentSizes").map(DenseI32ArrayAttr::as_slice) {
        _ if op.is(&ops::Map) => all.slice(all.len().saturating_sub(1)..),
        _ if op.is(&ops::Reduce) => all.slice(all.len() / 2..),
        _ if op.regions().len() == 0 || op.is(&ops::Transpose) || op.is(&ops::Broadcast) => all.slice(1..2),
        Some(&[inputs, _]) => all.slice(usize::try_from(inputs).unwrap_or(0)..),
        _ => all.slice(..0),
    }
}

/// The operands of a structured operation that come before its outputs.
pub(super) fn inputs<'m, 'c>(op: Op<'m, 'c>) -> ValueRange<'m, 'c> {
    op.operand_range().slice(..op.operands().len() - outputs(op).len())
}

/// The type if loops run over it. To them, a vector is one element.
fn as_container(ty: Ty<'_>) -> Option<ShapedType<'_>> {
    ty.dyn_cast().filter(|_| ty.isa::<RankedTensorType<'_>>() || ty.isa::<MemRefType<'_>>())
}

/// The type of the block argument that stands for an operand.
pub(super) fn element_of(ty: Ty<'_>) -> Ty<'_> {
    as_container(ty).map_or(ty, ShapedType::element_type)
}

/// The sizes that loops run over.
pub(super) fn sizes_of(ty: Ty<'_>) -> &[i64] {
    as_container(ty).and_then(ShapedType::shape).unwrap_or_default()
}

pub(super) fn rank_of(ty: Ty<'_>) -> usize {
    sizes_of(ty).len()
}

/// The operands that a parser has given to the operation.
#[derive(Default)]
pub(super) struct Operands<'c> {
    pub(super) values: Vec<ValueId>,
    pub(super) types: Vec<Ty<'c>>,
    pub(super) inputs: usize,
}

impl<'c> Operands<'c> {
    /// Parses `ins(...)` and `outs(...)`, each if it comes next.
    pub(super) fn parse(p: &mut OpParser<'c>) -> Result<Self> {
        let mut operands = Self::default();
        operands.parse_group(p, "ins")?;
        operands.inputs = operands.types.len();
        operands.parse_group(p, "outs")?;
        p.set_operand_segments([operands.inputs, operands.output_types().len()]);
        Ok(operands)
    }

    fn parse_group(&mut self, p: &mut OpParser<'c>, keyword: &str) -> Result<()> {
        if !p.eat(keyword) {
            return Ok(());
        }
        p.expect("(")?;
        let names = p.operands()?;
        p.expect(":")?;
        let types = p.types()?;
        ensure!(names.len() == types.len(), "`{keyword}` has {} values but {} types", names.len(), types.len());
        for (name, ty) in names.into_iter().zip(types) {
            let value = p.resolve(name, ty)?;
            p.add_value(value);
            self.values.push(value);
            self.types.push(ty);
        }
        p.expect(")")
    }

    pub(super) fn output_types(&self) -> &[Ty<'c>] {
        &self.types[self.inputs..]
    }
}

/// Prints what [`Operands::parse`] reads.
pub(super) fn print_operands<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    for (opening, values) in [(" ins(", inputs(op)), (" outs(", outputs(op))] {
        if !values.is_empty() {
            p.text(opening).operands(values).text(" : ").types_of(values).text(")");
        }
    }
}

/// The entries of the dictionaries in an operation's text, which may stand before and after its operands.
#[derive(Default)]
pub(super) struct Listed<'c>(Vec<NamedAttr<'c>>);

impl<'c> Listed<'c> {
    /// Parses a dictionary if one comes next.
    pub(super) fn parse(&mut self, p: &mut OpParser<'c>) -> Result<()> {
        self.0.extend(p.optional_dictionary()?.into_iter().flatten());
        Ok(())
    }

    /// Adds what the text has said in another way.
    pub(super) fn push(&mut self, name: &str, value: impl Into<Attr<'c>>) {
        let value = value.into();
        self.0.push(NamedAttr::new(StringAttr::get(value.context(), name), value));
    }

    pub(super) fn extend(&mut self, entries: impl IntoIterator<Item = NamedAttr<'c>>) {
        self.0.extend(entries);
    }

    /// Gives the operation all entries, unless a name is there twice.
    pub(super) fn apply(self, p: &mut OpParser<'c>) -> Result<()> {
        let repeated = DictionaryAttr::find_duplicate(&self.0).and_then(|index| self.0.get(index));
        if let Some(entry) =
            repeated.or_else(|| self.0.iter().find(|entry| entry.name.value() == "operandSegmentSizes"))
        {
            return Err(Error::new(format_args!("the attribute {} is given twice", entry.name)));
        }
        self.0.into_iter().for_each(|entry| p.set_attr(entry.name.value(), entry.value));
        Ok(())
    }
}
