//! The hooks of a whole operation, which are found by their names.

use super::{Draft, OpConverter};
use crate::gaps::{Effect, Gap};
use crate::names;

/// The start of a hook's name, and its key.
const SINGLE: [(&str, &str); 6] = [
    ("verify_regions", "verify_regions"),
    ("verify_symbols", "verify_symbols"),
    ("infer", "infer"),
    ("fold", "fold"),
    ("name_results", "result_names"),
    ("name_arguments", "argument_names"),
];

/// Classes that say nothing of an operation.
const GENERAL: [&str; 3] = ["Op", "Arguments", "Results"];

impl Draft<'_> {
    /// Its own stem, and then those of its classes.
    fn stems(&self) -> Vec<String> {
        let classes = self.def.classes.iter().filter(|class| !GENERAL.contains(&class.as_str()));
        [self.stem.clone()].into_iter().chain(classes.map(|class| names::snake(class, "class"))).collect()
    }

    pub(super) fn has_trait(&self, name: &str) -> bool {
        self.def.traits.iter().any(|it| it.name == name)
    }

    pub(super) fn inference_hook(&self, effect: Effect) -> Gap {
        let hook = format!("fn infer_{}<'c>(op: {}Op<'_, 'c>) -> Result<Vec<Ty<'c>>>", self.stem, self.name);
        Gap::new(effect, "the inference of result types").with_hook(hook)
    }

    pub(super) fn syntax_hook(&self, what: impl Into<String>) -> Gap {
        let (stem, name) = (&self.stem, self.name);
        Gap::new(Effect::NoSyntax, what).with_hook(format!(
            "fn parse_{stem}(p: &mut OpParser<'_>) -> Result<()>\n\
             fn print_{stem}<'m, 'c>(op: {name}Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>)"
        ))
    }
}

impl OpConverter<'_> {
    pub(super) fn attach_hooks(&mut self, op: &mut Draft<'_>) {
        let (home, stems) = (self.scope.home, op.stems());
        let hooks =
            |prefix: &str| -> Vec<_> { stems.iter().filter_map(|it| home.hook(&format!("{prefix}_{it}"))).collect() };
        // A class's syntax is for those of its operations that leave theirs to C++.
        let is_in_cpp = op.def.has_cpp_syntax && op.def.format.is_none();
        let mut candidates = stems.iter().take(if is_in_cpp { stems.len() } else { 1 });
        if let Some((stem, [parse, print])) = candidates.find_map(|stem| Some((stem, home.syntax_hooks(stem)?))) {
            op.add(&format!("parse = {parse}, print = {print}"));
            op.keys.extend(home.hook(&format!("fits_{stem}")).map(|path| format!("syntax_if = {path}")));
        } else {
            op.keys.extend(home.hook(&format!("fits_{}", op.stem)).map(|path| format!("syntax_if = {path}")));
        }
        hooks("verify").into_iter().rev().for_each(|path| op.add(&format!("verify = {path}")));
        for (prefix, key) in SINGLE {
            let is_loose = key == "infer"
                && (op.def.members.contains("isCompatibleReturnTypes") || op.has_trait("InferTensorType"));
            let key = if is_loose { "infer_unchecked" } else { key };
            hooks(prefix).first().iter().for_each(|path| op.add(&format!("{key} = {path}")));
        }
        let after = op.def.members.split_once("getDefaultDialect()").and_then(|(_, rest)| rest.split_once('}'));
        if let Some(dialect) = after.and_then(|(body, _)| body.split('"').nth(1)).filter(|it| names::is_keyword(it)) {
            op.add(&format!("default_dialect = {dialect:?}"));
        }
    }

    /// Comes after the table, which may have given the keys.
    pub(super) fn missing_hooks(&mut self, op: &Draft<'_>) {
        let (home, def, stem, name) = (self.scope.home, op.def, &op.stem, op.name);
        let from_table = home.table.user.ops.keys(&super::selectors(def)).into_iter().flat_map(crate::rust::split_keys);
        let has_own_verifier =
            op.stems().iter().any(|stem| home.hook(&format!("verify_{stem}")).is_some()) || { from_table }
                .any(|key| crate::rust::key_name(&key) == "verify");
        let mut lacks = |is_wanted: bool, effect, what: &str, hook: String| {
            self.gaps.extend(is_wanted.then(|| Gap::new(effect, what).with_hook(hook)));
        };
        let verifier = |prefix| format!("fn {prefix}_{stem}(op: {name}Op<'_, '_>) -> Result<()>");
        // One function may well do the work of both.
        let uses_symbols = op.has_trait("SymbolUserOpInterface");
        let has_any = has_own_verifier || op.has_key("verify_regions") || op.has_key("verify_symbols") && !uses_symbols;
        lacks(def.has_verifier && !has_any, Effect::NoCheck, "the verifier", verifier("verify"));
        lacks(
            def.has_region_verifier && !has_any,
            Effect::NoCheck,
            "the verifier of regions",
            verifier("verify_regions"),
        );
        lacks(
            uses_symbols && !op.has_key("verify_symbols"),
            Effect::NoCheck,
            "the uses of symbols",
            format!(
                "fn verify_symbols_{stem}<'m, 'c>(op: {name}Op<'m, 'c>, symbols: &mut Symbols<'m, 'c>) -> Result<()>"
            ),
        );
        lacks(
            def.members.contains("getAsmResultNames")
                && !op.has_key("result_names")
                && !op.fields.iter().any(|it| it.field.has("named")),
            Effect::OtherText,
            "the names of results",
            format!("fn name_results_{stem}(op: {name}Op<'_, '_>, names: &mut ResultNames<'_>)"),
        );
        lacks(
            def.members.contains("getAsmBlockArgumentNames") && !op.has_key("argument_names"),
            Effect::OtherText,
            "the names of block arguments",
            format!(
                "fn name_arguments_{stem}(op: {name}Op<'_, '_>, region: Region<'_, '_>, names: &mut ResultNames<'_>)"
            ),
        );
        if def.members.contains("getDefaultDialect") && !op.has_key("default_dialect") {
            self.gaps.push(Gap::new(Effect::OtherText, "the key `default_dialect`, under `[ops]`"));
        }
        let infers = op.has_key("infer") || op.has_key("infer_unchecked");
        if op.has_trait("InferTypeOpInterface") && !infers && !self.gaps.contains(&op.inference_hook(Effect::NoSyntax))
        {
            self.gaps.push(op.inference_hook(Effect::NoCheck));
        }
    }
}
