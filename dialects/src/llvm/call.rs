//! The syntax of `llvm.call`, `llvm.invoke` and `llvm.call_intrinsic`, and of their operand bundles.

use attrium::ir::{Op, OpParser, OpPrinter, Operand, ValueRange};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::branch::Targets;
use super::compare::elided_fastmath;
use super::keywords::{keyword_or, parse_calling_convention, print_unless};
use super::{CConv, CallIntrinsicOp, CallOp, InvokeOp, LlvmFunctionType, LlvmVoidType, TailCallKind, TailCallKindAttr};

type Bundles<'c> = (Vec<Vec<Operand>>, Vec<Vec<Ty<'c>>>, Option<ArrayAttr<'c>>);

/// `["tag"(%a : i32), "other"()]`, if that comes next.
pub(super) fn parse_op_bundles<'c>(p: &mut OpParser<'c>) -> Result<Bundles<'c>> {
    let (ctx, mut tags) = (p.context(), Vec::new());
    if !p.peek("[") {
        return Ok(Bundles::default());
    }
    let bundles = p.delimited("[", "]", |p| {
        tags.push(StringAttr::get(ctx, p.string()?).into());
        p.typed_operands()
    })?;
    let (operands, types) = bundles.into_iter().unzip();
    Ok((operands, types, (!tags.is_empty()).then(|| ArrayAttr::get(ctx, &tags))))
}

pub(super) fn print_op_bundles<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    bundles: Vec<ValueRange<'m, 'c>>,
    _: Vec<ValueRange<'m, 'c>>,
    tags: Option<ArrayAttr<'c>>,
) {
    print_bundles(p, "[", bundles, tags);
}

fn print_bundles<'m, 'c>(
    p: &mut OpPrinter<'m, 'c>,
    open: &str,
    bundles: Vec<ValueRange<'m, 'c>>,
    tags: Option<ArrayAttr<'c>>,
) {
    let Some(tags) = tags.filter(|_| !bundles.is_empty()) else { return };
    p.text(open).list(tags.iter().zip(bundles), |p, (tag, operands)| {
        p.attr_without_type(tag).text("(");
        if !operands.is_empty() {
            p.operands(operands).text(" : ").types_of(operands);
        }
        p.text(")")
    });
    p.text("]");
}

/// Parses `@callee(%a)` or `%pointer(%a)`. Returns whether it is the second, and the operands.
fn parse_callee<'c>(p: &mut OpParser<'c>) -> Result<(bool, Vec<Operand>)> {
    let pointer = p.peek("%").then(|| p.operand()).transpose()?;
    if pointer.is_none() {
        let callee = p.value::<FlatSymbolRefAttr<'c>>()?;
        p.set_attr("callee", callee);
    }
    let mut operands = p.delimited("(", ")", OpParser::operand)?;
    operands.splice(..0, pointer);
    Ok((pointer.is_some(), operands))
}

/// `vararg(!llvm.func<...>)`, if that comes next.
fn parse_callee_type(p: &mut OpParser<'_>) -> Result<()> {
    if p.eat("vararg") {
        p.expect("(")?;
        let ty = TypeAttr::get(p.context(), p.ty()?);
        p.set_attr("var_callee_type", ty);
        p.expect(")")?;
    }
    Ok(())
}

/// Parses all from the bundles on, and gives the operation its operands: `operands`, then those of `targets`,
/// then those of the bundles.
fn parse_rest<'c>(p: &mut OpParser<'c>, is_indirect: bool, operands: &[Operand], targets: &Targets<'c>) -> Result<()> {
    let (bundles, bundle_types, tags) = parse_op_bundles(p)?;
    p.attr_dict()?;
    p.expect(":")?;
    let mut inputs = Vec::with_capacity(operands.len());
    if is_indirect {
        inputs.push(p.ty()?);
        p.expect(",")?;
    }
    parse_types(p, "arg_attrs", &mut inputs)?;
    p.expect("->")?;
    let mut results = Vec::new();
    if p.peek("(") {
        parse_types(p, "res_attrs", &mut results)?;
    } else {
        results.push(p.ty()?);
    }
    ensure!(results.len() <= 1, "cannot have more than one result");
    ensure!(!results.iter().any(|ty| ty.isa::<LlvmVoidType>()), "cannot have a void result; write `-> ()`");
    p.add_results(&results);

    p.add_operands(operands, &inputs)?;
    for (operands, types) in targets.operands.iter().zip(&targets.types).chain(bundles.iter().zip(&bundle_types)) {
        p.add_operands(operands, types)?;
    }
    let passed = targets.operands.iter().map(Vec::len);
    p.set_operand_segments([operands.len()].into_iter().chain(passed).chain([bundles.iter().map(Vec::len).sum()]));
    let sizes: Vec<_> = bundles.iter().map(|bundle| bundle.len() as i32).collect();
    let sizes = DenseI32ArrayAttr::get(p.context(), &sizes);
    p.set_attr("op_bundle_sizes", sizes);
    if let Some(tags) = tags {
        p.set_attr("op_bundle_tags", tags);
    }
    Ok(())
}

