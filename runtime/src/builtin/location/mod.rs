//! Source locations.

mod fused;
mod text;

pub(crate) use fused::rebuild;
pub use fused::{Fused, FusedLoc};
pub(super) use text::{parse_inline, print_location};

use crate::builtin::StringAttr;
use crate::builtin::frequent::Frequent;
use crate::format::{Start, Syntax};
use crate::{Attr, Attribute, Context, Handle, Result, Scratch};

crate::__view! {
    /// `loc(...)`: a location of any kind. Each kind converts into it.
    ///
    /// ```
    /// use attrium::prelude::*;
    ///
    /// let ctx = Context::new();
    /// let location: LocationAttr<'_> = ctx.parse_attr(r#"loc("x"("a.mlir":3:7))"#)?.cast()?;
    /// assert_eq!(location.find_file().map(|file| file.start_line()), Some(3));
    /// # Ok::<(), attrium::Error>(())
    /// ```
    pub struct LocationAttr<'c>(Attr) in Attr if |attr| Location::of(attr).is_some();
    const SYNTAX: Syntax = Syntax::leaf(&[Start::Literal("loc"), Start::Literal("#")]);
}

#[derive(Clone, Copy)]
enum Location<'c> {
    File(FileLineColRange<'c>),
    Unknown,
    Name(NameLoc<'c>),
    CallSite(CallSiteLoc<'c>),
    Fused(FusedLoc<'c>),
}

impl<'c> Location<'c> {
    #[inline]
    fn of(attr: Attr<'c>) -> Option<Self> {
        (attr.dyn_cast().map(Self::File))
            .or_else(|| attr.isa::<UnknownLoc>().then_some(Self::Unknown))
            .or_else(|| attr.dyn_cast().map(Self::Name))
            .or_else(|| attr.dyn_cast().map(Self::CallSite))
            .or_else(|| attr.dyn_cast().map(Self::Fused))
    }
}

impl<'c> LocationAttr<'c> {
    #[inline]
    fn location(self) -> Location<'c> {
        Location::of(self.0).expect("the view admits only locations")
    }

    /// The first place in a file that the location mentions. A callee comes before its caller.
    pub fn find_file(self) -> Option<FileLineColRange<'c>> {
        let (mut pending, mut seen) = (vec![self], ahash::HashSet::default());
        while let Some(next) = pending.pop() {
            match next.location() {
                Location::File(file) => return Some(file),
                _ if !seen.insert(next) => {}
                Location::Unknown => {}
                Location::Name(name) => pending.push(name.child()),
                Location::CallSite(call) => pending.extend([call.caller(), call.callee()]),
                Location::Fused(fused) => pending.extend(fused.locations().iter().rev()),
            }
        }
        None
    }
}

macro_rules! location_from {
    ($($handle:ident),*) => {$(
        impl<'c> From<$handle<'c>> for LocationAttr<'c> {
            #[inline]
            fn from(location: $handle<'c>) -> Self {
                Self(location.erase())
            }
        }
    )*};
}

location_from!(UnknownLoc, FileLineColRange, FileLineColLoc, NameLoc, CallSiteLoc, FusedLoc);

/// `loc(unknown)`: no place in particular.
///
/// ```
/// use attrium::{Context, builtin::UnknownLoc};
///
/// assert_eq!(UnknownLoc::get(&Context::new()).to_string(), "loc(unknown)");
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, name = UnknownLoc, mnemonic = "unknown_loc", constructor = unique)]
#[attr(alias = "loc", format = custom, starts_with = "`loc`")]
pub struct Unknown;

impl<'c> UnknownLoc<'c> {
    /// The location.
    #[inline]
    pub fn get(ctx: &'c Context) -> Self {
        Frequent::UNKNOWN_LOCATION.get(ctx, move || Self::unique(ctx))
    }
}

/// `loc("a.mlir":1:2 to 3:4)`: a range in a file. One of no length is a [`FileLineColLoc`].
///
/// ```
/// use attrium::{Context, builtin::FileLineColRange};
///
/// let ctx = Context::new();
/// let range = FileLineColRange::get(&ctx, "a.mlir", (1, 2), (1, 9));
/// assert_eq!(range.to_string(), r#"loc("a.mlir":1:2 to :9)"#);
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, name = FileLineColRange, mnemonic = "file_line_range", constructor = unique)]
#[attr(normalize = Self::normalize, verify = Self::verify)]
#[attr(alias = "loc", format = custom, starts_with = "`loc`")]
pub struct FileRange<'c> {
    /// The name of the file.
    filename: StringAttr<'c>,
    /// The line on which the range starts.
    start_line: u32,
    /// The column at which the range starts.
    start_column: u32,
    /// The line on which the range ends.
    end_line: u32,
    /// The column at which the range ends.
    end_column: u32,
}

