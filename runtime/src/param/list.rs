//! Lists and arrays as fields.

use smallvec::SmallVec;

use super::{ByValue, Component, Parameter};
use crate::Result;
use crate::asm::{Parser, Printer};
use crate::format::{Decision, Syntax};
use crate::sample::Sampler;
use crate::storage::{Adopt, KeyHasher, Node};

/// The items of a `Component` impl that only need the list as a slice.
macro_rules! as_slice {
    ($c:lifetime) => {
        const ELEMENT: Syntax = Syntax::Bracketed(&Self::SYNTAX);

        #[inline]
        fn hash_key(&self, hasher: &mut KeyHasher) {
            hasher.list(self.iter(), T::hash_key);
        }

        #[inline]
        fn same(&self, other: &Self) -> bool {
            // A normaliser that changes nothing returns the very list that it was given.
            self.len() == other.len()
                && (self.as_ptr() == other.as_ptr() || self.iter().zip(other.iter()).all(|(a, b)| a.same(b)))
        }

        #[inline]
        fn children(&self, visit: &mut dyn FnMut(Node<$c>)) {
            self.iter().for_each(|element| element.children(visit));
        }

        fn print(&self, printer: &mut Printer<'_>) {
            printer.list(self.iter(), |printer, element| element.print_element(printer));
        }

        fn print_element(&self, printer: &mut Printer<'_>) {
            self.print(printer.text("["));
            printer.text("]");
        }

        fn parse_element(parser: &mut Parser<$c>) -> Result<Self> {
            parser.expect("[")?;
            let list = Self::parse(parser)?;
            parser.expect("]").map(|()| list)
        }
    };
}

/// Parses elements for as long as the text ahead can be one.
fn parse_elements<'c, T: Component<'c>, List: Default + Extend<T>>(parser: &mut Parser<'c>) -> Result<List> {
    let mut list = List::default();
    let mut more = parser.choose(Decision::Value(&T::ELEMENT));
    while more {
        // A type can hold a list of itself, with no handle between to count the depth.
        list.extend([parser.nested(T::parse_element)?]);
        more = parser.choose(Decision::NextValue(&T::ELEMENT)) && parser.eat(",");
    }
    Ok(list)
}

impl<'c, T: Component<'c>> Component<'c> for &'c [T] {
    type In<'x> = &'x [T::In<'x>];
    const SYNTAX: Syntax = if std::mem::needs_drop::<T>() {
        Syntax::Unusable("borrows elements that own data, which would never be dropped; make it a `Vec`")
    } else {
        <Vec<T>>::SYNTAX
    };

    as_slice!('c);

    #[inline]
    fn copy(&self) -> Self {
        self
    }

    #[inline]
    fn adopt<'x>(&self, adopt: &Adopt<'x>) -> Result<Self::In<'x>> {
        adopt.slice(self.len(), |index| self[index].adopt(adopt))
    }

    fn parse(parser: &mut Parser<'c>) -> Result<Self> {
        let elements: SmallVec<[T; 8]> = parse_elements(parser)?;
        Adopt::temporary(parser.scratch()).slice(elements.len(), |index| Ok(elements[index].copy()))
    }

    fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
        let elements = <Vec<T>>::sample(sampler)?;
        Adopt::temporary(sampler.scratch()).slice(elements.len(), |index| Ok(elements[index].copy()))
    }
}

impl<'c, T: Parameter<'c>> ByValue<'c> for &'c [T] {}

impl<'c, T: Component<'c>> Component<'c> for Vec<T> {
    type In<'x> = Vec<T::In<'x>>;
    const SYNTAX: Syntax = Syntax::List { element: &T::ELEMENT, nonempty: false, fixed: false };

    as_slice!('c);

    fn copy(&self) -> Self {
        self.iter().map(T::copy).collect()
    }

    fn adopt<'x>(&self, adopt: &Adopt<'x>) -> Result<Self::In<'x>> {
        let mut adopted = Vec::with_capacity(self.len());
        for element in self {
            adopted.push(element.adopt(adopt)?);
        }
        Ok(adopted)
    }

    fn parse(parser: &mut Parser<'c>) -> Result<Self> {
        parse_elements(parser)
    }

    fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
        (0..sampler.length()).map(|_| sampler.nested(T::sample)).collect()
    }
}

impl<'c, T: Parameter<'c>> Parameter<'c> for Vec<T> {
    type Arg = &'c [T::Item];
    type Item = &'c [T::Item];
    type Ref = &'c [T];

    #[inline]
    fn hash_arg(arg: Self::Arg, hasher: &mut KeyHasher) {
        hasher.list(arg.iter().map(T::item_arg), T::hash_arg);
    }

    #[inline]
    fn matches(&self, arg: Self::Arg) -> bool {
        self.len() == arg.len() && self.iter().zip(arg).all(|(element, item)| element.matches(T::item_arg(item)))
    }

    fn from_arg(arg: Self::Arg) -> Self {
        arg.iter().map(|item| T::from_arg(T::item_arg(item))).collect()
    }

    #[inline]
    fn item_arg(item: &Self::Item) -> Self::Arg {
        item
    }

    #[inline]
    fn read(&'c self) -> Self::Ref {
        self
    }
}

fn try_array<T, const N: usize>(element: impl FnMut(usize) -> Result<T>) -> Result<[T; N]> {
    let mut elements = (0..N).map(element).collect::<Result<SmallVec<[T; 8]>>>()?.into_iter();
    Ok(std::array::from_fn(|_| elements.next().expect("there are `N` elements")))
}

impl<'c, T: Component<'c>, const N: usize> Component<'c> for [T; N] {
    type In<'x> = [T::In<'x>; N];
    const SYNTAX: Syntax = match N {
        0 => Syntax::Unusable("is an array with no elements; remove it"),
        _ => Syntax::List { element: &T::ELEMENT, nonempty: true, fixed: true },
    };

    as_slice!('c);

    #[inline]
    fn copy(&self) -> Self {
        self.each_ref().map(T::copy)
    }

    fn adopt<'x>(&self, adopt: &Adopt<'x>) -> Result<Self::In<'x>> {
        try_array(|index| self[index].adopt(adopt))
    }

    fn parse(parser: &mut Parser<'c>) -> Result<Self> {
        try_array(|index| match index == 0 || parser.eat(",") {
            true => T::parse_element(parser),
            false => Err(parser.expected(format_args!("',' and the rest of {N} elements"))),
        })
    }

    fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
        try_array(|_| T::sample(sampler))
    }
}

impl<'c, T: Parameter<'c>, const N: usize> Parameter<'c> for [T; N] {
    type Arg = [T::Arg; N];
    type Item = [T::Item; N];
    type Ref = [T::Ref; N];

    #[inline]
    fn hash_arg(arg: Self::Arg, hasher: &mut KeyHasher) {
        hasher.list(arg.into_iter(), T::hash_arg);
    }

    #[inline]
    fn matches(&self, arg: Self::Arg) -> bool {
        self.iter().zip(arg).all(|(element, arg)| element.matches(arg))
    }

    fn from_arg(arg: Self::Arg) -> Self {
        arg.map(T::from_arg)
    }

    #[inline]
    fn item_arg(item: &'c Self::Item) -> Self::Arg {
        item.each_ref().map(T::item_arg)
    }

    #[inline]
    fn read(&'c self) -> Self::Ref {
        self.each_ref().map(T::read)
    }
}
