//! A derived type as a table, and what is written once over all such tables.
//!
//! For a struct the derive lists where each field lies. Rust does not tell that of an enum, so it
//! gets two functions: one lends the fields of a value, and one builds a value from fields.
//! Hashing, comparing, copying, walking, printing, parsing and sampling are the
//! same code for every type, which reaches each field through the methods of its [`Member`].
//!
//! Values are passed as untyped pointers. A [`Source`] given to a schema points to a live value of
//! its type, and a [`Place`] to room for one, which is initialised if the call succeeds. That is
//! the promise behind every `unsafe fn` here. The functions in the tables are generic over the
//! context's lifetime, so they are the same code for any.

mod draft;
mod fields;
mod handles;
mod member;
mod methods;
mod node;
mod stored;
mod text;
pub(crate) mod typed;

use std::alloc::Layout;
use std::any::TypeId;
use std::mem::ManuallyDrop;

pub use draft::Draft;
pub(super) use draft::Temporary;
pub use fields::FieldValue;
pub use member::Member;
use methods::Methods;

use super::Scratch;
use crate::asm::{Parser, Printer};
use crate::param::Component;
use crate::reflect::private::Grammar;
use crate::{Context, Keyword, Result};

/// Points to a value or a field.
pub type Source = *const ();
/// Points to room for a value or a field.
pub(in crate::storage) type Place = *mut ();
/// Is given the position of a value's case, and each of its fields.
pub type Visit<'v> = dyn FnMut(usize, &[Source]) + 'v;
/// A function whose signature is known to the one that it is passed to.
type Function = fn();

/// Changes the signature of a function pointer.
///
/// # Safety
///
/// Both are function pointers, and the result is called only in a way that suits the original.
const unsafe fn erase<Typed, Erased>(function: Typed) -> Erased {
    union Cast<Typed, Erased> {
        typed: ManuallyDrop<Typed>,
        erased: ManuallyDrop<Erased>,
    }
    // SAFETY: the caller's promise.
    ManuallyDrop::into_inner(unsafe { Cast { typed: ManuallyDrop::new(function) }.erased })
}

/// The way into and out of an enum.
#[derive(Clone, Copy)]
struct Variants {
    lend: unsafe fn(Source, &mut Visit<'_>),
    build: unsafe fn(usize, &mut Draft<'_, '_>, Place),
}

/// The fields of a value.
#[derive(Clone, Copy)]
struct Fields<'f> {
    case: usize,
    members: &'static [Member],
    value: Source,
    /// Where each field of an enum lies. Empty for a struct.
    lent: &'f [Source],
}

impl Fields<'_> {
    #[inline]
    fn get(&self, index: usize) -> Source {
        self.lent.get(index).copied().unwrap_or_else(|| self.value.wrapping_byte_add(self.members[index].offset))
    }

    #[inline]
    fn iter(&self) -> impl Iterator<Item = (&'static Member, Source)> {
        self.members.iter().enumerate().map(|(index, member)| (member, self.get(index)))
    }
}

/// A printer and a parser of whole values.
#[derive(Clone, Copy)]
struct Custom {
    print: unsafe fn(Source, &mut Printer<'_>),
    parse: Function,
    run_parse: unsafe fn(Function, &mut Parser<'_>, Place) -> Result<()>,
}

/// Reads a member of the format into the fields that it stands for, given the case and the member.
pub type ParseHook<'c> = fn(&mut Parser<'c>, &mut Draft<'_, 'c>, usize, usize) -> Result<()>;

/// The generated functions that call the author's, for directives and fields with `parse` and `print`.
#[derive(Clone, Copy)]
struct Hooks {
    print: unsafe fn(Source, &mut Printer<'_>, usize),
    parse: for<'c> unsafe fn(&mut Parser<'c>, &mut Draft<'_, 'c>, usize, usize) -> Result<()>,
}

/// How to take the values of one derived type apart, and put them together.
///
/// # Safety
///
/// All `T`s given to one schema are its type, and the grammar has its shape. Every function given to it is generic over the
/// lifetime of the context.
pub struct Schema {
    grammar: &'static Grammar,
    pub(super) layout: Layout,
    pub(super) drop: Option<unsafe fn(Place)>,
    /// Absent for a struct.
    variants: Option<Variants>,
    /// The fields of each case. An enum with no fields lists nothing.
    cases: &'static [&'static [Member]],
    /// For an enum, which is its kind's one field: the `type_id` of that field.
    as_field: Option<TypeId>,
    /// Takes the place of the fields' own methods, for speed.
    specialized: Option<&'static Methods>,
    custom: Option<Custom>,
    /// What the format of a kind that is an enum calls for its value.
    wrapped: Option<Custom>,
    hooks: Option<Hooks>,
    /// Sets the fields that are parsed before the body.
    start: Option<for<'c> unsafe fn(&mut Parser<'c>, &mut Draft<'_, 'c>) -> Result<()>>,
    verify: Option<unsafe fn(Source, &Context) -> Result<()>>,
    normalize: Option<unsafe fn(Place, &Scratch<'_>)>,
}

