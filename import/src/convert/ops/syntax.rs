//! An operation's declarative format, which it gets once all that it needs is there.

use attrium_grammar::op::{self, Arity, Field, Part, Problem, Role, Signature};
use attrium_grammar::syntax::{self, Node, NodeKind};
use attrium_prose::text::brief;
use heck::ToSnakeCase;

use super::{Draft, DraftField, OpConverter};
use crate::cpp::template_argument;
use crate::format::{anchor, nodes_within, quoted, rename_directives, respell, stripped_nodes};
use crate::gaps::{Effect, Gap};
use crate::rust;

impl OpConverter<'_> {
    /// The format, if the operation has one and can use it.
    pub(super) fn syntax(&mut self, op: &mut Draft<'_>) -> Option<String> {
        let given = rust::key_value(&op.keys, "format").and_then(|text| syn::parse_str::<syn::LitStr>(text).ok());
        op.add("without(format)");
        if op.def.name.contains('-') {
            // MLIR prints a custom form for such an operation too, but cannot read it.
            op.add("without(parse, print)");
            self.gaps.retain(|gap| gap.effect != Effect::NoSyntax);
            let has_form = op.def.format.is_some() || op.def.has_cpp_syntax;
            self.gaps.extend(has_form.then(|| Gap::new(Effect::NoSyntax, "a name that is an identifier")));
            return None;
        } else if op.has_key("parse") {
            self.gaps.retain(|gap| gap.effect != Effect::NoSyntax);
            return None;
        }
        // A table's format has Rust's names already.
        let is_rust = given.is_some();
        let Some(text) = given.map(|text| text.value()).or_else(|| op.def.format.clone()) else {
            self.gaps.retain(|gap| gap.effect != Effect::NoSyntax);
            self.gaps.extend(op.def.has_cpp_syntax.then(|| op.syntax_hook("the parser and the printer")));
            return None;
        };
        let refused = |op: &Draft<'_>, problem: String| op.syntax_hook(format!("a syntax, since {}", brief(&problem)));
        let mut nodes = syntax::parse(&text).map_err(|fault| self.gaps.push(refused(op, fault.to_string()))).ok()?;
        let field =
            |name: &str| if is_rust { op.fields.iter().find(|it| it.field.name == name) } else { op.field(name) };

        for node in stripped_nodes(&nodes) {
            if let NodeKind::Variable(name) = &node.kind
                && let Some(draft) = field(name)
                && (draft.role == Role::Property
                    || nodes_within(&nodes, |_| true).iter().any(|it| is_type_of(it, node)))
            {
                self.gaps.extend(draft.unstripped.iter().map(|gap| gap.clone().with_effect(Effect::NoSyntax)));
            }
        }
        let mut directives = Vec::new();
        rename_directives(&mut nodes, &mut |name, arguments| {
            let is_passed = |it: &&Node| !matches!(it.kind, NodeKind::AttrDict { .. } | NodeKind::PropDict);
            let (name, paths) = self.scope.home.directive(name, arguments.iter().filter(is_passed).count(), 2);
            let gap = || Gap::new(Effect::NoSyntax, format!("`custom<{name}>`"));
            self.gaps.extend(paths.is_none().then(|| gap().with_hook(directive_hooks(&name, arguments, &field))));
            directives.extend(paths.into_iter().flatten());
            // The hook's signature would change with the kind.
            for argument in arguments {
                if let NodeKind::Variable(name) = &argument.kind
                    && let Some(draft) = field(name).filter(|draft| draft.role == Role::Property)
                {
                    self.gaps.extend(draft.unstripped.iter().map(|gap| gap.clone().with_effect(Effect::NoSyntax)));
                }
            }
            name
        });
        let format = respell(&nodes, &mut |node| match &node.kind {
            NodeKind::Constant(code) if is_rust => Some(quoted(&self.scope.home.qualify(code))),
            NodeKind::Constant(cpp) => {
                self.scope.home.constant(cpp).map_err(|gap| self.gaps.push(gap)).ok().map(|it| quoted(&it))
            }
            NodeKind::Variable(name) if !is_rust => field(name).map(|draft| {
                let variable = format!("${}{}", draft.field.name, anchor(node));
                draft.keyword.as_ref().map_or(variable.clone(), |word| format!("`{word}` `` `<` {variable} `>`"))
            }),
            _ => None,
        });

        self.supply_types(op, &format);
        if let Err(faults) = op::check(&format, &signature(op), true)
            && !self.gaps.iter().any(|gap| gap.effect == Effect::NoSyntax)
        {
            self.gaps.push(refused(op, faults[0].problem.to_string()));
        }
        if self.gaps.iter().any(|gap| gap.effect == Effect::NoSyntax) {
            return None;
        } else if op::lower(&format, &signature(op)).is_ok_and(|program| program.may_misread) {
            op.add("ambiguous");
        }
        self.directives.extend(directives);
        Some(format)
    }

    /// Finds what gives each type that the text leaves out.
    fn supply_types(&mut self, op: &mut Draft<'_>, format: &str) {
        let mut tried = Vec::new();
        while let Err(faults) = op::check(format, &signature(op), true)
            && let Some(name) = faults.into_iter().find_map(|fault| match fault.problem {
                Problem::UnknownType(name) if !tried.contains(&name) => Some(name),
                _ => None,
            })
        {
            let inference = op.has_trait("InferTypeOpInterface").then(|| op.inference_hook(Effect::NoSyntax));
            let Some(draft) = op.fields.iter_mut().find(|draft| draft.field.name == name) else { return };
            match draft.loose_builder.clone() {
                Ok(Some(key)) => draft.field.add(&key),
                Ok(None) => self.gaps.extend(inference.filter(|_| draft.role == Role::Result)),
                Err(gaps) => self.gaps.extend(gaps.into_iter().map(|gap| gap.with_effect(Effect::NoSyntax))),
            }
            tried.push(name);
        }
    }
}

