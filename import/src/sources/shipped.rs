//! The dialects that come with Attrium, from an index of their sources that is part of the importer.
//!
//! The index has a paragraph for each dialect. Its first line is a [`Head`], and each other an [`Entry`], in JSON.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{DeclaredKind, Elsewhere, Function, Members, Origin, RustType, Sources, package_name};
use crate::failure::{Failure, Outcome};
use crate::names;

const INDEX: &str = include_str!("shipped.jsonl");

/// Where cargo finds a dialect.
#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Package {
    pub name: String,
    /// For one that is shipped, this is within Attrium's repository.
    pub folder: PathBuf,
    pub feature: Option<String>,
    #[serde(skip)]
    pub is_local: bool,
}

#[derive(Deserialize, Serialize)]
struct Head {
    module: String,
    path: String,
    package: Package,
    /// The last names of the structs of the dialects that it depends on.
    dependencies: Vec<String>,
}

/// Paths are relative to the dialect's own.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Entry {
    /// Its name, and that of its struct.
    Dialect(String, String),
    /// With its mnemonic, if it is the handle of a kind.
    Type(RustType, Option<String>),
    /// Its name, what it returns, and how many parameters it has.
    Function(String, Option<String>, Option<usize>),
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A class, as its noun.
pub(super) mod class {
    use attrium::reflect::Class;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub(in crate::sources) fn serialize<S: Serializer>(class: &Option<Class>, to: S) -> Result<S::Ok, S::Error> {
        class.map(crate::model::noun).serialize(to)
    }

    pub(in crate::sources) fn deserialize<'d, D: Deserializer<'d>>(from: D) -> Result<Option<Class>, D::Error> {
        Ok(Some(if String::deserialize(from)? == "type" { Class::Type } else { Class::Attribute }))
    }
}

impl Package {
    pub(super) fn at(folder: &Path) -> Outcome<Self> {
        Ok(Self { name: package_name(folder)?, folder: folder.to_owned(), feature: None, is_local: true })
    }

    pub(super) fn crate_name(&self) -> String {
        self.name.replace('-', "_")
    }
}

fn moved(ty: &RustType, change: &impl Fn(&str) -> String) -> RustType {
    let value = ty.value.as_ref().map(|value| Rc::new(moved(value, change)));
    RustType { path: change(&ty.path), value, ..ty.clone() }
}

fn last_name(path: &str) -> String {
    path.rsplit("::").next().unwrap_or(path).to_owned()
}

/// The index of the dialects in some crates.
pub(crate) fn describe(crates: &[PathBuf]) -> Outcome<String> {
    let (mut sources, mut paragraphs) = (Sources::default(), Vec::new());
    crates.iter().try_for_each(|folder| sources.add_crate(folder, Some(Package::at(folder)?)).map(drop))?;
    for (module, other) in &sources.others {
        let (members, Some(package)) = (other.read()?, other.package.clone()) else { continue };
        let head =
            Head { module: module.clone(), path: other.path.clone(), package, dependencies: members.dependencies };
        let dialect = members.dialect.map(|(name, path)| Entry::Dialect(name, last_name(&path)));
        let types =
            members.types.iter().filter(|(_, ty)| ty.class.is_some() || !ty.cases.is_empty()).map(|(name, ty)| {
                let kind = members.kinds.iter().find(|kind| kind.handle == *name);
                Entry::Type(moved(ty, &last_name), kind.map(|kind| kind.mnemonic.clone()))
            });
        let functions = members.functions.into_iter().filter(|(_, it)| it.returns.is_some());
        let functions = functions.map(|(name, it)| Entry::Function(name, it.returns, it.parameters));
        let lines = dialect.into_iter().chain(types).chain(functions).map(|entry| serde_json::to_string(&entry));
        let lines = [serde_json::to_string(&head)].into_iter().chain(lines).collect::<Result<Vec<_>, _>>();
        paragraphs.push(lines.map_err(Failure::new)?.join("\n") + "\n");
    }
    Ok(paragraphs.join("\n"))
}

/// `path` is that of the dialect's module.
pub(super) fn members(lines: &str, path: &str) -> Outcome<Members> {
    let (mut members, within) = (Members::default(), |name: &str| format!("{path}::{name}"));
    for line in lines.lines() {
        match serde_json::from_str(line).map_err(Failure::new)? {
            Entry::Dialect(name, ty) => members.dialect = Some((name, within(&ty))),
            Entry::Type(ty, mnemonic) => {
                let kind =
                    |(class, mnemonic)| DeclaredKind { class, mnemonic, path: String::new(), handle: ty.path.clone() };
                members.kinds.extend(ty.class.zip(mnemonic).map(kind));
                members.types.insert(ty.path.clone(), Rc::new(moved(&ty, &within)));
            }
            Entry::Function(name, returns, parameters) => {
                let function = Function { path: within(&name), returns, parameters, is_private: false };
                members.functions.insert(name, function);
            }
        }
    }
    Ok(members)
}

impl Sources {
    /// Adds each shipped dialect, unless it or one that it depends on has a namesake here.
    pub(super) fn add_shipped(&mut self) {
        let paragraphs = INDEX.split("\n\n").filter_map(|paragraph| paragraph.split_once('\n'));
        let mut shipped: Vec<(Head, _)> =
            paragraphs.filter_map(|(head, lines)| Some((serde_json::from_str(head).ok()?, lines))).collect();
        let is_shipped_crate = |other: &Elsewhere| shipped.iter().any(|(head, _)| head.path == other.path);
        let local = self.others.iter().filter(|(_, other)| !is_shipped_crate(other)).map(|(module, _)| module);
        let mut replaced: Vec<_> = self.own.keys().chain(local).cloned().collect();
        while let Some(module) = replaced.pop() {
            let is_it = |name: &String| names::are_alike(name.trim_end_matches("Dialect"), &module);
            let lost = shipped.extract_if(.., |(head, _)| head.module == module || head.dependencies.iter().any(is_it));
            replaced.extend(lost.map(|(head, _)| head.module));
        }
        for (Head { module, path, package, .. }, lines) in shipped {
            let other =
                Elsewhere { path, origin: Origin::Index(lines), package: Some(package), members: OnceCell::new() };
            self.others.entry(module).or_insert(other);
        }
    }
}
