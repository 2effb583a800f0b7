//! Binds a format to its fields, and decides its spacing.

use super::{Element, Problem, brackets, placement};
use crate::advice::nearest;
use crate::literal::is_keyword;
use crate::syntax::{self, Node, NodeKind, Whitespace};
use crate::{Arena, Fault, Spacing, Span};

/// What lowering needs to know of a field.
#[derive(Clone, Copy)]
pub struct Field<'f> {
    /// The name in a format.
    pub name: &'f str,
    /// The name in assembly text, if it has one.
    pub key: Option<&'f str>,
    /// Whether it has a default. Lowering sets this for a list in a group, whose default is the empty list.
    pub is_optional: bool,
    /// Whether it is a list.
    pub is_list: bool,
    /// Whether it follows the attribute as `: type`, and so is not for the format to write.
    pub is_self_type: bool,
}

/// A format that fits its fields.
pub struct Lowered<'a> {
    /// What the engine runs.
    pub elements: &'a [Element<'a>],
    /// The `custom` directives. As members, they are numbered after the fields.
    pub directives: Vec<Directive>,
    /// The fields under `qualified(...)`.
    pub qualified: Vec<usize>,
    /// Whether the text is empty or one pair of angle brackets, whatever the value.
    pub bracketed: bool,
}

/// `custom<Name>(...)`. `Code` is a constant argument.
pub struct Directive<Code = String> {
    /// The name between the angle brackets.
    pub name: String,
    /// Its arguments, in order.
    pub arguments: Vec<Argument<Code>>,
}

/// An argument of a [`Directive`].
pub enum Argument<Code = String> {
    /// A field that the directive parses.
    Bound(usize),
    /// A field that was parsed before it.
    Ref(usize),
    /// An expression.
    Constant(Code),
}

impl<Code> Directive<Code> {
    /// The fields that it parses. There is at least one.
    pub fn bound(&self) -> impl Iterator<Item = usize> {
        self.arguments.iter().filter_map(|argument| match argument {
            Argument::Bound(field) => Some(*field),
            _ => None,
        })
    }
}

/// Reads a format and binds it to `fields`, or gives each of its mistakes. `spacing` is the state before its text.
pub fn lower<'a>(
    arena: &'a Arena,
    source: &str,
    fields: &mut [Field<'_>],
    spacing: Spacing,
) -> Result<Lowered<'a>, Vec<Fault<Problem>>> {
    let nodes = syntax::parse(source).map_err(|fault| vec![fault.into()])?;
    placement::check(&nodes).map_err(|fault| vec![fault])?;
    let mut lowering = Lowering {
        arena,
        bound: vec![false; fields.len()],
        fields,
        spacing,
        faults: Vec::new(),
        directives: Vec::new(),
        qualified: Vec::new(),
        has_unknown_name: false,
    };
    if let Some(node) = nodes.iter().find(|node| node.is_anchor) {
        lowering.refuse(node.span, Problem::AnchorOutsideGroup);
    }
    let elements = lowering.sequence(&nodes, false);
    let whole = Span { start: 0, end: source.len() };
    lowering.report_unbound(whole);
    if let Err(problem) = brackets::check(elements) {
        lowering.refuse(whole, problem);
    }
    let Lowering { directives, qualified, faults, .. } = lowering;
    if faults.is_empty() {
        Ok(Lowered { bracketed: brackets::is_bracketed(elements), elements, directives, qualified })
    } else {
        Err(faults)
    }
}

struct Lowering<'a, 'l, 'f> {
    arena: &'a Arena,
    fields: &'l mut [Field<'f>],
    spacing: Spacing,
    faults: Vec<Fault<Problem>>,
    bound: Vec<bool>,
    directives: Vec<Directive>,
    qualified: Vec<usize>,
    /// Whether a name matched no field, which may be why one is left out.
    has_unknown_name: bool,
}

impl<'a> Lowering<'a, '_, '_> {
    fn refuse(&mut self, span: Span, problem: Problem) {
        self.faults.push(Fault { span, problem });
    }

