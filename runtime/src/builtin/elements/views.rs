//! Views of elements attributes, by their storage and their element type.

use super::encoding::{Encoding, Form, Scalar};
use super::{DenseElementsAttr, DenseResourceElementsAttr, SparseElementsAttr};
use crate::builtin::ShapedType;
use crate::format::{Start, Syntax};
use crate::{__view, Attr, Handle, view};

fn form(dense: DenseElementsAttr<'_>) -> Form {
    Encoding::of(dense.element_type()).form
}

view! {
    /// Dense elements that all have one value.
    ///
    /// ```
    /// use attrium::{builtin::SplatElementsAttr, prelude::*};
    ///
    /// let ctx = Context::new();
    /// let sevens: SplatElementsAttr = ctx.parse_attr("dense<[7, 7]> : vector<2xi8>")?.cast()?;
    /// assert_eq!(sevens.value().to_string(), "7 : i8");
    /// # Ok::<(), attrium::Error>(())
    /// ```
    pub struct SplatElementsAttr(DenseElementsAttr) in Attr if |dense| dense.is_splat();
}

impl<'c> SplatElementsAttr<'c> {
    /// The value of every element.
    pub fn value(self) -> Attr<'c> {
        self.splat_value().expect("an attribute can stand for any element")
    }
}

view! {
    /// Dense elements of an integer type or `index`.
    ///
    /// ```
    /// use attrium::{builtin::DenseIntElementsAttr, prelude::*};
    ///
    /// let ctx = Context::new();
    /// let sizes: DenseIntElementsAttr = ctx.parse_attr("dense<[2, 3]> : tensor<2xindex>")?.cast()?;
    /// assert_eq!(sizes.ints().filter_map(|size| size.to_i64()).product::<i64>(), 6);
    /// # Ok::<(), attrium::Error>(())
    /// ```
    pub struct DenseIntElementsAttr(DenseElementsAttr) in Attr if |dense| matches!(form(dense), Form::Scalar(Scalar::Int { .. }));
}

view! {
    /// Dense elements of a float type.
    ///
    /// ```
    /// use attrium::{builtin::DenseFloatElementsAttr, prelude::*};
    ///
    /// let ctx = Context::new();
    /// let weights: DenseFloatElementsAttr = ctx.parse_attr("dense<[0.5, 2.0]> : tensor<2xbf16>")?.cast()?;
    /// assert_eq!(weights.floats().map(|weight| weight.to_f64()).sum::<f64>(), 2.5);
    /// # Ok::<(), attrium::Error>(())
    /// ```
    pub struct DenseFloatElementsAttr(DenseElementsAttr) in Attr if |dense| matches!(form(dense), Form::Scalar(Scalar::Float(_)));
}

view! {
    /// Dense elements of a type that is no number, whose values are strings.
    ///
    /// ```
    /// use attrium::{builtin::DenseStringElementsAttr, prelude::*};
    ///
    /// let ctx = Context::new();
    /// let names: DenseStringElementsAttr = ctx.parse_attr(r#"dense<["a", "b"]> : tensor<2xvector<1xi8>>"#)?.cast()?;
    /// assert_eq!(names.strings().collect::<Vec<_>>(), ["a", "b"]);
    /// # Ok::<(), attrium::Error>(())
    /// ```
    pub struct DenseStringElementsAttr(DenseElementsAttr) in Attr if |dense| form(dense) == Form::String;
}

macro_rules! typed_views {
    ($($view:ident::$method:ident -> $element:ty;)*) => {$(
        impl<'c> $view<'c> {
            /// The elements in row-major order.
            pub fn $method(self) -> super::Values<'c, $element> {
                self.values().expect("the view checked the element type")
            }
        }
    )*};
}

typed_views! {
    DenseIntElementsAttr::ints -> crate::num::Int;
    DenseFloatElementsAttr::floats -> crate::num::Float;
    DenseStringElementsAttr::strings -> &'c crate::BStr;
}

macro_rules! widen_to_dense {
    ($($view:ident),*) => {$(
        impl<'c> From<$view<'c>> for DenseElementsAttr<'c> {
            fn from(view: $view<'c>) -> Self {
                view.0
            }
        }
    )*};
}

widen_to_dense!(SplatElementsAttr, DenseIntElementsAttr, DenseFloatElementsAttr, DenseStringElementsAttr);

__view! {
    /// Dense, sparse or resource elements.
    ///
    /// ```
    /// use attrium::{builtin::ElementsAttr, prelude::*};
    ///
    /// let ctx = Context::new();
    /// let zeros: ElementsAttr = ctx.parse_attr("sparse<> : tensor<8xf32>")?.cast()?;
    /// assert_eq!(zeros.ty().element_type().to_string(), "f32");
    /// # Ok::<(), attrium::Error>(())
    /// ```
    pub struct ElementsAttr<'c>(Attr) in Attr if |attr| {
        attr.isa::<DenseElementsAttr<'_>>() || attr.isa::<SparseElementsAttr<'_>>() || attr.isa::<DenseResourceElementsAttr<'_>>()
    };
    const SYNTAX: Syntax =
        Syntax::leaf(&[Start::Literal("dense"), Start::Literal("sparse"), Start::Literal("dense_resource"), Start::Literal("#")]);
}

impl<'c> ElementsAttr<'c> {
    /// The type of the whole.
    pub fn ty(self) -> ShapedType<'c> {
        self.0.ty().and_then(Handle::dyn_cast).expect("all three kinds have a shaped type")
    }
}
