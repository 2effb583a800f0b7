//! Compiled code, and the attributes that describe it.

use attrium::builtin::OpaqueAttr;
use attrium::ir::{Op, OpParser, OpPrinter};
use attrium::prelude::*;
use attrium::{Result, Scratch, ensure};

use super::{CompilationTarget, KernelMetadata, KernelTable, KernelTableAttr, SelectObject, SelectObjectAttr};

/// `#gpu.object`: a module that has been compiled for one target.
///
/// ```
/// use attrium::prelude::*;
/// use attrium_dialects::gpu::{CompilationTarget, GpuDialect, ObjectAttr};
///
/// let ctx = Context::new();
/// ctx.load::<GpuDialect>();
/// ctx.allow_unregistered_dialects(true);
/// let object: ObjectAttr<'_> = ctx.parse_attr(r#"#gpu.object<#chip.target, assembly = "ret">"#)?.cast()?;
/// assert_eq!(object.format(), CompilationTarget::Assembly);
/// assert_eq!(object.target().to_string(), "#chip.target");
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Attribute)]
#[attr(mnemonic = "object", verify = Self::verify)]
#[attr(format = "`<` $target `,` (`properties` `=` $properties^ `,`)? (`kernels` `=` $kernels^ `,`)? \
                 custom<Code>($format, $object) `>`")]
pub struct Object<'c> {
    /// What the code was compiled for, such as `#xevm.target`.
    target: Attr<'c>,
    /// How far it was compiled.
    #[attr(default = CompilationTarget::Fatbin, starts_with = "`offload` `assembly` `bin` `fatbin` string")]
    format: CompilationTarget,
    /// The code.
    object: StringAttr<'c>,
    /// Whatever else the compiler had to say of it.
    properties: Option<DictionaryAttr<'c>>,
    /// The kernels in it.
    kernels: Option<KernelTableAttr<'c>>,
}

impl Object<'_> {
    fn verify(&self) -> Result<()> {
        ensure!(is_foreign(self.target), "an object needs a target, which {} is not", self.target);
        Ok(())
    }
}

/// `bin = "..."`, or the string alone for a fat binary.
fn parse_code<'c>(p: &mut Parser<'c>) -> Result<(CompilationTarget, StringAttr<'c>)> {
    let mut format = CompilationTarget::Fatbin;
    if p.peek_keyword().is_some() {
        format = p.value()?;
        p.expect("=")?;
    }
    Ok((format, p.value()?))
}

fn print_code(p: &mut Printer<'_>, format: &CompilationTarget, object: &StringAttr<'_>) {
    if *format != CompilationTarget::Fatbin {
        p.value(format).text(" = ");
    }
    p.attr(*object);
}

/// Targets and ways of offloading are for other dialects to define, so any attribute of theirs may be one.
fn is_foreign(attr: Attr<'_>) -> bool {
    attr.isa::<OpaqueAttr>() || !matches!(attr.kind().dialect().name(), "builtin" | "gpu")
}

pub(super) fn is_gpu_non_empty_target_array_attr(attr: Attr<'_>) -> bool {
    attr.dyn_cast::<ArrayAttr>().is_some_and(|targets| !targets.is_empty() && targets.iter().all(is_foreign))
}

pub(super) fn is_offloading_translation_attr(attr: Attr<'_>) -> bool {
    attr.isa::<SelectObjectAttr>() || is_foreign(attr)
}

pub(super) fn verify_select_object_attr(select: &SelectObject<'_>) -> Result<()> {
    let Some(target) = select.target else { return Ok(()) };
    let is_position = target.dyn_cast().and_then(IntegerAttr::to_i64).is_some_and(|position| position >= 0);
    ensure!(is_position || is_foreign(target), "an object is selected by its position or its target, not by {target}");
    Ok(())
}

pub(super) fn verify_kernel_metadata_attr(kernel: &KernelMetadata<'_>) -> Result<()> {
    ensure!(!kernel.name.value().is_empty(), "a kernel needs a name");
    let mut arguments = kernel.arg_attrs.into_iter().flat_map(ArrayAttr::iter);
    ensure!(arguments.all(Handle::isa::<DictionaryAttr>), "the attributes of each argument must be a dictionary");
    Ok(())
}

pub(super) fn normalize_kernel_table_attr<'c>(table: &mut KernelTable<'c>, scratch: &'c Scratch<'c>) {
    if !table.kernel_table.is_sorted_by_key(|kernel| kernel.name().value()) {
        let mut kernels = table.kernel_table.to_vec();
        kernels.sort_by_key(|kernel| kernel.name().value());
        table.kernel_table = scratch.slice(&kernels);
    }
}

pub(super) fn verify_kernel_table_attr(table: &KernelTable<'_>) -> Result<()> {
    for pair in table.kernel_table.windows(2) {
        ensure!(pair[0].name() != pair[1].name(), "two kernels are named {}", pair[0].name());
    }
    Ok(())
}

/// `<#gpu.select_object<1>>`, or nothing for the handler that selects the first object.
pub(super) fn parse_offloading_handler<'c>(p: &mut OpParser<'c>) -> Result<Option<Attr<'c>>> {
    if !p.eat("<") {
        return Ok(Some(SelectObjectAttr::get(p.context(), None).into()));
    }
    let handler = p.attr()?;
    p.expect(">")?;
    Ok(Some(handler))
}

pub(super) fn print_offloading_handler<'m, 'c>(_: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>, handler: Option<Attr<'c>>) {
    let is_default =
        |handler: &Attr<'c>| handler.dyn_cast::<SelectObjectAttr>().is_some_and(|it| it.target().is_none());
    if let Some(handler) = handler.filter(|handler| !is_default(handler)) {
        p.text("<").attr(handler).text(">");
    }
}
