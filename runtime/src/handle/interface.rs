//! Asking an erased handle for a trait.

use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::Deref;

use attrium_macros::Storable;

use super::{Attr, Handle, Ty};
use crate::reflect::private::Syntax;
use crate::storage::Node;

/// The `dyn` type of a trait that [`interface!`](crate::interface) has declared. Only that implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an interface; declare it beside the trait, with `attrium::interface!(TheTrait);`",
    label = "not an interface"
)]
pub trait Interface: 'static {
    /// The trait object for a value that borrows for `'c`.
    type Dyn<'c>: ?Sized + 'c;

    #[doc(hidden)]
    const NAME: &'static str;
}

/// Makes a trait available at run time to code that holds an erased handle.
///
/// The kind's own struct implements the trait, and lists it under `implements`. A trait that
/// returns handles takes one lifetime, and is named with `'static`: `dyn Shaped<'static>`.
///
/// ```
/// use attrium::prelude::*;
/// # attrium::dialect! { pub Demo = "demo" { attributes: [Tile] } }
///
/// pub trait Area {
///     fn area(&self) -> u32;
/// }
/// attrium::interface!(Area);
///
/// #[derive(Attribute)]
/// #[attr(mnemonic = "tile", implements(Area))]
/// pub struct Tile { rows: u32, columns: u32 }
///
/// impl Area for Tile {
///     fn area(&self) -> u32 {
///         self.rows * self.columns
///     }
/// }
///
/// # fn main() {
/// let ctx = Context::new();
/// let attr: Attr<'_> = TileAttr::get(&ctx, 4, 8).into();
/// assert_eq!(attr.interface::<dyn Area>().map(Area::area), Some(32));
/// assert!(UnitAttr::get(&ctx).interface::<dyn Area>().is_none());
/// # }
/// ```
#[macro_export]
macro_rules! interface {
    ($name:ident) => {
        impl $crate::Interface for dyn $name {
            type Dyn<'c> = dyn $name + 'c;
            const NAME: &'static ::core::primitive::str =
                ::core::concat!("an implementation of ", ::core::stringify!($name));
        }
    };
    ($name:ident<$c:lifetime>) => {
        impl $crate::Interface for dyn $name<'static> {
            type Dyn<$c> = dyn $name<$c> + $c;
            const NAME: &'static ::core::primitive::str =
                ::core::concat!("an implementation of ", ::core::stringify!($name));
        }
    };
}

/// Views the nodes of one kind as `I`. A kind lists one, as `dyn Any`, for each of its interfaces.
pub struct Caster<I: Interface + ?Sized>(pub for<'c> fn(Node<'c>) -> Option<&'c I::Dyn<'c>>);

pub(super) fn query<I: Interface + ?Sized>(node: Node<'_>) -> Option<&I::Dyn<'_>> {
    let caster =
        node.info().casters().iter().find_map(|caster| (*caster as &dyn std::any::Any).downcast_ref::<Caster<I>>())?;
    caster.0(node)
}

/// Any attribute that implements the interface `I`. It dereferences to the trait object.
///
/// ```
/// use attrium::{DynAttr, prelude::*};
/// # attrium::dialect! { pub Demo = "demo" { attributes: [Tile, Buffer] } }
/// # pub trait Area { fn area(&self) -> u32; }
/// # attrium::interface!(Area);
/// # #[derive(Attribute)]
/// # #[attr(mnemonic = "tile", implements(Area))]
/// # pub struct Tile(u32, u32);
/// # impl Area for Tile { fn area(&self) -> u32 { self.0 * self.1 } }
///
/// #[derive(Attribute)]
/// #[attr(mnemonic = "buffer")]
/// pub struct Buffer<'c> {
///     shape: DynAttr<'c, dyn Area>,
/// }
///
/// # fn main() -> attrium::Result<()> {
/// let ctx = Context::new();
/// ctx.load::<Demo>();
/// let buffer: BufferAttr<'_> = ctx.parse_attr("#demo.buffer<shape = #demo.tile<4, 8>>")?.cast()?;
/// assert_eq!(buffer.shape().area(), 32);
/// assert!(ctx.parse_attr("#demo.buffer<shape = unit>").is_err());
/// # Ok(())
/// # }
/// ```
#[derive(Storable)]
pub struct DynAttr<'c, I: ?Sized>(Node<'c>, PhantomData<fn(&I)>);

/// Any type that implements the interface `I`: the twin of [`DynAttr`].
///
/// ```
/// use attrium::{DynTy, prelude::*};
///
/// pub trait Aligned {}
/// attrium::interface!(Aligned);
///
/// let ctx = Context::new();
/// assert!(!NoneType::get(&ctx).isa::<DynTy<'_, dyn Aligned>>());
/// ```
#[derive(Storable)]
pub struct DynTy<'c, I: ?Sized>(Node<'c>, PhantomData<fn(&I)>);

macro_rules! interface_handle {
    ($name:ident, $erased:ident) => {
        impl<'c, I: Interface + ?Sized> Handle<'c> for $name<'c, I> {
            type Erased = $erased<'c>;
            type In<'x> = $name<'x, I>;
            const NAME: &'static str = I::NAME;
            const SYNTAX: Syntax = <$erased<'c>>::SYNTAX;

            fn node(self) -> Node<'c> {
                self.0
            }

            fn from_node(node: Node<'c>) -> Option<Self> {
                $erased::from_node(node).and(query::<I>(node)).map(|_| Self(node, PhantomData))
            }
        }

        impl<'c, I: Interface + ?Sized> Deref for $name<'c, I> {
            type Target = I::Dyn<'c>;

            fn deref(&self) -> &Self::Target {
                query::<I>(self.0).expect("the cast found this interface")
            }
        }

        impl<I: Interface + ?Sized> Clone for $name<'_, I> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<I: Interface + ?Sized> Copy for $name<'_, I> {}

        impl<I: Interface + ?Sized> PartialEq for $name<'_, I> {
            fn eq(&self, other: &Self) -> bool {
                self.0 == other.0
            }
        }

        impl<I: Interface + ?Sized> Eq for $name<'_, I> {}

        impl<I: Interface + ?Sized> Hash for $name<'_, I> {
            fn hash<H: Hasher>(&self, state: &mut H) {
                self.0.hash(state);
            }
        }

        crate::__handle_conversions!(['c, I: Interface + ?Sized] 'c, $name<'c, I>, $erased<'c>);
    };
}

interface_handle!(DynAttr, Attr);
interface_handle!(DynTy, Ty);
