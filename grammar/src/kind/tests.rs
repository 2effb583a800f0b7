use super::*;
use crate::{Arena, Spacing};

/// The fields `a`, which is required, and `b` and `c`, which are not.
fn fields() -> [Field<'static>; 3] {
    ["a", "b", "c"].map(|name| Field {
        name,
        key: Some(name),
        is_optional: name != "a",
        is_list: false,
        is_self_type: false,
    })
}

#[test]
fn each_fault_has_its_place() {
    let source = "$a (`,` $b)? `x` $a $c";
    let faults = lower(&Arena::new(), source, &mut fields(), Spacing::AFTER_WORD).err().unwrap();
    let found: Vec<_> = faults.into_iter().map(|fault| (fault.span.range(), fault.problem)).collect();
    assert_eq!(found, [(3..12, Problem::NoAnchor), (17..19, Problem::BoundTwice("a".to_owned()))]);
}

#[test]
fn directives_of_operations_are_refused() {
    let faults = lower(&Arena::new(), "params attr-dict", &mut fields(), Spacing::AFTER_WORD).err().unwrap();
    assert_eq!(faults[0].problem, Problem::OpDirective("attr-dict"));
}

#[test]
fn the_proof_names_the_field_and_the_misreading() {
    let flaw = |source: &str, last: Syntax<'static>| {
        let arena = Arena::new();
        let lowered = lower(&arena, source, &mut fields(), Spacing::AFTER_WORD).ok().unwrap();
        let members = [("a", Syntax::SIGNED, None), ("b", Syntax::SIGNED, Some("")), ("c", last, Some(""))]
            .map(|(name, syntax, default)| FieldInfo::new([name, name, "", ""], syntax, default));
        let format = Format::Declared { source, elements: lowered.elements, bracketed: lowered.bracketed };
        let cases = [CaseInfo::new("", "", 0, "").with(&members, 3, format)];
        match prove(&Grammar::new("", Shape::Struct, &cases), 0) {
            Ok(()) => None,
            Err(Flaw::Misread(field, misreading)) => Some((field, misreading)),
            Err(other) => panic!("{other:?}"),
        }
    };
    let source = "$a (`,` $b^)? (`,` $c^)?";
    assert_eq!(flaw(source, Syntax::SIGNED), Some((1, Misreading::TakenWhenAbsent)));
    assert_eq!(flaw(source, Syntax::STRING), None);
}
