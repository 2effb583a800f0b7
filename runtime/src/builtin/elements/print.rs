//! Printing elements as nested lists or in hex.

use std::ops::Range;

use smallvec::SmallVec;

use super::decimal::write_integers;
use super::element::read_float;
use super::encoding::{Form, Scalar};
use super::values::{Cells, Placement};
use super::{Blob, large};
use crate::asm::Printer;
use crate::builtin::Signedness;
use crate::num::Int;

/// How many integers are printed between two looks at the limit on printed size.
const BATCH: usize = 1024;

/// Prints what is between the brackets of `dense<>`.
pub(super) fn print_dense(printer: &mut Printer<'_>, cells: Cells<'_>, shape: &[i64]) {
    let is_large = printer.options.hex_elements_above.is_some_and(|limit| cells.len > limit);
    match cells.placement {
        Placement::Repeated => print_element(printer, cells.encoding.form, cells.bytes),
        Placement::Strided(_) | Placement::Packed if is_large => print_hex(printer, cells.bytes),
        _ => print_lists(printer, &cells, shape),
    }
}

/// Prints bytes as a string of hex digits.
fn print_hex(printer: &mut Printer<'_>, bytes: &[u8]) {
    printer.text("\"0x").spell_out(bytes, |printer| match large::find(printer.context(), bytes) {
        Some(buffer) => printer.shared_hex(&Blob::from_owner(buffer)),
        None => printer.hex(bytes),
    });
    printer.text("\"");
}

/// Prints every element, in a level of brackets for each dimension.
pub(super) fn print_lists(printer: &mut Printer<'_>, cells: &Cells<'_>, shape: &[i64]) {
    printer.spell_out(cells.bytes, |printer| print_rows(printer, cells, shape));
}

/// Prints every element, separated by commas.
pub(super) fn print_flat(printer: &mut Printer<'_>, cells: &Cells<'_>) {
    printer.spell_out(cells.bytes, |printer| print_run(printer, cells, 0..cells.len));
}

fn print_rows(printer: &mut Printer<'_>, cells: &Cells<'_>, shape: &[i64]) {
    let Some((&row_len, outer)) = shape.split_last() else { return print_run(printer, cells, 0..cells.len) };
    let row_len = row_len as usize;
    let mut index: SmallVec<[i64; 8]> = SmallVec::from_elem(0, outer.len());
    let mut brackets = shape.len();
    for start in (0..cells.len).step_by(row_len.max(1)) {
        if printer.is_exhausted() {
            break;
        }
        if start > 0 {
            printer.text(", ");
        }
        printer.out.extend(std::iter::repeat_n(b'[', brackets));
        print_run(printer, cells, start..start + row_len);
        brackets = 1;
        for (at, size) in index.iter_mut().zip(outer).rev() {
            *at += 1;
            if *at < *size {
                break;
            }
            *at = 0;
            brackets += 1;
        }
        printer.out.extend(std::iter::repeat_n(b']', brackets));
    }
}

/// Prints some elements, separated by commas.
fn print_run(printer: &mut Printer<'_>, cells: &Cells<'_>, positions: Range<usize>) {
    if let (Placement::Strided(size), Form::Scalar(Scalar::Int { width, signedness })) =
        (cells.placement, cells.encoding.form)
    {
        let bytes = &cells.bytes[positions.start * size..positions.end * size];
        match (width, signedness == Signedness::Unsigned) {
            (8, false) => return print_integers::<i8>(printer, bytes),
            (8, true) => return print_integers::<u8>(printer, bytes),
            (16, false) => return print_integers::<i16>(printer, bytes),
            (16, true) => return print_integers::<u16>(printer, bytes),
            (32, false) => return print_integers::<i32>(printer, bytes),
            (32, true) => return print_integers::<u32>(printer, bytes),
            (64, false) => return print_integers::<i64>(printer, bytes),
            _ => {}
        }
    }
    printer.list(positions, |printer, index| print_element(printer, cells.encoding.form, cells.get(index)));
}

fn print_integers<T: bytemuck::Pod + Into<i64>>(printer: &mut Printer<'_>, bytes: &[u8]) {
    /// So few numbers do not repay the setting up of a batch.
    const FEW: usize = 8;
    let values = bytemuck::cast_slice::<u8, T>(bytes);
    if values.len() <= FEW {
        printer.list(values, |printer, &value| _ = printer.integer(value.into()));
        return;
    }
    for batch in values.chunks(BATCH) {
        if printer.is_exhausted() {
            return;
        }
        write_integers(batch, &mut printer.out);
    }
    printer.out.truncate(printer.out.len() - ", ".len());
}

#[inline]
fn print_element(printer: &mut Printer<'_>, form: Form, bytes: &[u8]) {
    match form {
        Form::Scalar(scalar) => print_scalar(printer, scalar, bytes),
        Form::Complex(scalar) => {
            let (real, imaginary) = bytes.split_at(scalar.size());
            print_scalar(printer.text("("), scalar, real);
            print_scalar(printer.text(","), scalar, imaginary);
            printer.text(")");
        }
        Form::String => _ = printer.string(bytes),
    }
}

#[inline]
fn print_scalar(printer: &mut Printer<'_>, scalar: Scalar, bytes: &[u8]) {
    match scalar {
        Scalar::Int { width: 1, .. } => _ = printer.text(if bytes == [0] { "false" } else { "true" }),
        Scalar::Int { width, signedness } => {
            Int::from_le_bytes(width, bytes).write_decimal(signedness != Signedness::Unsigned, &mut printer.out)
        }
        Scalar::Float(format) => _ = read_float(format, bytes).write(&mut printer.out),
    }
}
