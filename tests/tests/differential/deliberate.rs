//! The differences that are meant. Each rule's example is in a row of `docs/differences.md`.

use std::fmt;
use std::sync::LazyLock;

use attrium::Dialect;
use regex_lite::Regex;

use crate::programs::{Answer, ask_attrium, mlir_dialects};

/// What the two programs make of one input.
pub struct Answers<'a> {
    pub input: &'a str,
    pub attrium: Answer,
    pub mlir: Answer,
    /// What MLIR makes of the text that it printed.
    pub reread: Option<Answer>,
}

impl Answers<'_> {
    fn attrium_says(&self, words: &str) -> bool {
        matches!(&self.attrium, Answer::Refused(message) if message.contains(words))
    }

    fn only_attrium_accepts(&self, pattern: &str) -> bool {
        matches!((&self.attrium, &self.mlir), (Answer::Printed(_), Answer::Refused(_))) && has(self.input, pattern)
    }

    /// Whether both accept the input, and Attrium's text reads back.
    fn attrium_is_sound(&self) -> bool {
        matches!(self.mlir, Answer::Printed(_))
            && self.attrium.text().is_some_and(|text| ask_attrium(text).text().is_some())
    }
}

/// The names of the dialects that MLIR has and the comparison does not load, with `|` between them.
static FOREIGN_DIALECTS: LazyLock<String> = LazyLock::new(|| {
    let is_foreign = |name: &String| !["arith", "builtin", "xevm"].contains(&name.as_str());
    mlir_dialects().into_iter().filter(is_foreign).collect::<Vec<_>>().join("|")
});

fn has(text: &str, pattern: &str) -> bool {
    Regex::new(pattern).unwrap().is_match(text)
}

fn names_unknown_member(text: &str) -> bool {
    let member = Regex::new(r"([#!])(arith|xevm)(?:\.|<\s*)([\w.$]*)").unwrap();
    member.captures_iter(text).any(|found| {
        let dialect = if &found[2] == "arith" { attrium_arith::Arith::INFO } else { attrium_xevm::XeVm::INFO };
        &found[1] == "!" || dialect.attributes().iter().all(|kind| kind.mnemonic() != &found[3])
    })
}

