//! The header of a file, and where its sections are.

use attrium::Result;
use attrium::bstr::ByteSlice;

use super::cursor::{Cursor, error_at};
use crate::format::{LATEST_VERSION, MAGIC, is_bytecode, section};

pub(super) struct Container<'f> {
    pub(super) file: &'f [u8],
    pub(super) version: u64,
    /// The name and release of the program that wrote the file.
    pub(super) producer: &'f [u8],
    sections: [Option<Cursor<'f>>; section::NAMES.len()],
}

impl<'f> Container<'f> {
    pub(super) fn read(file: &'f [u8]) -> Result<Self> {
        if !is_bytecode(file) {
            return Err(error_at(0, "this is not MLIR bytecode; `Module::parse` reads text"));
        }
        let mut cursor = Cursor::new(file, MAGIC.len()..file.len());
        let version = cursor.number()?;
        if version > LATEST_VERSION {
            let advice = format_args!("write the file with `--emit-bytecode-version={LATEST_VERSION}`");
            return Err(error_at(MAGIC.len(), format_args!("version {version} of the bytecode is too new; {advice}")));
        }
        let len = cursor.rest().find_byte(0).unwrap_or(cursor.rest().len());
        let producer = &cursor.bytes(len as u64 + 1)?[..len];

        let mut sections = [None; section::NAMES.len()];
        while !cursor.is_empty() {
            let (start, (id, data)) = (cursor.position(), cursor.section()?);
            match sections.get_mut(usize::from(id)) {
                Some(place @ None) => *place = Some(data),
                Some(Some(_)) => return Err(error_at(start, format_args!("section {id} is repeated"))),
                None => return Err(error_at(start, format_args!("section {id} is unknown"))),
            }
        }
        Ok(Self { file, version, producer, sections })
    }

    pub(super) fn has(&self, id: u8) -> bool {
        self.sections[usize::from(id)].is_some()
    }

    pub(super) fn section(&self, id: u8) -> Result<Cursor<'f>> {
        let name = section::NAMES[usize::from(id)];
        self.sections[usize::from(id)].ok_or_else(|| {
            error_at(self.file.len(), format_args!("the file is cut short, or lacks the section of {name}"))
        })
    }

    /// What to add to an error that another release's definitions of the operations would explain.
    pub(super) fn other_release(&self) -> Option<String> {
        let is_ours = self.producer.starts_with(b"MLIR22.") || self.producer.starts_with(b"Attrium");
        (!is_ours).then(|| {
            format!("the file is from {}, whose operations may differ from MLIR 22's", crate::quoted(self.producer))
        })
    }
}
