//! `--verify-diagnostics`: comments that announce the errors of a test input.

use std::ops::Range;
use std::sync::LazyLock;

use attrium::Error;
use attrium::bstr::ByteSlice;
use regex_lite::Regex;

use crate::diagnostic::Source;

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
    is_regex: bool,
}

/// Reports each difference between the announced errors and the real one, and says if there was none.
pub(super) fn check(source: Source<'_>, mut error: Option<&Error>) -> bool {
    let mut passed = true;
    // An error here is one message, so there is never a note to hold against an announced one.
    for expectation in read(source).into_iter().filter(|expectation| expectation.severity != "note") {
        let problem = match error.map_or(Ok(false), |error| expectation.is_met_by(error)) {
            Ok(true) => {
                error = None;
                continue;
            }
            Ok(false) => format!("expected {} \"{}\" was not produced", expectation.severity, expectation.text),
            Err(invalid) => format!("invalid regular expression: {invalid}"),
        };
        source.report_at(expectation.span, &problem);
        passed = false;
    }
    if let Some(error) = error {
        source.report_at(error.span().unwrap_or_default(), &format!("unexpected error: {}", error.message()));
    }
    passed && error.is_none()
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
            is_regex: found.get(2).is_some(),
        });
    }
    expectations
}

impl Expectation {
    fn is_met_by(&self, error: &Error) -> Result<bool, regex_lite::Error> {
        let has_text =
            if self.is_regex { self.regex()?.is_match(error.message()) } else { error.message().contains(&self.text) };
        Ok(self.severity == "error" && has_text && self.line.is_none_or(|line| error.line() == Some(line)))
    }

    /// In an `-re` text, only what is within further double braces is a pattern.
    fn regex(&self) -> Result<Regex, regex_lite::Error> {
        let (mut pattern, mut rest) = (String::new(), self.text.as_str());
        while let Some((plain, after)) = rest.split_once("{{")
            && let Some((inner, after)) = after.split_once("}}")
        {
            pattern += &format!("{}(?:{inner})", regex_lite::escape(plain));
            rest = after;
        }
        Regex::new(&(pattern + &regex_lite::escape(rest)))
    }
}
