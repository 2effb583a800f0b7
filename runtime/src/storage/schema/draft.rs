//! Values and fields of an erased type that live on the stack for a while.

use std::alloc::Layout;
use std::marker::PhantomData;
use std::ptr;

use super::{Member, Place, Schema, Source};
use crate::storage::arena::InlineArena;
use crate::{Context, Result};

/// The fields of one case, as they are gathered. It drops those that are not built into a value.
pub struct Draft<'d, 'c> {
    members: &'static [Member],
    /// Each is null, or points to an initialised field.
    places: &'d mut [Place],
    memory: &'d InlineArena,
    /// The room for the whole value.
    out: Place,
    /// The fields of a struct are written where they belong. Those of an enum wait in `memory`.
    is_in_place: bool,
    context: PhantomData<fn(&'c ()) -> &'c ()>,
}

impl<'d, 'c> Draft<'d, 'c> {
    /// # Safety
    ///
    /// `out` has room for a value of the schema's type for as long as the draft lives.
    #[inline]
    pub(super) unsafe fn new(schema: &Schema, case: usize, memory: &'d InlineArena, out: Place) -> Self {
        let members = schema.members(case);
        let layout = Layout::array::<Place>(members.len()).expect("a pointer is smaller than a member");
        let start = memory.allocate(layout).cast::<Place>().as_ptr();
        // SAFETY: the block is fresh, has room for the pointers, and lives as long as `memory`.
        let places = unsafe {
            start.write_bytes(0, members.len());
            std::slice::from_raw_parts_mut(start, members.len())
        };
        Self { members, places, memory, out, is_in_place: schema.variants.is_none(), context: PhantomData }
    }

    /// Empties a field, and returns the room for its next value.
    #[inline]
    fn vacate(&mut self, index: usize) -> Place {
        let Member { methods, offset, .. } = &self.members[index];
        let old = std::mem::replace(&mut self.places[index], ptr::null_mut());
        if !old.is_null()
            && let Some(drop) = methods.drop
        {
            // SAFETY: it was initialised, and nothing points to it any more.
            unsafe { drop(old) };
        }
        match self.is_in_place {
            true => self.out.wrapping_byte_add(*offset),
            false => self.memory.allocate(methods.layout).as_ptr().cast(),
        }
    }

    /// Gives a field the value that `write` makes.
    ///
    /// # Safety
    ///
    /// Unless it fails, `write` initialises its place with a value of the field's type.
    #[inline]
    pub(super) unsafe fn fill(&mut self, index: usize, write: impl FnOnce(Place) -> Result<()>) -> Result<()> {
        let place = self.vacate(index);
        write(place).map(|()| self.places[index] = place)
    }

    /// Gives a field its default, unless it has a value. Returns whether it has one now.
    #[inline]
    pub fn complete(&mut self, index: usize, context: &'c Context) -> bool {
        if self.places[index].is_null() {
            let place = self.vacate(index);
            // SAFETY: the place was made for this member.
            if !unsafe { self.members[index].make_default(context, place) } {
                return false;
            }
            self.places[index] = place;
        }
        true
    }

    /// Makes the value in the room that `new` was given.
    ///
    /// # Safety
    ///
    /// The arguments are those of `new`, and every field has a value.
    #[inline]
    pub(super) unsafe fn finish(mut self, schema: &Schema, case: usize) {
        if let Some(variants) = &schema.variants {
            let out = self.out;
            // SAFETY: the caller's promise.
            unsafe { (variants.build)(case, &mut self, out) };
        }
        std::mem::forget(self);
    }

    /// Gives a field a value.
    ///
    /// # Safety
    ///
    /// The field is a `T`.
    pub unsafe fn set<T>(&mut self, index: usize, value: T) {
        // SAFETY: the caller's promise.
        _ = unsafe { self.fill(index, |place| super::methods::put(Ok(value), place.cast())) };
    }

    /// A field, if it has a value.
    ///
    /// # Safety
    ///
    /// The field is a `T`.
    pub unsafe fn get<T>(&self, index: usize) -> Option<&T> {
        // SAFETY: the caller's promise.
        unsafe { self.places[index].cast::<T>().as_ref() }
    }

    /// Moves a field out.
    ///
    /// # Safety
    ///
    /// The field is a `T`, and has a value.
    #[inline]
    pub unsafe fn take<T>(&mut self, index: usize) -> T {
        // SAFETY: the caller's promise. The place is null from here on, so it is not dropped.
        unsafe { (std::mem::replace(&mut self.places[index], ptr::null_mut()) as *mut T).read() }
    }
}

impl Drop for Draft<'_, '_> {
    #[inline]
    fn drop(&mut self) {
        for (member, place) in self.members.iter().zip(&*self.places) {
            if !place.is_null()
                && let Some(drop) = member.methods.drop
            {
                // SAFETY: a place that is not null holds a field that has not been moved out.
                unsafe { drop(*place) };
            }
        }
    }
}

/// Owns a value of a schema's type.
pub(in crate::storage) struct Temporary<'t> {
    schema: &'t Schema,
    place: Place,
}

impl<'t> Temporary<'t> {
    /// # Safety
    ///
    /// Unless it fails, `write` initialises its place with a value of the schema's type.
    #[inline]
    pub(in crate::storage) unsafe fn new(
        schema: &'t Schema,
        memory: &'t InlineArena,
        write: impl FnOnce(Place) -> Result<()>,
    ) -> Result<Self> {
        let place = memory.allocate(schema.layout).as_ptr().cast();
        write(place).map(|()| Self { schema, place })
    }

    #[inline]
    pub(in crate::storage) fn source(&self) -> Source {
        self.place
    }

    #[inline]
    pub(super) fn place(&mut self) -> Place {
        self.place
    }

    /// # Safety
    ///
    /// `out` has room for the value.
    #[inline]
    pub(in crate::storage) unsafe fn move_to(self, out: Place) {
        // SAFETY: the caller's promise. The original is forgotten.
        unsafe { out.cast::<u8>().copy_from_nonoverlapping(self.place.cast(), self.schema.layout.size()) };
        std::mem::forget(self);
    }
}

impl Drop for Temporary<'_> {
    #[inline]
    fn drop(&mut self) {
        if let Some(drop) = self.schema.drop {
            // SAFETY: `new` initialised it, and it has not been moved.
            unsafe { drop(self.place) };
        }
    }
}
