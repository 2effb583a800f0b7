//! Several locations as one.

use smallvec::SmallVec;

use super::{LocationAttr, UnknownLoc};
use crate::error::or_panic;
use crate::handle::cast_node;
use crate::storage::Node;
use crate::{Attr, Attribute, Context, Handle, Result, Scratch, ensure};

pub(super) type Locations<'c> = SmallVec<[LocationAttr<'c>; 8]>;

/// `loc(fused<"why">["a", "b"])`: several locations as one, with optional metadata.
///
/// ```
/// use attrium::{Context, builtin::{FileLineColLoc, FusedLoc, UnknownLoc}};
///
/// let ctx = Context::new();
/// let [a, b] = [1, 2].map(|line| FileLineColLoc::get(&ctx, "f", line, 0).into());
/// assert_eq!(FusedLoc::get(&ctx, &[a, b, a], None).to_string(), r#"loc(fused["f":1:0, "f":2:0])"#);
/// assert_eq!(FusedLoc::get(&ctx, &[a, UnknownLoc::get(&ctx).into()], None), a);
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, name = FusedLoc, mnemonic = "fused_loc", constructor = unique)]
#[attr(normalize = Self::normalize, verify = Self::verify)]
#[attr(alias = "loc", format = custom, starts_with = "`loc`")]
pub struct Fused<'c> {
    /// The locations, none repeated.
    pub(super) locations: &'c [LocationAttr<'c>],
    /// Why they were fused, or anything else about them.
    pub(super) metadata: Option<Attr<'c>>,
}

impl<'c> Fused<'c> {
    fn normalize(&mut self, scratch: &'c Scratch<'c>) {
        let parts = distinct_parts(scratch.context(), self.locations, self.metadata);
        if *parts != *self.locations {
            self.locations = scratch.slice(&parts);
        }
    }

    fn verify(&self) -> Result<()> {
        ensure!(
            self.metadata.is_some() || self.locations.len() > 1,
            "a fused location without metadata needs two distinct known locations"
        );
        Ok(())
    }
}

impl<'c> FusedLoc<'c> {
    /// The fusion of some locations.
    ///
    /// Unknown and repeated ones are dropped, and a fusion with the same metadata is replaced by its
    /// parts. If only one location is left and there is no metadata, it is the result.
    #[track_caller]
    pub fn get(ctx: &'c Context, locations: &[LocationAttr<'c>], metadata: Option<Attr<'c>>) -> LocationAttr<'c> {
        or_panic(fuse(ctx, locations, metadata))
    }
}

/// A value with other children. Only a fusion can change its kind by that, as when one part is left.
#[inline]
pub(crate) fn rebuild<'c>(node: Node<'c>, children: &[Node<'c>]) -> Result<Node<'c>> {
    let Some(fused) = FusedLoc::from_node(node) else { return node.info().rebuild(node, children) };
    let (locations, metadata) = children.split_at(fused.locations.len());
    let locations: Locations<'c> = locations.iter().copied().map(cast_node).collect::<Result<_>>()?;
    let metadata = metadata.first().copied().map(cast_node).transpose()?;
    fuse(node.context(), &locations, metadata).map(Handle::node)
}

pub(super) fn fuse<'c>(
    ctx: &'c Context,
    locations: &[LocationAttr<'c>],
    metadata: Option<Attr<'c>>,
) -> Result<LocationAttr<'c>> {
    match (&*distinct_parts(ctx, locations, metadata), metadata) {
        (&[only], None) => Ok(only),
        (parts, _) => FusedLoc::unique_checked(ctx, parts, metadata).map(Into::into),
    }
}

/// The known locations in order of first appearance, or else the unknown one.
fn distinct_parts<'c>(ctx: &'c Context, locations: &[LocationAttr<'c>], metadata: Option<Attr<'c>>) -> Locations<'c> {
    let (mut parts, mut seen) = (Locations::new(), ahash::HashSet::default());
    // A set would allocate, so it takes over only from a list that has grown long.
    let mut is_new = |parts: &Locations<'c>, location| {
        let recent = &parts[..parts.len().min(parts.inline_size())];
        !recent.contains(&location) && (recent.len() < parts.inline_size() || seen.insert(location))
    };
    let mut absorbed = ahash::HashSet::default();
    for location in locations {
        let inner = match location.dyn_cast::<FusedLoc>() {
            Some(fused) if fused.metadata != metadata => std::slice::from_ref(location),
            Some(fused) if absorbed.insert(fused) => fused.locations(),
            Some(_) => &[],
            None => std::slice::from_ref(location),
        };
        for &part in inner {
            if !part.isa::<UnknownLoc>() && is_new(&parts, part) {
                parts.push(part);
            }
        }
    }
    if parts.is_empty() {
        parts.push(UnknownLoc::get(ctx).into());
    }
    parts
}
