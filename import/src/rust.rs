//! Rust code as text: the names in it, and the keys of a derive.

use std::ops::Range;

/// Checks that a table's text has balanced brackets and quotes.
pub(crate) fn check_tokens(code: &str) -> Result<(), String> {
    code.parse::<proc_macro2::TokenStream>().map(drop).map_err(|_| format!("`{code}` is not Rust"))
}

/// Each character that is neither in a string nor in a comment.
fn bare_characters(code: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut end, mut is_escaped) = (None, false);
    code.char_indices().filter(move |&(at, next)| {
        let was_inside = end.is_some();
        match end {
            Some('"') if std::mem::take(&mut is_escaped) => {}
            Some('"') if next == '\\' => is_escaped = true,
            Some(last) => end = end.filter(|_| next != last),
            None if next == '"' => end = Some('"'),
            None => end = code[at..].starts_with("//").then_some('\n'),
        }
        !was_inside && end.is_none()
    })
}

/// Where each path is that follows no `.`, `$` or `'`.
fn paths(code: &str) -> Vec<Range<usize>> {
    let is_of_name = |next: char| next.is_ascii_alphanumeric() || next == '_';
    let (mut paths, mut end) = (Vec::new(), 0);
    for (start, _) in bare_characters(code).filter(|&(_, next)| is_of_name(next)) {
        if start < end {
            continue;
        }
        end = start;
        loop {
            end += code[end..].find(|next| !is_of_name(next)).unwrap_or(code.len() - end);
            match code[end..].strip_prefix("::") {
                Some(rest) if rest.starts_with(is_of_name) => end += 2,
                _ => break,
            }
        }
        if !code[..start].ends_with(['.', '$', '\'']) && !code[..start].ends_with("::") {
            paths.push(start..end);
        }
    }
    paths
}

/// The code with what `replace` gives for a path. It is also shown the code after that path.
pub(crate) fn replace_paths(code: &str, mut replace: impl FnMut(&str, &str) -> Option<String>) -> String {
    let (mut replaced, mut done) = (String::new(), 0);
    for path in paths(code) {
        if let Some(new) = replace(&code[path.clone()], &code[path.end..]) {
            replaced.extend([&code[done..path.start], &new]);
            done = path.end;
        }
    }
    replaced + &code[done..]
}

/// The code as it would be with every item imported.
pub(crate) fn without_modules(code: &str) -> String {
    replace_paths(code, |path, _| path.rsplit("::").next().map(str::to_owned))
}

pub(crate) fn mentions(code: &str, name: &str) -> bool {
    code.contains(name) && paths(code).into_iter().any(|path| code[path] == *name)
}

/// Each character outside all brackets.
fn outermost(code: &str) -> impl Iterator<Item = (usize, char)> {
    let mut depth = 0;
    bare_characters(code).filter(move |(_, next)| {
        depth += i32::from("([{".contains(*next)) - i32::from(")]}".contains(*next));
        depth == 0
    })
}

/// Whether code needs parentheses to be an operand.
pub(crate) fn is_compound(code: &str) -> bool {
    outermost(code).any(|(_, next)| next == ' ')
}

pub(crate) fn has_operator(code: &str, operator: &str) -> bool {
    outermost(code).any(|(at, _)| code[at..].starts_with(operator))
}

pub(crate) fn can_fail(code: &str) -> bool {
    bare_characters(code).any(|(_, next)| next == '?')
}

/// `a = b, c(d, e)` as its two keys.
pub(crate) fn split_keys(keys: &str) -> Vec<String> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for end in outermost(keys).filter(|(_, next)| *next == ',').map(|(at, _)| at).chain([keys.len()]) {
        parts.push(keys[start..end].trim().to_owned());
        start = end + 1;
    }
    parts.retain(|part| !part.is_empty());
    parts
}

pub(crate) fn key_name(key: &str) -> &str {
    key.split(['=', '(']).next().unwrap_or(key).trim()
}

/// The elements of `name(a, b)`.
pub(crate) fn key_list(key: &str) -> Vec<String> {
    let list = key[key_name(key).len()..].trim_start().strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    split_keys(list.unwrap_or_default())
}

/// The text of `name = text`.
pub(crate) fn key_value<'k>(keys: &'k [String], name: &str) -> Option<&'k str> {
    Some(keys.iter().find(|key| key_name(key) == name)?.split_once('=')?.1.trim())
}

/// The keys that may be given more than once.
const REPEATABLE: &str = "traits effects implements require missing_check derive_type same_type same_element_type \
    same_shape same_rank same_element_count";

/// Adds a table's keys. Each replaces its namesake, and `without(...)` takes keys and traits away.
pub(crate) fn merge_keys(keys: &mut Vec<String>, added: &str, verify_repeats: bool) {
    for key in split_keys(added) {
        let name = key_name(&key);
        if name == "without" {
            let unwanted = key_list(&key);
            keys.retain(|old| !unwanted.iter().any(|it| it == key_name(old) || *old == format!("traits({it})")));
            continue;
        } else if !(REPEATABLE.split_whitespace().any(|it| it == name) || name == "verify" && verify_repeats) {
            keys.retain(|old| key_name(old) != name);
        }
        let each = if name == "traits" {
            key_list(&key).iter().map(|it| format!("traits({it})")).collect()
        } else {
            vec![key]
        };
        let new: Vec<_> = each.into_iter().filter(|key| !keys.contains(key)).collect();
        keys.extend(new);
    }
}
