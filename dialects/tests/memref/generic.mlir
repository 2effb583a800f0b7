// MLIR's custom form of these loses the type of the elements, or does not read back.
module {
  "memref.global"() <{initial_value = dense<1> : vector<2xi8>, sym_name = "g", type = memref<2xi8>}> : () -> ()
  func.func @f(%arg0: memref<f32>, %arg1: index) {
    "memref.prefetch"(%arg0) <{isDataCache = true, isWrite = false, localityHint = 1 : i32}> {note} : (memref<f32>) -> ()
    "memref.dma_start"(%arg0, %arg0, %arg1, %arg0) {note} : (memref<f32>, memref<f32>, index, memref<f32>) -> ()
    return
  }
}
