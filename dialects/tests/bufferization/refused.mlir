// error: needs 1 sizes
func.func @f() {
  %0 = bufferization.alloc_tensor() : tensor<?xf32>
  return
}

// -----

// error: cannot be given any
func.func @f(%a: tensor<?xf32>, %i: index) {
  %0 = bufferization.alloc_tensor(%i) copy(%a) : tensor<?xf32>
  return
}

// -----

// error: needs 2 conditions
func.func @f(%a: memref<f32>, %b: i1) {
  bufferization.dealloc (%a, %a : memref<f32>, memref<f32>) if (%b)
  return
}

// -----

// error: same shape
func.func @f(%a: tensor<?xf32>) {
  %0 = bufferization.to_buffer %a : tensor<?xf32> to memref<4xf32>
  return
}

// -----

// error: result #0
func.func @f(%a: memref<4xf32>) {
  %0 = bufferization.to_tensor %a : memref<4xf32> to vector<4xf32>
  return
}

// -----

// error: marked 'writable'
func.func @f(%a: tensor<4xf32>, %b: memref<4xf32>) {
  bufferization.materialize_in_destination %a in %b : (tensor<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// error: only when its destination is a memref
func.func @f(%a: tensor<4xf32>) {
  %0 = bufferization.materialize_in_destination %a in restrict %a : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

// error: needs a result
func.func @f(%a: tensor<4xf32>) {
  bufferization.materialize_in_destination %a in %a : (tensor<4xf32>, tensor<4xf32>) -> ()
  return
}

// -----

// error: cannot put
func.func @f(%a: tensor<4xf32>, %b: memref<5xf32>) {
  bufferization.materialize_in_destination %a in writable %b : (tensor<4xf32>, memref<5xf32>) -> ()
  return
}
