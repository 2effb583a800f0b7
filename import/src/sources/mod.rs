//! What hand-written Rust offers the generated code: hooks, and kinds and operations that are declared by hand.
//!
//! The sources are parsed and never compiled, so this works while a crate does not build.

mod items;

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use attrium::reflect::Class;

use self::items::Reader;
use crate::failure::{Failure, Outcome};
use crate::{files, names};

/// The module that the importer owns within a dialect's folder.
pub(crate) const GENERATED: &str = "generated";

/// A struct, an enum or a handle.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct RustType {
    pub path: String,
    pub borrows: bool,
    /// Set for a handle.
    pub class: Option<Class>,
    /// The variants of an enum without fields.
    pub cases: Vec<String>,
    pub is_flags: bool,
    /// The enum that a handle holds, if it derives the attribute.
    pub value: Option<Rc<RustType>>,
    /// The names and types of what a handle's `get` takes.
    pub fields: Vec<(String, String)>,
    /// The names and types of the methods that take nothing.
    pub accessors: Vec<(String, String)>,
    /// The dialect that must be loaded to read it.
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
}

impl Members {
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

/// Where the members of a dialect that is not being imported are.
struct Elsewhere {
    file: PathBuf,
    /// The module that exports them.
    path: String,
    /// The root of a crate that has no other dialect, whose members count too.
    root: Option<PathBuf>,
    members: OnceCell<Members>,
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
            sources.add_crate(other, &crate_name(other)?)?;
        }
        let is_alone = sources.add_crate(root, "crate")?.iter().chain(modules).all(|module| *module == modules[0]);
        for module in modules {
            let mut reader = Reader::new(None);
            reader.optional_file(&root.join("src").join(module).join("mod.rs"), &format!("crate::{module}"))?;
            reader.skip(modules, !is_alone);
            reader.optional_file(&root.join("src/lib.rs"), "crate")?;
            sources.others.remove(module);
            sources.own.insert(module.clone(), reader.finish());
        }
        Ok(sources)
    }

    /// Returns the modules that were imported into the crate.
    fn add_crate(&mut self, root: &Path, name: &str) -> Outcome<Vec<String>> {
        let library = root.join("src/lib.rs");
        if !library.is_file() {
            return Ok(Vec::new());
        }
        let mut folders = items::modules_of(&library)?;
        folders.retain(|(module, _)| root.join("src").join(module).join(GENERATED).is_dir());
        for (module, is_public) in &folders {
            let path = if *is_public || name == "crate" { format!("{name}::{module}") } else { name.to_owned() };
            let (file, root) = (root.join("src").join(module).join("mod.rs"), (!is_public).then(|| library.clone()));
            self.others.insert(module.clone(), Elsewhere { file, path, root, members: OnceCell::new() });
        }
        if folders.is_empty() && name != "crate" {
            let mut reader = Reader::new(Some(name.to_owned()));
            reader.optional_file(&library, name)?;
            let members = reader.finish();
            let Some((dialect, _)) = &members.dialect else {
                return Err(Failure::new(format_args!("the crate in {} has no dialect", root.display())));
            };
            let (module, path) = (names::module(dialect), name.to_owned());
            self.others.insert(module, Elsewhere { file: library, path, root: None, members: members.into() });
        }
        Ok(folders.into_iter().map(|(module, _)| module).collect())
    }

    /// For a dialect that is being imported, only what is written by hand.
    pub(crate) fn of(&self, module: &str) -> Option<&Members> {
        self.own.get(module).or_else(|| {
            let other = self.others.get(module)?;
            Some(other.members.get_or_init(|| {
                let mut reader = Reader::new(Some(other.path.clone()));
                let mut files = [&other.file].into_iter().chain(&other.root);
                if let Err(failure) = files.try_for_each(|file| reader.optional_file(file, &other.path)) {
                    self.failure.borrow_mut().get_or_insert(failure);
                }
                reader.finish()
            }))
        })
    }

    /// The paths of the crate's other dialects, of those that were asked for, and of those that are `wanted`.
    pub(crate) fn dialects<'w>(&self, wanted: impl Iterator<Item = &'w String>) -> Vec<String> {
        let own =
            self.others.iter().filter(|(_, other)| other.path.starts_with("crate::")).map(|(module, _)| module.clone());
        wanted.map(|name| names::module(name)).chain(own).for_each(|module| _ = self.of(&module));
        self.others.values().filter_map(|other| Some(other.members.get()?.dialect.clone()?.1)).collect()
    }

    /// Other dialects are read when they are first asked for, so their faults come last.
    pub(crate) fn check(&self) -> Outcome {
        self.failure.take().map_or(Ok(()), Err)
    }
}

/// The name by which Rust knows the crate in a directory.
pub(crate) fn crate_name(root: &Path) -> Outcome<String> {
    package_name(root).map(|name| name.replace('-', "_"))
}

pub(crate) fn package_name(root: &Path) -> Outcome<String> {
    let path = root.join("Cargo.toml");
    let manifest = files::read_unicode(&path)?.parse::<toml::Table>().ok();
    let name = manifest.as_ref().and_then(|manifest| manifest.get("package")?.get("name")?.as_str());
    let name = name.filter(|name| names::is_name(name, "-_"));
    name.map(str::to_owned).ok_or_else(|| Failure::new(format_args!("{} names no package", path.display())))
}
