//! What each named structured operation computes.

use attrium::ir::OpDefinition;
use attrium::prelude::*;

use super::ElementwiseKind;

/// The scalar expression in the body of a named operation.
#[derive(Clone, Copy)]
pub(super) enum Formula {
    /// A function of the inputs.
    Apply(ElementwiseKind),
    /// The function that the property `kind` names.
    OfKind,
    /// The input, converted.
    Convert,
    /// The output, plus the product of the inputs.
    Product,
    /// The same, after a zero point is taken from each factor.
    Quantized,
    /// A function of the output and the first input. The second gives only the window's shape.
    Pool(ElementwiseKind),
    /// A pseudorandom number between two bounds, from a seed and the position.
    Random,
}

/// Where the indexing maps of a named operation come from.
///
/// A nest is written `loops: operand | operand`, with a letter for each loop and `()` for a scalar.
/// `h+y` is a sliding window: `h` times a stride, plus `y` times a dilation.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Indexing {
    /// One loop for each dimension of the output.
    Pointwise,
    /// A nest, whose maps the operation carries as a discardable attribute.
    Fixed(&'static str),
    /// A nest that the property `indexing_maps` may replace.
    Preset(&'static str),
    /// The property `indexing_maps`.
    Given,
}

/// The formula and the indexing of a named operation, and nothing for any other.
#[rustfmt::skip]
pub(super) fn describe(definition: &OpDefinition) -> Option<(Formula, Indexing)> {
    use ElementwiseKind::*;
    use Formula::*;
    use Indexing::*;

    Some(match definition.name().strip_prefix("linalg.")? {
        "abs" => (Apply(Abs), Pointwise),
        "add" => (Apply(Add), Pointwise),
        "ceil" => (Apply(Ceil), Pointwise),
        "div" => (Apply(Div), Pointwise),
        "div_unsigned" => (Apply(DivUnsigned), Pointwise),
        "erf" => (Apply(Erf), Pointwise),
        "exp" => (Apply(Exp), Pointwise),
        "floor" => (Apply(Floor), Pointwise),
        "log" => (Apply(Log), Pointwise),
        "max" => (Apply(MaxSigned), Pointwise),
        "min" => (Apply(MinSigned), Pointwise),
        "mul" => (Apply(Mul), Pointwise),
        "negf" => (Apply(Negf), Pointwise),
        "powf" => (Apply(Powf), Pointwise),
        "reciprocal" => (Apply(Reciprocal), Pointwise),
        "round" => (Apply(Round), Pointwise),
        "rsqrt" => (Apply(Rsqrt), Pointwise),
        "select" => (Apply(Select), Pointwise),
        "sqrt" => (Apply(Sqrt), Pointwise),
        "square" => (Apply(Square), Pointwise),
        "sub" => (Apply(Sub), Pointwise),
        "tanh" => (Apply(Tanh), Pointwise),
        "copy" | "fill" => (Convert, Pointwise),
        "elementwise" => (OfKind, Given),
        "contract" => (Product, Given),

        "batch_matmul" => (Product, Preset("bmnk: b m k | b k n | b m n")),
        "batch_matvec" => (Product, Fixed("bmk: b m k | b k | b m")),
        "batch_mmt4d" => (Product, Fixed("bMNKmnk: b M K m k | b N K n k | b M N m n")),
        "batch_reduce_matmul" => (Product, Preset("bmnk: b m k | b k n | m n")),
        "batch_vecmat" => (Product, Fixed("bnk: b k | b k n | b n")),
        "dot" => (Product, Fixed("k: k | k | ()")),
        "fill_rng_2d" => (Random, Fixed("mn: () | () | () | m n")),
        "matmul" => (Product, Preset("mnk: m k | k n | m n")),
        "matvec" => (Product, Fixed("mk: m k | k | m")),
        "mmt4d" => (Product, Fixed("MNKmnk: M K m k | N K n k | M N m n")),
        "quantized_batch_matmul" => (Quantized, Fixed("bmnk: b m k | b k n | () | () | b m n")),
        "quantized_matmul" => (Quantized, Fixed("mnk: m k | k n | () | () | m n")),
        "vecmat" => (Product, Fixed("nk: k | k n | n")),

        "conv_1d" => (Product, Fixed("wx: w+x | x | w")),
        "conv_1d_ncw_fcw" => (Product, Fixed("nfwcx: n c w+x | f c x | n f w")),
        "conv_1d_nwc_wcf" => (Product, Fixed("nwfxc: n w+x c | x c f | n w f")),
        "conv_2d" => (Product, Fixed("hwyx: h+y w+x | y x | h w")),
        "conv_2d_nchw_fchw" => (Product, Fixed("nfhwcyx: n c h+y w+x | f c y x | n f h w")),
        "conv_2d_nchw_fchw_q" => (Quantized, Fixed("nfhwcyx: n c h+y w+x | f c y x | () | () | n f h w")),
        "conv_2d_ngchw_fgchw" => (Product, Fixed("ngfhwcyx: n g c h+y w+x | f g c y x | n g f h w")),
        "conv_2d_ngchw_gfchw" => (Product, Fixed("ngfhwcyx: n g c h+y w+x | g f c y x | n g f h w")),
        "conv_2d_ngchw_gfchw_q" => (Quantized, Fixed("ngfhwcyx: n g c h+y w+x | g f c y x | () | () | n g f h w")),
        "conv_2d_nhwc_fhwc" => (Product, Fixed("nhwfyxc: n h+y w+x c | f y x c | n h w f")),
        "conv_2d_nhwc_fhwc_q" => (Quantized, Fixed("nhwfyxc: n h+y w+x c | f y x c | () | () | n h w f")),
        "conv_2d_nhwc_hwcf" => (Product, Fixed("nhwfyxc: n h+y w+x c | y x c f | n h w f")),
        "conv_2d_nhwc_hwcf_q" => (Quantized, Fixed("nhwfyxc: n h+y w+x c | y x c f | () | () | n h w f")),
        "conv_2d_nhwgc_gfhwc" => (Product, Fixed("nhwgfyxc: n h+y w+x g c | g f y x c | n h w g f")),
        "conv_2d_nhwgc_gfhwc_q" => (Quantized, Fixed("nhwgfyxc: n h+y w+x g c | g f y x c | () | () | n h w g f")),
        "conv_3d" => (Product, Fixed("dhwzyx: d+z h+y w+x | z y x | d h w")),
        "conv_3d_ncdhw_fcdhw" => (Product, Fixed("nfdhwczyx: n c d+z h+y w+x | f c z y x | n f d h w")),
        "conv_3d_ndhwc_dhwcf" => (Product, Fixed("ndhwfzyxc: n d+z h+y w+x c | z y x c f | n d h w f")),
        "conv_3d_ndhwc_dhwcf_q" => (Quantized, Fixed("ndhwfzyxc: n d+z h+y w+x c | z y x c f | () | () | n d h w f")),
        "depthwise_conv_1d_ncw_cw" => (Product, Fixed("nwcx: n c w+x | c x | n c w")),
        "depthwise_conv_1d_nwc_wc" => (Product, Fixed("nwcx: n w+x c | x c | n w c")),
        "depthwise_conv_1d_nwc_wcm" => (Product, Fixed("nwcmx: n w+x c | x c m | n w c m")),
        "depthwise_conv_2d_nchw_chw" => (Product, Fixed("nhwcyx: n c h+y w+x | c y x | n c h w")),
        "depthwise_conv_2d_nhwc_hwc" => (Product, Fixed("nhwcyx: n h+y w+x c | y x c | n h w c")),
        "depthwise_conv_2d_nhwc_hwc_q" => (Quantized, Fixed("nhwcyx: n h+y w+x c | y x c | () | () | n h w c")),
        "depthwise_conv_2d_nhwc_hwcm" => (Product, Fixed("nhwcmyx: n h+y w+x c | y x c m | n h w c m")),
        "depthwise_conv_2d_nhwc_hwcm_q" => (Quantized, Fixed("nhwcmyx: n h+y w+x c | y x c m | () | () | n h w c m")),
        "depthwise_conv_3d_ncdhw_cdhw" => (Product, Fixed("ndhwzyxc: n c d+z h+y w+x | c z y x | n c d h w")),
        "depthwise_conv_3d_ndhwc_dhwc" => (Product, Fixed("ndhwzyxc: n d+z h+y w+x c | z y x c | n d h w c")),
        "depthwise_conv_3d_ndhwc_dhwcm" => (Product, Fixed("ndhwmzyxc: n d+z h+y w+x c | z y x c m | n d h w c m")),

        "pooling_nchw_max" => (Pool(MaxSigned), Fixed("nchwyx: n c h+y w+x | y x | n c h w")),
        "pooling_nchw_sum" => (Pool(Add), Fixed("nchwyx: n c h+y w+x | y x | n c h w")),
        "pooling_ncw_max" => (Pool(MaxSigned), Fixed("ncwx: n c w+x | x | n c w")),
        "pooling_ncw_sum" => (Pool(Add), Fixed("ncwx: n c w+x | x | n c w")),
        "pooling_ndhwc_max" => (Pool(MaxSigned), Fixed("ndhwczyx: n d+z h+y w+x c | z y x | n d h w c")),
        "pooling_ndhwc_min" => (Pool(MinSigned), Fixed("ndhwczyx: n d+z h+y w+x c | z y x | n d h w c")),
        "pooling_ndhwc_sum" => (Pool(Add), Fixed("ndhwczyx: n d+z h+y w+x c | z y x | n d h w c")),
        "pooling_nhwc_max" => (Pool(MaxSigned), Fixed("nhwcyx: n h+y w+x c | y x | n h w c")),
        "pooling_nhwc_max_unsigned" => (Pool(MaxUnsigned), Fixed("nhwcyx: n h+y w+x c | y x | n h w c")),
        "pooling_nhwc_min" => (Pool(MinSigned), Fixed("nhwcyx: n h+y w+x c | y x | n h w c")),
        "pooling_nhwc_min_unsigned" => (Pool(MinUnsigned), Fixed("nhwcyx: n h+y w+x c | y x | n h w c")),
        "pooling_nhwc_sum" => (Pool(Add), Fixed("nhwcyx: n h+y w+x c | y x | n h w c")),
        "pooling_nwc_max" => (Pool(MaxSigned), Fixed("nwcx: n w+x c | x | n w c")),
        "pooling_nwc_max_unsigned" => (Pool(MaxUnsigned), Fixed("nwcx: n w+x c | x | n w c")),
        "pooling_nwc_min" => (Pool(MinSigned), Fixed("nwcx: n w+x c | x | n w c")),
        "pooling_nwc_min_unsigned" => (Pool(MinUnsigned), Fixed("nwcx: n w+x c | x | n w c")),
        "pooling_nwc_sum" => (Pool(Add), Fixed("nwcx: n w+x c | x | n w c")),
        _ => return None,
    })
}

/// The properties of an operation that exists, or that is being parsed or built.
#[derive(Clone, Copy)]
pub(super) struct Properties<'a, 'c> {
    pub(super) definition: &'static OpDefinition,
    pub(super) attr: &'a dyn Fn(&str) -> Option<Attr<'c>>,
}

impl<'c> Properties<'_, 'c> {
    /// A discardable attribute of the same name does not count.
    pub(super) fn get<H: Handle<'c, Erased = Attr<'c>>>(self, name: &str) -> Option<H> {
        self.definition.property_list().iter().find(|property| property.name() == name)?;
        (self.attr)(name)?.dyn_cast()
    }
}
