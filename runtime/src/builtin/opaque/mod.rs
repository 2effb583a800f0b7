//! Attributes and types of dialects that the context does not know, kept as text.
//!
//! Aliases, `distinct` numbers, resources and symbols mean something only within a module. An opaque
//! value holds what those in its text stand for, so it means the same wherever it is put.

mod mentions;
mod print;
mod scan;
mod stripped;

use std::ops::Range;

use smallvec::SmallVec;

use self::mentions::{Body, Entries};
use self::print::{needs_dotted_form, print};
pub use self::stripped::OpaqueField;
use crate::asm::{Lexer, Parser, Print, Printer, body_end, is_keyword};
use crate::builtin::NoneType;
use crate::error::excerpt;
use crate::error::or_panic;
use crate::handle::cast_node;
use crate::reflect::Class;
use crate::storage::Node;
use crate::{Attr, Attribute, BStr, Context, Error, Handle, Result, Scratch, Ty, Type, ensure};

/// `#other.thing<1> : i32`: an attribute of an unregistered dialect, kept as it was written.
///
/// The aliases, symbols, `distinct` attributes and resources that its text mentions are its parts:
/// they count for equality, and are walked and replaced. A module defines each alias under its written
/// name. Where there are no aliases, as when the attribute is printed alone, the value takes its place.
///
/// ```
/// use attrium::{builtin::OpaqueAttr, ir::Module, prelude::*};
///
/// let ctx = Context::new();
/// ctx.allow_unregistered_dialects(true);
/// let attr: OpaqueAttr<'_> = ctx.parse_attr("#other<thing< 1 >>")?.cast()?;
/// assert_eq!(attr, OpaqueAttr::get(&ctx, "other", "thing< 1 >", None));
/// assert_eq!(attr.to_string(), "#other.thing< 1 >");
///
/// let module = Module::parse(&ctx, "!int = i32 module attributes {a.b = #other.of<!int>} {}")?;
/// assert_eq!(module.root().attr("a.b").unwrap().to_string(), "#other.of<i32>");
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, name = OpaqueAttr, mnemonic = "opaque", constructor = unique)]
#[attr(verify = Self::verify, format = custom, starts_with = "`#`")]
pub struct OpaqueValue<'c> {
    /// The name of the dialect.
    namespace: &'c BStr,
    /// What follows the name and its dot, or what is between the brackets after it, as it was written.
    data: &'c BStr,
    /// Whether the brackets of the data balance, so that it can be printed.
    #[attr(no_accessor)]
    is_balanced: bool,
    /// The attributes that the data mentions.
    #[attr(no_accessor)]
    attrs: &'c [Option<Attr<'c>>],
    /// The types that the data mentions.
    #[attr(no_accessor)]
    types: &'c [Option<Ty<'c>>],
    /// The type after the attribute, or `none`.
    #[attr(self_type)]
    ty: Ty<'c>,
}

impl<'c> OpaqueValue<'c> {
    fn verify(&self, ctx: &Context) -> Result<()> {
        verify(ctx, Class::Attribute, self.namespace, self.data)
    }

    fn body(&self) -> Body<'c, 'c> {
        Body { data: self.data, attrs: self.attrs, types: self.types }
    }
}

impl<'c> OpaqueAttr<'c> {
    /// The attribute of a dialect. Panics where [`get_checked`](Self::get_checked) fails.
    #[track_caller]
    pub fn get(ctx: &'c Context, namespace: impl AsRef<[u8]>, data: impl AsRef<[u8]>, ty: Option<Ty<'c>>) -> Self {
        or_panic(Self::get_checked(ctx, namespace, data, ty))
    }

