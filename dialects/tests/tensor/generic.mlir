// The custom form has no place for an operand that no dynamic padding stands for.
module {
  func.func @f(%arg0: tensor<f32>, %arg1: index, %arg2: f32) {
    %padded = "tensor.pad"(%arg0, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 0>, static_high = array<i64>, static_low = array<i64>}> ({
      tensor.yield %arg2 : f32
    }) : (tensor<f32>, index) -> tensor<f32>
    return
  }
}