/// Parses `(i32 {llvm.noundef}, f32)`. If any type has attributes, all of them become the property `name`.
fn parse_types<'c>(p: &mut OpParser<'c>, name: &str, types: &mut Vec<Ty<'c>>) -> Result<()> {
    let ctx = p.context();
    let attrs = p.delimited("(", ")", |p| {
        types.push(p.ty()?);
        p.optional_dictionary()
    })?;
    if attrs.iter().flatten().any(|attrs| !attrs.is_empty()) {
        let attrs: Vec<_> =
            attrs.iter().map(|attrs| attrs.unwrap_or_else(|| DictionaryAttr::empty(ctx)).into()).collect();
        p.set_attr(name, ArrayAttr::get(ctx, &attrs));
    }
    Ok(())
}

pub(super) fn parse_call_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_calling_convention(p);
    let kind = TailCallKindAttr::get(p.context(), keyword_or(p, TailCallKind::None));
    p.set_attr("TailCallKind", kind);
    let (is_indirect, operands) = parse_callee(p)?;
    parse_callee_type(p)?;
    parse_rest(p, is_indirect, &operands, &Targets::default())
}

pub(super) fn parse_invoke_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_calling_convention(p);
    let (is_indirect, operands) = parse_callee(p)?;
    let mut targets = Targets::default();
    for keyword in ["to", "unwind"] {
        p.expect(keyword)?;
        targets.parse_next(p)?;
    }
    targets.blocks.iter().for_each(|&block| p.add_successor(block));
    parse_callee_type(p)?;
    parse_rest(p, is_indirect, &operands, &targets)
}

pub(super) fn parse_call_intrinsic_op(p: &mut OpParser<'_>) -> Result<()> {
    let name = StringAttr::get(p.context(), p.string()?);
    p.set_attr("intrin", name);
    let operands = p.delimited("(", ")", OpParser::operand)?;
    parse_rest(p, false, &operands, &Targets::default())
}

/// What the three operations have in common.
pub(super) struct Site<'m, 'c> {
    pub(super) op: Op<'m, 'c>,
    /// The pointer that an indirect call goes through, or else nothing.
    pub(super) pointer: ValueRange<'m, 'c>,
    pub(super) arguments: ValueRange<'m, 'c>,
    pub(super) callee: Option<FlatSymbolRefAttr<'c>>,
    pub(super) callee_type: Option<LlvmFunctionType<'c>>,
    pub(super) bundles: Vec<ValueRange<'m, 'c>>,
    pub(super) tags: Option<ArrayAttr<'c>>,
    arg_attrs: Option<ArrayAttr<'c>>,
    res_attrs: Option<ArrayAttr<'c>>,
}

macro_rules! site_of_call {
    ($($view:ident),*) => {$(
        impl<'m, 'c> From<$view<'m, 'c>> for Site<'m, 'c> {
            fn from(op: $view<'m, 'c>) -> Self {
                let (callee, callee_type) = (op.callee(), op.var_callee_type());
                let (pointer, arguments) = op.callee_operands().split_at(callee.is_none().into());
                let (bundles, tags) = (op.op_bundle_operands(), op.op_bundle_tags());
                let (arg_attrs, res_attrs) = (op.arg_attrs(), op.res_attrs());
                Self { op: *op, pointer, arguments, callee, callee_type, bundles, tags, arg_attrs, res_attrs }
            }
        }
    )*};
}

site_of_call!(CallOp, InvokeOp);

