//! Asking an operation for a trait.

use std::any::{Any, TypeId};
use std::sync::{PoisonError, RwLock};

use super::OpDefinition;
use crate::Context;
use crate::ir::Op;

/// The `dyn` type of a trait that [`op_interface!`](crate::op_interface) has declared.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an interface; declare it beside the trait, with `attrium::op_interface!(TheTrait);`",
    label = "not an interface of operations"
)]
pub trait OpInterface: 'static {
    /// The trait object for an operation of a module that is borrowed for `'m`.
    type Dyn<'m, 'c>: ?Sized;
}

/// Makes a trait available at run time to code that holds any [`Op`](crate::ir::Op).
///
/// The trait takes the lifetimes `'m` and `'c`. An operation's view implements it, and the operation lists
/// it under `implements`. For an operation of another crate, see [`Context::attach_interface`].
///
/// ```
/// use attrium::ir::{Module, Value};
/// use attrium::prelude::*;
///
/// pub trait Alias<'m, 'c> {
///     fn source(&self) -> Value<'m, 'c>;
/// }
/// attrium::op_interface!(Alias);
///
/// attrium::dialect! { pub Demo = "demo" { ops: [View] } }
///
/// #[derive(Op)]
/// #[op(mnemonic = "view", format = "$base attr-dict `:` type($base)", implements(Alias))]
/// pub struct View<'c> {
///     #[op(operand)]
///     base: Ty<'c>,
/// }
///
/// impl<'m, 'c> Alias<'m, 'c> for ViewOp<'m, 'c> {
///     fn source(&self) -> Value<'m, 'c> {
///         self.base()
///     }
/// }
///
/// # fn main() -> attrium::Result<()> {
/// let ctx = Context::new();
/// ctx.load::<Demo>();
/// let module = Module::parse(&ctx, "%0 = unrealized_conversion_cast to i8  demo.view %0 : i8")?;
/// let alias = module.body().last().unwrap().interface::<dyn Alias>().unwrap();
/// assert_eq!(alias.source().ty(), ctx.i8_type());
/// # Ok(())
/// # }
/// ```
#[macro_export]
macro_rules! op_interface {
    ($name:ident) => {
        impl $crate::ir::OpInterface for dyn $name<'static, 'static> {
            type Dyn<'m, 'c> = dyn $name<'m, 'c> + 'm;
        }
    };
}

type Cast<I> = for<'m, 'c> fn(Op<'m, 'c>) -> Option<Box<<I as OpInterface>::Dyn<'m, 'c>>>;

/// Views the operations of one kind as `I`. A definition lists one, as `dyn Any`, for each of its interfaces.
pub struct OpCaster<I: OpInterface + ?Sized>(pub Cast<I>);

/// The casters that a context has been given, by interface and name of operation.
#[derive(Default)]
struct Attached(RwLock<ahash::HashMap<(TypeId, &'static str), AnyCaster>>);

type AnyCaster = Box<dyn Any + Send + Sync>;

impl Context {
    /// Gives an interface to a kind of operation that does not list it, such as one of another crate.
    ///
    /// ```
    /// use attrium::ir::{Module, ops};
    ///
    /// trait Size<'m, 'c> {
    ///     fn size(&self) -> usize;
    /// }
    /// attrium::op_interface!(Size);
    ///
    /// impl<'m, 'c> Size<'m, 'c> for ops::ModuleOp<'m, 'c> {
    ///     fn size(&self) -> usize {
    ///         self.walk().count()
    ///     }
    /// }
    ///
    /// let ctx = attrium::Context::new();
    /// ctx.attach_interface::<dyn Size>(&ops::MODULE, |op| Some(Box::new(op.dyn_cast::<ops::ModuleOp>()?)));
    /// assert_eq!(Module::new(&ctx).root().interface::<dyn Size>().unwrap().size(), 1);
    /// ```
    pub fn attach_interface<I: OpInterface + ?Sized>(&self, definition: &OpDefinition, cast: Cast<I>) {
        let mut attached = self.extension::<Attached>().0.write().unwrap_or_else(PoisonError::into_inner);
        attached.insert((TypeId::of::<I>(), definition.name()), Box::new(OpCaster::<I>(cast)));
    }
}

impl<'m, 'c> Op<'m, 'c> {
    /// The operation as a trait object, if its kind has that interface and it is well formed.
    /// See [`op_interface!`](crate::op_interface).
    pub fn interface<I: OpInterface + ?Sized>(self) -> Option<Box<I::Dyn<'m, 'c>>> {
        let definition = self.definition()?;
        let cast_of = |caster: &dyn Any| caster.downcast_ref::<OpCaster<I>>().map(|caster| caster.0);
        let cast = definition.interfaces.iter().find_map(|caster| cast_of(*caster)).or_else(|| {
            let attached = self.context().extension::<Attached>().0.read().unwrap_or_else(PoisonError::into_inner);
            cast_of(&**attached.get(&(TypeId::of::<I>(), definition.name()))?)
        });
        cast?(self)
    }
}
