//! The handles that the derives define.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::mem::transmute_copy;

use super::{Interned, Kind, Node, Schema, Storable};
use crate::Erased;
use crate::reflect::KindInfo;

/// The handle of one kind. `Handle` and its conversions follow from this, so that a derive need not
/// spell them out.
///
/// # Safety
///
/// `Self` is `repr(transparent)`, and its one field is an `Interned<'c, Self::Kind>`.
pub unsafe trait Uniqued<'c>: Copy + Eq + Hash + Display + Debug + Send + Sync + 'c {
    /// The kind.
    type Kind: Kind;
    /// `Attr` or `Ty`.
    type Erased: Erased<'c>;
    /// The same handle, borrowing for `'x`.
    type In<'x>: Uniqued<'x>;

    /// The name of `Self`. A constant cannot read it from the kind's description.
    const TYPE_NAME: &'static str;
    /// What the kind's description points to. It is here because this impl is generic over `'c`.
    const SCHEMA: &'static Schema;
}

// SAFETY: it is a transparent wrapper of a node of its kind.
#[diagnostic::do_not_recommend]
unsafe impl<'c, H: Uniqued<'c>> Storable for H {
    const KIND: Option<&'static KindInfo> = Some(H::Kind::INFO);
}

/// What a node of the handle `H` holds, borrowing for `'a`.
pub(super) type Stored<'a, 'c, H> = <<H as Uniqued<'c>>::Kind as Kind>::Stored<'a>;

impl<'c> Node<'c> {
    /// The node of a handle.
    #[inline]
    pub(crate) fn of<H: Uniqued<'c>>(handle: H) -> Self {
        // SAFETY: by `Uniqued`, the handle is an `Interned`, which is a node.
        unsafe { transmute_copy(&handle) }
    }

    /// The node as an `H`, if it is of that kind.
    #[inline]
    pub(crate) fn handle<H: Uniqued<'c>>(self) -> Option<H> {
        // SAFETY: the kind has just been compared.
        if Interned::<H::Kind>::from_node(self).is_some() { Some(unsafe { self.assume() }) } else { None }
    }

    /// # Safety
    ///
    /// The node is of the handle's kind.
    #[inline]
    pub(super) unsafe fn assume<H: Uniqued<'c>>(self) -> H {
        // SAFETY: the caller's promise, and that of `Uniqued`.
        unsafe { transmute_copy(&self) }
    }
}
