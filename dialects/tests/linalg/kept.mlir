// Bodies that MLIR's custom forms would lose.
module {
  func.func @f(%arg0: memref<4x4xf32>) {
    "linalg.exp"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      %0 = math.exp %arg1 fastmath<fast> : f32
      linalg.yield %0 : f32
    }) : (memref<4x4xf32>, memref<4x4xf32>) -> ()
    "linalg.transpose"(%arg0, %arg0) <{permutation = array<i64: 1, 0>}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      linalg.yield %arg2 : f32
    }) : (memref<4x4xf32>, memref<4x4xf32>) -> ()
    linalg.map ins(%arg0 : memref<4x4xf32>) outs(%arg0 : memref<4x4xf32>)
      (%in: f32, %init: f32) {
        %0 = "demo.scale"(%in) <{by = 2 : i64}> : (f32) -> f32
        linalg.yield %0 : f32
      }
    return
  }
}
