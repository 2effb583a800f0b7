// Prints values of a generated dialect. `ods.rs` writes the included files.

#include "llvm/ADT/TypeSwitch.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"

#include "gen-dialect-decls.inc"
#include "gen-dialect-defs.inc"
#define GET_ATTRDEF_CLASSES
#include "gen-attrdef-decls.inc"
#define GET_ATTRDEF_CLASSES
#include "gen-attrdef-defs.inc"

void d::D::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "gen-attrdef-defs.inc"
      >();
}

static void show(const char *label, mlir::Attribute attribute) {
  std::string text;
  llvm::raw_string_ostream(text) << attribute;
  if (mlir::parseAttribute(text, attribute.getContext()) == attribute)
    llvm::outs() << label << " " << text << "\n";
}

int main() {
  mlir::MLIRContext context;
  context.loadDialect<d::D>();
  context.getDiagEngine().registerHandler([](mlir::Diagnostic &) {});
#include "calls.inc"
}
