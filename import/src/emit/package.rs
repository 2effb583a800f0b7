//! The files around the dialects: the manifest, the crate's root and its tool.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::MARKER;
use crate::failure::{Failure, Outcome};
use crate::model::Model;
use crate::names::{is_name, is_reserved_module};
use crate::output::{self, Content};
use crate::records::Catalog;
use crate::sources::{self, Sources};
use crate::{Arguments, files};

const TOOL: &str = "examples/tool.rs";

/// Where the crate gets Attrium from.
pub(crate) enum Source {
    Release,
    Checkout(String),
    /// With the revision, if that is known.
    Git(String, Option<&'static str>),
}

impl Source {
    /// The repository or the checkout that the importer was built from, or else its release.
    pub(crate) fn of_this_tool() -> Self {
        match option_env!("ATTRIUM_GIT_URL") {
            Some(url) => Self::Git(url.to_owned(), option_env!("ATTRIUM_GIT_REVISION")),
            None => Self::checkout(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap_or(Self::Release),
        }
    }

    pub(crate) fn checkout(path: &Path) -> Outcome<Self> {
        let refuse = |problem: &str| Failure::new(format_args!("{} {problem}", path.display()));
        if !["runtime", "cli"].iter().all(|package| path.join(package).join("Cargo.toml").is_file()) {
            return Err(refuse("is not a checkout of Attrium, which has the packages `runtime` and `cli`"));
        }
        let full = path.canonicalize().map_err(|error| Failure::read(path, &error))?;
        full.to_str()
            .map(|full| Self::Checkout(full.to_owned()))
            .ok_or_else(|| refuse("is not UTF-8, as a manifest must be"))
    }

    /// The key that finds the package in a folder of Attrium's repository.
    fn location(&self, folder: &str) -> String {
        let (key, value) = match self {
            Self::Release => ("version", env!("CARGO_PKG_VERSION").to_owned()),
            Self::Checkout(root) => ("path", format!("{root}/{folder}")),
            Self::Git(url, _) => ("git", url.clone()),
        };
        let revision =
            if let Self::Git(_, Some(revision)) = self { format!(", rev = \"{revision}\"") } else { String::new() };
        format!("{key} = {}{revision}", toml::Value::from(value))
    }
}

/// Checks the value of `--name`.
pub(crate) fn package_name(name: &str) -> Result<String, &'static str> {
    if !is_name(name, "-_") {
        Err("a crate's name is a letter followed by letters, digits, `-` and `_`")
    } else if is_reserved_module(&name.replace('-', "_")) {
        Err("that name is taken by Rust, by cargo or by a dependency")
    } else {
        Ok(name.to_owned())
    }
}

pub(crate) struct Package<'m> {
    model: &'m Model,
    root: &'m Path,
    name: String,
    source: Source,
    is_new: bool,
    /// The dialects of its tool, as the crate itself names them. There are none if the tool is the author's.
    dialects: BTreeSet<String>,
    /// Where each further package that it needs is, and which of its features it needs.
    dependencies: BTreeMap<String, (String, BTreeSet<String>)>,
}

impl<'m> Package<'m> {
    pub(crate) fn new(
        model: &'m Model,
        catalog: &Catalog,
        sources: &Sources,
        arguments: &'m Arguments,
        source: Source,
    ) -> Outcome<Self> {
        let root = &arguments.output;
        let is_new = root.join("Cargo.toml").symlink_metadata().is_err();
        let name = match (&arguments.name, model.modules.as_slice()) {
            _ if !is_new => sources::package_name(root)?,
            (Some(name), _) => name.clone(),
            (None, [only]) => format!("{}-dialect", heck::AsKebabCase(&only.dialect)),
            (None, _) => "dialects".to_owned(),
        };
        let mut dialects = BTreeSet::new();
        if is_new || output::is_generated(&root.join(TOOL)) {
            let wanted = model.modules.iter().flat_map(|module| &catalog.dialects[&module.dialect].dependencies);
            dialects.extend(sources.dialects(wanted.chain(catalog.dialects.keys())));
            dialects.extend(model.modules.iter().map(|it| format!("crate::{}::{}", it.name, it.struct_name)));
        }
        let mut dependencies = BTreeMap::new();
        for package in sources.packages() {
            let location = if package.is_local {
                let path = package.folder.canonicalize().map_err(|error| Failure::read(&package.folder, &error))?;
                format!("path = {}", toml::Value::from(path.to_string_lossy().into_owned()))
            } else {
                source.location(&package.folder.to_string_lossy())
            };
            let (_, features) = dependencies.entry(package.name.clone()).or_insert((location, BTreeSet::new()));
            features.extend(package.feature.iter().map(|feature| toml::Value::from(&**feature).to_string()));
        }
        Ok(Self { model, root, name, source, is_new, dialects, dependencies })
    }

