//! From a format string to its syntax tree.

use super::cursor::{Cursor, Result};
use super::{Node, NodeKind, Problem, Whitespace};
use crate::{Fault, literal};

/// How deep groups and directives may nest: far more than any format needs, and far less than a stack holds.
pub const DEEPEST: usize = 16;

/// Reads a format, or gives its first mistake of syntax.
pub fn parse(source: &str) -> std::result::Result<Vec<Node>, Fault<Problem>> {
    let mut parser = Parser { cursor: Cursor::new(source), depth: 0 };
    let nodes = parser.sequence(false)?;
    if parser.cursor.is_done() { Ok(nodes) } else { Err(parser.cursor.fault(Problem::UnopenedGroup)) }
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    depth: usize,
}

impl Parser<'_> {
    /// The nodes up to a `)`, the end, or the `|` that ends a clause.
    fn sequence(&mut self, is_clause: bool) -> Result<Vec<Node>> {
        let mut nodes = Vec::new();
        while !(self.cursor.is_done() || self.cursor.is_at(")") || is_clause && self.cursor.is_at("|")) {
            let node = self.node()?;
            nodes.push(Node { is_anchor: self.cursor.eat("^"), ..node });
        }
        Ok(nodes)
    }

    fn node(&mut self) -> Result<Node> {
        if self.depth > DEEPEST {
            return Err(self.cursor.fault(Problem::TooDeep));
        }
        let start = self.cursor.offset();
        self.depth += 1;
        let kind = self.kind(start)?;
        self.depth -= 1;
        Ok(Node { kind, span: self.cursor.since(start), is_anchor: false })
    }

    fn kind(&mut self, start: usize) -> Result<NodeKind> {
        if let Some(text) = self.cursor.backticked()? {
            match text {
                "" => Ok(NodeKind::Whitespace(Whitespace::Empty)),
                " " => Ok(NodeKind::Whitespace(Whitespace::Space)),
                r"\n" | "\n" => Ok(NodeKind::Whitespace(Whitespace::Newline)),
                _ if literal::is_valid(text) => Ok(NodeKind::Literal(text.to_owned())),
                _ => Err(self.fault_since(start, Problem::InvalidLiteral(text.to_owned()))),
            }
        } else if self.cursor.eat("$") {
            match self.cursor.word() {
                "" => Err(self.fault_since(start, Problem::UnnamedVariable)),
                name => Ok(NodeKind::Variable(name.to_owned())),
            }
        } else if self.cursor.is_at("\"") {
            self.cursor.string().map(NodeKind::Constant)
        } else if self.cursor.is_at("(") {
            let then = self.branch()?;
            let otherwise = if self.cursor.eat(":") { self.branch()? } else { Vec::new() };
            self.cursor.expect("?", "after an optional group")?;
            Ok(NodeKind::Group { then, otherwise })
        } else {
            self.directive(start)
        }
    }

    fn fault_since(&self, start: usize, problem: Problem) -> Fault<Problem> {
        Fault { span: self.cursor.since(start), problem }
    }

    fn branch(&mut self) -> Result<Vec<Node>> {
        self.cursor.expect("(", "after `:`")?;
        let nodes = self.sequence(false)?;
        self.cursor.expect(")", "at the end of the group")?;
        Ok(nodes)
    }

    fn directive(&mut self, start: usize) -> Result<NodeKind> {
        Ok(match self.cursor.directive() {
            "params" => NodeKind::Params,
            "operands" => NodeKind::Operands,
            "results" => NodeKind::Results,
            "regions" => NodeKind::Regions,
            "successors" => NodeKind::Successors,
            "attr-dict" => NodeKind::AttrDict { with_keyword: false },
            "attr-dict-with-keyword" => NodeKind::AttrDict { with_keyword: true },
            "prop-dict" => NodeKind::PropDict,
            "qualified" => NodeKind::Qualified(self.only_argument("qualified")?),
            "ref" => NodeKind::Ref(self.only_argument("ref")?),
            "type" => NodeKind::Type(self.only_argument("type")?),
            "functional-type" => self.functional_type()?,
            "struct" => {
                self.cursor.expect("(", "after `struct`")?;
                NodeKind::Struct(self.arguments("after the fields of `struct`")?)
            }
            "custom" => self.custom(start)?,
            "oilist" => self.oilist()?,
            "" => return Err(self.cursor.fault(Problem::ExpectedElement(self.cursor.found()))),
            word => return Err(self.fault_since(start, Problem::UnknownDirective(word.to_owned()))),
        })
    }

    fn only_argument(&mut self, directive: &str) -> Result<Box<Node>> {
        self.cursor.expect("(", format_args!("after `{directive}`"))?;
        let argument = self.node()?;
        self.cursor.expect(")", format_args!("after the one field of `{directive}`"))?;
        Ok(Box::new(argument))
    }

    /// One argument or more, and the `)` after them.
    fn arguments(&mut self, place_of_end: &str) -> Result<Vec<Node>> {
        let mut arguments = vec![self.node()?];
        while self.cursor.eat(",") {
            arguments.push(self.node()?);
        }
        self.cursor.expect(")", place_of_end)?;
        Ok(arguments)
    }

    fn functional_type(&mut self) -> Result<NodeKind> {
        self.cursor.expect("(", "after `functional-type`")?;
        let inputs = Box::new(self.node()?);
        self.cursor.expect(",", "between the inputs and the results of `functional-type`")?;
        let results = Box::new(self.node()?);
        self.cursor.expect(")", "after the results of `functional-type`")?;
        Ok(NodeKind::FunctionalType { inputs, results })
    }

    fn custom(&mut self, start: usize) -> Result<NodeKind> {
        self.cursor.expect("<", "after `custom`")?;
        let name = self.cursor.word().to_owned();
        if !literal::is_keyword(&name) {
            return Err(self.fault_since(start, Problem::UnnamedCustom));
        }
        self.cursor.expect(">", "after the name of a `custom` directive")?;
        self.cursor.expect("(", "before the arguments of a `custom` directive")?;
        Ok(NodeKind::Custom { name, arguments: self.arguments("after the arguments of a `custom` directive")? })
    }

    fn oilist(&mut self) -> Result<NodeKind> {
        self.cursor.expect("(", "after `oilist`")?;
        let mut clauses = vec![self.sequence(true)?];
        while self.cursor.eat("|") {
            clauses.push(self.sequence(true)?);
        }
        self.cursor.expect(")", "after the clauses of `oilist`")?;
        Ok(NodeKind::OiList(clauses))
    }
}
