//! Files that no writer made.

use attrium::bstr::ByteSlice;
use attrium::ir::{Module, PrintOptions};
use attrium::{Context, Limits, Result};
use fastrand::Rng;

use crate::{assert_error, context, context_with, convert, fixtures, printed};

fn numbers(numbers: &[usize]) -> Vec<u8> {
    let encode = |&number: &usize| match number {
        ..128 => vec![(number as u8) << 1 | 1],
        _ => [&[0][..], &(number as u64).to_le_bytes()].concat(),
    };
    numbers.iter().flat_map(encode).collect()
}

/// A file of version 6 whose one operation name is `t.op`, and whose attribute 0 is the unknown location.
/// The other attributes are given, and string 3 is long.
fn file(attrs: &[Vec<usize>], ir: &[u8]) -> Vec<u8> {
    let entries: Vec<_> = [vec![15]].iter().chain(attrs).map(|attr| numbers(attr)).collect();
    let sizes =
        [entries.len(), 0, 0, entries.len()].into_iter().chain(entries.iter().map(|entry| entry.len() << 1 | 1));
    let strings =
        [numbers(&[4, 100_001, 3, 2, 8]), b"builtin\0t\0op\0".to_vec(), vec![b'x'; 100_000], vec![0]].concat();
    let sections = [
        (0, strings),
        (1, numbers(&[2, 0, 2, 1, 1, 1, 4])),
        (2, entries.concat()),
        (3, numbers(&sizes.collect::<Vec<_>>())),
        (4, ir.to_vec()),
        (8, numbers(&[0])),
    ];
    let sections = sections.map(|(id, data)| [vec![id], numbers(&[data.len()]), data].concat());
    [&b"ML\xEFR\x0Dtest\0"[..], &sections.concat()].concat()
}

/// An operation at the unknown location, with the parts of `mask`.
fn op(mask: u8, parts: &[usize]) -> Vec<u8> {
    [numbers(&[0]), vec![mask], numbers(&[0]), numbers(parts)].concat()
}

fn top(op: Vec<u8>) -> Vec<u8> {
    [numbers(&[2]), op].concat()
}

/// An operation whose one attribute is the first of `attrs`, which has the index 3.
fn holding(attrs: &[Vec<usize>]) -> Vec<u8> {
    file(&[&[vec![1, 1, 2, 3], vec![2, 1]], attrs].concat(), &top(op(0x01, &[1])))
}

fn read(file: &[u8]) -> Result<()> {
    let result = attrium_bytecode::read(&context(), file).map(drop);
    result.inspect_err(|error| assert!(error.span().is_some_and(|span| span.end <= file.len()), "no place: {error}"))
}

#[test]
fn the_undamaged_form_reads() {
    let module = attrium_bytecode::read(&context(), holding(&[vec![0, 1, 4], vec![7]])).unwrap().to_string();
    assert_eq!(module, "module {\n  \"t.op\"() {t = [unit]} : () -> ()\n}");
}

#[test]
fn counts_that_the_file_cannot_hold() {
    const HUGE: usize = 1 << 60;
    assert_error(read(&holding(&[vec![0, HUGE]])), &["at byte", "cut short"]);
    assert_error(read(&file(&[], &numbers(&[HUGE]))), &["cut short"]);
    for (mask, parts, noun) in [
        (0x02, &[HUGE][..], "results"),
        (0x04, &[HUGE], "operands"),
        (0x10, &[HUGE], "regions"),
        (0x10, &[2, HUGE], "blocks"),
        (0x10, &[2, 1, HUGE], "values"),
    ] {
        assert_error(read(&file(&[], &top(op(mask, parts)))), &["cannot hold", noun]);
    }
    assert_error(read(&file(&[], &top(op(0x10, &[2, 1, 1, 0])))), &["fewer values than it declares"]);
}

#[test]
fn indices_out_of_range() {
    assert_error(read(&holding(&[vec![0, 1, 9]])), &["attribute 9 is out of range"]);
    assert_error(read(&holding(&[vec![6, 0]])), &["type 0 is out of range"]);
    assert_error(read(&holding(&[vec![2, 4]])), &["string 4 is out of range"]);
    for (mask, parts, noun) in [(0x04, &[1, 0][..], "value 0"), (0x08, &[1, 0], "block 0"), (0x40, &[0], "blob 0")] {
        assert_error(read(&file(&[], &top(op(mask, parts)))), &[noun, "out of range"]);
    }
}

