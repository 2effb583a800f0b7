//! Doc comments.

use attrium_prose::markdown::{self, Audience};
use attrium_prose::text::fill;

use crate::records::Docs;

const WIDTH: usize = 100;

/// Markdown that is safe already, as a doc comment.
pub(super) fn comment(markdown: &str) -> String {
    markdown.lines().map(|line| format!("/// {line}").trim_end().to_owned() + "\n").collect()
}

/// The records' words as a doc comment, if there are any.
pub(super) fn prose(docs: &Docs) -> Option<String> {
    let mut summary = fill(&docs.summary, WIDTH - 20).join("\n");
    if summary.ends_with(|last: char| last.is_alphanumeric() || "`)".contains(last)) {
        summary.push('.');
    }
    // A word with other capitals, digits or marks may be a name.
    if summary.split([' ', '\n']).next().is_some_and(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()))
        && let Some(first) = summary.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    let text = markdown::rewrite(&format!("{summary}\n\n{}", unindented(&docs.description)), Audience::Rustdoc);
    Some(comment(&text)).filter(|comment| !comment.is_empty())
}

pub(super) fn sentence(text: &str) -> Option<String> {
    prose(&Docs { summary: text.to_owned(), description: String::new() })
}

/// A TableGen code block without its margin. The first line may follow the `[{`, and so have none.
fn unindented(text: &str) -> String {
    let text = text.replace('\t', "    ");
    let margin = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let margin = text.lines().skip(1).filter(|line| !line.trim().is_empty()).map(margin).min().unwrap_or(0);
    let mut lines = text.lines();
    let first = lines.next().map(str::trim_start);
    first
        .into_iter()
        .chain(lines.map(|line| line.get(margin..).unwrap_or_default()))
        .collect::<Vec<_>>()
        .join("\n")
        .trim_start()
        .to_owned()
}
