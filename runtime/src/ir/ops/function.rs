//! `func.func`.

use super::call::mismatch;
use super::{ARG_ATTRS, NO_INLINE, RES_ATTRS, SYM_VISIBILITY, string};
use crate::builtin::{ArrayAttr, DictionaryAttr, FunctionType, StringAttr, TypeAttr};
use crate::ir::{Argument, Op, OpDefinition, OpParser, OpPrinter, Property, Trait};
use crate::{Attr, Error, Handle, Result, Ty, bail, ensure};

/// `func.func private @f(%x: i32 {a.b}) -> f32 attributes {...} { ... }`: a function, or with no
/// body the declaration of one.
pub static FUNC: OpDefinition = OpDefinition::new("func.func")
    .traits(&[Trait::Isolated, Trait::Symbol])
    .operands(0)
    .results(0)
    .regions(Some(1))
    .properties(&[
        string(Property::required("sym_name")),
        Property::required("function_type").of("type attribute of function type", |attr| function_type(attr).is_some()),
        SYM_VISIBILITY,
        ARG_ATTRS,
        RES_ATTRS,
        NO_INLINE,
    ])
    .default_dialect("func")
    .syntax(parse, print)
    .verifier(verify);

fn function_type(attr: Attr<'_>) -> Option<FunctionType<'_>> {
    attr.dyn_cast::<TypeAttr<'_>>()?.value().dyn_cast()
}

pub(super) fn signature<'c>(function: Op<'_, 'c>) -> Option<FunctionType<'c>> {
    function_type(function.attr("function_type")?)
}

/// The arguments or the results of a signature.
#[derive(Default)]
struct Side<'c> {
    types: Vec<Ty<'c>>,
    attrs: Vec<Option<DictionaryAttr<'c>>>,
}

impl<'c> Side<'c> {
    fn parse_entry(&mut self, p: &mut OpParser<'c>) -> Result<()> {
        self.types.push(p.ty()?);
        self.attrs.push(p.optional_dictionary()?);
        Ok(())
    }

    fn set_attrs(&self, p: &mut OpParser<'c>, name: &str) -> Result<()> {
        if self.attrs.iter().flatten().any(|attrs| !attrs.is_empty()) {
            ensure!(!p.has_listed_attr(name), "attribute '{name}' occurs more than once in the attribute list");
            let context = p.context();
            let attrs = self.attrs.iter().map(|attrs| attrs.unwrap_or_else(|| DictionaryAttr::empty(context)).erase());
            p.set_attr(name, ArrayAttr::get(context, &attrs.collect::<Vec<_>>()));
        }
        Ok(())
    }
}

fn parse(p: &mut OpParser<'_>) -> Result<()> {
    let context = p.context();
    if let Some(visibility) = ["public", "private", "nested"].into_iter().find(|keyword| p.eat(keyword)) {
        p.set_attr("sym_visibility", StringAttr::get(context, visibility));
    }
    let name = StringAttr::get(context, p.symbol()?);
    p.set_attr("sym_name", name);

    let (inputs, arguments) = parse_inputs(p)?;
    let results = parse_results(p)?;
    p.set_attr(
        "function_type",
        TypeAttr::get(context, FunctionType::get(context, &inputs.types, &results.types).erase()),
    );

    let start = p.position();
    p.attr_dict_with_keyword()?;
    if let Some(name) = ["sym_visibility", "sym_name", "function_type"].into_iter().find(|name| p.has_listed_attr(name))
    {
        let message = format_args!(
            "'{name}' is an inferred attribute and should not be specified in the explicit attribute dictionary"
        );
        return Err(Error::new(message).at(p.span_from(start)));
    }
    inputs.set_attrs(p, "arg_attrs")?;
    results.set_attrs(p, "res_attrs")?;

    if !p.at_brace() {
        p.add_empty_region();
        return Ok(());
    }
    let mut inside = p.lexer;
    inside.advance(1);
    if arguments.is_empty() && inside.byte() == b'}' {
        return Err(p.error("expected non-empty function body"));
    }
    p.region(&arguments)
}

