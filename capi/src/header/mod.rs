//! Writes `include/attrium.h` from the entries of `exports!`, so that the two cannot disagree.

use std::ffi::c_void;
use std::{env, fs};

use crate::boundary::*;

/// The modules in the order of the header, with their headings.
const SECTIONS: &[(&str, &str)] = &[
    ("support", "Strings and TypeIDs"),
    ("context", "Contexts and identifiers"),
    ("dialect", "Dialects"),
    ("location", "Locations"),
    ("attributes", "Attributes of any kind"),
    ("attributes::scalar", "Attributes of one value"),
    ("attributes::compound", "Attributes of several parts"),
    ("attributes::dense_array", "Dense arrays"),
    ("attributes::elements", "Elements of any storage, and sparse ones"),
    ("attributes::dense", "Dense elements"),
    ("attributes::resource", "Dense resources"),
    ("types", "Types of any kind"),
    ("types::scalar", "Scalar types"),
    ("types::compound", "Complex, tuple, function and opaque types"),
    ("types::shaped", "Shapes, vectors and tensors"),
    ("types::memref", "Memrefs"),
    ("affine::expr", "Affine expressions"),
    ("affine::map", "Affine maps"),
    ("affine::set", "Integer sets"),
];

const WIDTH: usize = 120;

/// The functions of one use of `exports!`.
pub(crate) struct Group {
    pub(crate) module: &'static str,
    pub(crate) line: u32,
    pub(crate) functions: &'static [Function],
}

inventory::collect!(Group);

type Declare = fn(&str) -> String;

pub(crate) struct Function {
    pub(crate) name: &'static str,
    pub(crate) docs: &'static [&'static str],
    pub(crate) result: Declare,
    pub(crate) arguments: &'static [(&'static str, Declare)],
}

impl Function {
    fn prototype(&self) -> String {
        let arguments = self.arguments.iter().map(|(name, declare)| declare(name.trim_start_matches('_')));
        let arguments = if self.arguments.is_empty() { vec!["void".to_owned()] } else { arguments.collect() };
        let docs = if self.docs.is_empty() { String::new() } else { format!("/*{} */\n", self.docs.join("\n *")) };
        let head = (self.result)(self.name);
        let line = format!("{head}({});", arguments.join(", "));
        match line.len() <= WIDTH {
            true => format!("{docs}{line}\n"),
            false => format!("{docs}{head}(\n    {});\n", arguments.join(",\n    ")),
        }
    }
}

/// A Rust type that has the layout of a C type.
pub(crate) trait CType {
    /// C's declaration of `name` with this type.
    fn declare(name: &str) -> String;
}

macro_rules! c_types {
    ($($rust:ty = $declaration:literal),*; $($same:ident)*) => {
        $(impl CType for $rust {
            fn declare(name: &str) -> String {
                format!($declaration, name)
            }
        })*
        $(impl CType for $same {
            fn declare(name: &str) -> String {
                format!("{} {name}", stringify!($same))
            }
        })*
    };
}

c_types! {
    () = "void {}", c_void = "void {}", Void = "void {}", Char = "char {}", UserData = "void *{}",
    i8 = "int8_t {}", i16 = "int16_t {}", i32 = "int32_t {}", i64 = "int64_t {}", isize = "intptr_t {}",
    u8 = "uint8_t {}", u16 = "uint16_t {}", u32 = "uint32_t {}", u64 = "uint64_t {}", Size = "size_t {}",
    f32 = "float {}", f64 = "double {}",
    Deleter = "void (*{})(void *user_data, const void *data, size_t size, size_t alignment)",
    MapCallback = "void (*{})(void *user_data, intptr_t position, MlirAffineMap map)";
    bool MlirAffineExpr MlirAffineMap MlirAttribute MlirContext MlirDialect MlirDialectHandle MlirDialectRegistry
    MlirIdentifier MlirIntegerSet MlirLocation MlirLogicalResult MlirNamedAttribute MlirStringCallback MlirStringRef
    MlirType MlirTypeID MlirTypeIDAllocator
}

impl<T: CType> CType for *mut T {
    fn declare(name: &str) -> String {
        T::declare(&format!("*{name}"))
    }
}

impl<T: CType> CType for *const T {
    fn declare(name: &str) -> String {
        format!("const {}", <*mut T>::declare(name))
    }
}

impl<T: CType> CType for Out<T> {
    fn declare(name: &str) -> String {
        <*mut T>::declare(name)
    }
}

fn header() -> String {
    let section = |group: &Group| {
        let module = group.module.trim_start_matches("attrium_capi::");
        SECTIONS.iter().position(|(name, _)| *name == module).expect("every module has a section")
    };
    let mut groups: Vec<_> = inventory::iter::<Group>().collect();
    groups.sort_by_key(|group| (section(group), group.line));

    let mut header = include_str!("prelude.h").to_owned();
    for groups in groups.chunk_by(|a, b| a.module == b.module) {
        header += &format!("\n/* ==== {} ==== */\n", SECTIONS[section(groups[0])].1);
        for group in groups {
            header.push('\n');
            header.extend(group.functions.iter().map(Function::prototype));
        }
    }
    header + "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n"
}

#[test]
fn the_header_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/include/attrium.h");
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(path, header()).unwrap();
    }
    let shipped = fs::read_to_string(path).unwrap();
    assert!(shipped.lines().eq(header().lines()), "run `UPDATE_HEADER=1 cargo test -p attrium-capi`");
}
