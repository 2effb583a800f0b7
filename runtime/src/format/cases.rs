//! The text of enums and bit sets.

use smallvec::SmallVec;

use super::{Decision, Syntax};
use crate::asm::{Parser, Printer, is_keyword};
use crate::error::excerpt;
use crate::reflect::CaseInfo;
use crate::reflect::private::{FlagStyle, Grammar, Shape};
use crate::{Error, Result};

/// Parses the keyword of one of an enum's cases, and returns its position.
pub fn parse_case(parser: &mut Parser<'_>, grammar: &'static Grammar) -> Result<usize> {
    let start = parser.position();
    let word = case_word(parser, grammar, true)?;
    find_case(grammar, word).map_err(|error| error.at(parser.span_from(start)))
}

fn case_word<'c>(parser: &mut Parser<'c>, grammar: &Grammar, allow_string: bool) -> Result<&'c [u8]> {
    if parser.lexer.peek_keyword().is_empty() && !(allow_string && parser.lexer.byte() == b'"') {
        let what = if allow_string { "valid keyword or string" } else { "valid keyword" };
        return Err(parser.expected(format_args!("{what} for {} (one of: {})", grammar.name, listing(grammar))));
    }
    Ok(parser.keyword_or_string()?)
}

#[inline]
fn find_case(grammar: &Grammar, word: &[u8]) -> Result<usize> {
    let by_alias = || grammar.cases.iter().position(|case| case.aliases.iter().any(|alias| alias.as_bytes() == word));
    grammar.cases.iter().position(|case| case.keyword.as_bytes() == word).or_else(by_alias).ok_or_else(|| {
        let found = excerpt(word);
        let error =
            Error::new(format_args!("expected {} to be one of: {}; found `{found}`", grammar.name, listing(grammar)));
        error.suggest(&found, grammar.cases.iter().map(CaseInfo::keyword))
    })
}

#[cold]
fn listing(grammar: &Grammar) -> String {
    const MOST: usize = 24;
    let more = (grammar.cases.len() > MOST).then_some("...");
    grammar.cases.iter().take(MOST).map(CaseInfo::keyword).chain(more).collect::<Vec<_>>().join(", ")
}

/// The separator as printed, and whether groups replace their members.
fn flag_options(grammar: &Grammar) -> (&'static str, bool) {
    match grammar.shape {
        Shape::Flags { separator, primary_groups } => (separator, primary_groups),
        _ => ("|", false),
    }
}

/// Parses a set of cases, and returns the union of their bits.
pub fn parse_flags(parser: &mut Parser<'_>, grammar: &'static Grammar, style: FlagStyle) -> Result<u64> {
    let separator = flag_options(grammar).0.trim();
    let syntax = Syntax::Flags(grammar, style);
    let mut bits = 0;
    loop {
        let start = parser.position();
        if !(grammar.empty_case().is_none() && parser.eat("\"\"")) {
            let word = case_word(parser, grammar, style != FlagStyle::Bare)?;
            for name in word.split(|&byte| byte == separator.as_bytes()[0]) {
                let case = find_case(grammar, name.trim_ascii()).map_err(|error| error.at(parser.span_from(start)))?;
                bits |= grammar.cases[case].number as u64;
            }
        }
        let may_continue =
            style != FlagStyle::Quoted && (separator != "," || parser.choose(Decision::NextValue(&syntax)));
        if !(may_continue && parser.eat(separator)) {
            return Ok(bits);
        }
    }
}

/// Prints the cases that make up `bits`.
pub fn print_flags(printer: &mut Printer<'_>, grammar: &'static Grammar, style: FlagStyle, bits: u64) {
    let separator = flag_options(grammar).0;
    match flag_names(grammar, bits).as_slice() {
        [] => printer.keyword_or_string(grammar.empty_case().map_or("", CaseInfo::keyword)),
        [name] => printer.keyword_or_string(name),
        names if style == FlagStyle::Quoted || !names.iter().all(|name| is_keyword(name.as_bytes())) => {
            printer.string(names.join(separator))
        }
        [first, rest @ ..] => rest.iter().fold(printer.text(first), |printer, name| printer.text(separator).text(name)),
    };
}

/// In MLIR's order: with primary groups, complete groups from the last declared to the first, then
/// the bits that they left; without, every case that is complete.
pub(crate) fn flag_names(grammar: &Grammar, mut bits: u64) -> SmallVec<[&'static str; 8]> {
    let primary_groups = flag_options(grammar).1;
    let is_within = |case: &CaseInfo, bits: u64| case.number != 0 && case.number as u64 & !bits == 0;
    let mut names = SmallVec::new();
    let mut name = |case: &CaseInfo| {
        names.push(case.keyword);
        if case.prints_aliases {
            names.extend_from_slice(case.aliases);
        }
    };
    for group in grammar.cases.iter().rev().filter(|case| primary_groups && case.number.count_ones() > 1) {
        if is_within(group, bits) {
            name(group);
            bits &= !(group.number as u64);
        }
    }
    grammar.cases.iter().filter(|case| is_within(case, bits)).for_each(name);
    names
}
