//! Enums and sets of their cases as properties.

use super::stored::{PropertyClass, Stored, Text, how};
use crate::asm::{Parser, Printer};
use crate::builtin::{IntegerAttr, IntegerType};
use crate::format::Syntax;
use crate::param::Component;
use crate::reflect::Class;
use crate::reflect::private::{Definition, FlagStyle};
use crate::storage::{Interned, Kind, intern_node};
use crate::{Attr, Context, Erased, Flag, Flags, Handle, Keyword, Result};

/// The class of the attribute that the enum `E` defines.
const fn attribute_class<E: Definition>() -> PropertyClass {
    PropertyClass {
        summary: || E::INFO.handle_name(),
        admits: |attr| std::ptr::eq(attr.kind(), E::INFO),
        text: Text::Field {
            syntax: || const { &E::INFO.syntax() },
            parse: |parser| parser.field_node(Class::Attribute, &E::INFO.syntax()).map(Attr::wrap),
            print: |attr, printer| printer.field_node(attr.node(), &E::INFO.syntax()),
        },
    }
}

macro_rules! as_attribute {
    ($($form:ident: $bound:ident => $ty:ty;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<'c, E: $bound + Definition<Kind: Kind<Stored<'c> = $ty>>> Stored<'c, how::Plain<how::$form>> for $ty {
            const CLASS: &'static PropertyClass = &attribute_class::<E>();

            #[inline]
            fn read(attr: Attr<'c>) -> Option<Self> {
                Interned::<E::Kind>::from_node(attr.node()).map(|stored| *stored.value())
            }

            #[inline]
            #[track_caller]
            fn write(self, context: &'c Context) -> Option<Attr<'c>> {
                Some(Attr::wrap(crate::error::or_panic(intern_node::<E::Kind>(context, &self))))
            }
        }
    )*};
}

as_attribute! {
    Case: Keyword => E;
    Cases: Flag => Flags<E>;
}

/// The bits of a signless integer of a given width.
#[inline]
fn bits(attr: Attr<'_>, width: u32) -> Option<u64> {
    attr.dyn_cast::<IntegerAttr<'_>>().filter(|integer| integer.ty().is_signless_integer(width))?.to_u64()
}

#[inline]
fn integer(context: &Context, width: u32, bits: u64) -> Attr<'_> {
    let unused = 64 - width;
    IntegerAttr::get(context, IntegerType::get(context, width), (bits << unused) as i64 >> unused).erase()
}

#[inline]
fn case<E: Keyword>(attr: Attr<'_>, width: u32) -> Option<E> {
    let bits = bits(attr, width)?;
    let has_bits = |case: &&E| (case.number() as u64 ^ bits) << (64 - width) == 0;
    // Most enums count up from zero.
    E::ALL.get(bits as usize).filter(has_bits).or_else(|| E::ALL.iter().find(has_bits)).copied()
}

#[diagnostic::do_not_recommend]
impl<'c, E: Keyword + for<'x> Component<'x>, const WIDTH: u32, const NATIVE: bool>
    Stored<'c, how::Number<WIDTH, NATIVE, how::Case>> for E
{
    const CLASS: &'static PropertyClass = &PropertyClass {
        summary: || E::GRAMMAR.name,
        admits: |attr| case::<E>(attr, WIDTH).is_some(),
        text: Text::Field {
            syntax: || const { &<E as Component<'static>>::SYNTAX },
            parse: |parser| E::parse(parser).map(|case| integer(parser.context(), WIDTH, case.number() as u64)),
            print: |attr, printer| case::<E>(attr, WIDTH).iter().for_each(|case| case.print(printer)),
        },
    };

    #[inline]
    fn read(attr: Attr<'c>) -> Option<Self> {
        case(attr, WIDTH)
    }

    #[inline]
    fn write(self, context: &'c Context) -> Option<Attr<'c>> {
        Some(integer(context, WIDTH, self.number() as u64))
    }
}

#[diagnostic::do_not_recommend]
impl<'c, E: Flag, const WIDTH: u32, const NATIVE: bool> Stored<'c, how::Number<WIDTH, NATIVE, how::Cases>>
    for Flags<E>
{
    const CLASS: &'static PropertyClass = &PropertyClass {
        summary: || E::GRAMMAR.name,
        admits: |attr| bits(attr, WIDTH).and_then(Self::from_bits).is_some(),
        text: Text::Field {
            syntax: || const { &Syntax::Flags(E::GRAMMAR, if NATIVE { E::STYLE } else { FlagStyle::Quoted }) },
            parse: parse_cases::<E, WIDTH, NATIVE>,
            print: print_cases::<E, WIDTH, NATIVE>,
        },
    };

    #[inline]
    fn read(attr: Attr<'c>) -> Option<Self> {
        Self::from_bits(bits(attr, WIDTH)?)
    }

    #[inline]
    fn write(self, context: &'c Context) -> Option<Attr<'c>> {
        Some(integer(context, WIDTH, self.bits()))
    }
}

fn parse_cases<'c, E: Flag, const WIDTH: u32, const NATIVE: bool>(parser: &mut Parser<'c>) -> Result<Attr<'c>> {
    let cases = Flags::<E>::parse_as(parser, if NATIVE { E::STYLE } else { FlagStyle::Quoted })?;
    Ok(integer(parser.context(), WIDTH, cases.bits()))
}

/// MLIR leaves the quotes off only for a single bit.
fn print_cases<E: Flag, const WIDTH: u32, const NATIVE: bool>(attr: Attr<'_>, printer: &mut Printer<'_>) {
    let Some(cases) = bits(attr, WIDTH).and_then(Flags::<E>::from_bits) else { return };
    let start = printer.out.len();
    cases.print_as(printer, if NATIVE { E::STYLE } else { FlagStyle::Quoted });
    if !NATIVE && cases.bits().count_ones() != 1 && printer.out[start] != b'"' {
        let name = printer.out.split_off(start);
        printer.string(name);
    }
}
