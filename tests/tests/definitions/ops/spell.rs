//! A random operation as Rust and as ODS.

use super::generate::{Arity, Definition, Field, Role};

/// The records that those of [`ods`] refer to. `parts.rs` has the same enums.
pub const PRELUDE: &str = r#"include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
def D : Dialect { let name = "d"; let cppNamespace = "d"; }
def Pace : I32EnumAttr<"Pace", "", [I32EnumAttrCase<"slow", 0>, I32EnumAttrCase<"fast", 1>, I32EnumAttrCase<"odd", 5, "2x">]>;
def Way : I32BitEnumAttr<"Way", "", [I32BitEnumAttrCaseNone<"none">, I32BitEnumAttrCaseBit<"up", 0>, I32BitEnumAttrCaseBit<"down", 1>]>;
"#;

/// A dialect `D` with the one operation `d.c{case}`, on one line.
pub fn rust(definition: &Definition, case: usize, is_ambiguous: bool) -> String {
    // ODS names the results after their fields where there are several.
    let has_names = definition.fields.iter().filter(|field| matches!(field.role, Role::Result(_))).count() > 1;
    let field = |Field { name, role, arity }: &Field| {
        let result = if has_names { format!("result, named = {name:?}") } else { "result".to_owned() };
        let (keys, ty) = match *role {
            Role::Operand(is_index) => ("operand".to_owned(), if is_index { "IndexType<'c>" } else { "Ty<'c>" }),
            Role::Result(is_index) => (result, if is_index { "IndexType<'c>" } else { "Ty<'c>" }),
            Role::Property(ty, has_default) => match ty.default.filter(|_| has_default) {
                Some([default, _]) => (format!("{} default = {default}", ty.keys), ty.rust),
                None => (ty.keys.to_owned(), ty.rust),
            },
            Role::Flag => return format!("#[op(flag)] {name}: bool,"),
            Role::Region => ("region".to_owned(), "attrium::ir::RegionId"),
            Role::Successor => ("successor".to_owned(), "attrium::ir::BlockId"),
        };
        match arity {
            _ if matches!(role, Role::Property(ty, _) if ty.is_native) => {
                format!("#[op(native, {keys})] {name}: {ty},")
            }
            Arity::Single => format!("#[op({keys})] {name}: {ty},"),
            Arity::Optional => format!("#[op({keys})] {name}: Option<{ty}>,"),
            Arity::Variadic => format!("#[op({keys})] {name}: Vec<{ty}>,"),
        }
    };
    let fields: String = definition.fields.iter().map(field).collect();
    let lifetime = if fields.contains("'c") { "<'c>" } else { "" };
    let traits = if definition.is_terminator() { "Terminator" } else { "" };
    let (format, ambiguous) = (&definition.format, if is_ambiguous { "ambiguous" } else { "" });
    format!(
        "attrium::dialect! {{ D = \"d\" {{ ops: [C] }} }} #[derive(Op)] \
         #[op(mnemonic = \"c{case}\", traits({traits}), format = {format:?}, {ambiguous})] struct C{lifetime} {{ {fields} }}"
    )
}

pub fn ods(definition: &Definition, case: usize) -> String {
    let [mut arguments, mut results, mut regions, mut successors] = [const { Vec::new() }; 4];
    for Field { name, role, arity } in &definition.fields {
        let many = |wrapper: &str, single: &str| match arity {
            Arity::Single => single.to_owned(),
            Arity::Optional => format!("Optional<{single}>"),
            Arity::Variadic => format!("Variadic{wrapper}<{single}>"),
        };
        let value = |is_index| many("", if is_index { "Index" } else { "AnyType" });
        let (list, record) = match *role {
            Role::Operand(is_index) => (&mut arguments, value(is_index)),
            Role::Result(is_index) => (&mut results, value(is_index)),
            Role::Property(ty, has_default) => match (ty.default.filter(|_| has_default), arity) {
                (Some([_, default]), _) if ty.is_native => {
                    (&mut arguments, format!("DefaultValuedProp<{}, {default:?}>", ty.ods))
                }
                (Some([_, default]), Arity::Single) => {
                    (&mut arguments, format!("DefaultValuedAttr<{}, {default:?}>", ty.ods))
                }
                (Some([_, default]), _) => {
                    (&mut arguments, format!("DefaultValuedOptionalAttr<{}, {default:?}>", ty.ods))
                }
                (None, Arity::Single) => (&mut arguments, ty.ods.to_owned()),
                (None, _) => (&mut arguments, format!("OptionalAttr<{}>", ty.ods)),
            },
            Role::Flag => (&mut arguments, "UnitAttr".to_owned()),
            Role::Region => (&mut regions, many("Region", "AnyRegion")),
            Role::Successor => (&mut successors, many("Successor", "AnySuccessor")),
        };
        list.push(format!("{record}:${name}"));
    }
    let traits = [
        ("Terminator", definition.is_terminator()),
        ("AttrSizedOperandSegments", definition.has_segments(true)),
        ("AttrSizedResultSegments", definition.has_segments(false)),
    ];
    let traits: Vec<_> = traits.into_iter().filter_map(|(name, has)| has.then_some(name)).collect();
    let [traits, arguments, results, regions, successors] =
        [traits.join(", "), arguments.join(", "), results.join(", "), regions.join(", "), successors.join(", ")];
    format!(
        "def C{case} : Op<D, \"c{case}\", [{traits}]> {{ let arguments = (ins {arguments}); let results = (outs {results}); \
         let regions = (region {regions}); let successors = (successor {successors}); let skipDefaultBuilders = 1; \
         let builders = [OpBuilder<(ins), [{{ ; }}]>]; let assemblyFormat = {:?}; }}\n",
        definition.format
    )
}
