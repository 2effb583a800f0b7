//! The attributes that bytecode stores in binary. All others, and the types, are stored as text.

use attrium::encoding::{Decoder, Encoder, Encoding};
use attrium::prelude::*;
use attrium::{Error, Result, bail};

use super::{
    DiBasicTypeAttr, DiCompileUnitAttr, DiCompositeTypeAttr, DiDerivedTypeAttr, DiExpressionAttr, DiExpressionElemAttr,
    DiFileAttr, DiGlobalVariableAttr, DiGlobalVariableExpressionAttr, DiImportedEntityAttr, DiLabelAttr,
    DiLexicalBlockAttr, DiLexicalBlockFileAttr, DiLocalVariableAttr, DiNamespaceAttr, DiSubprogramAttr, DiSubrangeAttr,
    DiSubroutineTypeAttr, LoopAnnotationAttr,
};

pub(super) struct LlvmEncoding;

/// Writes a field in one of the forms. It gives up on a value that the form would not keep.
#[rustfmt::skip]
macro_rules! write_field {
    ($e:ident, $value:expr, string) => { $e.string(untyped($value)?) };
    ($e:ident, $value:expr, case) => { $e.number(u64::try_from($value.number()).ok()?) };
    ($e:ident, $value:expr, flags) => { $e.number($value.bits()) };
    ($e:ident, $value:expr, optional_number) => { $e.number($value.map_or(0, |number| u64::from(number) << 1 | 1)) };
    ($e:ident, $value:expr, attrs) => { write_list($e, $value, |e, attr| _ = e.optional_attr(Some(attr))) };
    ($e:ident, $value:expr, numbers) => { write_list($e, $value, |e, number| _ = e.number(number)) };
    ($e:ident, $value:expr, omitted) => { $value.is_none().then_some(())? };
    ($e:ident, $value:expr, $step:ident) => { $e.$step($value) };
}

#[rustfmt::skip]
macro_rules! read_field {
    ($d:ident, string) => { read_string($d)? };
    ($d:ident, case) => { read_case($d)? };
    ($d:ident, flags) => { Flags::from_bits($d.number()?).ok_or_else(|| Error::new("these flags are not known"))? };
    ($d:ident, optional_number) => { read_optional_number($d)? };
    ($d:ident, attrs) => { &if $d.bool()? { $d.list(|d| read_element(d))? } else { Vec::new() } };
    ($d:ident, numbers) => { &if $d.bool()? { $d.list(|d| d.number())? } else { Vec::new() } };
    ($d:ident, omitted) => { None };
    ($d:ident, $step:ident) => { $d.$step()? };
}

/// Makes the writer and the reader from each kind's code and the form of each of its fields.
macro_rules! layouts {
    ($($code:literal => $kind:ident { $($field:ident: $form:ident),* })*) => {
        impl Encoding for LlvmEncoding {
            fn write_attr<'c>(&self, attr: Attr<'c>, e: &mut dyn Encoder<'c>) -> Option<()> {
                $(if let Some(attr) = attr.dyn_cast::<$kind<'c>>() {
                    e.write_number($code);
                    $(write_field!(e, attr.$field(), $form);)*
                    return Some(());
                })*
                None
            }

            fn read_attr<'c>(&self, d: &mut dyn Decoder<'_, 'c>) -> Result<Attr<'c>> {
                match d.read_number()? {
                    $($code => $kind::get_checked(d.context(), $(read_field!(d, $form)),*).map(Into::into),)*
                    code => bail!("no attribute of 'llvm' has the code {code}"),
                }
            }
        }
    };
}

