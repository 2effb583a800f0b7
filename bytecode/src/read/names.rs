//! The tables of strings, dialects and operation names.

use attrium::encoding::Encoding;
use attrium::{BStr, Context, Result};

use super::container::Container;
use super::cursor::{Cursor, check_index, error_at};
use crate::format::{encoding_of, section, since};
use crate::quoted;

pub(super) struct Names<'f> {
    pub(super) strings: Vec<&'f BStr>,
    pub(super) dialects: Vec<Dialect<'f>>,
    pub(super) ops: Vec<OpName<'f>>,
}

#[derive(Clone, Copy)]
pub(super) struct Dialect<'f> {
    pub(super) name: &'f BStr,
    pub(super) encoding: Option<&'static dyn Encoding>,
}

#[derive(Clone, Copy)]
pub(super) struct OpName<'f> {
    pub(super) dialect: &'f BStr,
    /// What follows the dot. If this is empty, there is no dot.
    pub(super) mnemonic: &'f BStr,
    /// Whether the writer had the definition, and so laid the properties out by it.
    pub(super) is_registered: bool,
}

impl<'f> Names<'f> {
    pub(super) fn read(context: &Context, container: &Container<'f>) -> Result<Self> {
        let strings = read_strings(container.section(section::STRINGS)?)?;
        let mut names = Self { strings, dialects: Vec::new(), ops: Vec::new() };
        let mut cursor = container.section(section::DIALECTS)?;
        for _ in 0..cursor.count("dialects")? {
            names.read_dialect(context, &mut cursor, container.version)?;
        }
        if container.version >= since::OP_NAME_COUNT {
            names.ops.reserve(cursor.count("operation names")?);
        }
        while !cursor.is_empty() {
            let dialect = names.dialect(&mut cursor)?.name;
            for _ in 0..cursor.count("operation names")? {
                let (mnemonic, flag) = names.flagged_string(&mut cursor, container.version >= since::PROPERTIES)?;
                names.ops.push(OpName { dialect, mnemonic, is_registered: flag });
            }
        }
        Ok(names)
    }

    fn read_dialect(&mut self, context: &Context, cursor: &mut Cursor<'f>, version: u64) -> Result<()> {
        let (name, has_version) = self.flagged_string(cursor, version >= since::DIALECT_VERSIONS)?;
        if has_version {
            return Err(cursor.error(format_args!(
                "the dialect {} has a version of its own, which only its own tools understand; convert the file to text with them",
                quoted(name)
            )));
        }
        self.dialects.push(Dialect { name, encoding: context.dialect(name).and_then(encoding_of) });
        Ok(())
    }

    fn flagged_string(&self, cursor: &mut Cursor<'f>, has_flag: bool) -> Result<(&'f BStr, bool)> {
        let (start, (index, flag)) = (cursor.position(), cursor.flagged_if(has_flag)?);
        Ok((self.strings[check_index(index, self.strings.len(), "string", start)?], flag == Some(true)))
    }

    #[inline]
    pub(super) fn string(&self, cursor: &mut Cursor<'f>) -> Result<&'f BStr> {
        Ok(self.strings[cursor.index(self.strings.len(), "string")?])
    }

    pub(super) fn dialect(&self, cursor: &mut Cursor<'f>) -> Result<Dialect<'f>> {
        Ok(self.dialects[cursor.index(self.dialects.len(), "dialect")?])
    }
}

/// The lengths come first, and in reverse, so the strings are cut off the end of the section.
fn read_strings(mut cursor: Cursor<'_>) -> Result<Vec<&BStr>> {
    let mut strings = vec![BStr::new(""); cursor.count("strings")?];
    let mut taken = 0;
    for string in strings.iter_mut().rev() {
        let (start, len) = (cursor.position(), cursor.number()?);
        let unclaimed = &cursor.rest()[..cursor.rest().len().saturating_sub(taken)];
        let begin = usize::try_from(len).ok().and_then(|len| unclaimed.len().checked_sub(len));
        let Some([text @ .., 0]) = begin.map(|begin| &unclaimed[begin..]) else {
            return Err(error_at(
                start,
                format_args!("the section of strings has none of {len} bytes that ends in a zero"),
            ));
        };
        (*string, taken) = (BStr::new(text), taken + text.len() + 1);
    }
    cursor.bytes(taken as u64)?;
    cursor.finish("the strings").map(|()| strings)
}
