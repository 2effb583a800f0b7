//! Operations, and the checks that they share.

use attrium_prose::markdown::code_block;
use attrium_prose::text::fill;

use super::file::File;
use super::{Writer, attribute, docs};
use crate::failure::Outcome;
use crate::model::Op;
use crate::rust;

/// Functions that conditions may call, apart by blank lines.
const HELPERS: &str = include_str!("helpers.rs.in");

const CHECKS_HEAD: &str = "//! The constraints, type rules and defaults of the operations.
#![allow(
    clippy::nonminimal_bool, clippy::overly_complex_bool_expr, clippy::manual_range_contains, clippy::op_ref, clippy::eq_op,
    clippy::double_parens, clippy::needless_question_mark, clippy::useless_vec, clippy::approx_constant, clippy::redundant_closure, unused_parens,
    reason = \"each condition keeps the form that it has in the records\"
)]";

impl Writer<'_> {
    /// The text of `ops.rs`, and that of `checks.rs` if it is needed.
    pub(super) fn ops(&self) -> Outcome<(String, Option<String>)> {
        let (ops, mut file) = (&self.module.ops, File::new("//! The definitions of the operations, to match them by."));
        for op in &ops.list {
            ["", "Op", "Builder"].iter().for_each(|end| file.define(&format!("{}{end}", op.name), String::new()));
        }
        file.use_prelude();
        ops.directives.iter().for_each(|path| _ = file.import(path));
        let items: Vec<_> = ops.list.iter().map(|op| self.op(op)).collect();
        items.iter().for_each(|item| file.add(item));

        let mut used = Vec::new();
        rust::replace_paths(&items.concat(), |path, _| {
            used.extend(path.strip_prefix("checks::").map(str::to_owned));
            None
        });
        let checks: Vec<_> = ops.checks.iter().filter(|item| used.iter().any(|name| name == item_name(item))).collect();
        if checks.is_empty() {
            return Ok((file.finish()?, None));
        }
        file.import("super::checks");
        let helpers =
            HELPERS.split("\n\n").filter(|helper| checks.iter().any(|item| rust::mentions(item, item_name(helper))));
        let (helpers, mut shared) = (helpers.collect::<Vec<_>>(), File::new(CHECKS_HEAD));
        let all = || checks.iter().map(|item| item.as_str()).chain(helpers.iter().copied());
        all().for_each(|item| shared.define(item_name(item), String::new()));
        all().for_each(|item| shared.add(item));
        // Only a method of a handle needs the prelude without naming any of it.
        if all().any(|item| {
            item.contains(".isa::")
                || item.contains(".dyn_cast")
                || ["Ty", "Context", "Attr"].iter().any(|it| rust::mentions(item, it))
        }) {
            shared.use_prelude();
        }
        Ok((file.finish()?, Some(shared.finish()?)))
    }

    fn op(&self, op: &Op) -> String {
        let mut code = self.prose(&op.docs).unwrap_or_else(|| self.plain_docs(op));
        let traits: Vec<_> =
            op.keys.iter().filter(|key| rust::key_name(key) == "traits").flat_map(|key| rust::key_list(key)).collect();
        let mut keys: Vec<_> = op.keys.iter().filter(|key| rust::key_name(key) != "traits").cloned().collect();
        keys.splice(1..1, (!traits.is_empty()).then(|| format!("traits({})", traits.join(", "))));
        code += &format!("#[derive(Op)] {}", attribute("op", &keys));
        code += &attribute("op", op.format.as_ref().map(|format| format!("format = {format:?}")).as_slice());
        let lifetime = if op.fields.iter().any(|field| field.ty.contains("'c")) { "<'c>" } else { "" };
        code += &format!("pub struct {}{lifetime} {{\n", op.name);
        for field in &op.fields {
            code += &docs::sentence(&field.docs).filter(|_| self.has_prose).unwrap_or_default();
            code += &format!("{} {}: {},\n", attribute("op", &field.keys), field.name, field.ty);
        }
        code + "}"
    }

    fn plain_docs(&self, op: &Op) -> String {
        let name = format!("{}.{}", self.module.dialect, op.mnemonic);
        let title = self.module.link.as_ref().map_or(format!("`{name}`"), |link| format!("[`{name}`]({link})"));
        let syntax = op.format.as_ref().map(|format| code_block("text", &fill(format, 96).join("\n")));
        docs::comment(format!("The {title} operation.\n\n{}", syntax.unwrap_or_default()).trim_end())
    }
}

/// The name of a function or a static.
fn item_name(item: &str) -> &str {
    let code = item.lines().find(|line| !line.starts_with("///")).unwrap_or_default().trim_start_matches("pub(super) ");
    code.split([' ', '(', '<', ':']).nth(1).unwrap_or_default()
}
