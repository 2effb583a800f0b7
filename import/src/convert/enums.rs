//! Enums and bit enums.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::Case;
use crate::names::{self, Namespace, is_keyword};
use crate::records::{CaseDef, EnumDef};

pub(super) fn value(def: &EnumDef, case: &CaseDef) -> i128 {
    // TableGen's integers are signed, so bit 63 is negative.
    if def.bits.is_some() { case.value.cast_unsigned().into() } else { case.value.into() }
}

/// One case for each value, or why the enum cannot be converted.
pub(super) fn cases(def: &EnumDef) -> Result<Vec<Case>, String> {
    let mut keywords = BTreeSet::new();
    if let Some(case) = def.cases.iter().find(|case| !keywords.insert(&case.keyword)) {
        return Err(format!("two cases are written `{}`", case.keyword));
    } else if def.cases.is_empty() {
        return Err("it has no cases".to_owned());
    }
    check_bits(def)?;

    let mut by_value = BTreeMap::<_, Vec<_>>::new();
    def.cases.iter().for_each(|case| by_value.entry(case.value).or_default().push(case));
    let mut names = Namespace::default();
    let cases = def.cases.iter().filter_map(|first| {
        let mut namesakes = by_value.remove(&first.value)?;
        // MLIR prints the last primary group with these bits if there is one, and otherwise every case.
        let has_primary_groups = def.bits.as_ref().is_some_and(|bits| bits.primary_groups);
        let group = namesakes.iter().rposition(|case| has_primary_groups && case.is_group);
        let printed = namesakes.remove(group.unwrap_or(0));
        Some(Case {
            name: names.claim(&names::variant(&printed.symbol), ""),
            keyword: printed.keyword.clone(),
            aliases: namesakes.iter().map(|case| case.keyword.clone()).collect(),
            prints_aliases: def.bits.is_some() && group.is_none() && first.value != 0 && !namesakes.is_empty(),
            value: value(def, first),
        })
    });
    Ok(cases.collect())
}

fn check_bits(def: &EnumDef) -> Result<(), String> {
    let Some(bits) = &def.bits else { return Ok(()) };
    let named = def.cases.iter().filter(|case| case.value.count_ones() == 1).fold(0, |named, case| named | case.value);
    if !matches!(bits.separator.trim_matches(' '), "," | "|") {
        Err(format!("its separator is `{}`, not `,` or `|`", bits.separator))
    } else if let Some(case) = def.cases.iter().find(|case| !is_keyword(&case.keyword)) {
        Err(format!("the flag `{}` is not an identifier", case.keyword))
    } else if let Some(case) = def.cases.iter().find(|case| case.value & !named != 0) {
        Err(format!("`{}` has a bit that is not a case by itself", case.keyword))
    } else {
        Ok(())
    }
}
