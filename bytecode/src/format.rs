//! The constants of the format.

use attrium::encoding::Encoding;
use attrium::reflect::DialectInfo;

use crate::builtin::BuiltinEncoding;

/// The newest version of the format, which is written unless another is asked for.
pub const LATEST_VERSION: u64 = 6;

pub(crate) const MAGIC: &[u8] = b"ML\xEFR";

/// What fills the gap before aligned data.
pub(crate) const PADDING: u8 = 0xCB;

/// The dialect of the one entry that only Attrium reads. No real dialect has a dot in its name, and
/// MLIR never looks at an entry that nothing refers to.
///
/// The entry lists the operation names whose dictionaries hold properties, each with their keys:
/// `[name index, [string]]`. That it is there says that a `distinct[N]` means the same in every text entry.
pub(crate) const NOTE_DIALECT: &[u8] = b"attrium.note";

/// Whether a file starts as bytecode does.
///
/// ```
/// assert!(!attrium_bytecode::is_bytecode(b"module {}"));
/// ```
pub fn is_bytecode(file: &[u8]) -> bool {
    file.starts_with(MAGIC)
}

/// The binary encodings of a dialect's attributes and types.
pub(crate) fn encoding_of(dialect: &DialectInfo) -> Option<&'static dyn Encoding> {
    if dialect.name() == "builtin" { Some(&BuiltinEncoding) } else { dialect.encoding() }
}

/// The first version that has each feature.
pub(crate) mod since {
    pub(crate) const DIALECT_VERSIONS: u64 = 1;
    pub(crate) const LAZY_REGIONS: u64 = 2;
    pub(crate) const USE_ORDERS: u64 = 3;
    pub(crate) const OPTIONAL_ARGUMENT_LOCATIONS: u64 = 4;
    pub(crate) const OP_NAME_COUNT: u64 = 4;
    pub(crate) const PROPERTIES: u64 = 5;
    pub(crate) const NATIVE_SEGMENTS: u64 = 6;
}

/// The ids of sections.
pub(crate) mod section {
    pub(crate) const STRINGS: u8 = 0;
    pub(crate) const DIALECTS: u8 = 1;
    pub(crate) const ENTRIES: u8 = 2;
    pub(crate) const ENTRY_SIZES: u8 = 3;
    pub(crate) const IR: u8 = 4;
    pub(crate) const RESOURCE_DATA: u8 = 5;
    pub(crate) const RESOURCE_INDEX: u8 = 6;
    pub(crate) const PROPERTIES: u8 = 8;
    /// Set in an id when an alignment follows the length.
    pub(crate) const ALIGNED: u8 = 0x80;

    /// By id.
    pub(crate) const NAMES: [&str; 9] = [
        "strings",
        "dialects",
        "entries",
        "entry sizes",
        "operations",
        "resource data",
        "resource keys",
        "a dialect's version",
        "properties",
    ];
}

/// The bits that say which parts an operation has.
pub(crate) mod has {
    pub(crate) const DICTIONARY: u8 = 0x01;
    pub(crate) const RESULTS: u8 = 0x02;
    pub(crate) const OPERANDS: u8 = 0x04;
    pub(crate) const SUCCESSORS: u8 = 0x08;
    pub(crate) const REGIONS: u8 = 0x10;
    pub(crate) const USE_ORDERS: u8 = 0x20;
    pub(crate) const PROPERTIES: u8 = 0x40;
}

/// The kinds of resources.
pub(crate) mod resource {
    pub(crate) const BLOB: u8 = 0;
    pub(crate) const FLAG: u8 = 1;
    pub(crate) const TEXT: u8 = 2;
}