    /// The attribute of a dialect. The data is a text of its own: it has no aliases, and each
    /// `distinct` number in it is a new identity.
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
        ensure_balanced(Class::Attribute, data.as_ref())?;
        Self::with_any_data(ctx, namespace, data, ty)
    }

    /// [`get_checked`](Self::get_checked), for data whose brackets need not balance, as in MLIR's C API.
    /// Such an attribute has no text, so printing it fails.
    ///
    /// # Errors
    ///
    /// The others of `get_checked`.
    pub fn with_any_data(
        ctx: &'c Context,
        namespace: impl AsRef<[u8]>,
        data: impl AsRef<[u8]>,
        ty: Option<Ty<'c>>,
    ) -> Result<Self> {
        cast_node(from_data(ctx, Class::Attribute, namespace.as_ref(), data.as_ref(), ty)?)
    }
}

impl Print for OpaqueValue<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        print_if(self.is_balanced, printer, Class::Attribute, self.namespace, self.body());
        if !self.ty.isa::<NoneType>() {
            printer.text(" : ").ty(self.ty);
        }
    }
}

/// `!other.thing<1>`: a type of an unregistered dialect, kept as it was written.
/// It holds what its text mentions, as an [`OpaqueAttr`] does.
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
    /// What follows the name and its dot, or what is between the brackets after it, as it was written.
    data: &'c BStr,
    /// Whether the brackets of the data balance, so that it can be printed.
    #[ty(no_accessor)]
    is_balanced: bool,
    /// The attributes that the data mentions.
    #[ty(no_accessor)]
    attrs: &'c [Option<Attr<'c>>],
    /// The types that the data mentions.
    #[ty(no_accessor)]
    types: &'c [Option<Ty<'c>>],
}

impl<'c> Opaque<'c> {
    fn verify(&self, ctx: &Context) -> Result<()> {
        verify(ctx, Class::Type, self.namespace, self.data)
    }

    fn body(&self) -> Body<'c, 'c> {
        Body { data: self.data, attrs: self.attrs, types: self.types }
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
        ensure_balanced(Class::Type, data.as_ref())?;
        Self::with_any_data(ctx, namespace, data)
    }

    /// The type of a dialect, whose data need not balance.
    ///
    /// # Errors
    ///
    /// As for [`OpaqueAttr::with_any_data`].
    pub fn with_any_data(ctx: &'c Context, namespace: impl AsRef<[u8]>, data: impl AsRef<[u8]>) -> Result<Self> {
        cast_node(from_data(ctx, Class::Type, namespace.as_ref(), data.as_ref(), None)?)
    }
}

impl Print for Opaque<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        print_if(self.is_balanced, printer, Class::Type, self.namespace, self.body());
    }
}

/// The opaque value whose data is the part `body` of the parser's text. The parser is past that.
pub(crate) fn parse_opaque<'c>(
    parser: &mut Parser<'c>,
    class: Class,
    namespace: &[u8],
    body: Range<usize>,
) -> Result<Node<'c>> {
    let data = &parser.lexer.source()[body.clone()];
    let entries = Entries::resolve(parser, body)?;
    let ty = if class == Class::Attribute { parser.trailing_type()? } else { None };
    make(parser.context(), class, namespace, (data, true), &entries, ty)
}

fn from_data<'c>(
    ctx: &'c Context,
    class: Class,
    namespace: &[u8],
    data: &[u8],
    ty: Option<Ty<'c>>,
) -> Result<Node<'c>> {
    let (scratch, is_balanced) = (Scratch::new(ctx), is_balanced(data));
    let mut parser = Parser::new(&scratch, data);
    parser.builtin.resources.is_fragment = true;
    let entries = Entries::resolve(&mut parser, 0..if is_balanced { data.len() } else { 0 })?;
    let node = make(ctx, class, namespace, (data, is_balanced), &entries, ty)?;
    node.owned_by(ctx).ok_or_else(|| Error::new("a parser returned a value of another context"))
}

