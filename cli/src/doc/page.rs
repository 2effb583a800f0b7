//! A reference as a page of Markdown.

use super::operation::Operation;
use super::reference::{Case, Field, Kind, Reference};
use attrium_prose::markdown::{Audience, code_block, code_span, rewrite};

pub(super) fn markdown(dialect: &Reference) -> String {
    let mut blocks = vec![
        format!("# The `{}` dialect", dialect.name),
        format!("<!-- The output of `attrium doc {}`. Change the Rust definitions, not this page. -->", dialect.name),
        rewrite(dialect.description, Audience::Page(1)),
    ];
    if dialect.partial {
        blocks
            .push("The dialect is partial: its other members are treated as those of an unregistered one.".to_owned());
    }
    if !dialect.depends_on.is_empty() {
        blocks.push(format!("It is loaded with {}.", code_list(&dialect.depends_on)));
    }
    for (title, kinds) in [("Attributes", &dialect.attributes), ("Types", &dialect.types)] {
        if !kinds.is_empty() {
            blocks.push(format!("## {title}"));
            blocks.push(table(["Name", "Handle", "Summary"], kinds.iter().map(overview)));
            blocks.extend(kinds.iter().flat_map(section));
        }
    }
    if !dialect.operations.is_empty() {
        blocks.push("## Operations".to_owned());
        blocks.extend(dialect.operations.iter().flat_map(operation));
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

fn overview(kind: &Kind) -> [String; 3] {
    let summary = kind.description.split("\n\n").next().unwrap_or_default();
    [
        if kind.is_builtin { String::new() } else { code(&kind.name) },
        code(kind.handle),
        rewrite(summary, Audience::Cell),
    ]
}

fn section(kind: &Kind) -> Vec<String> {
    let title = if kind.is_builtin { kind.handle } else { &kind.name };
    let mut blocks =
        vec![format!("### {}", code_span(title)), rewrite(kind.description, Audience::Page(3)), syntax(kind)];
    if !kind.fields.is_empty() {
        blocks.push(table(["Field", "Key", "Type", "Default", "Description"], kind.fields.iter().map(field_row)));
    }
    blocks.push(cases(&kind.cases));
    // Fields of one enum share its table.
    let same_cases =
        |a: &Field, b: &Field| a.cases.iter().map(|case| case.keyword).eq(b.cases.iter().map(|case| case.keyword));
    for (position, field) in kind.fields.iter().enumerate().filter(|(_, field)| !field.cases.is_empty()) {
        if !kind.fields[..position].iter().any(|earlier| same_cases(earlier, field)) {
            let names: Vec<_> =
                kind.fields.iter().filter(|other| same_cases(other, field)).map(|other| other.name).collect();
            blocks.extend([format!("Cases of {}:", code_list(&names)), cases(&field.cases)]);
        }
    }
    if let Some(example) = &kind.example {
        blocks.extend(["Example:".to_owned(), code_block("mlir", example)]);
    }
    blocks
}

fn syntax(kind: &Kind) -> String {
    let Some(format) = kind.format else { return "Its syntax is hand-written.".to_owned() };
    // A builtin has no name for an empty literal to keep its text close to.
    let (name, format) = if kind.is_builtin { ("", format.trim_start_matches("`` ")) } else { (&*kind.name, format) };
    let self_type = if kind.self_type && !kind.is_builtin { "(`:` type)?" } else { "" };
    let parts: Vec<_> = [name, format, self_type]
        .into_iter()
        .flat_map(str::lines)
        .map(str::trim)
        .filter(|part| !part.is_empty())
        .collect();
    format!("Syntax:\n\n{}", code_block("text", &parts.join(" ")))
}

fn operation(op: &Operation) -> Vec<String> {
    let syntax = match &op.format {
        Some(format) => code_block("text", &format!("{} {}", op.name, format.trim())),
        None if op.custom_form => "Its syntax is hand-written.".to_owned(),
        None => "It has only the generic form.".to_owned(),
    };
    let roles = [
        ("operand", &op.operands),
        ("property", &op.properties),
        ("result", &op.results),
        ("region", &op.regions),
        ("successor", &op.successors),
    ];
    let rows = roles.into_iter().flat_map(|(role, parts)| {
        parts.iter().map(move |part| {
            let role = if part.arity == "single" { role.to_owned() } else { format!("{} {role}", part.arity) };
            let [constraint, default] =
                [&part.constraint, &part.default].map(|text| text.as_deref().map(code).unwrap_or_default());
            [code(part.name), role, constraint, default]
        })
    });
    let missing = match op.missing_checks {
        [] => String::new(),
        checks => format!("These are not checked: {}.", code_list(checks)),
    };
    let (title, description) = (format!("### {}", code_span(op.name)), rewrite(op.description, Audience::Page(3)));
    vec![title, description, syntax, table(["Field", "Role", "Constraint", "Default"], rows), missing]
}

fn field_row(field: &Field) -> [String; 5] {
    let key = if field.key == field.name { String::new() } else { code(field.key) };
    let default = field.default.map_or_else(|| "required".to_owned(), code);
    [code(field.name), key, code(field.ty), default, rewrite(field.description, Audience::Cell)]
}

fn cases(cases: &[Case]) -> String {
    let rows = cases.iter().map(|case| {
        let keywords: Vec<_> = [&case.keyword]
            .into_iter()
            .chain(case.aliases)
            .map(|keyword| code(if keyword.is_empty() { "\"\"" } else { keyword }))
            .collect();
        let fields: Vec<_> = case.fields.iter().map(|field| code(&format!("{}: {}", field.key, field.ty))).collect();
        let (format, description) =
            (case.format.map(code).unwrap_or_default(), rewrite(case.description, Audience::Cell));
        [keywords.join(", "), code(case.name), case.value.to_string(), format, fields.join(", "), description]
    });
    table(["Keyword", "Variant", "Value", "Syntax", "Fields", "Description"], rows)
}

/// Code in a cell.
fn code(text: &str) -> String {
    code_span(text).replace('|', "\\|")
}

fn code_list(texts: &[impl AsRef<str>]) -> String {
    texts.iter().map(|text| code_span(text.as_ref())).collect::<Vec<_>>().join(", ")
}

/// Leaves out the columns that are empty, and so all of a table with no rows.
fn table<const N: usize>(titles: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows: Vec<_> = rows.collect();
    let columns: Vec<_> = (0..N).filter(|&column| rows.iter().any(|row| !row[column].is_empty())).collect();
    if columns.is_empty() {
        return String::new();
    }
    let line = |cells: [&str; N]| {
        format!("| {} |", columns.iter().map(|&column| cells[column]).collect::<Vec<_>>().join(" | "))
    };
    let head = [line(titles), "|---".repeat(columns.len()) + "|"];
    head.into_iter()
        .chain(rows.iter().map(|row| line(row.each_ref().map(String::as_str))))
        .collect::<Vec<_>>()
        .join("\n")
}
