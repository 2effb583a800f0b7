include "mlir/IR/EnumAttr.td"

def Toy_Dialect : Dialect {
  let name = "toy";
  let cppNamespace = "::toy";
  let summary = "Tiles of matrices";
}

def Order : I32Enum<"Order", "The order of a tile's elements", [
  I32EnumCase<"RowMajor", 0, "row_major">,
  I32EnumCase<"ColumnMajor", 1, "column_major">]> {
  let cppNamespace = "::toy";
}

def OrderAttr : EnumAttr<Toy_Dialect, Order, "order"> {
  let assemblyFormat = "`<` $value `>`";
}

def TileAttr : AttrDef<Toy_Dialect, "Tile"> {
  let mnemonic = "tile";
  let summary = "A block of a matrix";
  let parameters = (ins
    "unsigned":$numRows,
    DefaultValuedParameter<"unsigned", "8">:$numColumns,
    DefaultValuedParameter<"Order", "Order::RowMajor">:$order);
  let assemblyFormat = "`<` struct(params) `>`";
  let genVerifyDecl = 1;
}

def BufferType : TypeDef<Toy_Dialect, "Buffer"> {
  let mnemonic = "buffer";
  let summary = "Memory that holds one tile";
  let parameters = (ins "::mlir::Type":$element, "TileAttr":$tile);
  let assemblyFormat = "`<` $element `,` $tile `>`";
}
