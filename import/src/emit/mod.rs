//! From the model to files.

mod docs;
mod file;
mod kinds;
mod ops;
mod package;

use std::path::PathBuf;

use attrium_prose::text::fill;

use self::file::File;
pub(crate) use self::file::MARKER;
pub(crate) use self::package::{Package, Source, package_name};
use crate::failure::Outcome;
use crate::model::{Model, Module};
use crate::names::Namespace;
use crate::output::Content;
use crate::records::Docs;
use crate::sources::GENERATED;

const MODULE_ROOT: &str = "\
#[rustfmt::skip]
mod generated;

pub use generated::*;
";

const TABLE: &str = "# What C++ stands for in this dialect, and further keys for its definitions.\n";

/// The files of each dialect, by their paths within the crate.
pub(crate) fn dialects(model: &Model, has_prose: bool) -> Outcome<Vec<(PathBuf, Content)>> {
    let mut files = Vec::new();
    for (index, module) in model.modules.iter().enumerate() {
        let (writer, folder) = (Writer { model, index, module, has_prose }, PathBuf::from("src").join(&module.name));
        let (ops, checks) = if module.ops.list.is_empty() {
            (None, None)
        } else {
            writer.ops().map(|(ops, checks)| (Some(ops), checks))?
        };
        let generated = [("mod.rs", Some(writer.root(checks.is_some())?)), ("ops.rs", ops), ("checks.rs", checks)];
        files.extend(generated.map(|(name, text)| (folder.join(GENERATED).join(name), Content::Generated(text))));
        let root = format!(
            "//! The `{}` dialect. Its hooks go here, or in modules of this one.\n\n{MODULE_ROOT}",
            module.dialect
        );
        files.extend(
            [("mod.rs", root), ("table.toml", TABLE.to_owned())]
                .map(|(name, text)| (folder.join(name), Content::Starter(text))),
        );
    }
    Ok(files)
}

/// `#[name(keys)]`, unless there are none.
fn attribute(name: &str, keys: &[String]) -> String {
    if keys.is_empty() { String::new() } else { format!("#[{name}({})]", keys.join(", ")) }
}

struct Writer<'m> {
    model: &'m Model,
    index: usize,
    module: &'m Module,
    has_prose: bool,
}

impl Writer<'_> {
    fn prose(&self, docs: &Docs) -> Option<String> {
        self.has_prose.then(|| docs::prose(docs)).flatten()
    }

    /// The dialect, with its attributes, types and enums.
    fn root(&self, has_checks: bool) -> Outcome<String> {
        let (model, module) = (self.model, self.module);
        let mut file = File::new(
            "#![allow(missing_docs, clippy::approx_constant, clippy::enum_variant_names, reason = \"the records decide\")]",
        );
        let kinds = model.kinds_in(self.index).flat_map(|kind| [&kind.name, &kind.handle]);
        let own: Vec<_> = kinds.chain(model.plain_enums_in(self.index).map(|it| &it.name)).collect();
        own.iter()
            .chain([&&module.struct_name])
            .for_each(|name| file.define(name, format!("crate::{}::{name}", module.name)));
        if !own.is_empty() {
            file.use_prelude();
        }
        model.kinds_in(self.index).flat_map(|kind| &kind.directives).for_each(|path| _ = file.import(path));
        if !module.ops.list.is_empty() {
            let views = module.ops.list.iter().map(|op| format!("{}Op", op.name)).filter(|view| !own.contains(&view));
            let views: Vec<_> = views.collect();
            views.iter().for_each(|view| file.define(view, String::new()));
            file.add(if has_checks { "mod checks; pub mod ops;" } else { "pub mod ops;" });
            file.add(&format!("pub use self::ops::{{{}}};", views.join(", ")));
        }
        file.add(&self.dialect());
        let mut functions = Namespace::default();
        model.kinds_in(self.index).for_each(|kind| self.kind(&mut file, kind, &mut functions));
        model.plain_enums_in(self.index).for_each(|it| file.add(&self.plain_enum(it)));
        file.finish()
    }

    fn dialect(&self) -> String {
        let module = self.module;
        let docs = module.summary.as_deref().and_then(docs::sentence).or_else(|| self.prose(&module.docs));
        let mut docs = docs.unwrap_or_else(|| format!("/// The `{}` dialect.\n", module.dialect));
        docs.extend(module.link.as_ref().map(|link| format!("///\n/// Its definitions are described at <{link}>.\n")));
        let mut lines: Vec<_> = docs.lines().map(str::to_owned).collect();
        lines.push(format!("pub {} = {:?} {{", module.struct_name, module.dialect));
        for (key, list) in module.lists.iter().filter(|(_, list)| !list.is_empty()) {
            match &*fill(&list.join(", "), 80) {
                [only] => lines.push(format!("    {key}: [{only}],")),
                several => {
                    lines.push(format!("    {key}: ["));
                    lines.extend(several.iter().map(|line| format!("        {line}")).chain(["    ],".to_owned()]));
                }
            }
        }
        lines.extend(module.keys.iter().map(|key| format!("    {key},")).chain(["}".to_owned()]));
        format!("attrium::dialect! {{\n    {}\n}}\n", lines.join("\n    "))
    }
}
