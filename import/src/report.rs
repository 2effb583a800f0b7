//! What an import ends with: how far each dialect has come, and which hooks would bring it furthest.

use std::collections::BTreeMap;
use std::fmt::Write;

use attrium::reflect::Class;
use attrium_prose::text::visible;

use crate::gaps::{Effect, Status};
use crate::model::Model;
use crate::rust;

const SECTIONS: [(Effect, &str); 3] = [
    (Effect::NoSyntax, "No syntax yet: operations keep the generic form, and attributes and types stay opaque"),
    (Effect::OtherText, "Other text than MLIR's"),
    (Effect::NoCheck, "Missing checks, which change no text"),
];

/// How many of the definitions that wait for a hook are named.
const MOST_NAMED: usize = 4;

pub(crate) fn report(model: &Model) -> String {
    let statuses: Vec<_> = model.modules.iter().flat_map(|module| &module.statuses).collect();
    let mut text: String = SECTIONS.iter().map(|(effect, title)| section(&statuses, *effect, title)).collect();
    let mut rows: Vec<_> = model.modules.iter().map(|it| (&*it.dialect, counts(it.statuses.iter()))).collect();
    rows.extend((rows.len() > 1).then(|| ("(all)", counts(statuses.iter().copied()))));
    let width = rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    let _ = writeln!(text, "{:width$}  {:10}  same text as MLIR  other text  no syntax  missing checks", "", "");
    for (mut name, counts) in rows {
        for (class, [same, other, none, unchecked]) in ["operations", "attributes", "types"].into_iter().zip(counts) {
            if same + other + none > 0 {
                let name = std::mem::take(&mut name);
                let _ = writeln!(text, "{name:width$}  {class:10}  {same:17}  {other:10}  {none:9}  {unchecked:14}");
            }
        }
    }
    text
}

fn counts<'s>(statuses: impl Iterator<Item = &'s Status>) -> [[usize; 4]; 3] {
    let mut counts = [[0; 4]; 3];
    for status in statuses {
        let row = &mut counts[status.class.map_or(0, |class| if class == Class::Type { 2 } else { 1 })];
        row[if status.has(Effect::NoSyntax) { 2 } else { usize::from(status.has(Effect::OtherText)) }] += 1;
        row[3] += usize::from(status.has(Effect::NoCheck));
    }
    counts
}

/// The gaps of one effect, from the one that most definitions have.
fn section(statuses: &[&Status], effect: Effect, title: &str) -> String {
    let mut groups = BTreeMap::new();
    for status in statuses {
        for gap in status.gaps.iter().filter(|gap| gap.effect == effect) {
            // The uses of one directive may differ in their arguments.
            let name = gap.hook.as_ref().and_then(|hook| hook.split('(').next());
            let (_, labels) = groups.entry(name.unwrap_or(&gap.what)).or_insert((gap, Vec::new()));
            if labels.last() != Some(&&*status.label) {
                labels.push(&*status.label);
            }
        }
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|(_, labels)| (std::cmp::Reverse(labels.len()), labels[0]));
    let mut text = String::new();
    for (gap, labels) in groups {
        let named = labels[..labels.len().min(MOST_NAMED)].join(", ");
        let more = if labels.len() > MOST_NAMED { ", ..." } else { "" };
        let _ = writeln!(text, "{:5}  {}{more}: {}", labels.len(), visible(&named), visible(&gap.what));
        for line in gap.hook.iter().flat_map(|hook| hook.lines()) {
            let _ = writeln!(text, "         {}", visible(&rust::without_modules(line)));
        }
    }
    if text.is_empty() { text } else { format!("{title}\n{text}\n") }
}
