//! The binary encodings of the builtin dialect. What has none, such as an affine map, is text.

mod attrs;
mod types;

pub(crate) use attrs::FILE_POINT;

use attrium::encoding::{Decoder, Encoder, Encoding};
use attrium::{Attr, Result, Ty};

pub(crate) struct BuiltinEncoding;

impl Encoding for BuiltinEncoding {
    fn write_attr<'c>(&self, attr: Attr<'c>, encoder: &mut dyn Encoder<'c>) -> Option<()> {
        attrs::write(attr, encoder)
    }

    fn write_type<'c>(&self, ty: Ty<'c>, encoder: &mut dyn Encoder<'c>) -> Option<()> {
        types::write(ty, encoder)
    }

    fn read_attr<'c>(&self, decoder: &mut dyn Decoder<'_, 'c>) -> Result<Attr<'c>> {
        attrs::read(decoder)
    }

    fn read_type<'c>(&self, decoder: &mut dyn Decoder<'_, 'c>) -> Result<Ty<'c>> {
        types::read(decoder)
    }
}
