//! The tables that say what C++ stands for, and which further keys a definition gets.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::cpp::{self, Expr};
use crate::failure::{Failure, Outcome};
use crate::{files, rust};

pub(crate) struct Table {
    /// Wins over the records.
    pub(super) user: Entries,
    /// For what the records leave undefined.
    pub(super) built_in: Entries,
    /// The section and the text of each pattern in the dialect's own file.
    pub(super) own: Vec<(&'static str, String)>,
}

/// What a C++ expression gives.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub(super) enum Sort {
    Bool,
    Type,
    Attr,
    Int,
    /// A slice of integers.
    Ints,
    /// A vector of types.
    Types,
    /// An array attribute's elements.
    Attrs,
    Case,
    Op,
    Context,
}

type Texts = BTreeMap<String, String>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    dialect: DialectEntry,
    types: Texts,
    rust: Texts,
    defaults: Texts,
    constants: Texts,
    predicates: Texts,
    expressions: BTreeMap<Sort, Texts>,
    traits: Texts,
    kinds: Texts,
    ops: Texts,
    fields: Texts,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct DialectEntry {
    /// That of its struct.
    pub name: Option<String>,
    /// A sentence on what it is for.
    pub summary: Option<String>,
    /// The page that describes its members.
    pub link: Option<String>,
    /// Further keys of `dialect!`.
    pub keys: Option<String>,
}

#[derive(Default)]
pub(super) struct Entries {
    pub dialect: DialectEntry,
    types: Texts,
    rust: Texts,
    defaults: Texts,
    constants: Texts,
    /// A pattern and the Rust for it. Later ones win.
    expressions: Vec<(Sort, Expr, String)>,
    traits: Texts,
    pub kinds: Selections,
    pub ops: Selections,
    pub fields: Selections,
}

/// Keys of a derive, each under a list of patterns.
#[derive(Default)]
pub(super) struct Selections(Vec<(String, String)>);

impl Table {
    /// A later file wins, and the dialect's own, which need not exist, is the last.
    pub(crate) fn read(paths: &[PathBuf], own_path: &Path) -> Outcome<Self> {
        let (mut user, mut own) = (Entries::default(), Vec::new());
        for path in paths.iter().map(PathBuf::as_path).chain(own_path.exists().then_some(own_path)) {
            let refuse = |error: String| Failure::new(format_args!("{}: {}", path.display(), error.trim_end()));
            let patterns = user.add(&files::read_unicode(path)?).map_err(refuse)?;
            own.extend(patterns.into_iter().filter(|_| path == own_path));
        }
        let mut built_in = Entries::default();
        built_in.add(include_str!("table.toml")).map_err(Failure::new)?;
        Ok(Self { user, built_in, own })
    }

    pub(super) fn expression(&self, text: &str) -> Option<&str> {
        find(&self.user.defaults, text).or_else(|| find(&self.built_in.defaults, text))
    }

    /// The Rust for a constant that a directive is given.
    pub(super) fn constant(&self, text: &str) -> Option<&str> {
        find(&self.user.constants, text).or_else(|| find(&self.built_in.constants, text))
    }

    /// The keys for a trait, which may be listed without its template arguments.
    pub(super) fn trait_keys(&self, name: &str) -> Option<&str> {
        let names = [name, name.split('<').next().unwrap_or(name)];
        [&self.user, &self.built_in]
            .iter()
            .find_map(|entries| names.iter().find_map(|name| find(&entries.traits, name)))
    }

    /// The patterns that give a sort, best first, each with its Rust and whether that is the user's.
    pub(super) fn patterns(&self, sort: Sort) -> impl Iterator<Item = (&Expr, &str, bool)> {
        let user = self.user.expressions.iter().rev().map(|entry| (entry, true));
        let all = user.chain(self.built_in.expressions.iter().rev().map(|entry| (entry, false)));
        all.filter(move |((own, ..), _)| *own == sort).map(|((_, pattern, code), is_own)| (pattern, &**code, is_own))
    }
}

