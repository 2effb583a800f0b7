//! Element data on its way into a context, and the field that stores it.

use std::sync::Arc;

use super::element::check_fit;
use super::encoding::{Encoding, Form};
use super::{Element, large};
use crate::Result;
use crate::asm::{Parser, Printer};
use crate::format::Syntax;
use crate::param::{ByValue, Component};
use crate::sample::Sampler;
use crate::storage::{Adopt, KeyHasher};

/// Elements being collected. A bit still takes a whole byte here.
pub(super) struct Buffer<'c> {
    pub(super) encoding: Encoding<'c>,
    pub(super) bytes: Vec<u8>,
    /// Where each element ends, if they are strings.
    pub(super) ends: Vec<usize>,
    pub(super) len: usize,
}

impl<'c> Buffer<'c> {
    pub(super) fn new(encoding: Encoding<'c>) -> Self {
        Self { encoding, bytes: Vec::new(), ends: Vec::new(), len: 0 }
    }

    pub(super) fn collect<T: Element<'c>>(
        encoding: Encoding<'c>,
        values: impl IntoIterator<Item = impl std::borrow::Borrow<T>>,
    ) -> Result<Self> {
        check_fit::<T>(encoding)?;
        let mut buffer = Self::new(encoding);
        for value in values {
            value.borrow().write(encoding, &mut buffer.bytes)?;
            buffer.end_element();
        }
        Ok(buffer)
    }

    /// Counts the bytes that were just appended as one element.
    #[inline]
    pub(super) fn end_element(&mut self) {
        self.len += 1;
        if matches!(self.encoding.form, Form::String) {
            self.ends.push(self.bytes.len());
        }
    }
}

/// Bytes that are stored aligned for any number that they could be an array of.
#[derive(Clone, Copy, Debug, attrium_macros::Storable)]
pub struct Aligned<'c> {
    pub(super) bytes: &'c [u8],
    /// The buffer that holds just `bytes`, if the context may keep that in place of a copy.
    owner: Option<&'c Arc<Vec<u8>>>,
}

impl<'c> Aligned<'c> {
    #[inline]
    pub(super) fn new(bytes: &'c [u8]) -> Self {
        Self { bytes, owner: None }
    }

    /// Runs `store` on a buffer that is no longer needed, so that a large one is not copied.
    #[inline]
    pub(super) fn donate<R>(mut buffer: Vec<u8>, store: impl FnOnce(Aligned<'_>) -> R) -> R {
        if buffer.len() < large::SIZE {
            return store(Aligned::new(&buffer));
        }
        buffer.shrink_to_fit();
        let buffer = Arc::new(buffer);
        store(Aligned { bytes: &buffer, owner: Some(&buffer) })
    }
}

impl<'c> Component<'c> for Aligned<'c> {
    type In<'x> = Aligned<'x>;
    const SYNTAX: Syntax = <&crate::BStr>::SYNTAX;

    #[inline]
    fn hash_key(&self, hasher: &mut KeyHasher) {
        hasher.bytes(self.bytes);
    }

    #[inline]
    fn same(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }

    fn copy(&self) -> Self {
        *self
    }

    fn adopt<'x>(&self, adopt: &Adopt<'x>) -> Result<Aligned<'x>> {
        let align = 1 << (self.bytes.len() | align_of::<u128>()).trailing_zeros();
        Ok(Aligned::new(large::adopt(adopt, self.bytes, self.owner, align)))
    }

    fn print(&self, printer: &mut Printer<'_>) {
        printer.string(self.bytes);
    }

    fn parse(parser: &mut Parser<'c>) -> Result<Self> {
        parser.string().map(|bytes| Self::new(bytes))
    }

    fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
        <&crate::BStr>::sample(sampler).map(|bytes| Self::new(bytes))
    }
}

impl<'c> ByValue<'c> for Aligned<'c> {}
