//! The syntax of an attribute or a type, which it gets once all that it needs is there.

use attrium_grammar::syntax::{self, Node, NodeKind};
use attrium_prose::text::brief;
use heck::ToSnakeCase;

use super::defaults::Defaults;
use super::home::Home;
use super::opaque_fields;
use super::types::Shortfall;
use crate::format::{self, nodes_within, rename_directives, stripped_nodes};
use crate::gaps::{Effect, Gap};
use crate::model::{Field, Kind, Model};
use crate::records::{KindDef, ParameterSyntax};
use crate::rust;

/// The gap of a kind whose whole text must be written by hand.
pub(super) fn whole_syntax(kind: &Kind, model: &Model, what: impl Into<String>) -> Gap {
    let (name, lifetime) = (&kind.name, if kind.borrows() { "<'c>" } else { "" });
    let fields: Vec<_> = model.spell_fields(kind).into_iter().map(|(name, ty)| format!("{name}: {ty}")).collect();
    let hook = format!("impl<'c> Parse<'c> for {name}{lifetime}\nimpl Print for {name}{}", lifetime.replace('c', "_"));
    Gap::new(Effect::NoSyntax, what)
        .with_hook(format!("{hook}\n// struct {name}{lifetime} {{ {} }}", rust::without_modules(&fields.join(", "))))
}

/// Sets the kind's format, or adds what that waits for to its gaps.
pub(super) fn choose(def: &KindDef, kind: &mut Kind, defaults: &Defaults<'_>) {
    let (home, model) = (defaults.scope.home, defaults.model);
    let given = rust::key_value(&kind.keys, "format").map(str::to_owned);
    rust::merge_keys(&mut kind.keys, "without(format)", false);
    let outcome = match (given, &def.format) {
        (Some(given), _) => {
            let text = syn::parse_str::<syn::LitStr>(&given).map(|text| text.value()).unwrap_or_default();
            add_directives(&mut syntax::parse(&text).unwrap_or_default(), kind, home, model);
            if given == "custom" {
                kind.fields.iter_mut().for_each(drop_own_text);
            }
            kind.unproved = Some(given);
            Ok(())
        }
        (None, Some(text)) => {
            declared(def, text, kind, home, model).map_err(|it| format!("a syntax, since its format {}", brief(&it)))
        }
        (None, None) if def.has_cpp_syntax => Err("the parser and the printer".to_owned()),
        (None, None) if kind.written_fields().next().is_some() => Err("a syntax, since it has no format".to_owned()),
        (None, None) => Ok(()),
    };
    if let Err(what) = outcome {
        kind.gaps.push(whole_syntax(kind, model, what));
    }
}

fn declared(def: &KindDef, text: &str, kind: &mut Kind, home: &Home<'_>, model: &Model) -> Result<(), String> {
    let mut nodes = syntax::parse(text).map_err(|fault| format!("is not understood: {fault}"))?;
    let writes = |nodes: Vec<&Node>, key: &str| {
        nodes
            .iter()
            .any(|node| node.kind == NodeKind::Params || matches!(&node.kind, NodeKind::Variable(name) if name == key))
    };
    let types = model.spell_fields(kind);
    for ((field, parameter), (_, ty)) in
        kind.fields.iter_mut().zip(&def.parameters).zip(types).filter(|((it, _), _)| !it.has("parse"))
    {
        let is_own = writes(nodes_within(&nodes, |kind| !matches!(kind, NodeKind::Custom { .. })), &field.key);
        if is_own
            && (parameter.syntax == ParameterSyntax::HandWritten
                || field.shortfalls.iter().any(|it| matches!(it, Shortfall::Text)))
        {
            let own = format!("{}_{}", def.class_name.to_snake_case(), field.name);
            let stem = parameter.classes.first().map_or(own, |class| class.to_snake_case());
            let ty = crate::cpp::template_argument(&ty, "Option").unwrap_or(&ty);
            let hook = format!(
                "fn parse_{stem}<'c>(p: &mut Parser<'c>) -> Result<{ty}>\nfn print_{stem}<'c>(p: &mut Printer<'_>, value: &{ty})"
            );
            kind.gaps.push(Gap::new(Effect::NoSyntax, "a parameter's parser and printer").with_hook(hook));
        }
        for shortfall in &field.shortfalls {
            let Shortfall::Unfinished(gaps, held) = shortfall else { continue };
            let is_stripped = writes(stripped_nodes(&nodes), &field.key);
            let held = held.clone().filter(|held| is_stripped && opaque_fields::can_read(field, held, &nodes));
            let effect = if is_stripped && held.is_none() { Effect::NoSyntax } else { Effect::NoCheck };
            field.opaque = held;
            kind.gaps.extend(gaps.iter().map(|gap| gap.clone().with_effect(effect)));
        }
    }
    if !add_directives(&mut nodes, kind, home, model) && !kind.fields.iter().any(|field| field.has("parse")) {
        kind.format = format::parse(text, kind)?;
        return Ok(());
    }
    let mut gaps = Vec::new();
    let text = format::with_rust_names(&nodes, kind, &mut |cpp| home.constant(cpp).map_err(|gap| gaps.push(gap)).ok());
    kind.gaps.extend(gaps);
    kind.unproved = Some(format!("{text:?}"));
    Ok(())
}

/// A parameter's own hooks are not called where another function writes it.
fn drop_own_text(field: &mut Field) {
    rust::merge_keys(&mut field.keys, "without(parse, print)", false);
}

/// Returns whether there are any.
fn add_directives(nodes: &mut [Node], kind: &mut Kind, home: &Home<'_>, model: &Model) -> bool {
    let (types, mut has_any) = (model.spell_fields(kind), false);
    rename_directives(nodes, &mut |name, arguments| {
        has_any = true;
        let is_written = |field: &&mut Field| {
            arguments
                .iter()
                .any(|it| matches!(&it.kind, NodeKind::Variable(name) if *name == field.key || *name == field.name))
        };
        kind.fields.iter_mut().filter(is_written).for_each(drop_own_text);
        let (name, paths) = home.directive(name, arguments.len(), 1);
        if let Some(paths) = paths {
            kind.directives.extend(paths);
            return name;
        }
        let field = |node: &Node| {
            let NodeKind::Variable(key) = &node.kind else { return None };
            types.get(kind.fields.iter().position(|field| field.key == *key || field.name == *key)?)
        };
        let (mut parsed, mut given, mut printed) = (Vec::new(), String::new(), String::new());
        for argument in arguments {
            let inner = if let NodeKind::Ref(inner) = &argument.kind { inner } else { argument };
            let parameter =
                field(inner).map_or_else(|| ", constant: _".to_owned(), |(name, ty)| format!(", {name}: &{ty}"));
            match field(argument) {
                Some((_, ty)) => parsed.push(ty.clone()),
                None => given += &parameter,
            }
            printed += &parameter;
        }
        let (stem, parsed) = (
            name.to_snake_case(),
            if parsed.len() == 1 { parsed.remove(0) } else { format!("({})", parsed.join(", ")) },
        );
        let hook = format!(
            "fn parse_{stem}<'c>(p: &mut Parser<'c>{given}) -> Result<{parsed}>\nfn print_{stem}<'c>(p: &mut Printer<'_>{printed})"
        );
        kind.gaps.push(Gap::new(Effect::NoSyntax, format!("`custom<{name}>`")).with_hook(hook));
        name
    });
    has_any
}
