//! The two sections of resources.

use attrium::builtin::Blob;
use attrium::ir::{Module, Resource, ResourceValue};
use attrium::{BStr, Result, bail};

use super::container::Container;
use super::cursor::Cursor;
use super::entries::Entries;
use crate::format::{resource, section};
use crate::quoted;

/// Gives the builtin blobs to the context, and the other resources to the module.
pub(super) fn read<'f, 'c>(
    container: &Container<'f>,
    shared: Option<&Blob>,
    entries: &mut Entries<'_, '_, 'f, 'c>,
    module: &mut Module<'c>,
) -> Result<()> {
    if !container.has(section::RESOURCE_INDEX) && !container.has(section::RESOURCE_DATA) {
        return Ok(());
    }
    let (mut index, mut data) =
        (container.section(section::RESOURCE_INDEX)?, container.section(section::RESOURCE_DATA)?);
    let external_groups = index.count("groups of resources")?;
    for group in 0.. {
        let is_external = group < external_groups;
        let owner = match is_external {
            true => entries.names.string(&mut index)?,
            false if index.is_empty() => break,
            false => entries.names.dialect(&mut index)?.name,
        };
        for _ in 0..index.count("resources")? {
            let start = index.position();
            let mut read_entry = || {
                let (key, len, kind) = (entries.string(&mut index)?, index.number()?, index.byte()?);
                let value = read_value(kind, data.part(len)?, shared, entries)?;
                add(is_external, owner, key, value, entries, module)
            };
            read_entry().map_err(|error| error.at(start..start))?;
        }
    }
    data.finish("the resources")
}

/// An entry with no data only declares its key.
fn read_value<'f>(
    kind: u8,
    mut data: Cursor<'f>,
    shared: Option<&Blob>,
    entries: &mut Entries<'_, '_, 'f, '_>,
) -> Result<Option<ResourceValue>> {
    let value = match kind {
        _ if data.is_empty() => return Ok(None),
        resource::BLOB => {
            let (alignment, len) = (data.number()?, data.number()?);
            data.align(alignment)?;
            let Ok(alignment) = u32::try_from(alignment) else { bail!("the alignment {alignment} is too large") };
            let bytes = data.part(len)?;
            ResourceValue::Blob(match shared {
                Some(file) => file.slice(bytes.range(), alignment)?,
                None => Blob::new(bytes.rest(), alignment)?,
            })
        }
        resource::FLAG => ResourceValue::Flag(data.byte()? != 0),
        resource::TEXT => ResourceValue::Text(entries.string(&mut data)?.into()),
        _ => bail!("unknown kind {kind} of resource"),
    };
    data.finish("a resource").map(|()| Some(value))
}

fn add<'c>(
    is_external: bool,
    owner: &BStr,
    key: &BStr,
    value: Option<ResourceValue>,
    entries: &mut Entries<'_, '_, '_, 'c>,
    module: &mut Module<'c>,
) -> Result<()> {
    if !is_external && owner == "builtin" {
        let blob = match value {
            Some(ResourceValue::Blob(blob)) => Some(blob),
            Some(_) => bail!("the builtin resource {} is not a blob", quoted(key)),
            None => None,
        };
        entries.resources.push(Some(entries.parser.declare_resource(key, blob)));
        return Ok(());
    }
    if !is_external {
        entries.resources.push(None);
    }
    entries.parser.expand(owner.len())?;
    value.map_or(Ok(()), |value| {
        module.add_resource(Resource { is_external, owner: owner.into(), key: key.into(), value })
    })
}
