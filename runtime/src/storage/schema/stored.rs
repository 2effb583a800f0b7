//! Hashing, comparing, copying and walking a value, field by field.

use super::{Draft, Member, Place, Schema, Source, Temporary};
use crate::reflect::private::Shape;
use crate::storage::arena::InlineArena;
use crate::storage::{Adopt, KeyHasher, Node, Scratch};
use crate::{Context, Result};

impl Schema {
    pub(in crate::storage) fn case_count(&self) -> usize {
        self.grammar.cases.len()
    }

    /// Agrees with what the derive's constructors feed the hasher.
    #[inline]
    pub(in crate::storage) unsafe fn hash(&self, value: Source, hasher: &mut KeyHasher) {
        // SAFETY: the module's promise, and each field is of its member's type.
        unsafe {
            if let Some(methods) = self.specialized {
                return (methods.hash)(value, hasher);
            }
            self.read(value, |fields| {
                if matches!(self.grammar.shape, Shape::Enum) {
                    hasher.add(&(fields.case as u32));
                }
                fields.iter().for_each(|(member, field)| (member.methods.hash)(field, hasher));
            });
        }
    }

    #[inline]
    pub(in crate::storage) unsafe fn same(&self, left: Source, right: Source) -> bool {
        // SAFETY: the module's promise, and the fields of one case have the same types.
        unsafe {
            if let Some(methods) = self.specialized {
                return (methods.same)(left, right);
            }
            self.read(left, |left| {
                self.read(right, |right| {
                    let mut fields = left.iter().zip(right.iter());
                    left.case == right.case
                        && fields.all(|((member, left), (_, right))| (member.methods.same)(left, right))
                })
            })
        }
    }

    #[inline]
    pub(in crate::storage) unsafe fn children<'c>(&self, value: Source, visit: &mut dyn FnMut(Node<'c>)) {
        // SAFETY: the module's promise, and each field is of its member's type.
        unsafe {
            if let Some(methods) = self.specialized {
                return (methods.children)(value, visit);
            }
            self.read(value, |fields| {
                fields.iter().for_each(|(member, field)| (member.methods.children)(field, visit))
            });
        }
    }

    pub(super) unsafe fn copy(&self, value: Source, out: Place) {
        // SAFETY: the module's promise, and `copy` writes a field of its member's type.
        unsafe {
            if let Some(methods) = self.specialized {
                return (methods.copy)(value, out);
            }
            let copied = self.map(value, out, |member, field, place| {
                (member.methods.copy)(field, place);
                Ok(())
            });
            copied.expect("no field fails");
        }
    }

    #[inline]
    pub(in crate::storage) unsafe fn adopt(&self, value: Source, adopt: &Adopt<'_>, out: Place) -> Result<()> {
        // SAFETY: the module's promise, and `Member` has proved that `adopt` keeps a field's type.
        unsafe {
            match self.specialized {
                Some(methods) => (methods.adopt)(methods, value, adopt, out),
                None => self.map(value, out, |member, field, place| {
                    (member.methods.adopt)(member.methods, field, adopt, place)
                }),
            }
        }
    }

    /// Builds a value of the same case, whose fields `convert` writes in order.
    unsafe fn map(
        &self,
        value: Source,
        out: Place,
        convert: impl Fn(&Member, Source, Place) -> Result<()>,
    ) -> Result<()> {
        // SAFETY: the module's promise. Every field is filled before the value is built.
        unsafe {
            self.read(value, |fields| {
                let memory = InlineArena::new();
                let mut draft = Draft::new(self, fields.case, &memory, out);
                for (index, (member, field)) in fields.iter().enumerate() {
                    draft.fill(index, |place| convert(member, field, place))?;
                }
                draft.finish(self, fields.case);
                Ok(())
            })
        }
    }

    /// The form in which a value is uniqued, if that is another value.
    #[inline]
    pub(in crate::storage) unsafe fn normal_form<'s>(
        &'s self,
        value: Source,
        scratch: &'s Scratch<'s>,
    ) -> Option<Temporary<'s>> {
        let normalize = self.normalize?;
        // SAFETY: the module's promise. The copy does not outlive the scratch that it may borrow.
        unsafe {
            let copy = Temporary::new(self, scratch.arena(), |place| {
                self.copy(value, place);
                Ok(())
            });
            let mut copy = copy.ok()?;
            normalize(copy.place(), scratch);
            (!self.same(copy.source(), value)).then_some(copy)
        }
    }

    /// Runs the author's verifier.
    #[inline]
    pub(in crate::storage) unsafe fn verify(&self, value: Source, context: &Context) -> Result<()> {
        // SAFETY: the module's promise.
        self.verify.map_or(Ok(()), |verify| unsafe { verify(value, context) })
    }
}
