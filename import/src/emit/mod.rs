//! From the model to the files of a crate.

mod layout;
mod module;

use std::path::{Path, PathBuf};

use self::layout::{Code, version_order};
use super::model::Model;
use super::names::{is_name, is_reserved_module};
use crate::failure::{Failure, Outcome};

/// Where the crate gets Attrium from.
pub(crate) enum Source {
    Release,
    Checkout(String),
    Git(String),
}

impl Source {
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
            Self::Git(url) => ("git", url.clone()),
        };
        format!("{key} = {}", toml::Value::from(value))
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

/// `module::NameDialect`
fn dialect_path(model: &Model, module: usize) -> String {
    let module = &model.modules[module];
    format!("{}::{}Dialect", module.name, module.prefix)
}

pub(crate) struct Package<'m> {
    model: &'m Model,
    name: String,
    source: Source,
}

impl<'m> Package<'m> {
    pub(crate) fn new(model: &'m Model, name: Option<&str>, source: Source) -> Self {
        let name = match (name, model.modules.as_slice()) {
            (Some(name), _) => name.to_owned(),
            (None, [only]) => format!("{}-dialect", heck::AsKebabCase(&only.dialect)),
            (None, _) => "dialects".to_owned(),
        };
        Self { model, name, source }
    }

    /// Each file's path within the crate, and its text.
    pub(crate) fn files(&self) -> Vec<(PathBuf, String)> {
        let fixed = [("Cargo.toml", self.manifest()), ("examples/tool.rs", self.tool()), ("src/lib.rs", self.root())];
        let modules = self.model.modules.iter().enumerate();
        let modules =
            modules.map(|(index, it)| (format!("src/{}.rs", it.name).into(), module::source(self.model, index)));
        fixed.into_iter().map(|(path, text)| (path.into(), text)).chain(modules).collect()
    }

    fn manifest(&self) -> String {
        let (name, runtime, cli) = (&self.name, self.source.location("runtime"), self.source.location("cli"));
        format!(
            "[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2024\"\n\n\
             [dependencies]\nattrium = {{ {runtime} }}\n\n\
             [dev-dependencies]\nattrium-cli = {{ {cli}, default-features = false }}\n\n\
             # Remove this to make the crate a member of a workspace around it.\n[workspace]\n"
        )
    }

    fn root(&self) -> String {
        let mut code = Code::default();
        for line in ["//! Attributes and types imported from TableGen.", "#![forbid(unsafe_code)]", ""] {
            code.line(line);
        }
        let mut modules: Vec<_> = self.model.modules.iter().map(|module| module.name.as_str()).collect();
        modules.sort_by_key(|name| version_order(name));
        modules.iter().for_each(|name| code.line(format!("pub mod {name};")));
        code.finish()
    }

    fn tool(&self) -> String {
        let (mut code, krate) = (Code::default(), self.name.replace('-', "_"));
        code.line("//! Attrium's command line, with the dialects of this crate.");
        code.line("");
        code.block("fn main() -> std::process::ExitCode {", "}", |code| {
            code.line("attrium_cli::Tool::new(\"tool\")");
            for module in 0..self.model.modules.len() {
                code.line(format!("    .dialect::<{krate}::{}>()", dialect_path(self.model, module)));
            }
            code.line("    .main()");
        });
        code.finish()
    }
}
