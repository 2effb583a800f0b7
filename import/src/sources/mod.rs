//! What hand-written Rust offers the generated code: hooks, and kinds and operations that are declared by hand.
//!
//! The sources are parsed and never compiled, so this works while a crate does not build.

mod items;
mod shipped;

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use attrium::reflect::Class;
use serde::{Deserialize, Serialize};

use self::items::Reader;
pub(crate) use self::shipped::{Package, describe};
use crate::failure::{Failure, Outcome};
use crate::{files, names};

/// The module that the importer owns within a dialect's folder.
pub(crate) const GENERATED: &str = "generated";

/// A struct, an enum or a handle.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct RustType {
    pub path: String,
    #[serde(skip_serializing_if = "shipped::is_default")]
    pub borrows: bool,
    /// Set for a handle.
    #[serde(skip_serializing_if = "shipped::is_default", with = "shipped::class")]
    pub class: Option<Class>,
    /// The variants of an enum without fields.
    #[serde(skip_serializing_if = "shipped::is_default")]
    pub cases: Vec<String>,
    #[serde(skip_serializing_if = "shipped::is_default")]
    pub is_flags: bool,
    /// The enum that a handle holds, if it derives the attribute.
    #[serde(skip_serializing_if = "shipped::is_default")]
    pub value: Option<Rc<RustType>>,
    /// The names and types of what a handle's `get` takes.
    #[serde(skip_serializing_if = "shipped::is_default")]
    pub fields: Vec<(String, String)>,
    /// The names and types of the methods that take nothing.
    #[serde(skip_serializing_if = "shipped::is_default")]
    pub accessors: Vec<(String, String)>,
    /// The dialect that must be loaded to read it.
    #[serde(skip)]
    pub dialect: Option<String>,
}

impl RustType {
    /// The path of the variant that C++ calls `symbol`.
    pub(crate) fn case(&self, symbol: &str) -> Option<String> {
        let exact = self.cases.iter().find(|case| **case == names::variant(symbol));
        let case = exact.or_else(|| self.cases.iter().find(|case| names::are_alike(case, symbol)))?;
        Some(format!("{}::{case}", self.path))
    }
}

pub(crate) struct DeclaredKind {
    pub class: Class,
    pub mnemonic: String,
    /// That of the struct or enum.
    pub path: String,
    pub handle: String,
}

#[derive(Clone)]
pub(crate) struct Function {
    pub path: String,
    /// The type that it returns, without blanks. It is not known for what is only re-exported.
    pub returns: Option<String>,
    /// How many it has, if that is known.
    pub parameters: Option<usize>,
    is_private: bool,
}

/// What a set of modules declares.
#[derive(Default)]
pub(crate) struct Members {
    pub kinds: Vec<DeclaredKind>,
    /// The paths of operations, by their names within the dialect.
    pub ops: BTreeMap<String, String>,
    pub types: BTreeMap<String, Rc<RustType>>,
    /// Also statics and re-exports.
    pub functions: BTreeMap<String, Function>,
    /// The last names of each trait and of the type that implements it.
    pub impls: Vec<(String, String)>,
    /// The type, the name and the result of each public method that takes nothing.
    pub methods: Vec<(String, (String, String))>,
    /// The name of the dialect, and the path of its struct.
    pub dialect: Option<(String, String)>,
    /// The last names of the dialects that it depends on.
    pub dependencies: Vec<String>,
}

impl Members {
    /// Notes in each handle that its dialect must be loaded.
    fn export(&mut self) {
        for ty in self.types.values_mut().filter(|ty| ty.class.is_some()).map(Rc::make_mut) {
            ty.dialect = self.dialect.as_ref().map(|(_, path)| path.clone());
        }
    }

    pub(crate) fn kind(&self, class: Class, mnemonic: &str) -> Option<Rc<RustType>> {
        let kind = self.kinds.iter().find(|kind| kind.class == class && kind.mnemonic == mnemonic)?;
        self.types.get(&kind.handle).cloned()
    }

    /// The path of the operation with a name like that of a C++ class.
    pub(crate) fn op_like(&self, class: &str) -> Option<&str> {
        self.ops.iter().find(|(name, _)| names::are_alike(name, class)).map(|(_, path)| path.as_str())
    }

    /// C++ and Rust capitalise abbreviations differently.
    pub(crate) fn type_like(&self, cpp_name: &str) -> Option<Rc<RustType>> {
        let like = || self.types.iter().find(|(name, _)| names::are_alike(name, cpp_name)).map(|(_, ty)| ty);
        self.types.get(cpp_name).or_else(like).cloned()
    }
}

/// A dialect that is not being imported.
struct Elsewhere {
    /// The module that exports its members.
    path: String,
    origin: Origin,
    /// It has none if it is in the crate that is being written.
    package: Option<Package>,
    members: OnceCell<Members>,
}

