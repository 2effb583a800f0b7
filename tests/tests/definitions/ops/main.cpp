// Prints each line of `instances.txt` that MLIR reads back. `mod.rs` writes that and the included files.

#include <fstream>

#include "llvm/ADT/StringExtras.h"
#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Parser/Parser.h"

// The code for strings and arrays needs this.
using namespace mlir;

#include "gen-dialect-decls.inc"
#include "gen-dialect-defs.inc"
#include "gen-enum-decls.inc"
#include "gen-enum-defs.inc"
#define GET_OP_CLASSES
#include "gen-op-decls.inc"
#define GET_OP_CLASSES
#include "gen-op-defs.inc"

void d::D::initialize() {
  addOperations<
#define GET_OP_LIST
#include "gen-op-defs.inc"
      >();
}

static std::string reprint(mlir::MLIRContext &context, const std::string &source, bool generic) {
  std::string text;
  llvm::raw_string_ostream out(text);
  if (auto module = mlir::parseSourceString<mlir::ModuleOp>(source, &context))
    module->print(out, mlir::OpPrintingFlags().printGenericOpForm(generic));
  return text;
}

int main() {
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  context.loadDialect<d::D>();
  context.allowUnregisteredDialects();
  context.getDiagEngine().registerHandler([](mlir::Diagnostic &) {});
  std::ifstream instances("instances.txt");
  for (std::string label, source; instances >> label && std::getline(instances, source);) {
    std::string custom = reprint(context, source, false);
    if (!custom.empty() && reprint(context, custom, true) == reprint(context, source, true))
      llvm::outs() << label << " " << llvm::join(llvm::split(llvm::StringRef(custom).rtrim(), "\n"), "\\n") << "\n";
  }
}