impl<'c> FileRange<'c> {
    fn normalize(&mut self, scratch: &'c Scratch<'c>) {
        if self.filename.value().is_empty() && self.is_point() {
            self.filename = StringAttr::get(scratch.context(), "-");
        }
    }

    fn verify(&self) -> Result<()> {
        self.filename.verify_untyped("a file name")
    }

    #[inline]
    fn is_point(&self) -> bool {
        (self.start_line, self.start_column) == (self.end_line, self.end_column)
    }
}

impl<'c> FileLineColRange<'c> {
    /// The range between two places, each a line and a column.
    #[inline]
    pub fn get(ctx: &'c Context, filename: impl AsRef<[u8]>, start: (u32, u32), end: (u32, u32)) -> Self {
        Self::unique(ctx, StringAttr::get(ctx, filename), start.0, start.1, end.0, end.1)
    }
}

crate::view! {
    /// `loc("a.mlir":1:2)`: one place in a file. As in MLIR, an empty file name becomes `-`.
    ///
    /// ```
    /// use attrium::{Context, builtin::FileLineColLoc};
    ///
    /// let ctx = Context::new();
    /// let place = FileLineColLoc::get(&ctx, "a.mlir", 3, 7);
    /// assert_eq!((place.line(), place.column()), (3, 7));
    /// ```
    pub struct FileLineColLoc(FileLineColRange) in Attr if |range| range.is_point();
}

impl<'c> FileLineColLoc<'c> {
    /// The place at a line and column.
    #[inline]
    pub fn get(ctx: &'c Context, filename: impl AsRef<[u8]>, line: u32, column: u32) -> Self {
        Self(FileLineColRange::get(ctx, filename, (line, column), (line, column)))
    }

    /// The line.
    #[inline]
    pub fn line(self) -> u32 {
        self.start_line
    }

    /// The column.
    #[inline]
    pub fn column(self) -> u32 {
        self.start_column
    }
}

/// `loc("name"("a.mlir":1:2))`: a name, which may say where it comes from.
///
/// ```
/// use attrium::{Context, builtin::{FileLineColLoc, NameLoc}};
///
/// let ctx = Context::new();
/// let named = NameLoc::get(&ctx, "x", FileLineColLoc::get(&ctx, "a.mlir", 1, 2));
/// assert_eq!(named.to_string(), r#"loc("x"("a.mlir":1:2))"#);
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, name = NameLoc, mnemonic = "name_loc", constructor = unique)]
#[attr(normalize = Self::normalize, verify = Self::verify)]
#[attr(alias = "loc", format = custom, starts_with = "`loc`")]
pub struct Name<'c> {
    /// The name.
    name: StringAttr<'c>,
    /// Where the name comes from, unless that is unknown.
    #[attr(no_accessor)]
    child: Option<LocationAttr<'c>>,
}

impl Name<'_> {
    fn normalize(&mut self) {
        self.child.take_if(|child| child.isa::<UnknownLoc>());
    }

    fn verify(&self) -> Result<()> {
        self.name.verify_untyped("the name of a location")
    }
}

impl<'c> NameLoc<'c> {
    /// The name for a location, which may be unknown.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, name: impl AsRef<[u8]>, child: impl Into<LocationAttr<'c>>) -> Self {
        let child = Some(child.into()).filter(|child| !child.isa::<UnknownLoc>());
        Self::unique(ctx, StringAttr::get(ctx, name), child)
    }

    /// Where the name comes from.
    #[inline]
    pub fn child(self) -> LocationAttr<'c> {
        self.child.unwrap_or_else(|| UnknownLoc::get(self.context()).into())
    }
}

/// `loc(callsite("callee" at "caller"))`: a place within a call, and the place of the call.
///
/// ```
/// use attrium::{Context, builtin::{CallSiteLoc, FileLineColLoc, UnknownLoc}};
///
/// let ctx = Context::new();
/// let call = CallSiteLoc::get(&ctx, UnknownLoc::get(&ctx), FileLineColLoc::get(&ctx, "a", 1, 2));
/// assert_eq!(call.to_string(), r#"loc(callsite(unknown at "a":1:2))"#);
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, name = CallSiteLoc, mnemonic = "call_site_loc", constructor = unique)]
#[attr(alias = "loc", format = custom, starts_with = "`loc`")]
pub struct CallSite<'c> {
    /// The place within the function that is called.
    callee: LocationAttr<'c>,
    /// The place of the call.
    caller: LocationAttr<'c>,
}

impl<'c> CallSiteLoc<'c> {
    /// The location of `callee` when it is called from `caller`.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, callee: impl Into<LocationAttr<'c>>, caller: impl Into<LocationAttr<'c>>) -> Self {
        Self::unique(ctx, callee.into(), caller.into())
    }
}
