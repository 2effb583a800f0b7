//! The table that an import ends with.

use std::fmt::Write;
use std::path::Path;

use attrium::reflect::Class;

use super::model::Model;
use attrium_prose::text::visible;

pub(crate) fn table(model: &Model, directory: &Path) -> String {
    let mut text = String::new();
    let partial = (0..model.modules.len()).flat_map(|module| model.kinds_in(module));
    let partial = partial.flat_map(|kind| kind.all_notes().into_iter().map(|note| (model.label(kind), note)));
    reasons(&mut text, "Converted in part", &partial.collect::<Vec<_>>());
    let skipped = model.modules.iter().flat_map(|module| &module.skipped);
    reasons(&mut text, "Skipped", &skipped.map(|it| (visible(&it.label), it.reason.clone())).collect::<Vec<_>>());
    let has_marks = !text.is_empty();

    let mut rows: Vec<_> =
        model.modules.iter().enumerate().map(|(index, it)| (&*it.dialect, counts(model, index))).collect();
    if rows.len() > 1 {
        rows.push(("(all)", std::array::from_fn(|column| rows.iter().map(|(_, counts)| counts[column]).sum())));
    }
    let width = rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0).max("dialect".len());
    let _ = writeln!(text, "{:width$}  {:-^27}  {:-^27}", "", " attributes ", " types ");
    let _ = writeln!(text, "{:width$}{}  enums", "dialect", "  converted  in part  skipped".repeat(2));
    for (name, [a, b, c, d, e, f, enums]) in rows {
        let _ = writeln!(text, "{name:width$}  {a:9}  {b:7}  {c:7}  {d:9}  {e:7}  {f:7}  {enums:5}");
    }
    let marks = if has_marks { " `TODO(import)` marks each place where something is missing." } else { "" };
    let _ = writeln!(text, "\nWrote the crate to {}.{marks}", directory.display());
    text
}

/// Converted, converted in part and skipped, for attributes and for types; then the enums.
fn counts(model: &Model, module: usize) -> [usize; 7] {
    let column = |class| if class == Class::Type { 3 } else { 0 };
    let mut counts = [0; 7];
    for kind in model.kinds_in(module) {
        counts[column(kind.class) + usize::from(!kind.all_notes().is_empty())] += 1;
    }
    for class in model.modules[module].skipped.iter().filter_map(|skipped| skipped.class) {
        counts[column(class) + 2] += 1;
    }
    counts[6] = model.enums.values().filter(|it| it.module == module).count();
    counts
}

fn reasons(text: &mut String, title: &str, rows: &[(String, String)]) {
    let Some(width) = rows.iter().map(|(label, _)| label.chars().count()).max() else { return };
    let _ = writeln!(text, "{title}:");
    let mut previous = "";
    for (label, reason) in rows {
        let shown = if std::mem::replace(&mut previous, label) == label { "" } else { label };
        let _ = writeln!(text, "  {shown:0$}  {1}", width.min(40), visible(reason));
    }
    text.push('\n');
}