impl<'m, 'c> From<CallIntrinsicOp<'m, 'c>> for Site<'m, 'c> {
    fn from(op: CallIntrinsicOp<'m, 'c>) -> Self {
        let (pointer, arguments) = op.args().split_at(0);
        let (bundles, tags) = (op.op_bundle_operands(), op.op_bundle_tags());
        let (arg_attrs, res_attrs) = (op.arg_attrs(), op.res_attrs());
        Self { op: *op, pointer, arguments, callee: None, callee_type: None, bundles, tags, arg_attrs, res_attrs }
    }
}

impl<'m, 'c> Site<'m, 'c> {
    /// Whether each dictionary of attributes has an argument or a result to be written after.
    fn fits(&self) -> bool {
        let fits =
            |attrs: Option<ArrayAttr<'c>>, count| attrs.is_none_or(|attrs| attrs.is_empty() || attrs.len() == count);
        fits(self.arg_attrs, self.arguments.len()) && fits(self.res_attrs, self.op.results().len())
    }

    fn print_callee(&self, p: &mut OpPrinter<'m, 'c>) {
        match self.callee {
            Some(callee) => p.text(" ").symbol(callee.value()),
            None => p.text(" ").operands(self.pointer),
        };
        p.text("(").operands(self.arguments).text(")");
    }

    /// `elided` are the properties that only this kind of operation writes elsewhere.
    fn print_rest(self, p: &mut OpPrinter<'m, 'c>, elided: &[&str]) {
        if let Some(ty) = self.callee_type {
            p.text(" vararg(").ty(ty).text(")");
        }
        print_bundles(p, " [", self.bundles, self.tags);
        let elided = [elided, &["op_bundle_sizes", "op_bundle_tags", "arg_attrs", "res_attrs"]].concat();
        p.attr_dict(self.op, &elided).text(" : ");
        if let Some(pointer) = self.pointer.first() {
            p.ty(pointer.ty()).text(", ");
        }
        print_types(p, self.arguments, self.arg_attrs);
        p.text(" -> ");
        let results = self.op.result_range();
        if attrs_at(self.res_attrs, 0).is_some() {
            print_types(p, results, self.res_attrs);
        } else {
            p.result_types(results.types());
        }
    }
}

fn attrs_at(all: Option<ArrayAttr<'_>>, index: usize) -> Option<DictionaryAttr<'_>> {
    all?.elements().get(index)?.dyn_cast::<DictionaryAttr>().filter(|attrs| !attrs.is_empty())
}

fn print_types<'m, 'c>(p: &mut OpPrinter<'m, 'c>, values: ValueRange<'m, 'c>, attrs: Option<ArrayAttr<'c>>) {
    p.text("(").list(values.types().enumerate(), |p, (index, ty)| p.ty(ty).optional_dictionary(attrs_at(attrs, index)));
    p.text(")");
}

pub(super) fn fits_call_op(op: CallOp<'_, '_>) -> bool {
    Site::from(op).fits()
}

pub(super) fn fits_invoke_op(op: InvokeOp<'_, '_>) -> bool {
    let site = Site::from(op);
    site.fits() && (site.callee.is_some() || !site.pointer.is_empty())
}

pub(super) fn fits_call_intrinsic_op(op: CallIntrinsicOp<'_, '_>) -> bool {
    Site::from(op).fits()
}

pub(super) fn print_call_op<'m, 'c>(op: CallOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let site = Site::from(op);
    print_unless(p, op.c_conv(), CConv::C);
    print_unless(p, op.tail_call_kind(), TailCallKind::None);
    site.print_callee(p);
    site.print_rest(p, &["callee", "var_callee_type", "CConv", "TailCallKind", elided_fastmath(op.fastmath_flags())]);
}

pub(super) fn print_invoke_op<'m, 'c>(op: InvokeOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let site = Site::from(op);
    print_unless(p, op.c_conv(), CConv::C);
    site.print_callee(p);
    p.text(" to ").successor_with(op.normal_dest(), op.normal_dest_operands());
    p.text(" unwind ").successor_with(op.unwind_dest(), op.unwind_dest_operands());
    site.print_rest(p, &["callee", "var_callee_type", "CConv"]);
}

pub(super) fn print_call_intrinsic_op<'m, 'c>(op: CallIntrinsicOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").string(op.intrin()).text("(").operands(op.args()).text(")");
    Site::from(op).print_rest(p, &["intrin", elided_fastmath(op.fastmath_flags())]);
}