enum Origin {
    /// The roots of its modules.
    Files(Vec<PathBuf>),
    /// Its lines in the index of shipped dialects.
    Index(&'static str),
}

#[derive(Default)]
pub(crate) struct Sources {
    /// For each dialect that is being imported, by its module: its folder, and then the rest of the crate.
    own: BTreeMap<String, Members>,
    /// By module.
    others: BTreeMap<String, Elsewhere>,
    /// The first file of another dialect that could not be read.
    failure: RefCell<Option<Failure>>,
}

impl Sources {
    /// Reads the crate in `root`, which need not exist, and notes the dialects of the crates in `used`.
    pub(crate) fn read(root: &Path, modules: &[String], used: &[PathBuf]) -> Outcome<Self> {
        let mut sources = Self::default();
        for other in used {
            sources.add_crate(other, Some(Package::at(other)?))?;
        }
        let is_alone = sources.add_crate(root, None)?.iter().chain(modules).all(|module| *module == modules[0]);
        for module in modules {
            let mut reader = Reader::new(None);
            reader.optional_file(&root.join("src").join(module).join("mod.rs"), &format!("crate::{module}"))?;
            reader.skip(modules, !is_alone);
            reader.optional_file(&root.join("src/lib.rs"), "crate")?;
            sources.others.remove(module);
            sources.own.insert(module.clone(), reader.finish());
        }
        sources.add_shipped();
        Ok(sources)
    }

    /// Returns the modules that were imported into the crate.
    fn add_crate(&mut self, root: &Path, package: Option<Package>) -> Outcome<Vec<String>> {
        let (library, name) =
            (root.join("src/lib.rs"), package.as_ref().map_or("crate".to_owned(), Package::crate_name));
        if package.is_none() && !library.is_file() {
            return Ok(Vec::new());
        }
        let mut folders = items::modules_of(&library)?;
        folders.retain(|it| root.join("src").join(&it.name).join(GENERATED).is_dir());
        for module in &folders {
            // A crate with one dialect may export it from its root.
            let is_own_module = module.is_public || package.is_none();
            let path = if is_own_module { format!("{name}::{}", module.name) } else { name.clone() };
            let files = [root.join("src").join(&module.name).join("mod.rs")];
            let origin = Origin::Files(files.into_iter().chain((!is_own_module).then(|| library.clone())).collect());
            let package = package.clone().map(|package| Package { feature: module.feature.clone(), ..package });
            self.others.insert(module.name.clone(), Elsewhere { path, origin, package, members: OnceCell::new() });
        }
        if folders.is_empty() && package.is_some() {
            let other =
                Elsewhere { path: name, origin: Origin::Files(vec![library]), package, members: OnceCell::new() };
            let members = other.read()?;
            let Some((dialect, _)) = &members.dialect else {
                return Err(Failure::new(format_args!("the crate in {} has no dialect", root.display())));
            };
            self.others.insert(names::module(dialect), Elsewhere { members: members.into(), ..other });
        }
        Ok(folders.into_iter().map(|module| module.name).collect())
    }

    /// For a dialect that is being imported, only what is written by hand.
    pub(crate) fn of(&self, module: &str) -> Option<&Members> {
        self.own.get(module).or_else(|| {
            let other = self.others.get(module)?;
            let note = |failure| _ = self.failure.borrow_mut().get_or_insert(failure);
            Some(other.members.get_or_init(|| other.read().map_err(note).unwrap_or_default()))
        })
    }

    /// The paths of the crate's other dialects, of those that were asked for, and of those that are `wanted`.
    pub(crate) fn dialects<'w>(&self, wanted: impl Iterator<Item = &'w String>) -> Vec<String> {
        let own =
            self.others.iter().filter(|(_, other)| other.path.starts_with("crate::")).map(|(module, _)| module.clone());
        wanted.map(|name| names::module(name)).chain(own).for_each(|module| _ = self.of(&module));
        self.others.values().filter_map(|other| Some(other.members.get()?.dialect.clone()?.1)).collect()
    }

    /// The packages of the dialects that were asked for.
    pub(crate) fn packages(&self) -> impl Iterator<Item = &Package> {
        self.others.values().filter(|other| other.members.get().is_some()).filter_map(|other| other.package.as_ref())
    }

    /// Other dialects are read when they are first asked for, so their faults come last.
    pub(crate) fn check(&self) -> Outcome {
        self.failure.take().map_or(Ok(()), Err)
    }
}

impl Elsewhere {
    fn read(&self) -> Outcome<Members> {
        let mut members = match &self.origin {
            Origin::Index(lines) => shipped::members(lines, &self.path)?,
            Origin::Files(files) => {
                let mut reader = Reader::new(Some(self.path.clone()));
                files.iter().try_for_each(|file| reader.optional_file(file, &self.path))?;
                reader.finish()
            }
        };
        members.export();
        Ok(members)
    }
}

pub(crate) fn package_name(root: &Path) -> Outcome<String> {
    let path = root.join("Cargo.toml");
    let manifest = files::read_unicode(&path)?.parse::<toml::Table>().ok();
    let name = manifest.as_ref().and_then(|manifest| manifest.get("package")?.get("name")?.as_str());
    let name = name.filter(|name| names::is_name(name, "-_"));
    name.map(str::to_owned).ok_or_else(|| Failure::new(format_args!("{} names no package", path.display())))
}
