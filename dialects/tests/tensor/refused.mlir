// error: needs 1 indices
func.func @f(%a: tensor<4xf32>) {
  %0 = tensor.extract %a[] : tensor<4xf32>
  return
}

// -----

// error: needs 1 indices
func.func @f(%a: tensor<4xf32>, %i: index, %f: f32) {
  %0 = tensor.insert %f into %a[%i, %i] : tensor<4xf32>
  return
}

// -----

// error: selects the shape [2, ?]
func.func @f(%a: tensor<4x4xf32>, %i: index) {
  %0 = tensor.extract_slice %a[0, 0] [2, %i] [1, 1] : tensor<4x4xf32> to tensor<?xf32>
  return
}

// -----

// error: starts at index 4
func.func @f(%a: tensor<4xf32>, %i: index) {
  %0 = tensor.extract_slice %a[4] [%i] [1] : tensor<4xf32> to tensor<?xf32>
  return
}

// -----

// error: too small for an index
func.func @f(%a: tensor<4xf32>) {
  %0 = tensor.extract_slice %a[-9223372036854775808] [4] [1] : tensor<4xf32> to tensor<4xf32>
  return
}

// -----

// error: 0 dynamic offsets, but 1 operands
func.func @f(%a: tensor<4xf32>, %i: index) {
  %0 = "tensor.extract_slice"(%a, %i) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 4>, static_strides = array<i64: 1>}> : (tensor<4xf32>, index) -> tensor<4xf32>
  return
}

// -----

// error: element type
func.func @f(%a: tensor<4xf32>, %b: tensor<2xf16>) {
  %0 = tensor.insert_slice %b into %a[0] [2] [1] : tensor<2xf16> into tensor<4xf32>
  return
}

// -----

// error: combines parallel results
func.func @f(%a: tensor<4xf32>) {
  tensor.parallel_insert_slice %a into %a[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}

// -----

// error: cannot change the shape
func.func @f(%a: tensor<4xf32>) {
  %0 = tensor.cast %a : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

// error: one width
func.func @f(%a: tensor<4xf32>) {
  %0 = tensor.bitcast %a : tensor<4xf32> to tensor<4xi16>
  return
}

// -----

// error: from 4 to 6
func.func @f(%a: tensor<4xf32>, %b: tensor<2xi32>) {
  %0 = tensor.reshape %a(%b) : (tensor<4xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return
}

// -----

// error: needs 2 output sizes
func.func @f(%a: tensor<4xf32>) {
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [4] : tensor<4xf32> into tensor<2x2xf32>
  return
}

// -----

// error: cannot join the sizes [2, ?] into [4]
func.func @f(%a: tensor<2x?xf32>) {
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<2x?xf32> into tensor<4xf32>
  return
}

// -----

// error: in order
func.func @f(%a: tensor<2x2xf32>) {
  %0 = tensor.collapse_shape %a [[1, 0]] : tensor<2x2xf32> into tensor<4xf32>
  return
}

// -----

// error: no group for dimension 1
func.func @f(%a: tensor<2x1xf32>) {
  %0 = tensor.collapse_shape %a [[0]] : tensor<2x1xf32> into tensor<2xf32>
  return
}

// -----

// error: empty group
func.func @f(%a: tensor<2x1xf32>) {
  %0 = tensor.collapse_shape %a [[0, 1], []] : tensor<2x1xf32> into tensor<2x1xf32>
  return
}

// -----

// error: needs 0 sizes
func.func @f(%i: index) {
  %0 = tensor.empty(%i) : tensor<4xf32>
  return
}

// -----

// error: needs 1 sizes
func.func @f(%f: f32) {
  %0 = tensor.splat %f : tensor<?xf32>
  return
}

// -----

// error: 1 arguments of type 'index'
func.func @f(%f: f32) {
  %0 = tensor.generate {
    tensor.yield %f : f32
  } : tensor<4xf32>
  return
}

// -----

// error: yields 'f16'
func.func @f(%f: f32) {
  %0 = tensor.generate {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<4xf16>
  return
}

// -----

// error: gives the shape [7]
func.func @f(%a: tensor<4xf32>, %f: f32) {
  %0 = tensor.pad %a low[1] high[2] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<?xf32>
  return
}

// -----

// error: along dimension 1
func.func @f(%a: tensor<4xf32>) {
  %0 = tensor.concat dim(1) %a : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

// error: gives the shape [8]
func.func @f(%a: tensor<4xf32>) {
  %0 = tensor.concat dim(0) %a, %a : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

// error: sizes 2 and 3
func.func @f(%a: tensor<1x2xf32>, %b: tensor<1x3xf32>) {
  %0 = tensor.concat dim(0) %a, %b : (tensor<1x2xf32>, tensor<1x3xf32>) -> tensor<2x?xf32>
  return
}

// -----

// error: increasing order
func.func @f(%a: tensor<4x4xf32>, %b: tensor<3x2xi32>) {
  %0 = tensor.gather %a[%b] gather_dims([1, 0]) : (tensor<4x4xf32>, tensor<3x2xi32>) -> tensor<3xf32>
  return
}

// -----

// error: last dimension has the size 1
func.func @f(%a: tensor<4x4xf32>, %b: tensor<3x2xi32>) {
  %0 = tensor.gather %a[%b] gather_dims([0]) : (tensor<4x4xf32>, tensor<3x2xi32>) -> tensor<3x4xf32>
  return
}

// -----

// error: 'tensor<3x1x4xf32>' or 'tensor<3x4xf32>'
func.func @f(%a: tensor<4x4xf32>, %b: tensor<3x1xi32>) {
  %0 = tensor.gather %a[%b] gather_dims([0]) : (tensor<4x4xf32>, tensor<3x1xi32>) -> tensor<3xf32>
  return
}

// -----

// error: 'unique'
func.func @f(%a: tensor<4xf32>, %b: tensor<4x1xi32>) {
  %0 = tensor.scatter %a into %a[%b] scatter_dims([0]) : (tensor<4xf32>, tensor<4xf32>, tensor<4x1xi32>) -> tensor<4xf32>
  return
}
