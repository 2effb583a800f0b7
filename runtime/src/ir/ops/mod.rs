//! The operations of the `builtin` and `func` dialects.
//!
//! ```
//! use attrium::ir::{Module, ops};
//!
//! assert!(Module::new(&attrium::Context::new()).root().is(&ops::MODULE));
//! ```

mod builtin;
mod call;
mod function;
mod poison;

pub use builtin::{MODULE, UNREALIZED_CONVERSION_CAST};
pub use call::{CALL, RETURN};
pub use function::FUNC;
pub use poison::{POISON, Poison, PoisonAttr, Ub};

use super::Property;
use crate::Handle;
use crate::builtin::{ArrayAttr, DictionaryAttr, StringAttr, UnitAttr};

crate::dialect! {
    #[attr(crate = crate)]
    /// Functions, with their calls and returns. The dialect's other operations are carried as unknown ones.
    ///
    /// ```
    /// let ctx = attrium::Context::new();
    /// ctx.load::<attrium::ir::Func>();
    /// assert!(attrium::ir::Module::parse(&ctx, "func.func private @f(i32)").is_ok());
    /// ```
    pub Func = "func" {
        ops: [CALL, FUNC, RETURN],
        partial: true,
    }
}

const fn string(property: Property) -> Property {
    property.of("string attribute", |attr| attr.isa::<StringAttr<'_>>())
}

const fn dictionaries(name: &'static str) -> Property {
    Property::optional(name).of("Array of dictionary attributes", |attr| {
        attr.dyn_cast::<ArrayAttr<'_>>()
            .is_some_and(|array| array.iter().all(|element| element.isa::<DictionaryAttr<'_>>()))
    })
}

const SYM_VISIBILITY: Property = string(Property::optional("sym_visibility"));
const ARG_ATTRS: Property = dictionaries("arg_attrs");
const RES_ATTRS: Property = dictionaries("res_attrs");
const NO_INLINE: Property = Property::optional("no_inline").of("unit attribute", |attr| attr.isa::<UnitAttr<'_>>());
