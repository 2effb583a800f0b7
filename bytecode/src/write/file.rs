//! Ordering the tables, and putting the sections together.

use attrium::ir::Module;
use attrium::{Result, ensure};

use super::entries::{Body, Entries};
use super::heads::Heads;
use super::output::Output;
use super::resources::Resources;
use super::table::Ranking;
use super::tape::{ID_LIMIT, Speller, Step, TABLES, Tape, Token, count_uses};
use crate::format::{MAGIC, NOTE_DIALECT, section, since};

const PRODUCER: &str = concat!("Attrium", env!("CARGO_PKG_VERSION"), "\0");

pub(super) fn assemble<'c>(
    module: &Module<'c>,
    version: u64,
    mut entries: Entries<'c>,
    heads: &Heads<'c>,
    operations: &Tape,
) -> Result<Output<'c>> {
    add_note(&mut entries, heads);
    let resources = Resources::new(module, &mut entries);
    let mut blobs: Vec<&[Token]> = vec![&[]; heads.blobs.len()];
    heads.blobs.iter().for_each(|(tokens, &id)| blobs[id as usize] = tokens);

    let lens = [
        entries.attr_bodies.len(),
        entries.type_bodies.len(),
        entries.strings.items.len(),
        heads.names.len(),
        blobs.len(),
    ];
    let most = lens.into_iter().chain([entries.blobs.len(), module.value_bound(), module.op_bound()]).max();
    ensure!(most < Some(ID_LIMIT), "the module is past the limit of {ID_LIMIT} parts of one kind");
    let mut uses: [_; TABLES] = lens.map(|len| vec![0; len]);
    for tokens in [&*operations.0, &*entries.tape.0].into_iter().chain(blobs.iter().copied()) {
        count_uses(tokens, &mut uses);
    }
    let group = |table, id: u32| match table {
        Step::Attr => entries.attr_bodies[id as usize].dialect,
        Step::Type => entries.type_bodies[id as usize].dialect,
        Step::OpName => heads.names[id as usize].dialect,
        _ => 0,
    };
    let rankings = [Step::Attr, Step::Type, Step::String, Step::OpName, Step::Properties]
        .map(|table| Ranking::new(&uses[table as usize], |id| group(table, id)));
    let speller = Speller { indices: rankings.each_ref().map(|ranking| &*ranking.indices), blobs: &entries.blobs };
    let [attrs, types, strings, names, properties] = &rankings;

    let mut file = Output::default();
    file.bytes(MAGIC);
    file.number(version);
    file.bytes(PRODUCER.as_bytes());
    file.section(section::DIALECTS, 1, dialects(&entries, heads, names, strings, version));
    let (sizes, data) = entry_sections(&entries, [attrs, types], &speller);
    file.section(section::ENTRY_SIZES, 1, sizes);
    file.section(section::ENTRIES, 1, data);
    let mut ir = Output::default();
    speller.spell(&operations.0, &mut ir);
    file.section(section::IR, 1, ir);
    // These two are optional, so a file that ended with them could be cut short unnoticed.
    let resources = resources.spell(&strings.indices, module.context().limits())?;
    file.section(section::RESOURCE_INDEX, 1, resources.index);
    file.section(section::RESOURCE_DATA, resources.alignment, resources.data);
    file.section(section::STRINGS, 1, string_section(&entries, strings));
    if version >= since::PROPERTIES {
        file.section(section::PROPERTIES, 1, property_section(&blobs, properties, &speller));
    }
    Ok(file)
}

/// Adds the entry of [`NOTE_DIALECT`], if it has anything to say.
fn add_note<'c>(entries: &mut Entries<'c>, heads: &Heads<'c>) {
    let merged: Vec<_> =
        (0..).zip(&heads.names).filter_map(|(id, name)| Some((id, name.merged_keys.as_ref()?))).collect();
    if merged.is_empty() && entries.texts.mentioned().is_empty() {
        return;
    }
    let start = entries.tape.0.len();
    entries.tape.count(merged.len());
    for (name, keys) in merged {
        entries.tape.push(Step::OpName, name);
        entries.tape.count(keys.len());
        keys.iter().for_each(|key| entries.tape.push(Step::String, entries.strings.id(key.value())));
    }
    let dialect = entries.dialect(NOTE_DIALECT);
    entries.attr_bodies.push(Body { dialect, is_binary: true, range: start..entries.tape.0.len() });
}

fn dialects<'c>(
    entries: &Entries<'c>,
    heads: &Heads<'c>,
    names: &Ranking,
    strings: &Ranking,
    version: u64,
) -> Output<'c> {
    let string = |out: &mut Output<'c>, id: u32, flag, flagged_since| match strings.indices[id as usize] as usize {
        index if version >= flagged_since => out.flagged(index, flag),
        index => out.count(index),
    };
    let mut out = Output::default();
    out.count(entries.dialects.items.len());
    entries.dialects.items.iter().for_each(|&name| string(&mut out, name, false, since::DIALECT_VERSIONS));
    if version >= since::OP_NAME_COUNT {
        out.count(names.ids.len());
    }
    let name = |id: &u32| &heads.names[*id as usize];
    for group in names.ids.chunk_by(|a, b| name(a).dialect == name(b).dialect) {
        out.number(name(&group[0]).dialect.into());
        out.count(group.len());
        group.iter().map(name).for_each(|name| string(&mut out, name.mnemonic, name.is_registered, since::PROPERTIES));
    }
    out
}

fn entry_sections<'c>(
    entries: &Entries<'c>,
    rankings: [&Ranking; 2],
    speller: &Speller<'_, 'c>,
) -> (Output<'c>, Output<'c>) {
    let (mut sizes, mut data) = (Output::default(), Output::default());
    rankings.iter().for_each(|ranking| sizes.count(ranking.ids.len()));
    for (ranking, bodies) in rankings.into_iter().zip([&entries.attr_bodies, &entries.type_bodies]) {
        let body = |id: &u32| &bodies[*id as usize];
        for group in ranking.ids.chunk_by(|a, b| body(a).dialect == body(b).dialect) {
            sizes.number(body(&group[0]).dialect.into());
            sizes.count(group.len());
            for Body { is_binary, range, .. } in group.iter().map(body) {
                let start = data.len();
                if *is_binary {
                    speller.spell(&entries.tape.0[range.clone()], &mut data);
                } else {
                    data.bytes(&entries.texts.all()[range.clone()]);
                    data.byte(0);
                }
                sizes.flagged(data.len() - start, *is_binary);
            }
        }
    }
    (sizes, data)
}

fn string_section<'c>(entries: &Entries<'c>, ranking: &Ranking) -> Output<'c> {
    let (mut out, strings) = (Output::default(), ranking.ids.iter().map(|&id| &entries.strings.items[id as usize]));
    out.count(strings.len());
    strings.clone().rev().for_each(|string| out.count(string.len() + 1));
    for string in strings {
        out.bytes(string);
        out.byte(0);
    }
    out
}

fn property_section<'c>(blobs: &[&[Token]], ranking: &Ranking, speller: &Speller<'_, 'c>) -> Output<'c> {
    let mut out = Output::default();
    out.count(blobs.len());
    for &id in &ranking.ids {
        let start = out.len();
        speller.spell(blobs[id as usize], &mut out);
        out.prefix_length(start);
    }
    out
}