fn is_type_of(node: &Node, variable: &Node) -> bool {
    matches!(&node.kind, NodeKind::Type(inner) if **inner == *variable)
}

/// What the derive will tell the grammar. Of a property's text, it assumes the worst.
fn signature<'a>(op: &'a Draft<'_>) -> Signature<'a> {
    let sizes: Vec<_> = op.fields.iter().filter_map(|draft| rust::key_value(&draft.field.keys, "segments")).collect();
    let fields = op.fields.iter().map(|DraftField { field, role, arity, .. }| {
        let (is_native, is_flag) = (field.has("native"), field.has("flag") && field.ty == "bool");
        let has_default = field.has("default") || (is_native && (is_flag || field.ty.starts_with("Option<")));
        let arity = match role {
            Role::Property if is_native => Arity::Single,
            Role::Property if is_flag || has_default || field.ty.starts_with("Option<") => Arity::Optional,
            Role::Property => Arity::Single,
            _ => *arity,
        };
        Field {
            is_buildable: *role != Role::Property && (field.has("ty") || field.ty.contains("::IndexType<")),
            is_flag,
            has_default,
            is_implied: sizes.contains(&&*field.name),
            is_native,
            takes_type: *role == Role::Property && field.ty.contains("Attr<"),
            ..Field::new(&field.name, *role, arity)
        }
    });
    let mut signature = Signature { fields: fields.collect(), ..Signature::default() };
    signature.infers_results = op.has_key("infer") || op.has_key("infer_unchecked");
    for key in &op.keys {
        let parts = |role| signature.parts(role).map(|(part, _)| part).collect::<Vec<Part>>();
        let (list, mut same, mut derived) = (rust::key_list(key), None, None);
        match (rust::key_name(key), list.first().map_or("", String::as_str)) {
            ("same_type", _) => same = Some(list.iter().filter_map(|name| signature.find(name)).collect()),
            ("traits", "SameTypeOperands") => same = Some(parts(Role::Operand)),
            ("traits", "SameOperandsAndResultType") => {
                same = Some([parts(Role::Operand), parts(Role::Result)].concat())
            }
            ("derive_type", rule) => {
                let from = rule.trim_end_matches(')').rsplit('(').next().and_then(|name| signature.find(name.trim()));
                derived = from.zip(signature.find(rust::key_name(rule)));
            }
            _ => {}
        }
        signature.same_types.extend(same);
        signature.derived_types.extend(derived);
    }
    signature
}

/// The signatures of a directive's two functions.
fn directive_hooks<'d>(name: &str, arguments: &[Node], field: &dyn Fn(&str) -> Option<&'d DraftField>) -> String {
    let (mut parsed, mut given, mut printed) = (Vec::new(), String::new(), String::new());
    for argument in arguments {
        let (inner, is_ref) =
            if let NodeKind::Ref(inner) = &argument.kind { (&**inner, true) } else { (argument, false) };
        let (inner, is_type) = if let NodeKind::Type(inner) = &inner.kind { (&**inner, true) } else { (inner, false) };
        let (parameter, [read, written]) = match &inner.kind {
            NodeKind::Variable(name) if let Some(draft) = field(name) => (
                format!("{}{}", draft.field.name, if is_type { "_type" } else { "" }),
                argument_types(draft, is_type, is_ref),
            ),
            NodeKind::Constant(_) => ("constant".to_owned(), ["_", "_"].map(str::to_owned)),
            _ => continue,
        };
        printed += &format!(", {parameter}: {written}");
        if is_ref || matches!(inner.kind, NodeKind::Constant(_)) {
            given += &format!(", {parameter}: {read}");
        } else {
            parsed.push(read);
        }
    }
    let parsed = if parsed.len() == 1 { parsed.remove(0) } else { format!("({})", parsed.join(", ")) };
    let name = name.to_snake_case();
    format!(
        "fn parse_{name}<'c>(p: &mut OpParser<'c>{given}) -> Result<{parsed}>\n\
         fn print_{name}<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>{printed})"
    )
}

/// What a directive's parser has of a field, and what its printer is given.
fn argument_types(draft: &DraftField, is_type: bool, is_ref: bool) -> [String; 2] {
    let wrap = |one: &str, list: &str| match draft.arity {
        Arity::Single => one.to_owned(),
        Arity::Optional => format!("Option<{one}>"),
        Arity::Variadic => list.to_owned(),
        Arity::Nested => format!("Vec<{list}>"),
    };
    let owned = |one: &str| wrap(one, &format!("Vec<{one}>"));
    match draft.role {
        Role::Property => {
            let ty = &draft.field.ty;
            let present = template_argument(ty, "Option").filter(|_| !draft.field.has("native"));
            let inner = present.unwrap_or(ty);
            let inner = inner
                .strip_prefix("&'c [")
                .and_then(|it| it.strip_suffix(']'))
                .map_or(inner.to_owned(), |it| format!("Vec<{it}>"));
            [if is_ref || present.is_some() { format!("Option<{inner}>") } else { inner }, ty.clone()]
        }
        Role::Region => [owned("RegionId"), owned("Region<'m, 'c>")],
        Role::Successor => [owned("BlockId"), owned("Block<'m, 'c>")],
        _ if is_type => [owned("Ty<'c>"), wrap("Ty<'c>", "ValueRange<'m, 'c>")],
        _ => [owned("Operand"), wrap("Value<'m, 'c>", "ValueRange<'m, 'c>")],
    }
}
