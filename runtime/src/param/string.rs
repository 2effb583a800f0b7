//! Strings as fields.

use bstr::{BStr, BString};

use super::{ByValue, Component, Parameter};
use crate::asm::{Parser, Printer};
use crate::format::Syntax;
use crate::sample::Sampler;
use crate::storage::{Adopt, KeyHasher};
use crate::{Error, Result};

fn parse_str<'c>(parser: &mut Parser<'c>) -> Result<&'c str> {
    let start = parser.position();
    str::from_utf8(parser.string()?)
        .map_err(|_| Error::new("expected a string that is valid UTF-8").at(parser.span_from(start)))
}

/// A borrowed string type and its owned twin.
macro_rules! strings {
    ($borrowed:ty, $owned:ty, adopt: $adopt:expr, parse: $parse:expr, sample: $sample:expr) => {
        impl<'c> Component<'c> for &'c $borrowed {
            type In<'x> = &'x $borrowed;
            const SYNTAX: Syntax = Syntax::STRING;

            #[inline]
            fn hash_key(&self, hasher: &mut KeyHasher) {
                hasher.bytes(self.as_ref());
            }

            #[inline]
            fn same(&self, other: &Self) -> bool {
                self == other
            }

            #[inline]
            fn copy(&self) -> Self {
                self
            }

            #[inline]
            fn adopt<'x>(&self, adopt: &Adopt<'x>) -> Result<&'x $borrowed> {
                let copy: fn(&Adopt<'x>, &$borrowed) -> &'x $borrowed = $adopt;
                Ok(copy(adopt, self))
            }

            fn print(&self, printer: &mut Printer<'_>) {
                printer.string(self);
            }

            fn parse(parser: &mut Parser<'c>) -> Result<Self> {
                $parse(parser)
            }

            fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
                Ok($sample(sampler))
            }
        }

        impl<'c> ByValue<'c> for &'c $borrowed {}

        impl<'c> Component<'c> for $owned {
            type In<'x> = Self;
            const SYNTAX: Syntax = <&$borrowed>::SYNTAX;

            #[inline]
            fn hash_key(&self, hasher: &mut KeyHasher) {
                hasher.bytes(self.as_ref());
            }

            #[inline]
            fn same(&self, other: &Self) -> bool {
                self == other
            }

            fn copy(&self) -> Self {
                self.clone()
            }

            fn adopt(&self, _: &Adopt<'_>) -> Result<Self> {
                Ok(self.clone())
            }

            fn print(&self, printer: &mut Printer<'_>) {
                printer.string(self);
            }

            fn parse(parser: &mut Parser<'c>) -> Result<Self> {
                $parse(parser).map(Self::from)
            }

            fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
                Ok($sample(sampler).into())
            }
        }

        impl<'c> Parameter<'c> for $owned {
            type Arg = &'c $borrowed;
            type Item = &'c $borrowed;
            type Ref = &'c $borrowed;

            #[inline]
            fn hash_arg(arg: Self::Arg, hasher: &mut KeyHasher) {
                arg.hash_key(hasher);
            }

            #[inline]
            fn matches(&self, arg: Self::Arg) -> bool {
                self == arg
            }

            fn from_arg(arg: Self::Arg) -> Self {
                arg.into()
            }

            #[inline]
            fn item_arg(item: &Self::Item) -> Self::Arg {
                item
            }

            #[inline]
            fn read(&'c self) -> Self::Ref {
                self.as_ref()
            }
        }
    };
}

strings!(str, String, adopt: Adopt::str, parse: parse_str, sample: Sampler::str);
strings!(BStr, BString, adopt: |adopt, text| BStr::new(adopt.bytes(text, 1)), parse: Parser::string, sample: Sampler::bytes);