layouts! {
    0 => DiBasicTypeAttr { tag: number, name: string, size_in_bits: number, encoding: number }
    1 => DiCompileUnitAttr {
        id: attr, source_language: number, file: attr, producer: optional_attr, is_optimized: bool,
        emission_kind: case, name_table_kind: case, split_debug_filename: omitted
    }
    2 => DiCompositeTypeAttr {
        rec_id: optional_attr, is_rec_self: bool, tag: number, name: optional_attr, file: optional_attr, line: number,
        scope: optional_attr, base_type: optional_attr, flags: flags, size_in_bits: number, align_in_bits: number,
        data_location: optional_attr, rank: optional_attr, allocated: optional_attr, associated: optional_attr,
        elements: attrs
    }
    3 => DiDerivedTypeAttr {
        tag: number, name: optional_attr, base_type: optional_attr, size_in_bits: number, align_in_bits: number,
        offset_in_bits: number, dwarf_address_space: optional_number, extra_data: optional_attr
    }
    4 => DiExpressionElemAttr { opcode: number, arguments: numbers }
    5 => DiExpressionAttr { operations: attrs }
    6 => DiFileAttr { name: string, directory: string }
    7 => DiGlobalVariableAttr {
        scope: optional_attr, name: optional_attr, linkage_name: optional_attr, file: attr, line: number, ty: attr,
        is_local_to_unit: bool, is_defined: bool, align_in_bits: number
    }
    8 => DiGlobalVariableExpressionAttr { var: attr, expr: optional_attr }
    9 => DiImportedEntityAttr {
        tag: number, scope: attr, entity: attr, file: optional_attr, line: number, name: optional_attr, elements: attrs
    }
    10 => DiLabelAttr { scope: attr, name: optional_attr, file: optional_attr, line: number }
    11 => DiLexicalBlockAttr { scope: attr, file: optional_attr, line: number, column: number }
    12 => DiLexicalBlockFileAttr { scope: attr, file: optional_attr, discriminator: number }
    13 => DiLocalVariableAttr {
        scope: attr, name: optional_attr, file: optional_attr, line: number, arg: number, align_in_bits: number,
        ty: optional_attr, flags: flags
    }
    14 => DiNamespaceAttr { name: optional_attr, scope: optional_attr, export_symbols: bool }
    15 => DiSubprogramAttr {
        rec_id: optional_attr, is_rec_self: bool, id: optional_attr, compile_unit: optional_attr, scope: optional_attr,
        name: optional_attr, linkage_name: optional_attr, file: optional_attr, line: number, scope_line: number,
        subprogram_flags: flags, ty: optional_attr, retained_nodes: attrs, annotations: attrs
    }
    16 => DiSubrangeAttr {
        count: optional_attr, lower_bound: optional_attr, upper_bound: optional_attr, stride: optional_attr
    }
    17 => DiSubroutineTypeAttr { calling_convention: number, types: attrs }
    18 => LoopAnnotationAttr {
        disable_nonforced: optional_attr, vectorize: optional_attr, interleave: optional_attr, unroll: optional_attr,
        unroll_and_jam: optional_attr, licm: optional_attr, distribute: optional_attr, pipeline: optional_attr,
        peeled: optional_attr, unswitch: optional_attr, must_progress: optional_attr, is_vectorized: optional_attr,
        start_loc: optional_attr, end_loc: optional_attr, parallel_accesses: attrs
    }
}

fn untyped(string: StringAttr<'_>) -> Option<&BStr> {
    string.erase().ty().is_none_or(Handle::isa::<NoneType>).then(|| string.value())
}

fn write_list<'c, T: Copy>(e: &mut dyn Encoder<'c>, elements: &[T], write: impl Fn(&mut dyn Encoder<'c>, T)) {
    e.bool(!elements.is_empty());
    if !elements.is_empty() {
        e.number(elements.len() as u64);
        elements.iter().for_each(|&element| write(e, element));
    }
}

/// The elements of a list are written as if each could be absent.
fn read_element<'c, H: Handle<'c, Erased = Attr<'c>>>(d: &mut dyn Decoder<'_, 'c>) -> Result<H> {
    d.optional_attr()?.ok_or_else(|| Error::new("an element of this list is absent"))
}

fn read_string<'c>(d: &mut dyn Decoder<'_, 'c>) -> Result<StringAttr<'c>> {
    let text = d.string()?;
    // Many entries can name one long string, and each hashes it again.
    d.expand(text.len())?;
    Ok(StringAttr::get(d.context(), text))
}

fn read_case<K: Keyword>(d: &mut dyn Decoder<'_, '_>) -> Result<K> {
    let number = d.read_number()?;
    let case = K::ALL.iter().copied().find(|case| case.number() == number.into());
    case.ok_or_else(|| Error::new(format_args!("no case has the number {number}")))
}

/// The lowest bit says whether there is one.
fn read_optional_number(d: &mut dyn Decoder<'_, '_>) -> Result<Option<u32>> {
    let bits = d.read_number()?;
    let number = u32::try_from(bits >> 1).map_err(|_| Error::new("the address space is out of range"))?;
    Ok((bits & 1 == 1).then_some(number))
}
