module {
  func.func @f1(%arg0: tensor<2xf32>, %arg1: tensor<1xf32>) {
    %0 = tosa.maximum %arg0, %arg1 {a = 1 : i64, nan_mode = IGNORE, z = unit} : (tensor<2xf32>, tensor<1xf32>) -> tensor<2xf32>
    return
  }
  func.func @f2(%arg0: tensor<2xf32>, %arg1: tensor<1xf32>) {
    %0 = tosa.minimum %arg0, %arg1 : (tensor<2xf32>, tensor<1xf32>) -> tensor<2xf32>
    return
  }
  func.func @f3(%arg0: tensor<2x3xf32>) {
    %0 = tosa.argmax %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2xi32>
    return
  }
  func.func @f4(%arg0: tensor<2x3xf32>) {
    %0 = tosa.reduce_max %arg0 {axis = 1 : i32, nan_mode = IGNORE} : (tensor<2x3xf32>) -> tensor<?x1xf32>
    return
  }
  func.func @f5(%arg0: tensor<*xf32>) {
    %0 = tosa.reduce_sum %arg0 {axis = 1 : i32} : (tensor<*xf32>) -> tensor<2x1xf32>
    return
  }
  func.func @f6(%arg0: tensor<4x!quant.uniform<u8:f32, 2.000000e+00>>) {
    %0 = tosa.clamp %arg0 {max_val = 255 : ui8, min_val = 1 : ui8} : (tensor<4x!quant.uniform<u8:f32, 2.000000e+00>>) -> tensor<4x!quant.uniform<u8:f32, 2.000000e+00>>
    return
  }
  func.func @f7(%arg0: tensor<1x4x4x2xf32>) {
    %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x2xf32>) -> tensor<1x2x2x2xf32>
    return
  }
  func.func @f8(%arg0: tensor<1x4x4x2xi8>, %arg1: tensor<1xi8>) {
    %0 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = tosa.avg_pool2d %arg0, %0, %arg1 {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi8>
    return
  }
  func.func @f9(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<8x2x1x2xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>) {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = tosa.conv2d %arg0, %arg1, %arg2, %0, %arg3 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<8x2x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x4x8xf32>
    return
  }
  func.func @f10(%arg0: tensor<4xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi8>) {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = tosa.rescale %arg0, %arg1, %arg2, %0, %1 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4x!quant.uniform<i8:f32, 1.000000e+00>>
    return
  }
  func.func @f11(%arg0: tensor<1x4x4x2xf32>) {
    %0 = tosa.const_shape  {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x4x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x8x8x2xf32>
    return
  }
  func.func @f12(%arg0: tensor<2x3xf32>) {
    %0 = tosa.const_shape  {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.reshape %arg0, %0 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
    return
  }
  func.func @f13(%arg0: tensor<4xf32>, %arg1: tensor<1xf32>) {
    %0 = tosa.const_shape  {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.pad %arg0, %0, %arg1 : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<7xf32>
    return
  }
  func.func @f14(%arg0: tensor<2x3xf32>, %arg1: tensor<*xf32>) {
    %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<2x3xf32>, tensor<*xf32>) -> tensor<5x3xf32>
    return
  }
  func.func @f15(%arg0: tensor<4x32xf32>) {
    %output_data, %output_scale = tosa.cast_to_block_scaled %arg0 {block_size = BLOCK_SIZE_32} : (tensor<4x32xf32>) -> (tensor<4x32xf4E2M1FN>, tensor<4x1xf8E8M0FNU>)
    return
  }
  func.func @f16(%arg0: i32, %arg1: i32, %arg2: i8) {
    %0 = tosa.apply_scale %arg0, %arg1, %arg2 {rounding_mode = DOUBLE_ROUND} : (i32, i32, i8) -> i32
    return
  }
  func.func @f17(%arg0: tensor<i1>, %arg1: tensor<f32>) {
    %0 = tosa.cond_if %arg0 : tensor<i1> -> tensor<f32> {
      tosa.yield %arg1 : tensor<f32>
    } else {
      tosa.yield %arg1 : tensor<f32>
    } {a}
    return
  }
  func.func @f18(%arg0: tensor<i1>, %arg1: tensor<f32>) {
    %0 = tosa.cond_if %arg0 (%arg2 = %arg1) : tensor<i1> (tensor<f32>) -> tensor<f32> {
    ^bb0(%arg2: tensor<f32>):
      tosa.yield %arg2 : tensor<f32>
    } else {
    ^bb0(%arg2: tensor<f32>):
      tosa.yield %arg2 : tensor<f32>
    }
    return
  }
  func.func @f19(%arg0: tensor<i1>) {
    %0 = tosa.while_loop (%arg1 = %arg0) : (tensor<i1>) -> tensor<i1> {
      tosa.yield %arg1 : tensor<i1>
    } do {
    ^bb0(%arg1: tensor<i1>):
      tosa.yield %arg1 : tensor<i1>
    } attributes {a}
    return
  }
}
