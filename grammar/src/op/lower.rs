//! From the syntax tree to steps: names, places and spacing.

use super::{Argument, Arity, Directive, Element, Group, Part, Problem, Program, Role, Signature, Step, Target};
use crate::advice::suggestion;
use crate::literal::is_keyword;
use crate::syntax::{self, Node, NodeKind, Whitespace};
use crate::{Fault, Spacing};

type Result<T> = std::result::Result<T, Fault<Problem>>;

/// What a format gives.
#[derive(Default)]
pub(super) struct Bound {
    pub(super) fields: Vec<Part>,
    pub(super) types: Vec<Part>,
    pub(super) attr_dict: bool,
    pub(super) prop_dict: bool,
}

pub(super) fn lower(format: &str, signature: &Signature<'_>) -> Result<(Program, Bound)> {
    let nodes =
        syntax::parse(format).map_err(|Fault { span, problem }| Fault { span, problem: Problem::Syntax(problem) })?;
    let mut lowering = Lowering {
        format,
        signature,
        program: Program::default(),
        bound: Bound::default(),
        mentions: Vec::new(),
        spacing: Spacing::AFTER_WORD,
    };
    let mut elements = Vec::new();
    for node in &nodes {
        refuse_if(node.is_anchor, node, || Problem::StrayAnchor)?;
        elements.extend(lowering.element(node, false)?);
    }
    mark_last(&mut elements, signature);
    let Lowering { program, bound, .. } = lowering;
    let placed = bound.fields.iter().filter(|part| part.role == Role::Property).map(|part| part.index);
    let (placed_properties, typed_fields) = (placed.collect(), bound.types.clone());
    Ok((Program { elements, placed_properties, typed_fields, has_prop_dict: bound.prop_dict, ..program }, bound))
}

fn refuse<T>(node: &Node, problem: Problem) -> Result<T> {
    Err(Fault { span: node.span, problem })
}

fn refuse_if(is_wrong: bool, node: &Node, problem: impl FnOnce() -> Problem) -> Result<()> {
    if is_wrong { refuse(node, problem()) } else { Ok(()) }
}

/// Marks the elements after which the operation's text may end.
fn mark_last(elements: &mut [Element], signature: &Signature<'_>) {
    for element in elements.iter_mut().rev() {
        element.is_last = true;
        let may_be_absent = match element.step {
            Step::Literal(_) | Step::FunctionalType(..) => false,
            Step::Property(index, _) => signature.field(Part { role: Role::Property, index }).arity != Arity::Single,
            Step::Operands(Target::One(part))
            | Step::Types(Target::One(part), _)
            | Step::Regions(Target::One(part))
            | Step::Successors(Target::One(part)) => signature.field(part).arity != Arity::Single,
            _ => true,
        };
        if !may_be_absent {
            break;
        }
    }
}

struct Lowering<'a> {
    format: &'a str,
    signature: &'a Signature<'a>,
    program: Program,
    bound: Bound,
    /// Each field that the text so far has given, or given the types of.
    mentions: Vec<Part>,
    spacing: Spacing,
}

