//! Brackets must balance, since that is how a reader finds the end of an attribute.

use super::{Element, Problem};

const OPENERS: &str = "<([{";
const CLOSERS: &str = ">)]}";

/// Why the brackets of a format do not balance, if they do not.
pub(super) fn check(elements: &[Element<'_>]) -> Result<(), Problem> {
    match open_after(elements, String::new())?.pop() {
        Some(opener) => Err(Problem::UnclosedBracket(opener)),
        None => Ok(()),
    }
}

/// The brackets that are open after `elements`, given those that are open before.
fn open_after(elements: &[Element<'_>], mut open: String) -> Result<String, Problem> {
    for element in elements {
        match *element {
            Element::Literal(text, _) if OPENERS.contains(text) => open += text,
            Element::Literal(text, _) if CLOSERS.contains(text) => {
                let opener = open.pop();
                if opener.and_then(|opener| OPENERS.find(opener)) != CLOSERS.find(text) {
                    return Err(Problem::UnopenedBracket(text.to_owned()));
                }
            }
            Element::Group { then, otherwise, .. } => {
                let after_then = open_after(then, open.clone())?;
                open = open_after(otherwise, open)?;
                if open != after_then {
                    return Err(Problem::UnevenBranches);
                }
            }
            _ => {}
        }
    }
    Ok(open)
}

/// Whether the text is empty or one pair of angle brackets, whatever the value.
pub(super) fn is_bracketed(elements: &[Element<'_>]) -> bool {
    match elements {
        [] => true,
        [Element::Group { then, otherwise, .. }] => is_bracketed(then) && is_bracketed(otherwise),
        [Element::Literal("<", false), inside @ .., Element::Literal(..)] => check(inside).is_ok(),
        _ => false,
    }
}
