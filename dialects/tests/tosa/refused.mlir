// error: has no axis 2
func.func @f(%arg0: tensor<2x3xf32>) {
  %0 = tosa.argmax %arg0 {axis = 2 : i32} : (tensor<2x3xf32>) -> tensor<*xi32>
  return
}

// -----

// error: of shape [2, 1]
func.func @f(%arg0: tensor<2x3xf32>) {
  %0 = tosa.reduce_sum %arg0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<3x1xf32>
  return
}

// -----

// error: of shape [4, 3]
func.func @f(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) {
  %0 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<5x3xf32>
  return
}

// -----

// error: 8 elements out of 6
func.func @f(%arg0: tensor<2x3xf32>) {
  %c1 = tosa.const_shape {values = dense<[4,2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %arg0, %c1 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return
}

// -----

// error: come from a shape operation
func.func @f(%arg0: tensor<2x3xf32>, %arg1: !tosa.shape<1>) {
  %0 = tosa.reshape %arg0, %arg1 : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return
}

// -----

// error: each axis once
func.func @f(%arg0: tensor<2x3xf32>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 1>} : (tensor<2x3xf32>) -> tensor<*xf32>
  return
}

// -----

// error: of shape [6]
func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<1xf32>) {
  %c1 = tosa.const_shape {values = dense<[1,1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.pad %arg0, %c1, %arg1 : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<7xf32>
  return
}

// -----

// error: 6 different rows
func.func @f(%arg0: tensor<2x5x3xf32>, %arg1: tensor<2x6xi32>, %arg2: tensor<2x6x3xf32>) {
  %0 = tosa.scatter %arg0, %arg1, %arg2 : (tensor<2x5x3xf32>, tensor<2x6xi32>, tensor<2x6x3xf32>) -> tensor<2x5x3xf32>
  return
}

// -----

// error: can shift only
func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) {
  %c2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %arg0, %arg1, %c2 : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return
}

// -----

// error: zero point of 0
func.func @f(%arg0: tensor<1x2x3xf32>, %arg1: tensor<1x3x5xf32>, %arg2: tensor<1xf32>) {
  %c2 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.matmul %arg0, %arg1, %c2, %arg2 : (tensor<1x2x3xf32>, tensor<1x3x5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x5xf32>
  return
}

// -----

// error: in order
func.func @f(%arg0: tensor<4xf32>) {
  %0 = tosa.clamp %arg0 {min_val = 1.0 : f32, max_val = 0.0 : f32} : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

// error: one of PROPAGATE, IGNORE
func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) {
  %0 = tosa.maximum %arg0, %arg1 {nan_mode = SOMETIMES} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

// error: size 3 along dimension 1
func.func @f(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<8x2x1x2xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>, %arg4: tensor<1xf32>) {
  %0 = tosa.conv2d %arg0, %arg1, %arg2, %arg3, %arg4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<8x2x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x8xf32>
  return
}

// -----

// error: in strides of 2
func.func @f(%arg0: tensor<1x5x4x2xf32>) {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x5x4x2xf32>) -> tensor<1x?x2x2xf32>
  return
}

// -----

// error: multiplier of 32 bits
func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<1xi16>, %arg2: tensor<1xi8>, %arg3: tensor<1xi32>, %arg4: tensor<1xi8>) {
  %0 = tosa.rescale %arg0, %arg1, %arg2, %arg3, %arg4 {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<4xi32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi8>
  return
}

// -----

// error: of shape [1, 4, 3]
func.func @f(%arg0: tensor<1x4x4xf32>) {
  %0:2 = tosa.rfft2d %arg0 : (tensor<1x4x4xf32>) -> (tensor<1x4x4xf32>, tensor<1x4x4xf32>)
  return
}

// -----

// error: needs 3 sizes
func.func @f() {
  %c0 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %c1 = tosa.const_shape {values = dense<[1,2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.concat_shape %c0, %c1 : (!tosa.shape<1>, !tosa.shape<2>) -> !tosa.shape<2>
  return
}

// -----

// error: into blocks of 32
func.func @f(%arg0: tensor<4x33xf32>) {
  %0:2 = tosa.cast_to_block_scaled %arg0 {block_size = BLOCK_SIZE_32} : (tensor<4x33xf32>) -> (tensor<4x33xf4E2M1FN>, tensor<4x1xf8E8M0FNU>)
  return
}

// -----

// error: is not a 'tosa.variable'
func.func @f() {
  %0 = tosa.variable_read @a : tensor<2xi32>
  return
}

// -----

// error: condition of one bit
func.func @f(%arg0: tensor<2xi1>) {
  %0 = tosa.while_loop (%a = %arg0) : (tensor<2xi1>) -> tensor<2xi1> { tosa.yield %a : tensor<2xi1> } do { ^bb0(%b: tensor<2xi1>): tosa.yield %b : tensor<2xi1> }
  return
}
