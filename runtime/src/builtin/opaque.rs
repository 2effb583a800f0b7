//! Attributes and types of dialects that the context does not know, kept as text.

use smallvec::SmallVec;

use crate::__private::or_panic;
use crate::asm::{Lexer, Print, Printer, body_end, is_keyword};
use crate::builtin::NoneType;
use crate::error::excerpt;
use crate::reflect::Class;
use crate::storage::Node;
use crate::{Attr, Attribute, BStr, Context, Handle, Result, Ty, Type, ensure};

/// The dialects that MLIR 22 registers, sorted.
const MLIR_DIALECTS: &[&str] = &[
    "acc",
    "affine",
    "amdgpu",
    "amx",
    "arith",
    "arm_neon",
    "arm_sme",
    "arm_sve",
    "async",
    "bufferization",
    "cf",
    "complex",
    "dlti",
    "emitc",
    "func",
    "gpu",
    "index",
    "irdl",
    "linalg",
    "llvm",
    "math",
    "memref",
    "ml_program",
    "mpi",
    "nvgpu",
    "nvvm",
    "omp",
    "pdl",
    "pdl_interp",
    "ptr",
    "quant",
    "rocdl",
    "scf",
    "shape",
    "shard",
    "smt",
    "sparse_tensor",
    "spirv",
    "tensor",
    "test",
    "tosa",
    "transform",
    "ub",
    "vector",
    "wasmssa",
    "x86vector",
    "xegpu",
    "xevm",
];

/// `#other.thing<1> : i32`: an attribute of an unregistered dialect, kept as it was written.
///
/// ```
/// use attrium::{builtin::OpaqueAttr, prelude::*};
///
/// let ctx = Context::new();
/// ctx.allow_unregistered_dialects(true);
/// let attr: OpaqueAttr<'_> = ctx.parse_attr("#other<thing< 1 >>")?.cast()?;
/// assert_eq!(attr, OpaqueAttr::get(&ctx, "other", "thing< 1 >", None));
/// assert_eq!(attr.to_string(), "#other.thing< 1 >");
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, name = OpaqueAttr, mnemonic = "opaque", constructor = unique)]
#[attr(verify = Self::verify, format = custom, starts_with = "`#`")]
pub struct OpaqueValue<'c> {
    /// The name of the dialect.
    namespace: &'c BStr,
    /// What follows the name and its dot, or what is between the brackets after it.
    data: &'c BStr,
    /// The type after the attribute, or `none`.
    #[attr(self_type)]
    ty: Ty<'c>,
}

impl OpaqueValue<'_> {
    fn verify(&self, ctx: &Context) -> Result<()> {
        verify(ctx, Class::Attribute, self.namespace, self.data)
    }
}

impl<'c> OpaqueAttr<'c> {
    /// The attribute of a dialect. Panics where [`get_checked`](Self::get_checked) fails.
    #[track_caller]
    pub fn get(ctx: &'c Context, namespace: impl AsRef<[u8]>, data: impl AsRef<[u8]>, ty: Option<Ty<'c>>) -> Self {
        or_panic(Self::get_checked(ctx, namespace, data, ty))
    }

    /// The attribute of a dialect.
    ///
    /// # Errors
    ///
    /// If the text would not read back as this value: the namespace is no identifier, the brackets
    /// of the data do not balance, unregistered dialects are not allowed, or a loaded dialect
    /// would parse it.
    pub fn get_checked(
        ctx: &'c Context,
        namespace: impl AsRef<[u8]>,
        data: impl AsRef<[u8]>,
        ty: Option<Ty<'c>>,
    ) -> Result<Self> {
        let ty = ty.unwrap_or_else(|| NoneType::get(ctx).erase());
        Self::unique_checked(ctx, namespace.as_ref(), data.as_ref(), ty)
    }
}

impl Print for OpaqueValue<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        print(printer, Class::Attribute, self.namespace, self.data);
        if !self.ty.isa::<NoneType>() {
            printer.text(" : ").ty(self.ty);
        }
    }
}

