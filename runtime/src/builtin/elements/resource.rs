//! Elements that name a blob, and the table of blobs that each context keeps.

use std::sync::{Mutex, MutexGuard, PoisonError};

use ahash::{HashMap, HashSet};
use bstr::{BStr, BString};

use super::Blob;
use super::blob_text::PendingBlob;
use crate::asm::{Parser, Print, Printer};
use crate::builtin::ShapedType;
use crate::storage::has_to_wait;
use crate::{Attr, Attribute, Context, Error, Handle, Result, Ty};

/// Elements whose data is a named [`Blob`] of the context: `dense_resource<weights> : tensor<4xf32>`.
///
/// The blob is no part of the attribute: it may be absent or be replaced, and its size is not
/// checked against the type. A module's text holds it in the closing `{-# ... #-}` section.
///
/// ```
/// use attrium::builtin::{Blob, DenseResourceElementsAttr};
///
/// let ctx = attrium::Context::new();
/// let ty = ctx.parse_type("tensor<2xf32>")?;
/// let weights = DenseResourceElementsAttr::from_blob(&ctx, ty, "weights", Blob::from_slice(&[0.5_f32, 2.0]))?;
/// assert_eq!(weights.to_string(), "dense_resource<weights> : tensor<2xf32>");
/// assert_eq!(weights.blob().unwrap().as_slice::<f32>(), Some(&[0.5, 2.0][..]));
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, mnemonic = "dense_resource", format = custom, starts_with = "`dense_resource`")]
#[attr(constructor = unique)]
pub struct DenseResourceElements<'c> {
    /// The type of the whole.
    #[attr(self_type)]
    ty: ShapedType<'c>,
    /// The name of the resource, which is unique in the context.
    name: &'c BStr,
}

impl Print for DenseResourceElements<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        self.print_untyped(printer);
        printer.text(" : ").ty(self.ty);
    }
}

impl DenseResourceElements<'_> {
    pub(in crate::builtin) fn print_untyped(&self, printer: &mut Printer<'_>) {
        if printer.spoil_line() {
            return;
        }
        let printed = &mut printer.builtin.resources;
        if !printed.seen.contains(self.name) {
            printed.seen.insert(self.name.into());
            printed.in_order.push(self.name.into());
        }
        printer.text("dense_resource<").keyword_or_string(self.name).text(">");
    }
}

impl<'c> DenseResourceElementsAttr<'c> {
    /// Adds a resource to the context, and refers to it. If `name` is taken, the resource is
    /// `name_1`, or else `name_2`, and so on.
    ///
    /// # Errors
    ///
    /// If `ty` is not shaped.
    pub fn from_blob(ctx: &'c Context, ty: impl Into<Ty<'c>>, name: impl AsRef<[u8]>, blob: Blob) -> Result<Self> {
        let ty = shaped(ty.into())?;
        let name = Table::in_turn(ctx)?.add(BStr::new(&name), Some(blob));
        Self::unique_checked(ctx, ty, &name)
    }

    /// Refers to the context's resource of this name, which is added without a blob if it is new.
    ///
    /// # Errors
    ///
    /// If `ty` is not shaped.
    pub fn from_name(ctx: &'c Context, ty: impl Into<Ty<'c>>, name: impl AsRef<[u8]>) -> Result<Self> {
        let attr = Self::unique_checked(ctx, shaped(ty.into())?, name.as_ref())?;
        Table::in_turn(ctx)?.resources.entry(attr.name.into()).or_default();
        Ok(attr)
    }

    /// The resource's data, if it has any.
    pub fn blob(self) -> Option<Blob> {
        Table::of(self.context()).blob(self.name)
    }

    /// Replaces the resource's data, for every attribute that refers to it.
    pub fn set_blob(self, blob: Blob) {
        Table::of(self.context()).set_blob(self.name, blob);
    }
}

pub(super) fn set_blob(ctx: &Context, name: &BStr, blob: Blob) {
    Table::of(ctx).set_blob(name, blob);
}

