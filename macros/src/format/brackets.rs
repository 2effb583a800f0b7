//! Brackets must balance, since that is how a reader finds the end of an attribute.

use super::Element;

const OPENERS: &str = "<([{";
const CLOSERS: &str = ">)]}";

/// Why the brackets of a format do not balance, if they do not.
pub fn check(elements: &[Element]) -> Result<(), String> {
    match open_after(elements, String::new())?.pop() {
        Some(opener) => Err(format!("the literal `{opener}` is never closed; the brackets of a format must balance")),
        None => Ok(()),
    }
}

/// The brackets that are open after `elements`, given those that are open before.
fn open_after(elements: &[Element], mut open: String) -> Result<String, String> {
    for element in elements {
        match element {
            Element::Literal { text, .. } if OPENERS.contains(text) => open += text,
            Element::Literal { text, .. } if CLOSERS.contains(text) => {
                let opener = open.pop();
                if opener.and_then(|opener| OPENERS.find(opener)) != CLOSERS.find(text) {
                    return Err(format!(
                        "the literal `{text}` has no bracket to close; the brackets of a format must balance"
                    ));
                }
            }
            Element::Group { then, otherwise, .. } => {
                let after_then = open_after(then, open.clone())?;
                open = open_after(otherwise, open)?;
                if open != after_then {
                    return Err(
                        "the brackets balance only for one branch of a group; open and close them in the same branch"
                            .to_owned(),
                    );
                }
            }
            _ => {}
        }
    }
    Ok(open)
}

/// Whether the text is empty or one pair of angle brackets, whatever the value.
pub fn is_bracketed(elements: &[Element]) -> bool {
    match elements {
        [] => true,
        [Element::Group { then, otherwise, .. }] => is_bracketed(then) && is_bracketed(otherwise),
        [Element::Literal { text, space: false }, inside @ .., Element::Literal { .. }] => {
            text == "<" && check(inside).is_ok()
        }
        _ => false,
    }
}
