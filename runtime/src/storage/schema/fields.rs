//! Reading the fields of a value of any kind, and building a value from fields.

use std::any::TypeId;
use std::fmt;
use std::marker::PhantomData;

use super::methods::type_id;
use super::{Draft, Source};
use crate::handle::cast_node;
use crate::reflect::{FieldInfo, KindInfo};
use crate::storage::Node;
use crate::storage::arena::InlineArena;
use crate::{Context, Erased, Error, Handle, Parameter, Result, ensure};

/// The value of one field, of whatever type, borrowed for `'v` from a context that lives for `'c`.
///
/// ```
/// use attrium::prelude::*;
/// use attrium::reflect::FieldValue;
///
/// attrium::dialect! { pub Demo = "demo" { attributes: [Tile] } }
///
/// #[derive(Attribute)]
/// #[attr(mnemonic = "tile")]
/// pub struct Tile<'c> { rows: u32, name: &'c str }
///
/// fn main() -> attrium::Result<()> {
///     let ctx = Context::new();
///     let tile: Attr<'_> = TileAttr::get(&ctx, 8, "a").into();
///
///     let mut fields = FieldValue::all_of(tile);
///     assert_eq!(fields[0].get::<u32>(), Some(&8));
///     fields[0] = FieldValue::new(&16_u32);
///     let wider: Attr<'_> = tile.kind().build(&ctx, &fields)?;
///     assert_eq!(wider.to_string(), r#"#demo.tile<rows = 16, name = "a">"#);
///     Ok(())
/// }
/// ```
#[derive(Clone, Copy)]
pub struct FieldValue<'v, 'c> {
    value: Source,
    /// That of the type with `'static` in place of `'c`.
    type_id: TypeId,
    borrow: PhantomData<&'v &'c ()>,
}

impl<'v, 'c> FieldValue<'v, 'c> {
    /// A value for [`KindInfo::build`].
    pub fn new<T: Parameter<'c, In<'c> = T>>(value: &'v T) -> Self {
        Self { value: std::ptr::from_ref(value).cast(), type_id: type_id::<T>(), borrow: PhantomData }
    }

    /// The value, if the field's type is `T`.
    pub fn get<T: Parameter<'c, In<'c> = T>>(self) -> Option<&'v T> {
        // SAFETY: the types differ at most in the context's lifetime, in which both are covariant.
        (self.type_id == type_id::<T>()).then(|| unsafe { &*self.value.cast() })
    }
}

impl<'c> FieldValue<'c, 'c> {
    /// The fields of a value, in the order of [`KindInfo::fields`].
    pub fn all_of(handle: impl Handle<'c>) -> Vec<Self> {
        Self::of_node(handle.node())
    }

    fn of_node(node: Node<'c>) -> Vec<Self> {
        let lend = |value, type_id| Self { value, type_id, borrow: PhantomData };
        match node.schema().as_field {
            Some(type_id) => vec![lend(node.value(), type_id)],
            // SAFETY: a node holds a value of its kind, which stays in place for `'c`.
            None => unsafe {
                node.schema().read(node.value(), |fields| {
                    fields.iter().map(|(member, field)| lend(field, member.methods.type_id)).collect()
                })
            },
        }
    }
}

impl fmt::Debug for FieldValue<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FieldValue").finish_non_exhaustive()
    }
}

impl KindInfo {
    /// The value of this kind that has these fields, one for each of [`fields`](Self::fields).
    /// It is an [`Attr`](crate::Attr) or a [`Ty`](crate::Ty). See [`FieldValue`] for an example.
    ///
    /// # Errors
    ///
    /// If a field is missing or of another type, holds a handle of another context, or the verifier
    /// refuses the value. A builtin is refused too: only its constructors keep its fields consistent.
    pub fn build<'a, 'c: 'a, E: Erased<'c>>(
        &'static self,
        context: &'c Context,
        fields: &[FieldValue<'_, 'a>],
    ) -> Result<E> {
        let (schema, infos, name) = (self.schema(), self.fields(), self.name());
        ensure!(
            !self.is_bare(),
            "a builtin cannot be built from its fields; call a constructor of `{}`",
            self.handle_name()
        );
        ensure!(fields.len() == infos.len(), "`{name}` has {} fields, and {} were given", infos.len(), fields.len());
        let check = |index: usize, type_id| match fields[index].type_id == type_id {
            true => Ok(fields[index].value),
            false => Err(wrong_type(&infos[index])),
        };
        // SAFETY: each field is copied as the type that it has been checked to have, and all are.
        let node = unsafe {
            self.make(context, |out| {
                if let Some(type_id) = schema.as_field {
                    return check(0, type_id).map(|value| schema.copy(value, out));
                }
                let memory = InlineArena::new();
                let mut draft = Draft::new(schema, 0, &memory, out);
                for (index, member) in schema.members(0).iter().enumerate() {
                    let methods = member.methods;
                    draft
                        .fill(index, |place| check(index, methods.type_id).map(|value| (methods.copy)(value, place)))?;
                }
                draft.finish(schema, 0);
                Ok(())
            })
        };
        cast_node(node?)
    }
}

fn wrong_type(field: &FieldInfo) -> Error {
    Error::new(format_args!("expected `{}` for the field `{}`", field.type_name(), field.name()))
}