pub struct Rule {
    pub name: &'static str,
    pub example: &'static str,
    pub explains: fn(&Answers<'_>) -> bool,
}

pub const RULES: &[Rule] = &[
    Rule {
        name: "MLIR crashes",
        example: "array<index: 1>",
        explains: |it| matches!(it.mlir, Answer::Crashed) && !matches!(it.attrium, Answer::Crashed),
    },
    Rule {
        name: "MLIR cannot read what it prints",
        example: "@\"\"",
        explains: |it| it.attrium_is_sound() && matches!(it.reread, Some(Answer::Refused(_) | Answer::Crashed)),
    },
    Rule {
        name: "MLIR prints what reads back as another value",
        example: "0x9 : f80",
        explains: |it| it.attrium_is_sound() && it.reread.as_ref().is_some_and(|again| !again.agrees_with(&it.mlir)),
    },
    Rule {
        name: "MLIR rounds a wide float to `f64` first",
        example: "0.1 : f128",
        explains: |it| it.attrium_is_sound() && has(it.input, "f80|f128"),
    },
    Rule {
        name: "MLIR drops sparse entries of rank 0",
        example: "sparse<[[]], 1> : tensor<i32>",
        explains: |it| it.attrium_is_sound() && it.attrium.text().is_some_and(|text| text.contains("sparse<[[]")),
    },
    Rule {
        name: "MLIR makes zero of an overflow",
        example: "dense<1.0e400> : tensor<f4E2M1FN>",
        explains: |it| it.attrium_is_sound() && has(it.input, r"\.\d*[eE]\+?0*[1-9]\d\d.*f[46]E"),
    },
    Rule {
        name: "MLIR mislays the bits of complex<i1>",
        example: "dense<(false, true)> : tensor<complex<i1>>",
        explains: |it| it.attrium_is_sound() && has(it.input, r"(dense|sparse)\s*<.*complex\s*<\s*[su]?i0*1\s*>"),
    },
    Rule {
        name: "MLIR lets a number of elements overflow",
        example: "dense<0> : tensor<9999999999999x9999999999999xi64>",
        explains: |it| it.attrium_says("does not overflow"),
    },
    Rule {
        name: "MLIR takes a bool for an integer",
        example: "#xevm.mma_shape<m = true, n = 1, k = 1>",
        explains: |it| ["true", "false"].iter().any(|word| it.attrium_says(&format!("integer value, found `{word}`"))),
    },
    Rule {
        name: "MLIR drops the start of a relation",
        example: "affine_set<(i) : (i ><= 0)>",
        explains: |it| it.attrium_says("at end of affine constraint") && has(it.input, r"[<>]\s*[<=]\s*="),
    },
    Rule {
        name: "MLIR cannot read a relation in a body",
        example: "#xevm.target<flags = {a = affine_set<(i) : (i >= 0)>}>",
        explains: |it| it.only_attrium_accepts(r"#xevm.*affine_set.*[<>]\s*="),
    },
    Rule {
        name: "MLIR drops a sign before a bool",
        example: "array<i1: -true>",
        explains: |it| it.attrium_says("for i1 type, found `-`"),
    },
    Rule {
        name: "MLIR drops the rest of a body",
        example: "#xevm<mem_scope<lane> junk>",
        explains: |it| it.attrium_says("expected the end of `#"),
    },
    Rule {
        name: "MLIR drops all layouts but the last",
        example: "memref<2xf32, strided<[1]>, strided<[2]>>",
        explains: |it| it.attrium_says("multiple layouts"),
    },
    Rule {
        name: "MLIR takes the parts of a complex number for elements",
        example: "dense<(1, 2)> : tensor<2xi32>",
        explains: |it| it.attrium_says("found `(`") || it.attrium_says("'(' before complex"),
    },
    Rule {
        name: "MLIR gives a sign to a format that has none",
        example: "-1.0 : f8E8M0FNU",
        explains: |it| it.attrium_says("has no negative values"),
    },
    Rule {
        name: "MLIR's parser skips a verifier",
        example: "#xevm.target<O = 7>",
        explains: |it| {
            ["The target ", "The optimization level", "linkFiles"].iter().any(|words| it.attrium_says(words))
        },
    },
    Rule {
        name: "a dialect that only MLIR has",
        example: "#omp.anything",
        explains: |it| it.only_attrium_accepts(&format!("[#!]({})[.<]", *FOREIGN_DIALECTS)),
    },
    Rule {
        name: "an opaque value where MLIR wants a registered one",
        example: "memref<2x!hw.x>",
        explains: |it| it.only_attrium_accepts(r"(?s)(memref|vector)\s*<.*[!#]"),
    },
    Rule {
        name: "a member that a partial dialect lacks",
        example: "#arith.newer",
        explains: |it| it.only_attrium_accepts("") && names_unknown_member(it.input),
    },
    Rule {
        name: "XeVM after release 22",
        example: "#xevm<src_etype src_etype = f16>",
        explains: |it| it.only_attrium_accepts("#xevm.*_etype"),
    },
    Rule {
        name: "a blank that MLIR's scan of a body refuses",
        example: "#xevm.mem_scope<lane // >\n>",
        explains: |it| it.only_attrium_accepts(r"(?s)#(xevm|arith).*(\x00|//)"),
    },
    Rule {
        name: "a dialect's attribute as a layout",
        example: "memref<2xf32, #xevm.addr_space<global>, 1>",
        explains: |it| it.only_attrium_accepts(r"memref\s*<.*,\s*#(xevm|arith).*,"),
    },
];

impl fmt::Display for Answers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [attrium, mlir] = [&self.attrium, &self.mlir].map(|answer| match answer {
            Answer::Printed(text) => text.clone(),
            Answer::Refused(message) => format!("error {message}"),
            Answer::Crashed => "crash".to_owned(),
        });
        write!(f, "{}\n    Attrium: {attrium}\n    MLIR:    {mlir}", self.input)
    }
}
