//! Rust names for C++ ones.

use std::collections::BTreeSet;

use heck::{ToSnakeCase, ToUpperCamelCase};

use crate::records::OpDef;

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct \
    super trait true try type typeof unsafe unsized use virtual where while yield";

/// What a handle or its builder has as a method.
const METHODS: &str = "build builder cast clone context dyn_cast erase get get_checked into isa to_builder to_string";

/// What the crate's own code, or its owner's, will want to mean something else.
const TYPES: &str = "Self Option Some None Result Ok Err String Vec Box Default Clone Copy Debug Eq PartialEq Hash \
    Attr Ty BStr Context Flags Float Handle";

/// What the file of operations needs to mean something else.
const OPS: &str = "Self Option Some None Ok Err Vec Default Attr Ty BStr Context Flags Handle Op";

/// What cargo or the generated code takes for something else, as the name of a module or a crate.
const MODULES: &str = "attrium attrium_cli alloc core std test lib main bin tool";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

pub(crate) fn ascii(name: &str) -> String {
    name.chars().map(|next| if next.is_ascii_alphanumeric() { next } else { '_' }).collect()
}

/// `UpperCamelCase`, with `fallback` before a name that would not start with a letter.
pub(crate) fn camel(name: &str, fallback: &str) -> String {
    let mut camel = String::new();
    for word in ascii(name).to_snake_case().split('_') {
        // `V1_0` is not `V10`.
        if camel.ends_with(|last: char| last.is_ascii_digit()) && word.starts_with(|first: char| first.is_ascii_digit())
        {
            camel.push('_');
        }
        camel += &word.to_upper_camel_case();
    }
    if camel.starts_with(|first: char| first.is_ascii_alphabetic()) { camel } else { format!("{fallback}{camel}") }
}

pub(crate) fn snake(name: &str, fallback: &str) -> String {
    let snake = ascii(name).to_snake_case();
    if snake.starts_with(|first: char| first.is_ascii_alphabetic()) { snake } else { format!("{fallback}{snake}") }
}

pub(crate) fn field(name: &str) -> String {
    match snake(name, "field") {
        name if name == "type" => "ty".to_owned(),
        name if is_among(KEYWORDS, &name) || is_among(METHODS, &name) => name + "_",
        name => name,
    }
}

/// That of its C++ class, without `Op`.
pub(crate) fn op(def: &OpDef) -> String {
    camel(def.class_name.strip_suffix("Op").filter(|name| !name.is_empty()).unwrap_or(&def.name), "Unnamed")
}

/// Whether two names differ only in capitals and underscores.
pub(crate) fn are_alike(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|name| name.bytes().filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase()));
    a.eq(b)
}

pub(crate) fn variant(symbol: &str) -> String {
    Some(camel(symbol, "Case")).filter(|name| name != "Self").unwrap_or_else(|| "Itself".to_owned())
}

pub(crate) fn module(dialect: &str) -> String {
    let name = snake(dialect, "dialect");
    if is_reserved_module(&name) { name + "_dialect" } else { name }
}

pub(crate) fn is_reserved_module(name: &str) -> bool {
    is_among(KEYWORDS, name) || is_among(MODULES, name)
}

/// A letter, followed by letters, digits and any of `marks`.
pub(crate) fn is_name(text: &str, marks: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.chars().all(|next| next.is_ascii_alphanumeric() || marks.contains(next))
}

/// Whether MLIR's assembly reads the text as one bare word.
pub(crate) fn is_keyword(text: &str) -> bool {
    is_name(&text.replacen('_', "u", 1), "_$.")
}

/// Whether `derive(Op)` takes it for a mnemonic. One with `-` has only the generic form.
pub(crate) fn is_op_name(text: &str) -> bool {
    is_keyword(&text.replace('-', "_"))
}

/// The names that are taken in one Rust scope.
#[derive(Default)]
pub(crate) struct Namespace(BTreeSet<String>);

impl Namespace {
    pub(crate) fn of_types() -> Self {
        Self(TYPES.split(' ').map(str::to_owned).collect())
    }

    pub(crate) fn of_ops() -> Self {
        Self(OPS.split(' ').map(str::to_owned).collect())
    }

    /// Takes a name for an operation, with those of its view and its builder.
    pub(crate) fn claim_op(&mut self, name: &str) -> String {
        let with_ends = |name: &str| ["", "Op", "Builder"].map(|end| format!("{name}{end}"));
        let mut candidates = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name}{number}")));
        let name =
            candidates.find(|it| with_ends(it).iter().all(|it| !self.0.contains(it))).expect("the numbers do not end");
        self.0.extend(with_ends(&name));
        name
    }

    /// Takes `name`, or else that name after `prefix`, numbered if need be.
    pub(crate) fn claim(&mut self, name: &str, prefix: &str) -> String {
        let prefixed = format!("{prefix}{name}");
        let numbered = (2..).map(|number| format!("{prefixed}{number}"));
        let mut candidates = [name.to_owned(), prefixed.clone()].into_iter().chain(numbered);
        candidates.find(|candidate| self.0.insert(candidate.clone())).expect("the numbers do not end")
    }
}
