//! Options and tuples as fields.

use super::{Component, Parameter};
use crate::Result;
use crate::asm::{Parser, Printer};
use crate::format::Syntax;
use crate::sample::Sampler;
use crate::storage::{Adopt, KeyHasher, Node};

/// A field that is `None` is left out by its format. Anywhere else, `None` is written `?`.
impl<'c, T: Component<'c>> Component<'c> for Option<T> {
    type In<'x> = Option<T::In<'x>>;
    const SYNTAX: Syntax = Syntax::Optional(&T::SYNTAX);
    const ELEMENT: Syntax = Syntax::Optional(&T::ELEMENT);

    #[inline]
    fn hash_key(&self, hasher: &mut KeyHasher) {
        hasher.add(&self.is_some());
        self.iter().for_each(|value| value.hash_key(hasher));
    }

    #[inline]
    fn same(&self, other: &Self) -> bool {
        match (self, other) {
            (Some(a), Some(b)) => a.same(b),
            (a, b) => a.is_none() && b.is_none(),
        }
    }

    #[inline]
    fn copy(&self) -> Self {
        self.as_ref().map(T::copy)
    }

    #[inline]
    fn adopt<'x>(&self, adopt: &Adopt<'x>) -> Result<Self::In<'x>> {
        self.as_ref().map(|value| value.adopt(adopt)).transpose()
    }

    #[inline]
    fn children(&self, visit: &mut dyn FnMut(Node<'c>)) {
        self.iter().for_each(|value| value.children(visit));
    }

    fn print(&self, printer: &mut Printer<'_>) {
        print_option(self.as_ref(), printer, T::print);
    }

    fn parse(parser: &mut Parser<'c>) -> Result<Self> {
        if parser.eat("?") { Ok(None) } else { T::parse(parser).map(Some) }
    }

    fn print_element(&self, printer: &mut Printer<'_>) {
        print_option(self.as_ref(), printer, T::print_element);
    }

    fn parse_element(parser: &mut Parser<'c>) -> Result<Self> {
        if parser.eat("?") { Ok(None) } else { T::parse_element(parser).map(Some) }
    }

    fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
        if sampler.keeps_default() { Ok(None) } else { T::sample(sampler).map(Some) }
    }
}

fn print_option<T>(value: Option<&T>, printer: &mut Printer<'_>, print: fn(&T, &mut Printer<'_>)) {
    match value {
        Some(value) => print(value, printer),
        None => _ = printer.text("?"),
    }
}

impl<'c, T: Parameter<'c>> Parameter<'c> for Option<T> {
    type Arg = Option<T::Arg>;
    type Item = Option<T::Item>;
    type Ref = Option<T::Ref>;

    #[inline]
    fn hash_arg(arg: Self::Arg, hasher: &mut KeyHasher) {
        hasher.add(&arg.is_some());
        arg.into_iter().for_each(|arg| T::hash_arg(arg, hasher));
    }

    #[inline]
    fn matches(&self, arg: Self::Arg) -> bool {
        match (self, arg) {
            (Some(value), Some(arg)) => value.matches(arg),
            (value, arg) => value.is_none() && arg.is_none(),
        }
    }

    #[inline]
    fn from_arg(arg: Self::Arg) -> Self {
        arg.map(T::from_arg)
    }

    #[inline]
    fn item_arg(item: &'c Self::Item) -> Self::Arg {
        item.as_ref().map(T::item_arg)
    }

    #[inline]
    fn read(&'c self) -> Self::Ref {
        self.as_ref().map(T::read)
    }
}

macro_rules! tuple {
    ($($index:tt $T:ident),+) => {
        impl<'c, $($T: Component<'c>),+> Component<'c> for ($($T,)+) {
            type In<'x> = ($($T::In<'x>,)+);
            const SYNTAX: Syntax = Syntax::Tuple(&[$($T::ELEMENT),+]);

            #[inline]
            fn hash_key(&self, hasher: &mut KeyHasher) {
                $(self.$index.hash_key(hasher);)+
            }

            #[inline]
            fn same(&self, other: &Self) -> bool {
                $(self.$index.same(&other.$index))&&+
            }

            #[inline]
            fn copy(&self) -> Self {
                ($(self.$index.copy(),)+)
            }

            #[inline]
            fn adopt<'x>(&self, adopt: &Adopt<'x>) -> Result<Self::In<'x>> {
                Ok(($(self.$index.adopt(adopt)?,)+))
            }

            #[inline]
            fn children(&self, visit: &mut dyn FnMut(Node<'c>)) {
                $(self.$index.children(visit);)+
            }

            fn print(&self, printer: &mut Printer<'_>) {
                $(self.$index.print_element(printer.text(if $index == 0 { "(" } else { ", " }));)+
                printer.text(")");
            }

            fn parse(parser: &mut Parser<'c>) -> Result<Self> {
                let tuple = ($(parser.expect(if $index == 0 { "(" } else { "," }).and_then(|()| $T::parse_element(parser))?,)+);
                parser.expect(")").map(|()| tuple)
            }

            fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
                Ok(($($T::sample(sampler)?,)+))
            }
        }

        impl<'c, $($T: Parameter<'c>),+> Parameter<'c> for ($($T,)+) {
            type Arg = ($($T::Arg,)+);
            type Item = ($($T::Item,)+);
            type Ref = ($($T::Ref,)+);

            #[inline]
            fn hash_arg(arg: Self::Arg, hasher: &mut KeyHasher) {
                $($T::hash_arg(arg.$index, hasher);)+
            }

            #[inline]
            fn matches(&self, arg: Self::Arg) -> bool {
                $(self.$index.matches(arg.$index))&&+
            }

            #[inline]
            fn from_arg(arg: Self::Arg) -> Self {
                ($($T::from_arg(arg.$index),)+)
            }

            #[inline]
            fn item_arg(item: &'c Self::Item) -> Self::Arg {
                ($($T::item_arg(&item.$index),)+)
            }

            #[inline]
            fn read(&'c self) -> Self::Ref {
                ($(self.$index.read(),)+)
            }
        }
    };
}

tuple!(0 A);
tuple!(0 A, 1 B);
tuple!(0 A, 1 B, 2 C);
tuple!(0 A, 1 B, 2 C, 3 D);
tuple!(0 A, 1 B, 2 C, 3 D, 4 E);
tuple!(0 A, 1 B, 2 C, 3 D, 4 E, 5 F);