    fn sequence(&mut self, nodes: &[Node], in_group: bool) -> &'a mut [Element<'a>] {
        let mut elements = Vec::new();
        for node in nodes {
            let is_value =
                !matches!(node.kind, NodeKind::Literal(_) | NodeKind::Whitespace(_) | NodeKind::Group { .. });
            if node.is_anchor && !is_value && in_group {
                self.refuse(node.span, Problem::InvalidAnchor);
            }
            if let (NodeKind::Literal(text), Some(Element::Members { members, keyed: true, .. })) =
                (&node.kind, elements.last())
                && text == ","
                && members.iter().any(|&member| self.first_field(member).is_optional)
            {
                self.refuse(node.span, Problem::CommaAfterStruct);
            }
            elements.extend(self.node(node, in_group));
        }
        self.arena.alloc_slice_copy(&elements)
    }

    fn node(&mut self, node: &Node, in_group: bool) -> Option<Element<'a>> {
        Some(match &node.kind {
            NodeKind::Literal(text) => Element::Literal(self.arena.alloc_str(text), self.spacing.before_literal(text)),
            NodeKind::Whitespace(Whitespace::Empty) => {
                self.spacing = Spacing::TIGHT;
                return None;
            }
            NodeKind::Whitespace(blank) => {
                self.spacing.space = false;
                Element::Whitespace(if *blank == Whitespace::Space { " " } else { "\n" })
            }
            NodeKind::Params => {
                let members = self.all_fields(node.span, in_group);
                self.members(&members, false)
            }
            NodeKind::Struct(values) => {
                let members = match placement::is_params(values) {
                    true => self.all_fields(node.span, in_group),
                    false => self.struct_values(node.span, values, in_group),
                };
                self.check_keys(node.span, &members);
                self.members(&members, true)
            }
            NodeKind::Group { then, otherwise } => self.group(node.span, then, otherwise),
            _ => {
                let member = self.value(node, in_group)?;
                let omit = self.fields.get(member).is_some_and(|field| field.is_optional);
                Element::Value { member, omit, space: self.spacing.before_value() }
            }
        })
    }

    fn members(&mut self, members: &[usize], keyed: bool) -> Element<'a> {
        Element::Members { members: self.arena.alloc_slice_copy(members), keyed, space: self.spacing.before_value() }
    }

    fn group(&mut self, span: Span, then_nodes: &[Node], otherwise_nodes: &[Node]) -> Element<'a> {
        let (spacing, faults) = (self.spacing, self.faults.len());
        let then = self.sequence(then_nodes, true);
        self.spacing = spacing;
        let otherwise = self.sequence(otherwise_nodes, true);

        let inverted = !has_anchor(then_nodes) && has_anchor(otherwise_nodes);
        let (anchored, other) = if inverted { (&mut *otherwise, &*then) } else { (&mut *then, &*otherwise) };
        let members = members_of(anchored);
        if !has_anchor(then_nodes) && !inverted {
            self.refuse(span, Problem::NoAnchor);
        } else if let Some(&lost) = members_of(other).first() {
            self.refuse(span, Problem::LostField(self.first_field(lost).name.to_owned()));
        } else if members.is_empty() && self.faults.len() == faults {
            self.refuse(span, Problem::EmptyGroup);
        }
        // The group is printed only if its one member is there.
        for element in anchored.iter_mut().filter(|_| members.len() == 1) {
            if let Element::Value { omit, .. } = element {
                *omit = false;
            }
        }
        Element::Group { then, otherwise, members: self.arena.alloc_slice_copy(&members), inverted }
    }

    fn all_fields(&mut self, span: Span, in_group: bool) -> Vec<usize> {
        let fields: Vec<_> = (0..self.fields.len()).filter(|&field| !self.fields[field].is_self_type).collect();
        // A second `params` is one mistake, however many fields it repeats.
        let repeated = fields.iter().copied().find(|&field| self.bound[field]);
        for &field in &fields {
            if !self.bound[field] || repeated == Some(field) {
                self.bind(span, field, in_group);
            }
        }
        fields
    }

    fn struct_values(&mut self, span: Span, values: &[Node], in_group: bool) -> Vec<usize> {
        let (bound_before, first_directive) = (self.bound.clone(), self.directives.len());
        let members = values.iter().filter_map(|value| self.value(value, in_group)).collect();
        let is_sibling = |argument: &Argument| matches!(*argument, Argument::Ref(field) if !bound_before[field] && self.bound[field]);
        for directive in &self.directives[first_directive..] {
            if directive.bound().count() > 1 {
                self.faults.push(Fault { span, problem: Problem::SharedKey });
            } else if directive.arguments.iter().any(is_sibling) {
                self.faults.push(Fault { span, problem: Problem::RefToSibling });
            }
        }
        members
    }

    /// The member that a variable or a directive is, unless it is refused.
    fn value(&mut self, node: &Node, in_group: bool) -> Option<usize> {
        match &node.kind {
            NodeKind::Qualified(inner) => self.value(inner, in_group).inspect(|&field| self.qualified.push(field)),
            NodeKind::Custom { name, arguments } => {
                let (faults, bound_before) = (self.faults.len(), self.bound.clone());
                let arguments =
                    arguments.iter().filter_map(|argument| self.argument(argument, &bound_before, in_group)).collect();
                let directive = Directive { name: name.clone(), arguments };
                if directive.bound().next().is_none() {
                    if self.faults.len() == faults {
                        self.refuse(node.span, Problem::IdleDirective(directive.name));
                    }
                    return None;
                }
                self.directives.push(directive);
                Some(self.fields.len() + self.directives.len() - 1)
            }
            _ => self.find(node).inspect(|&field| self.bind(node.span, field, in_group)),
        }
    }

    fn argument(&mut self, node: &Node, bound_before: &[bool], in_group: bool) -> Option<Argument> {
        match &node.kind {
            NodeKind::Constant(code) => Some(Argument::Constant(code.clone())),
            NodeKind::Ref(inner) => {
                let field = self.find(inner)?;
                if !bound_before[field] && !self.fields[field].is_self_type {
                    self.refuse(node.span, Problem::EarlyRef(self.fields[field].name.to_owned()));
                }
                Some(Argument::Ref(field))
            }
            _ => self.value(node, in_group).map(Argument::Bound),
        }
    }

    fn find(&mut self, node: &Node) -> Option<usize> {
        let NodeKind::Variable(name) = &node.kind else { unreachable!("`placement` allows only a variable here") };
        let position = |name: &str| self.fields.iter().position(|field| field.name == name);
        if let Some(field) = position(name) {
            return Some(field);
        }
        let names = self.fields.iter().map(|field| field.name);
        let (meant, problem) = match self.fields.iter().position(|field| field.key == Some(name)) {
            Some(field) => {
                (Some(field), Problem::KeyAsName { key: name.clone(), name: self.fields[field].name.into() })
            }
            None => (
                nearest(name, names.clone()).and_then(position),
                Problem::UnknownField { name: name.clone(), known: names.map(str::to_owned).collect() },
            ),
        };
        self.refuse(node.span, problem);
        match meant {
            Some(field) => self.bound[field] = true,
            None => self.has_unknown_name = true,
        }
        None
    }

    fn bind(&mut self, span: Span, index: usize, in_group: bool) {
        let field = &mut self.fields[index];
        field.is_optional |= in_group && field.is_list;
        let problem = if std::mem::replace(&mut self.bound[index], true) {
            Problem::BoundTwice
        } else if field.is_self_type {
            Problem::SelfType
        } else if in_group && !field.is_optional {
            Problem::RequiredInGroup
        } else {
            return;
        };
        let name = field.name.to_owned();
        self.refuse(span, problem(name));
    }

    fn report_unbound(&mut self, span: Span) {
        let unbound = self.fields.iter().zip(&self.bound).filter(|(field, bound)| !**bound && !field.is_self_type);
        let names: Vec<_> = unbound.map(|(field, _)| field.name.to_owned()).collect();
        if !names.is_empty() && !self.has_unknown_name {
            self.refuse(span, Problem::Unbound(names));
        }
    }

    fn check_keys(&mut self, span: Span, members: &[usize]) {
        let mut fields: Vec<_> = members.iter().map(|&member| self.first_index(member)).collect();
        fields.sort_unstable();
        fields.dedup();
        for (position, &field) in fields.iter().enumerate() {
            let Some(key) = self.fields[field].key else { return self.refuse(span, Problem::NoKey) };
            let mut earlier = fields[..position].iter().map(|&other| self.fields[other]);
            if let Some(first) = earlier.find(|other| other.key == Some(key)) {
                self.refuse(span, Problem::RepeatedKey { field, first: first.name.to_owned(), key: key.to_owned() });
            } else if !is_keyword(key) {
                self.refuse(span, Problem::InvalidKey { field, key: key.to_owned() });
            }
        }
    }

    /// The field that a member is, or the first that it parses.
    fn first_index(&self, member: usize) -> usize {
        let directive = member.checked_sub(self.fields.len()).map(|index| &self.directives[index]);
        directive.and_then(|directive| directive.bound().next()).unwrap_or(member)
    }

    fn first_field(&self, member: usize) -> Field<'_> {
        self.fields[self.first_index(member)]
    }
}

fn has_anchor(nodes: &[Node]) -> bool {
    nodes.iter().any(|node| {
        node.is_anchor
            || matches!(&node.kind, NodeKind::Group { then, otherwise } if has_anchor(then) || has_anchor(otherwise))
    })
}

fn members_of(elements: &[Element<'_>]) -> Vec<usize> {
    let members = elements.iter().flat_map(|element| match element {
        Element::Value { member, .. } => std::slice::from_ref(member),
        Element::Members { members, .. } | Element::Group { members, .. } => members,
        Element::Literal(..) | Element::Whitespace(_) => &[],
    });
    members.copied().collect()
}
