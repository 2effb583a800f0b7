//! Guessing what a misspelt name meant.

/// The candidate that `found` is probably a misspelling of.
pub fn nearest<'a>(found: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let distance = |candidate: &str| strsim::osa_distance(&found.to_lowercase(), &candidate.to_lowercase());
    let candidate = candidates.into_iter().min_by_key(|candidate| distance(candidate))?;
    (distance(candidate) <= found.len().max(3) / 3 && distance(candidate) < found.len()).then_some(candidate)
}

/// The end of a message about a name that is not among `candidates`.
pub fn suggestion(found: &str, candidates: &[&str], prefix: &str) -> String {
    match nearest(found, candidates.iter().copied()) {
        Some(nearest) => format!("did you mean `{prefix}{nearest}`?"),
        None if candidates.is_empty() => "there are none".to_owned(),
        None => format!("expected one of `{prefix}{}`", candidates.join(&format!("`, `{prefix}"))),
    }
}