impl Entries {
    /// Returns the patterns that select definitions.
    fn add(&mut self, text: &str) -> Result<Vec<(&'static str, String)>, String> {
        let file: File = toml::from_str(text).map_err(|error| error.to_string())?;
        for keys in [&file.traits, &file.kinds, &file.ops, &file.fields].into_iter().flat_map(Texts::values) {
            rust::check_tokens(keys)?;
        }
        let (new, old) = (file.dialect, std::mem::take(&mut self.dialect));
        self.dialect = DialectEntry {
            name: new.name.or(old.name),
            summary: new.summary.or(old.summary),
            link: new.link.or(old.link),
            keys: new.keys.or(old.keys),
        };
        let texts = [
            (&mut self.types, file.types),
            (&mut self.rust, file.rust),
            (&mut self.defaults, file.defaults),
            (&mut self.constants, file.constants),
            (&mut self.traits, file.traits),
        ];
        for (entries, new) in texts {
            entries.extend(new.into_iter().map(|(name, meaning)| (key(&name), meaning)));
        }
        for (sort, entries) in file.expressions.into_iter().chain([(Sort::Bool, file.predicates)]) {
            // Within a file, the pattern that spells out more wins.
            let mut entries = Vec::from_iter(entries);
            entries.sort_by_key(|(pattern, _)| spelled_length(pattern));
            self.expressions.extend(entries.into_iter().map(|(pattern, code)| (sort, cpp::parse(&pattern), code)));
        }
        let sections = [("kinds", &file.kinds), ("ops", &file.ops), ("fields", &file.fields)].into_iter();
        let patterns = sections.flat_map(|(section, entries)| {
            entries.keys().flat_map(|it| it.split_whitespace()).map(move |pattern| (section, pattern.to_owned()))
        });
        let patterns = patterns.collect();
        self.kinds.0.extend(file.kinds);
        self.ops.0.extend(file.ops);
        self.fields.0.extend(file.fields);
        Ok(patterns)
    }

    pub(super) fn ty(&self, name: &str) -> Option<&str> {
        find(&self.types, name)
    }

    pub(super) fn rust_type(&self, name: &str) -> Option<&str> {
        find(&self.rust, name)
    }
}

impl Selections {
    /// The keys under each entry that has a pattern for one of the names. Those of an exact name come last.
    pub(super) fn keys<'s>(&'s self, names: &[String]) -> Vec<&'s str> {
        let applies = |patterns: &str| {
            let matching = patterns.split_whitespace().filter(|it| names.iter().any(|name| is_match(it, name)));
            matching.map(|pattern| pattern == names[0]).max()
        };
        let mut found: Vec<_> = self.0.iter().filter_map(|(it, keys)| Some((applies(it)?, keys.as_str()))).collect();
        found.sort_by_key(|(is_exact, _)| *is_exact);
        found.into_iter().map(|(_, keys)| keys).collect()
    }
}

/// `*` stands for any text, but not for the start of `class:` or `trait:`.
pub(super) fn is_match(pattern: &str, name: &str) -> bool {
    let mut parts = pattern.split('*');
    let (first, last) = (parts.next().unwrap_or_default(), parts.next_back());
    let Some(last) = last else { return pattern == name };
    let middle = name.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    pattern.contains(':') == name.contains(':')
        && middle.is_some_and(|middle| parts.try_fold(middle, |rest, part| Some(rest.split_once(part)?.1)).is_some())
}

/// The length of a C++ pattern without its holes.
fn spelled_length(pattern: &str) -> usize {
    pattern
        .split('$')
        .enumerate()
        .map(|(at, it)| if at == 0 { it } else { it.trim_start_matches(char::is_alphanumeric) }.len())
        .sum()
}

fn key(text: &str) -> String {
    cpp::plain_name(text).split_whitespace().collect()
}

/// An entry matches whatever namespaces come before it.
fn find<'t>(entries: &'t Texts, text: &str) -> Option<&'t str> {
    let text = key(text);
    let path = &text[..text.find(|next: char| !next.is_alphanumeric() && !"_:".contains(next)).unwrap_or(text.len())];
    let mut starts = [0].into_iter().chain(path.match_indices("::").map(|(index, _)| index + 2));
    starts
        .find_map(|start| entries.get(&text[start..]).or_else(|| entries.get(&key(&text[start..]))))
        .map(String::as_str)
}