/// `!other.thing<1>`: a type of an unregistered dialect, kept as it was written.
///
/// ```
/// use attrium::{builtin::OpaqueType, prelude::*};
///
/// let ctx = Context::new();
/// ctx.allow_unregistered_dialects(true);
/// assert_eq!(OpaqueType::get(&ctx, "llvm", "ptr<1>").to_string(), "!llvm.ptr<1>");
/// assert!(OpaqueType::get_checked(&ctx, "no name", "ptr").is_err());
/// ```
#[derive(Type)]
#[ty(crate = crate, builtin, mnemonic = "opaque", constructor = unique)]
#[ty(verify = Self::verify, format = custom, starts_with = "`!`")]
pub struct Opaque<'c> {
    /// The name of the dialect.
    namespace: &'c BStr,
    /// What follows the name and its dot, or what is between the brackets after it.
    data: &'c BStr,
}

impl Opaque<'_> {
    fn verify(&self, ctx: &Context) -> Result<()> {
        verify(ctx, Class::Type, self.namespace, self.data)
    }
}

impl<'c> OpaqueType<'c> {
    /// The type of a dialect. Panics where [`get_checked`](Self::get_checked) fails.
    #[track_caller]
    pub fn get(ctx: &'c Context, namespace: impl AsRef<[u8]>, data: impl AsRef<[u8]>) -> Self {
        or_panic(Self::get_checked(ctx, namespace, data))
    }

    /// The type of a dialect.
    ///
    /// # Errors
    ///
    /// As for [`OpaqueAttr::get_checked`].
    pub fn get_checked(ctx: &'c Context, namespace: impl AsRef<[u8]>, data: impl AsRef<[u8]>) -> Result<Self> {
        Self::unique_checked(ctx, namespace.as_ref(), data.as_ref())
    }
}

impl Print for Opaque<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        print(printer, Class::Type, self.namespace, self.data);
    }
}

pub(crate) fn opaque_attr<'c>(ctx: &'c Context, dialect: &[u8], body: &[u8], ty: Option<Ty<'c>>) -> Result<Attr<'c>> {
    OpaqueAttr::get_checked(ctx, dialect, body, ty).map(Handle::erase)
}

pub(crate) fn opaque_type<'c>(ctx: &'c Context, dialect: &[u8], body: &[u8]) -> Result<Ty<'c>> {
    OpaqueType::get_checked(ctx, dialect, body).map(Handle::erase)
}

/// Whether MLIR 22 registers a dialect of this name.
pub(crate) fn is_mlir_dialect(namespace: &[u8]) -> bool {
    MLIR_DIALECTS.binary_search_by(|name| name.as_bytes().cmp(namespace)).is_ok()
}

/// Whether a value belongs to a dialect other than the builtin one.
///
/// A dialect may supply element types, layouts and memory spaces. An opaque value may be any of these.
pub(super) fn is_from_dialect(node: Node<'_>) -> bool {
    !node.info().is_bare() || OpaqueAttr::from_node(node).is_some() || OpaqueType::from_node(node).is_some()
}

/// Whether the data is a name that ends in `-`, which would make an arrow of a closing bracket.
fn needs_dotted_form(data: &[u8]) -> bool {
    data.ends_with(b"-") && data.iter().all(|byte| byte.is_ascii_alphanumeric() || b"$._-".contains(byte))
}

fn print(printer: &mut Printer<'_>, class: Class, namespace: &[u8], data: &[u8]) {
    printer.envelope(class, namespace, needs_dotted_form(data), |printer| _ = printer.bytes(data));
}

fn verify(ctx: &Context, class: Class, namespace: &[u8], data: &[u8]) -> Result<()> {
    let (noun, name) = (class.noun(), || excerpt(namespace));
    ensure!(is_keyword(namespace) && !namespace.contains(&b'.'), "invalid dialect namespace '\"{}\"'", name());
    ensure!(
        ctx.allows_unregistered_dialects(),
        "{noun} created with unregistered dialect `{}`: allow unregistered dialects first",
        name()
    );
    if let Some(dialect) = ctx.dialect(namespace) {
        let is_defined = dialect.find(class, Lexer::new(data).peek_keyword()).is_some();
        ensure!(
            dialect.is_partial() && !is_defined,
            "an opaque {noun} cannot belong to the loaded dialect `{}`",
            name()
        );
    }
    ensure!(is_balanced(data) || needs_dotted_form(data), "unbalanced data in an opaque {noun}: `{}`", excerpt(data));
    Ok(())
}

/// Whether the data ends exactly where a pair of brackets around it does.
fn is_balanced(data: &[u8]) -> bool {
    let mut text = SmallVec::<[u8; 128]>::from_slice(b"<");
    text.extend_from_slice(data);
    text.push(b'>');
    body_end(&text, 0, 0..0).is_ok_and(|end| end == text.len())
}
