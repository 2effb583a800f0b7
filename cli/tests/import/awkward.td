// Names, text, defaults and formats that an importer can trip over.
include "mlir/IR/EnumAttr.td"

def Odd_Dialect : Dialect {
  let name = "odd";
  let cppNamespace = "::mlir::odd";
  let description = [{
    # Heading

    A [link](../Other.md), [another](https://example.com/a), https://example.com/b_c,
    <b>tags</b>, Vec<T>, [brackets], *emphasis*, a_b, `code with ] and <T>` and */ too.

    ```
    panic!("unlabelled");
    ```

    ```rust
    panic!("labelled");
    ```

        panic!("indented");

    1. First
    and a lazy line.
        - nested

          ~~~
          panic!("in a list");
          ~~~
    2. Second

    > Quoted
    lazily.

    | a | b |
    |---|---|
    | `x\|y` | 2 |

    ````
    ```
    never closed
  }];
}

def Async_Dialect : Dialect { let name = "async"; let cppNamespace = "::mlir::async"; }
def Far_Dialect : Dialect { let name = "far"; let cppNamespace = "::mlir::far"; }
def Escape_Dialect : Dialect { let name = "../escape"; let cppNamespace = "::escape"; }

class A<string name, string word, dag params, string format, Dialect home = Odd_Dialect>
    : AttrDef<home, name> {
  let mnemonic = word;
  let parameters = params;
  let assemblyFormat = format;
}
class Opt<string type> : OptionalParameter<type>;
class Def<string type, string value> : DefaultValuedParameter<type, value>;
defvar Struct = "`<` struct(params) `>`";

// Enums.

let cppNamespace = "::mlir::odd" in {
def Mode : I64Enum<"Mode", "a \"mode\"\n*/ #[cfg(any())]", [
  I64EnumCase<"self", 0>, I64EnumCase<"_1D", 1, "1d">, I64EnumCase<"V_1_0", 2, "v1.0">,
  I64EnumCase<"V10", 3, "a\"b\\c">, I64EnumCase<"v10", 4, "">, I64EnumCase<"Big", 5000000000, "big">,
  I64EnumCase<"Huge", 5000000000, "huge">, I64EnumCase<"Minus", -1, "minus">]>;

def Read : I64BitEnumAttrCaseBit<"Read", 0, "read">;
def Write : I64BitEnumAttrCaseBit<"Write", 1, "write">;
def Access : I64BitEnumAttr<"Access", "", [
  I64BitEnumAttrCaseNone<"None", "none">, Read, Write, I64BitEnumAttrCaseBit<"Top", 63, "top">,
  I64BitEnumAttrCaseBit<"Peak", 63, "peak">, I64BitEnumAttrCaseGroup<"Both", [Read, Write], "both">,
  I64BitEnumAttrCaseGroup<"Look", [Read], "look">]> {
  let separator = ", ";
  let printBitEnumPrimaryGroups = 1;
  let genSpecializedAttr = 0;
}

def Dashed : I32BitEnum<"Dashed", "", [I32BitEnumCaseBit<"A", 0, "a-b">]>;
}

def AccessAttr : EnumAttr<Odd_Dialect, Access, "access"> { let assemblyFormat = "`<` $value `>`"; }
def DashedAttr : EnumAttr<Odd_Dialect, Dashed, "dashed">;

// Names.

def Keywords : A<"Option", "keywords", (ins "int":$type, "int":$self, "int":$get, "int":$fooBar,
  "int":$foo_bar, "int":$match, "int":$_0, "int":$ctx), Struct>;
def Shadow : A<"String", "string", (ins "::mlir::StringAttr":$text, Opt<"StringAttr">:$next), Struct>;
def FlagsAttr : A<"Flags", "flags", (ins "Access":$access), Struct> { let genMnemonicAlias = 1; }
def TwinAttr : A<"Twin", "twin", (ins "Mode":$mode), "$mode">;
def TwinType : TypeDef<Odd_Dialect, "Twin"> { let mnemonic = "twin"; }
def Typed : A<"Typed", "dotted.name", (ins "int":$n, AttributeSelfTypeParameter<"its type">:$type), "`<` $n `>`">;

// Defaults.

def Literals : A<"Literals", "literals", (ins
  Def<"unsigned", "-1">:$wrapped, Def<"int64_t", "0x10ll">:$hex, Def<"int", "010">:$octal,
  Def<"uint32_t", "std::numeric_limits<uint32_t>::max()">:$most, Def<"double", "1.5f">:$real,
  StringRefParameter<"a <name>", [{"a\"b\n"}]>:$text, Def<"Mode", "Mode::Huge">:$mode, Opt<"Mode">:$first,
  Def<"Access", "Access::Read | Access::Write">:$access, Def<"std::optional<int>", "3">:$maybe,
  Def<"::llvm::ArrayRef<int64_t>", "{1, 2}">:$list, Def<"int8_t", "300">:$overflow,
  Def<"int", "compute(\n1)">:$unknown, Def<"int", "kLanes">:$lanes), Struct>;
def Built : A<"Built", "built", (ins
  Def<"IntegerAttr", "$_builder.getI32IntegerAttr(4)">:$count,
  Def<"Attribute", [{::mlir::StringAttr::get($_ctxt, "x")}]>:$any,
  Def<"Type", "IntegerType::get($_ctxt, 7)">:$element,
  Def<"TypeAttr", "TypeAttr::get($_builder.getF32Type())">:$boxed,
  Def<"ArrayAttr", "$_builder.getI64ArrayAttr({1, 2})">:$sizes,
  Def<"DenseI32ArrayAttr", "$_builder.getDenseI32ArrayAttr({3, 4})">:$dense,
  Def<"DictionaryAttr", "DictionaryAttr::get($_ctxt)">:$options,
  Def<"AccessAttr", "AccessAttr::get($_ctxt, Access::Read)">:$access), Struct>;

// Formats that do not read back as they stand.

def Alike : A<"Alike", "alike", (ins "int":$a, Opt<"std::optional<int>">:$b, Opt<"std::optional<int>">:$c),
  "`<` $a (`,` $b^)? (`,` $c^)? `>`">;
def Params : A<"Params", "params", (ins Def<"int", "1">:$a, "int":$b, Def<"int", "3">:$c, Def<"int", "4">:$d,
  Def<"int", "5">:$e), "`<` params `>`">;
def Gap : A<"Gap", "gap", (ins ArrayRefParameter<"int">:$list, "int":$last), "`<` $list $last `>`">;
def RunsOn : A<"RunsOn", "runs_on", (ins ArrayRefParameter<"int">:$list, "int":$last), "`<` params `>`">;
def Colon : A<"Colon", "colon", (ins "Attribute":$value, "Type":$type), "`<` $value `:` $type `>`">;
def Interval : A<"Interval", "interval", (ins "int":$lo, "int":$hi), "`[` $lo `,` $hi `)`">;
def Left : A<"Left", "left", (ins Opt<"LeftAttr">:$inner, "int":$n), "$inner `n` $n">;
def Either : A<"Either", "either", (ins Opt<"int">:$a, Opt<"int">:$b), "`<` (`a` $a^) : (`b` $b)? `>`">;

// What lives in C++.

def ByHand : AttrDef<Odd_Dialect, "ByHand"> {
  let mnemonic = "by_hand";
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape, "AffineMap":$map, AnyFloat:$element);
  let hasCustomAssemblyFormat = 1;
  let builders = [AttrBuilder<(ins "int":$n)>];
}
def Directive : A<"Directive", "directive", (ins "int":$a, "int":$b, "int":$c),
  [{ `<` $a `x` custom<Pair>($b, ref($a), $c, "\")") `>` }]>;
def Unknown : A<"Unknown", "unknown", (ins "Lanes":$lanes), Struct>;
def Nameless : AttrDef<Odd_Dialect, "Nameless"> { let attrName = "odd.nameless"; }
def Hyphen : A<"Hyphen", "a-b", (ins), "">;
def Repeat : A<"Repeat", "gap", (ins), "">;

// Dialects that hold each other's attributes, and those of one that is not imported.

def Distant : A<"Distant", "distant", (ins "int":$n), Struct, Far_Dialect>;
def Holder : A<"Holder", "holder", (ins Opt<"async::TokenAttr">:$token, Opt<"far::DistantAttr">:$distant,
  Opt<"UnknownAttr">:$unknown), Struct>;
def Token : A<"Token", "token", (ins Opt<"odd::HolderAttr">:$holder, "odd::Mode":$mode), Struct, Async_Dialect>;
