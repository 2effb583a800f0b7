//! `--verify-diagnostics`: comments that announce the errors and notes of a test input.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use attrium::Error;
use attrium::bstr::ByteSlice;
use regex_lite::Regex;

use crate::diagnostic::{Reporter, Severity, Source};

static DESIGNATOR: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"expected-(error|warning|remark|note)(-re)? *(?:@([+-][0-9]+|above|below|unknown))? *\{\{(.*)\}\}\s*$")
        .expect("the pattern is valid")
});

struct Expectation {
    /// Of the comment, within the source.
    span: Range<usize>,
    severity: String,
    /// From 1, or none for any line.
    line: Option<usize>,
    text: String,
    /// That of an `-re` text.
    regex: Option<Result<Regex, regex_lite::Error>>,
    is_met: bool,
}

/// Reports each difference between what is announced and what was found, and says if there was none.
///
/// A note need not be announced, since ours are not all MLIR's.
pub(super) fn check(source: Source<'_>, error: Option<&Error>) -> bool {
    let mut expectations = read(source);
    let mut by_line = HashMap::<_, Vec<usize>>::new();
    for (index, expectation) in expectations.iter().enumerate() {
        by_line.entry(expectation.line).or_default().push(index);
    }
    // Marks the first announcement that is met by this alone. Two faults may share one.
    let mut meet = |severity: &str, found: &Error| {
        let candidates = [found.line(), None].into_iter().filter_map(|line| by_line.get(&line)).flatten();
        let mut fitting = candidates.copied().filter(|&index| expectations[index].fits(severity, found)).peekable();
        let is_announced = fitting.peek().is_some();
        if let Some(index) = fitting.find(|&index| !expectations[index].is_met) {
            expectations[index].is_met = true;
        }
        is_announced
    };
    let mut unexpected = Vec::new();
    for error in error.into_iter().flat_map(Error::all) {
        unexpected.extend((!meet("error", error)).then_some(error));
        error.notes().iter().for_each(|note| _ = meet("note", note));
    }

    let reporter = Reporter::new(source);
    expectations.retain(|expectation| !expectation.is_met);
    for Expectation { span, severity, text, regex, .. } in &expectations {
        let problem = match regex {
            Some(Err(invalid)) => format!("invalid regular expression: {invalid}"),
            _ => format!("expected {severity} \"{text}\" was not produced"),
        };
        reporter.print_at(Severity::Error, span.clone(), &problem);
    }
    unexpected.iter().for_each(|error| reporter.report(error, "unexpected error: "));
    expectations.is_empty() && unexpected.is_empty()
}

fn read(source: Source<'_>) -> Vec<Expectation> {
    let mut expectations: Vec<Expectation> = Vec::new();
    // `@above` and `@below` name the nearest line that is not itself an expectation.
    let (mut last_plain_line, mut waiting_for_below) = (0, Vec::<usize>::new());
    let mut next_start = 0;
    for (number, bytes) in (source.lines_before + 1..).zip(source.text.lines_with_terminator()) {
        let start = next_start;
        next_start += bytes.len();
        let comment_start = bytes.find("expected-").unwrap_or(bytes.len());
        let comment = bytes[comment_start..].to_str_lossy();
        let Some(found) = DESIGNATOR.captures(&comment) else {
            last_plain_line = number;
            waiting_for_below.drain(..).for_each(|index| expectations[index].line = Some(number));
            continue;
        };
        let line = match found.get(3).map(|place| place.as_str()) {
            None => Some(number),
            Some("unknown") => None,
            Some("above") => Some(last_plain_line),
            Some("below") => {
                waiting_for_below.push(expectations.len());
                Some(0)
            }
            Some(offset) => Some(offset.parse().ok().and_then(|offset| number.checked_add_signed(offset)).unwrap_or(0)),
        };
        let span = start + comment_start..next_start;
        expectations.push(Expectation {
            span,
            severity: found[1].to_owned(),
            line,
            text: found[4].to_owned(),
            regex: found.get(2).map(|_| regex(&found[4])),
            is_met: false,
        });
    }
    expectations
}

impl Expectation {
    fn fits(&self, severity: &str, found: &Error) -> bool {
        self.severity == severity
            && match &self.regex {
                None => found.message().contains(&self.text),
                Some(regex) => regex.as_ref().is_ok_and(|regex| regex.is_match(found.message())),
            }
    }
}

/// In an `-re` text, only what is within further double braces is a pattern.
fn regex(mut text: &str) -> Result<Regex, regex_lite::Error> {
    let mut pattern = String::new();
    while let Some((plain, after)) = text.split_once("{{")
        && let Some((inner, after)) = after.split_once("}}")
    {
        pattern += &format!("{}(?:{inner})", regex_lite::escape(plain));
        text = after;
    }
    Regex::new(&(pattern + &regex_lite::escape(text)))
}
