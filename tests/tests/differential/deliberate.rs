//! The differences that are meant. Each rule's example is in a row of `docs/differences.md`.

use std::fmt;

use crate::programs::Answer;

pub struct Difference<'a> {
    pub input: &'a str,
    pub attrium: Answer,
    pub mlir: Answer,
}

pub struct Rule {
    pub name: &'static str,
    pub example: &'static str,
    pub explains: fn(&Difference<'_>) -> bool,
}

pub const RULES: &[Rule] = &[];

impl fmt::Display for Difference<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [attrium, mlir] = [&self.attrium, &self.mlir].map(|answer| match answer {
            Answer::Printed(text) => text.clone(),
            Answer::Refused(message) => format!("error {message}"),
            Answer::Crashed => "crash".to_owned(),
        });
        write!(f, "{}\n    Attrium: {attrium}\n    MLIR:    {mlir}", self.input)
    }
}
