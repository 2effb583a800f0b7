//! The table of C++ types and expressions that the records do not define.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;

use crate::failure::{Failure, Outcome};
use crate::files;

pub(crate) struct Table {
    /// Wins over the records.
    pub(super) user: Entries,
    /// For what the records leave undefined.
    pub(super) built_in: Entries,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Entries {
    types: BTreeMap<String, String>,
    defaults: BTreeMap<String, String>,
}

impl Table {
    pub(crate) fn read(paths: &[PathBuf]) -> Outcome<Self> {
        let mut user = Entries::default();
        for path in paths {
            user.add(&files::read_unicode(path)?)
                .map_err(|error| Failure::new(format_args!("{}: {}", path.display(), error.to_string().trim_end())))?;
        }
        let mut built_in = Entries::default();
        built_in.add(include_str!("table.toml")).map_err(Failure::new)?;
        Ok(Self { user, built_in })
    }

    pub(super) fn expression(&self, text: &str) -> Option<&str> {
        find(&self.user.defaults, text).or_else(|| find(&self.built_in.defaults, text))
    }
}

impl Entries {
    fn add(&mut self, text: &str) -> Result<(), toml::de::Error> {
        let Self { types, defaults } = toml::from_str(text)?;
        self.types.extend(types.into_iter().map(|(name, meaning)| (key(&name), meaning)));
        self.defaults.extend(defaults.into_iter().map(|(text, meaning)| (key(&text), meaning)));
        Ok(())
    }

    pub(super) fn ty(&self, name: &str) -> Option<&str> {
        find(&self.types, name)
    }
}

fn key(text: &str) -> String {
    text.trim().trim_start_matches("::").split_whitespace().collect()
}

/// An entry matches whatever namespaces come before it.
fn find<'t>(entries: &'t BTreeMap<String, String>, text: &str) -> Option<&'t str> {
    let text = key(text);
    let path = &text[..text.find(|next: char| !next.is_alphanumeric() && !"_:".contains(next)).unwrap_or(text.len())];
    let mut starts = [0].into_iter().chain(path.match_indices("::").map(|(index, _)| index + 2));
    starts.find_map(|start| entries.get(&text[start..])).map(String::as_str)
}