#[expect(clippy::missing_safety_doc, reason = "the type's documentation has it")]
impl Schema {
    /// A struct, whose fields are the one list in `cases`.
    pub const unsafe fn new<T>(grammar: &'static Grammar, cases: &'static [&'static [Member]]) -> Self {
        Self {
            grammar,
            layout: const { Layout::new::<T>() },
            drop: methods::destructor::<T>(),
            variants: None,
            cases,
            as_field: None,
            specialized: None,
            custom: None,
            wrapped: None,
            hooks: None,
            start: None,
            verify: None,
            normalize: None,
        }
    }

    /// Makes it an enum. `lend` gives the fields that `cases` lists for a value's case, and `build`
    /// writes a case from a draft that has them all.
    #[must_use]
    pub const unsafe fn variants<'c, T>(
        mut self,
        lend: fn(&T, &mut Visit<'_>),
        build: unsafe fn(usize, &mut Draft<'_, 'c>, *mut T),
    ) -> Self {
        // SAFETY: references and pointers to sized types are passed alike.
        self.variants = Some(unsafe { Variants { lend: erase(lend), build: erase(build) } });
        self
    }

    /// An enum with no fields.
    pub const unsafe fn keywords<T: Keyword>(grammar: &'static Grammar) -> Self {
        fn lend<T: Keyword>(value: &T, visit: &mut Visit<'_>) {
            visit(value.position(), &[]);
        }
        unsafe fn build<T: Keyword>(case: usize, _: &mut Draft<'_, '_>, out: *mut T) {
            // SAFETY: `out` has room for a `T`, which is `Copy`, so no old one is dropped.
            unsafe { *out = T::ALL[case] };
        }
        // SAFETY: no case has fields.
        unsafe { Self::new::<T>(grammar, &[]).variants(lend::<T>, build::<T>) }
    }

    /// A [`Flags`](crate::Flags), which has the layout of its bits.
    pub const unsafe fn flags(grammar: &'static Grammar) -> Self {
        // SAFETY: the one field is all of the value.
        unsafe { Self::new::<u64>(grammar, const { &[&[Member::required::<u64>(0)]] }) }
    }

    /// Lets reflection see an enum as the one field of its kind.
    #[must_use]
    pub const unsafe fn whole<T: 'static>(mut self) -> Self {
        self.as_field = Some(TypeId::of::<T>());
        self
    }

    /// Hashes, compares, copies, adopts and walks through `T`'s own methods, which do not call back.
    #[must_use]
    pub const unsafe fn specialized<'c, T: Component<'c>>(mut self) -> Self {
        self.specialized = Some(const { &Methods::of::<T>() });
        self
    }

    /// `format = custom`
    #[must_use]
    pub const unsafe fn custom<'c, T>(
        mut self,
        print: fn(&T, &mut Printer<'_>),
        parse: fn(&mut Parser<'c>) -> Result<T>,
    ) -> Self {
        self.custom = Some(Custom::new(print, parse));
        self
    }

    /// The same for an enum as a kind, or the directive that its format hands the value to.
    #[must_use]
    pub const unsafe fn wrapped<'c, T>(
        mut self,
        print: fn(&T, &mut Printer<'_>),
        parse: fn(&mut Parser<'c>) -> Result<T>,
    ) -> Self {
        self.wrapped = Some(Custom::new(print, parse));
        self
    }

    /// The text of the members that are [`hooked`](Member::hooked).
    #[must_use]
    pub const unsafe fn hooks<T>(mut self, print: fn(&T, &mut Printer<'_>, usize), parse: ParseHook<'_>) -> Self {
        // SAFETY: as in `variants`.
        self.hooks = Some(unsafe { Hooks { print: erase(print), parse: erase(parse) } });
        self
    }

    /// Runs before the body is parsed.
    #[must_use]
    pub const unsafe fn start<'c>(mut self, start: fn(&mut Parser<'c>, &mut Draft<'_, 'c>) -> Result<()>) -> Self {
        // SAFETY: only lifetimes change.
        self.start = Some(unsafe { erase(start) });
        self
    }

    /// `verify = ...`
    #[must_use]
    pub const unsafe fn verifier<'c, T>(mut self, verify: fn(&T, &'c Context) -> Result<()>) -> Self {
        // SAFETY: as in `variants`.
        self.verify = Some(unsafe { erase(verify) });
        self
    }

    /// `normalize = ...`
    #[must_use]
    pub const unsafe fn normalizer<'c, T>(mut self, normalize: fn(&mut T, &'c Scratch<'c>)) -> Self {
        // SAFETY: as in `variants`.
        self.normalize = Some(unsafe { erase(normalize) });
        self
    }
}

impl Schema {
    #[inline]
    fn members(&self, case: usize) -> &'static [Member] {
        self.cases.get(case).copied().unwrap_or_default()
    }

    /// What `read` makes of a value's fields.
    #[inline]
    unsafe fn read<R>(&self, value: Source, mut read: impl FnMut(Fields<'_>) -> R) -> R {
        let mut read = |case, lent: &[Source]| read(Fields { case, members: self.members(case), value, lent });
        let Some(variants) = &self.variants else { return read(0, &[]) };
        let mut result = None;
        // SAFETY: the module's promise.
        unsafe { (variants.lend)(value, &mut |case, lent| result = Some(read(case, lent))) };
        result.expect("a value is of one case")
    }
}

impl Custom {
    const fn new<'c, T>(print: fn(&T, &mut Printer<'_>), parse: fn(&mut Parser<'c>) -> Result<T>) -> Self {
        unsafe fn run_parse<T>(parse: Function, parser: &mut Parser<'_>, out: Place) -> Result<()> {
            // SAFETY: `new` erased this signature, and `out` has room for a `T`.
            unsafe {
                methods::put(std::mem::transmute::<Function, fn(&mut Parser<'_>) -> Result<T>>(parse)(parser), out as _)
            }
        }
        // SAFETY: a reference is passed as a pointer is, and `run_parse` casts the parser back.
        unsafe { Self { print: erase(print), parse: erase(parse), run_parse: run_parse::<T> } }
    }

    #[inline]
    unsafe fn parse(&self, parser: &mut Parser<'_>, out: Place) -> Result<()> {
        // SAFETY: the module's promise.
        unsafe { (self.run_parse)(self.parse, parser, out) }
    }
}
