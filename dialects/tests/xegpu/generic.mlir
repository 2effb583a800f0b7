// MLIR's custom form would lose or change something in these.
module {
  func.func @f(%arg0: !xegpu.tensor_desc<8xf32>, %arg1: index) {
    "xegpu.prefetch_nd"(%arg0, %arg1) : (!xegpu.tensor_desc<8xf32>, index) -> ()
    return
  }
}