#[test]
fn entries_that_are_not_understood() {
    assert_error(read(&holding(&[vec![0, 1, 4], vec![0, 1, 3]])), &["attribute 3 is a part of itself"]);
    assert_error(read(&holding(&[vec![99]])), &["'builtin'", "unknown code 99"]);
    assert_error(read(&holding(&[vec![7, 0]])), &["left over", "another release"]);
    assert_error(read(b"ML\xEFR\x0Fnewer\0"), &["version 7", "--emit-bytecode-version=6"]);
}

#[test]
fn deep_nesting() {
    let chain = |depth: usize| (0..depth).map(|level| vec![0, 1, 4 + level]).chain([vec![7]]).collect::<Vec<_>>();
    let regions = |depth: usize| file(&[], &top([op(0x10, &[2, 1, 0, 2]).repeat(depth), op(0, &[])].concat()));
    assert!(read(&holding(&chain(1000))).is_ok() && read(&regions(1000)).is_ok());
    assert_error(read(&holding(&chain(50_000))), &["nesting is past the limit of 1024"]);
    assert_error(read(&regions(50_000)), &["nesting is past the limit of 1024"]);

    // Here no decoding goes deep, since each level has been decoded before the next.
    let mut rising = vec![[vec![0, 2000], (4..2004).collect()].concat(), vec![7]];
    rising.extend((4..2003).map(|below| vec![0, 1, below]));
    assert_error(read(&holding(&rising)), &["nesting is past the limit of 1024"]);

    let mut limits = Limits::default();
    limits.nesting = 100_000;
    for file in [holding(&chain(20_000)), regions(20_000)] {
        let ctx = context_with(limits);
        attrium_bytecode::write(&attrium_bytecode::read(&ctx, file).unwrap()).unwrap();
    }
}

#[test]
fn a_shared_string_is_paid_for() {
    let mut limits = Limits::default();
    limits.expanded_bytes = 1 << 20;
    let locations = |count: usize| {
        let mut attrs = vec![[vec![0, count], (5..5 + count).collect()].concat(), vec![2, 3]];
        attrs.extend((0..count).map(|line| vec![11, 4, line, 0]));
        attrium_bytecode::read(&context_with(limits), holding(&attrs)).map(drop)
    };
    assert!(locations(5).is_ok());
    assert_error(locations(50), &["at byte", "expand past the limit of 1048576 bytes"]);
}

#[test]
fn properties_that_cannot_be_laid_out() {
    let file = convert("func.func private @f()", 6).unwrap();
    let lacking = Context::new();
    assert_error(attrium_bytecode::read(&lacking, &file), &["at byte", "unregistered dialect"]);
    lacking.allow_unregistered_dialects(true);
    assert_error(attrium_bytecode::read(&lacking, &file), &["'func.func'", "--emit-bytecode-version=4"]);

    // As if another release's `func.func` had only the four properties of `func.call`.
    let call = convert("func.func private @f()  func.call @f() : () -> ()", 6).unwrap();
    let other = call.replace("call\0", "func\0").replace("Attrium", "MLIR30.");
    assert_error(read(&other), &["the properties of 'func.func' do not fit", "from 'MLIR30."]);
}

#[test]
fn every_cut_is_noticed() {
    for (file, _) in fixtures::FILES {
        for len in 0..file.len() {
            assert_error(read(&file[..len]), &["at byte"]);
        }
    }
}

#[test]
fn mutants_are_refused_or_make_the_trip() {
    let own = crate::assert_trip(crate::dialects::context, crate::dialects::TEXT, 6);
    let originals: Vec<&[u8]> = fixtures::FILES.iter().map(|(file, _)| *file).chain([&own[..]]).collect();
    let (mut rng, mut accepted) = (Rng::with_seed(1), 0);
    for round in 0..3000 {
        let mut file = originals[round % originals.len()].to_vec();
        for _ in 0..rng.usize(1..=2) {
            let (place, other) = (rng.usize(4..file.len()), file[rng.usize(..file.len())]);
            file[place] = [rng.u8(..), rng.u8(..32) | 1, file[place].wrapping_add(2), other][rng.usize(..4)];
        }
        let (here, there) = (crate::dialects::context(), crate::dialects::context());
        let Ok(module) = attrium_bytecode::read(&here, &file) else { continue };
        let mut text = Vec::new();
        if module.print_to(&mut text, &PrintOptions::default()).is_ok() {
            Module::parse(&crate::dialects::context(), &text)
                .unwrap_or_else(|error| panic!("{error}\n{}", text.as_bstr()));
        }
        if let Ok(again) = attrium_bytecode::write(&module) {
            assert_eq!(printed(&attrium_bytecode::read(&there, again).unwrap()), printed(&module), "round {round}");
            accepted += 1;
        }
    }
    assert!(accepted > 100, "only {accepted} mutants were valid");
}