/// The arguments all have names, or none has.
fn parse_inputs<'c>(p: &mut OpParser<'c>) -> Result<(Side<'c>, Vec<Argument<'c>>)> {
    let (mut inputs, mut arguments) = (Side::default(), Vec::new());
    p.expect("(")?;
    if !p.eat(")") {
        let are_named = p.peek("%");
        p.separated(|p| match (are_named, p.peek("%")) {
            (true, true) => {
                let (argument, attrs) = p.argument_with_attrs()?;
                inputs.types.push(argument.ty());
                inputs.attrs.push(attrs);
                arguments.push(argument);
                Ok(())
            }
            (true, false) => Err(p.expected("SSA identifier")),
            (false, true) => Err(p.expected("type instead of SSA identifier")),
            (false, false) => inputs.parse_entry(p).and_then(|()| p.skip_location()),
        })?;
        p.expect(")")?;
    }
    Ok((inputs, arguments))
}

fn parse_results<'c>(p: &mut OpParser<'c>) -> Result<Side<'c>> {
    let mut results = Side::default();
    if p.eat("->") {
        if !p.eat("(") {
            results.types.push(p.ty()?);
        } else if !p.eat(")") {
            p.separated(|p| results.parse_entry(p))?;
            p.expect(")")?;
        }
    }
    Ok(results)
}

/// The attributes of one argument or result, unless it has none.
fn attrs_at(all: Option<ArrayAttr<'_>>, index: usize) -> Option<DictionaryAttr<'_>> {
    all?.elements().get(index)?.dyn_cast::<DictionaryAttr<'_>>().filter(|attrs| !attrs.is_empty())
}

fn print<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let (Some(name), Some(ty)) = (op.symbol_name(), signature(op)) else { return };
    if let Some(visibility) = op.attr_of::<StringAttr<'c>>("sym_visibility") {
        p.text(" ").bytes(visibility.value());
    }
    let print_types = |p: &mut OpPrinter<'m, 'c>, types: &[Ty<'c>], attrs| {
        p.text("(")
            .list(types.iter().enumerate(), |p, (index, &ty)| p.ty(ty).optional_dictionary(attrs_at(attrs, index)))
            .text(")");
    };

    p.text(" ").symbol(name.value());
    let (entry, arg_attrs, res_attrs) = (op.region(0).entry(), op.attr_of("arg_attrs"), op.attr_of("res_attrs"));
    if let Some(entry) = entry {
        let arguments = entry.arguments().enumerate();
        p.text("(")
            .list(arguments, |p, (index, argument)| p.argument_with_attrs(argument, attrs_at(arg_attrs, index)))
            .text(")");
    } else {
        print_types(p, ty.inputs(), arg_attrs);
    }
    match ty.results() {
        [] => {}
        &[only] if !only.isa::<FunctionType<'c>>() && attrs_at(res_attrs, 0).is_none() => {
            p.text(" -> ").ty(only);
        }
        results => print_types(p.text(" -> "), results, res_attrs),
    }
    p.attr_dict_with_keyword(op, &["sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs"]);
    if entry.is_some() {
        p.text(" ").region_after_arguments(op.region(0));
    }
}

fn verify(op: Op<'_, '_>) -> Result<()> {
    let Some(ty) = signature(op) else { bail!("requires attribute 'function_type'") };
    verify_attrs(op.attr_of("arg_attrs"), "argument", ty.inputs().len())?;
    verify_attrs(op.attr_of("res_attrs"), "result", ty.results().len())?;
    let Some(entry) = op.region(0).entry() else {
        let visibility = op.attr_of::<StringAttr<'_>>("sym_visibility");
        ensure!(
            visibility.is_some_and(|given| given.value() != "public"),
            "symbol declaration cannot have public visibility"
        );
        return Ok(());
    };
    let count = ty.inputs().len();
    ensure!(entry.arguments().len() == count, "entry block must have {count} arguments to match function signature");
    match mismatch(entry.arguments(), ty.inputs()) {
        Some((index, found, wanted)) => bail!(
            "type of entry block argument #{index}('{found}') must match the type of the corresponding argument in function signature('{wanted}')"
        ),
        None => Ok(()),
    }
}

fn verify_attrs(all: Option<ArrayAttr<'_>>, noun: &str, count: usize) -> Result<()> {
    let Some(found) = all.map(|all| all.len()) else { return Ok(()) };
    ensure!(
        found == count,
        "expects {noun} attribute array to have the same number of elements as the number of function {noun}s, got {found}, but expected {count}"
    );
    let mut entries = (0..count).filter_map(|index| attrs_at(all, index)).flat_map(crate::ir::op::entries);
    ensure!(entries.all(|(name, _)| name.contains(&b'.')), "{noun}s may only have dialect attributes");
    Ok(())
}
