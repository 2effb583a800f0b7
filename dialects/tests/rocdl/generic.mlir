// MLIR's custom form of these loses the attribute, or the type of an offset.
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: i32, %arg2: i64) {
    %0 = "rocdl.raw.buffer.load"(%arg0, %arg1, %arg1, %arg1) {note} : (vector<4xi32>, i32, i32, i32) -> f32
    "rocdl.raw.buffer.store"(%0, %arg0, %arg2, %arg1, %arg1) : (f32, vector<4xi32>, i64, i32, i32) -> ()
    return
  }
}