    /// By their paths within the crate.
    pub(crate) fn files(&self) -> Outcome<Vec<(PathBuf, Content)>> {
        let mut files =
            vec![("Cargo.toml", Content::Starter(self.manifest())), ("src/lib.rs", Content::Starter(self.library()))];
        files.extend((!self.dialects.is_empty()).then(|| (TOOL, Content::Generated(Some(self.tool())))));
        Ok(files.into_iter().map(|(path, content)| (path.into(), content)).collect())
    }

    /// The lines that the author's own files lack.
    pub(crate) fn advice(&self) -> String {
        let lacks =
            |file: &str, word: &str| files::read_unicode(&self.root.join(file)).is_ok_and(|text| !text.contains(word));
        let modules = self.model.modules.iter().filter(|it| lacks("src/lib.rs", &format!("mod {};", it.name)));
        let modules = modules.map(|it| format!("Add `pub mod {};` to src/lib.rs.\n", it.name));
        let lacks_any = |(name, features): &(&String, &BTreeSet<String>)| {
            !self.is_new && features.iter().chain([*name]).any(|word| lacks("Cargo.toml", word))
        };
        let packages = self.dependencies.iter().map(|(name, (_, features))| (name, features)).filter(lacks_any);
        modules.chain(packages.map(|(name, _)| format!("Add `{}` to Cargo.toml.\n", self.dependency(name)))).collect()
    }

    /// A package's line in the manifest.
    fn dependency(&self, name: &str) -> String {
        let (location, features) = &self.dependencies[name];
        let features = Vec::from_iter(features.iter().map(String::as_str)).join(", ");
        let features = if features.is_empty() { features } else { format!(", features = [{features}]") };
        format!("{name} = {{ {location}{features} }}")
    }

    fn manifest(&self) -> String {
        let (name, runtime, cli) = (&self.name, self.source.location("runtime"), self.source.location("cli"));
        let others: String = self.dependencies.keys().map(|name| self.dependency(name) + "\n").collect();
        format!(
            "[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2024\"\n\n\
             [dependencies]\nattrium = {{ {runtime} }}\n{others}\n\
             [dev-dependencies]\nattrium-cli = {{ {cli}, default-features = false }}\n\n\
             # Remove this to make the crate a member of a workspace around it.\n[workspace]\n"
        )
    }

    fn library(&self) -> String {
        let modules: String = self.model.modules.iter().map(|module| format!("pub mod {};\n", module.name)).collect();
        format!("//! Dialects imported from TableGen.\n#![forbid(unsafe_code)]\n\n{modules}")
    }

    fn tool(&self) -> String {
        let own = format!("{}::", self.name.replace('-', "_"));
        let has_func = self.model.modules.iter().any(|module| module.dialect == "func");
        let dialects = self.dialects.iter().map(|path| path.replacen("crate::", &own, 1));
        let dialects = (!has_func).then(|| "attrium::ir::Func".to_owned()).into_iter().chain(dialects);
        let calls: String = dialects.map(|path| format!("        .dialect::<{path}>()\n")).collect();
        format!(
            "{MARKER}\n\n//! Attrium's command line, with the dialects of this crate.\n\n\
             #[rustfmt::skip]\nfn main() -> std::process::ExitCode {{\n    \
             attrium_cli::Tool::new(\"tool\")\n{calls}        .main()\n}}\n"
        )
    }
}