fn make<'c>(
    ctx: &'c Context,
    class: Class,
    namespace: &[u8],
    (data, is_balanced): (&[u8], bool),
    Entries { attrs, types }: &Entries<'c>,
    ty: Option<Ty<'c>>,
) -> Result<Node<'c>> {
    match class {
        Class::Attribute => {
            let ty = ty.unwrap_or_else(|| NoneType::get(ctx).erase());
            OpaqueAttr::unique_checked(ctx, namespace, data, is_balanced, attrs, types, ty).map(Handle::node)
        }
        Class::Type => OpaqueType::unique_checked(ctx, namespace, data, is_balanced, attrs, types).map(Handle::node),
    }
}

/// An opaque value with other children, or nothing for a value of any other kind.
pub(super) fn rebuild<'c>(node: Node<'c>, children: &[Node<'c>]) -> Option<Result<Node<'c>>> {
    let of_attr = OpaqueAttr::from_node(node).map(|attr| (attr.namespace, attr.is_balanced, attr.body()));
    let (namespace, is_balanced, body) =
        of_attr.or_else(|| OpaqueType::from_node(node).map(|ty| (ty.namespace, ty.is_balanced, ty.body())))?;
    let mut children = children.iter().copied();
    Some(body.with_children(&mut children).and_then(|(data, entries)| {
        let ty = children.next().map(cast_node).transpose()?;
        make(node.context(), node.info().class(), namespace, (&data, is_balanced), &entries, ty)
    }))
}

pub(crate) fn is_opaque(node: Node<'_>) -> bool {
    OpaqueAttr::from_node(node).is_some() || OpaqueType::from_node(node).is_some()
}

/// Whether a value belongs to a dialect other than the builtin one.
///
/// A dialect may supply element types, layouts and memory spaces. An opaque value may be any of these.
pub(super) fn is_from_dialect(node: Node<'_>) -> bool {
    !node.info().is_bare() || is_opaque(node)
}

fn print_if(is_balanced: bool, printer: &mut Printer<'_>, class: Class, namespace: &[u8], body: Body<'_, '_>) {
    match is_balanced {
        true => print(printer, class, namespace, body),
        false => printer.refuse(unbalanced(class, body.data)),
    }
}

fn verify(ctx: &Context, class: Class, namespace: &[u8], data: &[u8]) -> Result<()> {
    let (noun, name) = (class.noun(), || excerpt(namespace));
    ensure!(is_keyword(namespace) && !namespace.contains(&b'.'), "invalid dialect namespace '\"{}\"'", name());
    let (dialect, mnemonic) = (ctx.dialect(namespace), Lexer::new(data).peek_keyword());
    let is_defined = dialect.is_some_and(|dialect| dialect.find(class, mnemonic).is_some());
    if !is_defined && dialect.is_some_and(|dialect| dialect.carries(class, mnemonic)) {
        return Ok(());
    }
    ensure!(
        ctx.allows_unknown(namespace),
        "{noun} created with unregistered dialect `{}`: allow unregistered dialects first",
        name()
    );
    if let Some(dialect) = dialect {
        ensure!(
            dialect.is_partial() && !is_defined,
            "an opaque {noun} cannot belong to the loaded dialect `{}`",
            name()
        );
    }
    Ok(())
}

fn ensure_balanced(class: Class, data: &[u8]) -> Result<()> {
    if is_balanced(data) { Ok(()) } else { Err(unbalanced(class, data)) }
}

fn unbalanced(class: Class, data: &[u8]) -> Error {
    Error::new(format_args!("unbalanced data in an opaque {}: `{}`", class.noun(), excerpt(data)))
}

/// Whether the data ends exactly where a pair of brackets around it does, or needs none.
fn is_balanced(data: &[u8]) -> bool {
    let mut text = SmallVec::<[u8; 128]>::from_slice(b"<");
    text.extend_from_slice(data);
    text.push(b'>');
    body_end(&text, 0, 0..0).is_ok_and(|end| end == text.len()) || needs_dotted_form(data)
}
