use super::{NodeKind, Problem, Whitespace, parse};

#[test]
fn spans_cover_each_node_without_its_anchor() {
    let source = " (`to` type($a)^) : (``)?  attr-dict-with-keyword functional-type(operands, $r) ";
    let nodes = parse(source).unwrap();
    let texts: Vec<_> = nodes.iter().map(|node| &source[node.span.range()]).collect();
    assert_eq!(texts, ["(`to` type($a)^) : (``)?", "attr-dict-with-keyword", "functional-type(operands, $r)"]);
    let NodeKind::Group { then, otherwise } = &nodes[0].kind else { panic!("not a group") };
    assert_eq!((&source[then[1].span.range()], then[1].is_anchor), ("type($a)", true));
    assert_eq!(otherwise[0].kind, NodeKind::Whitespace(Whitespace::Empty));
}

#[test]
fn clauses_and_arguments_nest() {
    let nodes = parse(r#"oilist(`a` $a | `b` custom<B>(ref(type($a)), "\"x\"") | `c`)"#).unwrap();
    let NodeKind::OiList(clauses) = &nodes[0].kind else { panic!("not an oilist") };
    assert_eq!(clauses.iter().map(Vec::len).collect::<Vec<_>>(), [2, 2, 1]);
    let NodeKind::Custom { arguments, .. } = &clauses[1][1].kind else { panic!("not a custom directive") };
    assert_eq!(arguments[0].kind.directive(), Some("ref"));
    assert_eq!(arguments[1].kind, NodeKind::Constant("\"x\"".to_owned()));
}

#[test]
fn a_fault_points_at_its_text() {
    for (source, text, problem) in [
        ("$a attr_dict", "attr_dict", Problem::UnknownDirective("attr_dict".to_owned())),
        ("$a `|` $b", "`|`", Problem::InvalidLiteral("|".to_owned())),
        ("$a ) $b", ")", Problem::UnopenedGroup),
        ("$a § $b", "§", Problem::ExpectedElement(Some("§".to_owned()))),
        (&"type(".repeat(10_000), "t", Problem::TooDeep),
    ] {
        let fault = parse(source).unwrap_err();
        assert_eq!((&source[fault.span.range()], fault.problem), (text, problem));
    }
}
