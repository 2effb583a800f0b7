// error: 1 to 32 bits
func.func @f() {
  "demo.types"() {a = !quant.any<i33>} : () -> ()
  return
}

// -----

// error: lie within -128:127
func.func @f() {
  "demo.types"() {a = !quant.any<i8<-129:3>>} : () -> ()
  return
}

// -----

// error: must rise
func.func @f() {
  "demo.types"() {a = !quant.calibrated<f32<1.0:1.0>>} : () -> ()
  return
}

// -----

// error: no positive number of 'f16'
func.func @f() {
  "demo.types"() {a = !quant.uniform<i8:f16, 1.0e-9>} : () -> ()
  return
}

// -----

// error: cannot be negative
func.func @f() {
  "demo.types"() {a = !quant.uniform<i8:f32:-1, {1.0}>} : () -> ()
  return
}

// -----

// error: of one length
func.func @f() {
  "demo.types"() {a = !quant.uniform<i8:f32:{0:1}, {{1.0}, {1.0, 2.0}}>} : () -> ()
  return
}

// -----

// error: block size must be positive
func.func @f() {
  "demo.types"() {a = !quant.uniform<i8:f32:{0:0}, {1.0}>} : () -> ()
  return
}

// -----

// error: expresses 'f16'
func.func @f(%arg0: f16) {
  %0 = quant.qcast %arg0 : f16 to !quant.uniform<i8:f32, 1.0>
  return
}

// -----

// error: stored in 'i4'
func.func @f(%arg0: i4) {
  %0 = quant.scast %arg0 : i4 to !quant.uniform<i8:f32, 1.0>
  return
}

// -----

// error: needs a ranked tensor
func.func @f(%arg0: f32) {
  %0 = quant.qcast %arg0 : f32 to !quant.uniform<i8:f32:0, {1.0}>
  return
}

// -----

// error: SameScalarOrTensorShape
func.func @f(%arg0: tensor<2xf32>) {
  %0 = quant.qcast %arg0 : tensor<2xf32> to tensor<3x!quant.uniform<i8:f32, 1.0>>
  return
}

// -----

// error: 1 scales for a dimension of size 2
func.func @f(%arg0: tensor<2xf32>) {
  %0 = quant.qcast %arg0 : tensor<2xf32> to tensor<2x!quant.uniform<i8:f32:0, {1.0}>>
  return
}

// -----

// error: into blocks of 2
func.func @f(%arg0: tensor<5xf32>) {
  %0 = quant.qcast %arg0 : tensor<5xf32> to tensor<5x!quant.uniform<i8:f32:{0:2}, {1.0, 1.0}>>
  return
}
