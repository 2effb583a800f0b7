//! The description of a derived struct or enum, as it is kept in a `static`.

use attrium_grammar::kind;
pub use attrium_grammar::kind::{FlagStyle, Typing};

/// A derived type.
pub type Grammar = kind::Grammar<'static>;
/// How the cases of a derived type combine.
pub type Shape = kind::Shape<'static>;
/// How a case is written.
pub type Format = kind::Format<'static>;

/// One case of an enum or bit set.
///
/// ```
/// use attrium::prelude::*;
/// # attrium::dialect! { pub Demo = "demo" { attributes: [Axis] } }
///
/// #[derive(Attribute, Clone, Copy)]
/// #[attr(mnemonic = "axis", rename_all = "lowercase")]
/// pub enum Axis { X = 1, Y = 2 }
///
/// # fn main() {
/// let y = &Demo::INFO.attributes()[0].cases()[1];
/// assert_eq!((y.name(), y.keyword(), y.number()), ("Y", "y", 2));
/// # }
/// ```
pub type CaseInfo = kind::CaseInfo<'static>;

/// One field of a kind or of a case. See the [module](super) for an example.
pub type FieldInfo = kind::FieldInfo<'static>;

/// One step of a format.
pub type Element = kind::Element<'static>;
/// A token that a value's text may open with.
pub type Start = kind::Start<'static>;
/// How the values of a field's type are written.
pub type Syntax = kind::Syntax<'static>;