impl Lowering<'_> {
    fn element(&mut self, node: &Node, in_group: bool) -> Result<Option<Element>> {
        let element = |step, space| Ok(Some(Element { step, space, is_last: false, span: node.span }));
        let step = match &node.kind {
            NodeKind::Literal(text) => {
                return element(Step::Literal(text.as_str().into()), self.spacing.before_literal(text));
            }
            NodeKind::Whitespace(Whitespace::Newline) => return element(Step::Newline, false),
            NodeKind::Whitespace(Whitespace::Space) => {
                self.spacing = Spacing { space: false, punct: false };
                return element(Step::Blank, false);
            }
            NodeKind::Whitespace(Whitespace::Empty) => {
                self.spacing = Spacing::TIGHT;
                return Ok(None);
            }
            NodeKind::Group { then, otherwise } => {
                return element(Step::Group(Box::new(self.group(node, then, otherwise)?)), false);
            }
            kind @ (NodeKind::OiList(_) | NodeKind::AttrDict { .. } | NodeKind::PropDict) if in_group => {
                return refuse(node, Problem::InGroup(kind.directive().unwrap_or_default()));
            }
            NodeKind::OiList(clauses) => {
                let clauses = clauses.iter().map(|clause| self.clause(node, clause)).collect::<Result<_>>()?;
                return element(Step::Clauses(clauses), false);
            }
            NodeKind::AttrDict { .. } | NodeKind::PropDict => {
                self.spacing.punct = false;
                return element(self.dictionary(node)?, false);
            }
            NodeKind::Qualified(inner) => match self.value(inner)? {
                Step::Types(target, _) => Step::Types(target, true),
                Step::Property(slot, _) => Step::Property(slot, true),
                _ => return refuse(node, Problem::NotQualifiable),
            },
            _ => self.value(node)?,
        };
        element(step, self.spacing.before_value())
    }

    fn value(&mut self, node: &Node) -> Result<Step> {
        Ok(match &node.kind {
            NodeKind::Type(inner) => Step::Types(self.bind_types(inner)?, false),
            NodeKind::FunctionalType { inputs, results } => {
                Step::FunctionalType(self.bind_types(inputs)?, self.bind_types(results)?)
            }
            NodeKind::Custom { name, arguments } => {
                let arguments = arguments.iter().filter_map(|argument| self.argument(argument).transpose());
                let directive = Directive { name: name.clone(), arguments: arguments.collect::<Result<_>>()? };
                self.program.directives.push(directive);
                Step::Custom(self.program.directives.len() - 1)
            }
            NodeKind::Params => return refuse(node, Problem::NotForOps("params")),
            NodeKind::Struct(_) => return refuse(node, Problem::NotForOps("struct")),
            NodeKind::Ref(_) => return refuse(node, Problem::OutsideCustom("`ref`")),
            NodeKind::Constant(_) => return refuse(node, Problem::OutsideCustom("a quoted constant")),
            _ => match self.bind(node, Problem::NotQualifiable)? {
                Target::One(Part { role: Role::Property, index }) => Step::Property(index, false),
                target if target.role() == Role::Region => Step::Regions(target),
                target if target.role() == Role::Successor => Step::Successors(target),
                target => Step::Operands(target),
            },
        })
    }

    fn dictionary(&mut self, node: &Node) -> Result<Step> {
        let (is_bound, step) = match node.kind {
            NodeKind::AttrDict { with_keyword } => (&mut self.bound.attr_dict, Step::AttrDict(with_keyword)),
            _ => (&mut self.bound.prop_dict, Step::PropDict),
        };
        refuse_if(std::mem::replace(is_bound, true), node, || Problem::Twice(self.text(node)))?;
        Ok(step)
    }

    fn argument(&mut self, node: &Node) -> Result<Option<Argument>> {
        let (target, is_type, is_ref) = match &node.kind {
            NodeKind::Constant(code) => return Ok(Some(Argument::Constant(code.clone()))),
            NodeKind::AttrDict { .. } | NodeKind::PropDict => return self.dictionary(node).map(|_| None),
            NodeKind::Qualified(inner) => return self.argument(inner),
            NodeKind::Type(inner) => (self.bind_types(inner)?, true, false),
            NodeKind::Ref(referent) => {
                let (target, is_type, bound) = match &referent.kind {
                    NodeKind::AttrDict { .. } | NodeKind::PropDict => return Ok(None),
                    NodeKind::Type(inner) => (self.target(inner, Problem::NoType)?, true, &self.bound.types),
                    _ => (self.target(referent, Problem::BadArgument)?, false, &self.bound.fields),
                };
                let is_bound = self.parts(target).iter().all(|part| bound.contains(part));
                refuse_if(!is_bound, node, || Problem::RefTooEarly(self.text(referent)))?;
                (target, is_type, true)
            }
            _ => (self.bind(node, Problem::BadArgument)?, false, false),
        };
        Ok(Some(Argument::Fields { target, is_type, is_ref }))
    }

    fn text(&self, node: &Node) -> String {
        self.format[node.span.range()].to_owned()
    }

    fn target(&self, node: &Node, otherwise: Problem) -> Result<Target> {
        Ok(match &node.kind {
            NodeKind::Operands => Target::All(Role::Operand),
            NodeKind::Results => Target::All(Role::Result),
            NodeKind::Regions => Target::All(Role::Region),
            NodeKind::Successors => Target::All(Role::Successor),
            NodeKind::Variable(name) => match self.signature.find(name) {
                Some(part) => Target::One(part),
                None => {
                    let names: Vec<_> = self.signature.fields.iter().map(|field| field.name).collect();
                    return refuse(node, Problem::UnknownField(name.clone(), suggestion(name, &names, "$")));
                }
            },
            _ => return refuse(node, otherwise),
        })
    }

    fn parts(&self, target: Target) -> Vec<Part> {
        match target {
            Target::One(part) => vec![part],
            Target::All(role) => self.signature.parts(role).map(|(part, _)| part).collect(),
        }
    }

    fn bind(&mut self, node: &Node, otherwise: Problem) -> Result<Target> {
        let target = self.target(node, otherwise)?;
        refuse_if(target.role() == Role::Result, node, || Problem::BareResult(self.text(node)))?;
        for part in self.parts(target) {
            let field = self.signature.field(part);
            refuse_if(field.is_implied, node, || Problem::Implied(field.name.to_owned()))?;
            refuse_if(self.bound.fields.contains(&part), node, || Problem::Twice(format!("${}", field.name)))?;
            self.bound.fields.push(part);
            self.mentions.push(part);
        }
        self.program.joins_operands |= target == Target::All(Role::Operand);
        Ok(target)
    }

    fn bind_types(&mut self, node: &Node) -> Result<Target> {
        let target = self.target(node, Problem::NoType)?;
        refuse_if(!matches!(target.role(), Role::Operand | Role::Result), node, || Problem::NoType)?;
        for part in self.parts(target) {
            let name = self.signature.field(part).name;
            refuse_if(self.bound.types.contains(&part), node, || Problem::Twice(format!("type(${name})")))?;
            self.bound.types.push(part);
            self.mentions.push(part);
        }
        self.program.joins_results |= target == Target::All(Role::Result);
        Ok(target)
    }

    /// The flag that a node names, bound as a step with no text.
    fn flag(&mut self, node: &Node) -> Result<Option<Element>> {
        let NodeKind::Variable(name) = &node.kind else { return Ok(None) };
        let Some(part) = self.signature.find(name).filter(|&part| self.signature.field(part).is_flag) else {
            return Ok(None);
        };
        self.bind(node, Problem::BadAnchor)?;
        Ok(Some(Element { step: Step::Flag(part.index), space: false, is_last: false, span: node.span }))
    }

    fn group(&mut self, group: &Node, then: &[Node], otherwise: &[Node]) -> Result<Group> {
        let mut anchor = None;
        let (then, first) = self.branch(then, &mut anchor)?;
        let inverted = anchor.is_none();
        let (otherwise, second) = self.branch(otherwise, &mut anchor)?;
        let Some(anchor) = anchor else { return refuse(group, Problem::NoAnchor) };
        self.program.may_omit |= first.iter().chain(&second).any(|member| !anchor.contains(member));
        let lowered = Group { then, otherwise, anchor, inverted, members: [first, second] };
        match lowered.opener() {
            Some(Element {
                step: Step::Literal(_) | Step::Operands(_) | Step::Property(..) | Step::Regions(_) | Step::Custom(_),
                ..
            }) => Ok(lowered),
            other => Err(Fault { span: other.map_or(group.span, |opener| opener.span), problem: Problem::BadOpener }),
        }
    }

    /// The elements of one branch of a group, and the fields within it.
    fn branch(&mut self, nodes: &[Node], anchor: &mut Option<Vec<Part>>) -> Result<(Vec<Element>, Vec<Part>)> {
        let (mut elements, start) = (Vec::new(), self.mentions.len());
        for (position, node) in nodes.iter().enumerate() {
            let before = self.mentions.len();
            // A flag that opens a branch has nothing else to show it, and so has text.
            match if node.is_anchor && position > 0 { self.flag(node)? } else { None } {
                Some(flag) => elements.push(flag),
                None => elements.extend(self.element(node, true)?),
            }
            self.check_optional(node, before)?;
            if node.is_anchor {
                refuse_if(anchor.is_some(), node, || Problem::TwoAnchors)?;
                refuse_if(self.mentions.len() == before, node, || Problem::BadAnchor)?;
                let is_inputs = matches!(node.kind, NodeKind::FunctionalType { .. });
                *anchor =
                    Some(self.mentions[before..if is_inputs { before + 1 } else { self.mentions.len() }].to_vec());
            }
        }
        Ok((elements, self.mentions[start..].to_vec()))
    }

    /// Checks that the fields which a node has mentioned can be absent.
    fn check_optional(&self, node: &Node, since: usize) -> Result<()> {
        let mut fields = self.mentions[since..].iter().map(|&part| self.signature.field(part));
        // A region is absent when it has no blocks.
        match fields.find(|field| field.arity == Arity::Single && field.role != Role::Region && !field.has_default) {
            Some(field) => refuse(node, Problem::Required(field.name.to_owned())),
            None => Ok(()),
        }
    }

    fn clause(&mut self, list: &Node, nodes: &[Node]) -> Result<Group> {
        let keyword = nodes.first().filter(|node| matches!(&node.kind, NodeKind::Literal(text) if is_keyword(text)));
        refuse_if(keyword.is_none(), nodes.first().unwrap_or(list), || Problem::NoKeyword)?;
        let (mut then, start) = (Vec::new(), self.mentions.len());
        for node in nodes {
            refuse_if(node.is_anchor, node, || Problem::StrayAnchor)?;
            let before = self.mentions.len();
            match if nodes.len() == 2 { self.flag(node)? } else { None } {
                Some(flag) => then.push(flag),
                None => then.extend(self.element(node, true)?),
            }
            self.check_optional(node, before)?;
        }
        let members = self.mentions[start..].to_vec();
        self.program.may_omit |= members.iter().any(|member| *member != members[0]);
        Ok(Group {
            then,
            otherwise: Vec::new(),
            anchor: members.clone(),
            inverted: false,
            members: [members, Vec::new()],
        })
    }
}