fn shaped(ty: Ty<'_>) -> Result<ShapedType<'_>> {
    ty.dyn_cast().ok_or_else(|| Error::new("`dense_resource` expected a shaped type"))
}

/// A context's resources, by name.
#[derive(Default)]
struct Table {
    resources: HashMap<BString, Resource>,
}

#[derive(Default)]
struct Resource {
    blob: Option<Blob>,
    /// The last suffix that was tried for a namesake, so that each is tried once.
    last_suffix: usize,
}

impl Table {
    fn of(ctx: &Context) -> MutexGuard<'_, Self> {
        ctx.extension::<Mutex<Self>>().lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The table for entering a name, which would rename a namesake that comes earlier in a text.
    fn in_turn(ctx: &Context) -> Result<MutexGuard<'_, Self>> {
        if has_to_wait() { Err(Error::new("this resource is to get its name in its turn")) } else { Ok(Self::of(ctx)) }
    }

    /// Adds a resource under `wanted` or, if that is taken, under the first free name with a suffix.
    fn add(&mut self, wanted: &BStr, blob: Option<Blob>) -> BString {
        let mut name = BString::from(wanted);
        while self.resources.contains_key(&name) {
            let namesake = self.resources.entry(wanted.into()).or_default();
            namesake.last_suffix += 1;
            name.truncate(wanted.len());
            name.extend(format!("_{}", namesake.last_suffix).bytes());
        }
        self.resources.insert(name.clone(), Resource { blob, last_suffix: 0 });
        name
    }

    fn blob(&self, name: &BStr) -> Option<Blob> {
        self.resources.get(name)?.blob.clone()
    }

    fn set_blob(&mut self, name: &BStr, blob: Blob) {
        self.resources.entry(name.into()).or_default().blob = Some(blob);
    }
}

/// What the resource names of one text stand for.
#[derive(Default)]
pub(crate) struct ParsedResources<'c> {
    /// Whether the text is a lone attribute or type. That cannot define a resource, so its names
    /// are the context's. A file's names are its own, and get a suffix where they clash.
    pub(crate) is_fragment: bool,
    /// If this is present, blobs are only checked, and are listed here to be decoded later.
    pub(crate) pending: Option<Vec<PendingBlob>>,
    renamed: HashMap<&'c BStr, &'c BStr>,
}

impl ParsedResources<'_> {
    /// The resources that the input has added to the context so far.
    pub(crate) fn added<'c>(&self, context: &'c Context) -> AddedResources<'c> {
        AddedResources { context, names: self.renamed.values().map(|&name| name.into()).collect() }
    }
}

/// Takes an input's resources out of the context again, unless it turns out to be valid.
pub(crate) struct AddedResources<'c> {
    context: &'c Context,
    names: Vec<BString>,
}

impl AddedResources<'_> {
    pub(crate) fn keep(mut self) {
        self.names.clear();
    }
}

impl Drop for AddedResources<'_> {
    fn drop(&mut self) {
        for name in &self.names {
            Table::of(self.context).resources.remove(name);
        }
    }
}

/// Parses a resource's name, and returns it as it is written and as the context has it.
pub(super) fn parse_name<'c>(parser: &mut Parser<'c>) -> Result<(&'c BStr, &'c BStr)> {
    if parser.peek_keyword().is_none() && !parser.peek("\"") {
        return Err(parser.expected("identifier key for 'resource' entry"));
    }
    let written = parser.keyword_or_string()?;
    Ok((written, declare_resource(parser, written, None)))
}

/// The context's name for a resource of the input, which gets `blob` if there is one.
pub(crate) fn declare_resource<'c>(parser: &mut Parser<'c>, written: &'c BStr, blob: Option<Blob>) -> &'c BStr {
    let (scratch, resources) = (parser.scratch(), &mut parser.builtin.resources);
    let add = || BStr::new(&*scratch.slice(&Table::of(scratch.context()).add(written, None)));
    if has_to_wait() {
        return written;
    }
    let name = if resources.is_fragment { written } else { *resources.renamed.entry(written).or_insert_with(add) };
    if let Some(blob) = blob {
        Table::of(scratch.context()).set_blob(name, blob);
    }
    name
}

/// Parses `dense_resource<name>`, and `: type` unless that is `known`.
pub(crate) fn parse_dense_resource<'c>(parser: &mut Parser<'c>, known: Option<Ty<'c>>) -> Result<Attr<'c>> {
    parser.expect("dense_resource")?;
    parser.expect("<")?;
    let (_, name) = parse_name(parser)?;
    let (ty, start) = super::parse::parse_end(parser, known)?;
    DenseResourceElementsAttr::from_name(parser.context(), ty, name)
        .map(Attr::from)
        .map_err(|error| error.at(parser.span_from(start)))
}

/// The resources that one text has referred to.
#[derive(Default)]
pub(crate) struct PrintedResources {
    seen: HashSet<BString>,
    in_order: Vec<BString>,
}

/// An entry of a file's `dialect_resources: { builtin: { ... } }`.
#[derive(Clone)]
pub(crate) struct ResourceEntry {
    pub(crate) name: BString,
    pub(crate) blob: Blob,
}

/// The resources with a blob that the text so far refers to, in the order of their first mention.
pub(crate) fn printed_resources(printer: &Printer<'_>) -> Vec<ResourceEntry> {
    let table = Table::of(printer.context());
    let entry = |name: &BString| Some(ResourceEntry { blob: table.blob(name.as_ref())?, name: name.clone() });
    printer.builtin.resources.in_order.iter().filter_map(entry).collect()
}
