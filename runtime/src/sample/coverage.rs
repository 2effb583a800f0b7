//! What a sampler could not reach, so that a test does not pass by leaving it out.

use std::collections::BTreeMap;

use crate::Error;

/// For each type of field that was asked for: why it has no value, unless one was ever found.
#[derive(Default)]
pub(crate) struct Coverage(BTreeMap<&'static str, Option<String>>);

impl Coverage {
    pub(super) fn record(&mut self, name: &'static str, failure: Option<&Error>) {
        match failure {
            None => _ = self.0.insert(name, None),
            Some(error) => _ = self.0.entry(name).or_insert_with(|| Some(error.to_string())),
        }
    }
}

#[cfg(feature = "testing")]
impl Coverage {
    pub(crate) fn merge(&mut self, other: Self) {
        for (name, gap) in other.0 {
            let is_found = gap.is_none();
            let known = self.0.entry(name).or_insert(gap);
            known.take_if(|_| is_found);
        }
    }

    pub(crate) fn gaps(self) -> impl Iterator<Item = String> {
        self.0.into_iter().filter_map(|(name, gap)| Some(format!("{name} is untested: {}", gap?)))
    }
}
