// error: either on tensors or on memrefs
func.func @f(%a: tensor<4x4xf32>, %m: memref<4x4xf32>) {
  linalg.copy ins(%a : tensor<4x4xf32>) outs(%m : memref<4x4xf32>)
  return
}

// -----

// error: a result for each tensor
func.func @f(%a: tensor<4x4xf32>) {
  linalg.copy ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>)
  return
}

// -----

// error: has a result of type
func.func @f(%a: tensor<4x4xf32>) {
  linalg.copy ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4xf32>
  return
}

// -----

// error: cannot convert f32 to index
func.func @f(%m: memref<4x4xf32>, %o: memref<4x4xindex>) {
  linalg.copy ins(%m : memref<4x4xf32>) outs(%o : memref<4x4xindex>)
  return
}

// -----

// error: cannot apply `exp`
func.func @f(%o: memref<4xi8>) {
  linalg.exp ins(%o : memref<4xi8>) outs(%o : memref<4xi8>)
  return
}

// -----

// error: but its output holds f16
func.func @f(%m: memref<4x4xf32>, %o: memref<4x4xf16>) {
  linalg.add ins(%m, %m : memref<4x4xf32>, memref<4x4xf32>) outs(%o : memref<4x4xf16>)
  return
}

// -----

// error: wrong number of inputs
func.func @f(%m: memref<4x4xf32>) {
  linalg.matmul ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>)
  return
}

// -----

// error: given twice
func.func @f(%m: memref<4x4xf32>) {
  linalg.copy {a} ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>) {a}
  return
}

// -----

// error: to fill with
func.func @f(%s: f16, %m: memref<4x4xf32>) {
  linalg.fill ins(%s : f16) outs(%m : memref<4x4xf32>)
  return
}

// -----

// error: of rank 1, with 2 indices
func.func @f(%v: tensor<4xf32>, %a: tensor<4x4xf32>) {
  linalg.matmul ins(%v, %a : tensor<4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

// error: cover 5 elements
func.func @f(%v: tensor<4xf32>, %k: tensor<2xf32>) {
  linalg.conv_1d ins(%v, %k : tensor<4xf32>, tensor<2xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

// error: an indexing map for each
func.func @f(%v: tensor<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 } -> tensor<4xf32>
  return
}

// -----

// error: has symbols
func.func @f(%v: tensor<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i)[s] -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 } -> tensor<4xf32>
  return
}

// -----

// error: has 2 loops
func.func @f(%v: tensor<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel", "parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 } -> tensor<4xf32>
  return
}

// -----

// error: an iterator type is
func.func @f(%v: tensor<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["window"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 } -> tensor<4xf32>
  return
}

// -----

// error: no bound for loop d0
func.func @f(%v: tensor<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (0)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 } -> tensor<4xf32>
  return
}

// -----

// error: before the start
func.func @f(%v: tensor<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i - 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 } -> tensor<4xf32>
  return
}

// -----

// error: a block argument for each
func.func @f(%v: tensor<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) { ^bb0(%x: f32): linalg.yield %x : f32 } -> tensor<4xf32>
  return
}

// -----

// error: block argument #0 to be f32
func.func @f(%v: tensor<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) { ^bb0(%x: i8, %y: f32): linalg.yield %y : f32 } -> tensor<4xf32>
  return
}

// -----

// error: yields 0 values
func.func @f(%v: tensor<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield } -> tensor<4xf32>
  return
}

// -----

// error: asks for loop 1 of 1
func.func @f(%v: tensor<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) { ^bb0(%x: f32, %y: f32): %i = linalg.index 1 : index linalg.yield %x : f32 } -> tensor<4xf32>
  return
}

// -----

// error: directly in a structured operation
func.func @f() {
  %i = linalg.index 0 : index
  return
}

// -----

// error: can transpose or broadcast input #0
func.func @f(%v: tensor<4xf32>, %a: tensor<4x4xf32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%v, %a : tensor<4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

// error: needs a loop to sum over
func.func @f(%a: tensor<4x4xf32>, %b: tensor<4x4x4xf32>) {
  linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n, k)>] ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%b : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

// error: which has another shape
func.func @f(%v: tensor<4xf32>, %a: tensor<4x4xf32>) {
  linalg.map { math.exp } ins(%v : tensor<4xf32>) outs(%a : tensor<4x4xf32>)
  return
}

// -----

// error: by reducing these dimensions
func.func @f(%b: tensor<4x4x4xf32>, %v: tensor<4xf32>) {
  linalg.reduce { arith.addf } ins(%b : tensor<4x4x4xf32>) outs(%v : tensor<4xf32>) dimensions = [0]
  return
}

// -----

// error: twice in `permutation`
func.func @f(%a: tensor<4x4xf32>) {
  linalg.transpose ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) permutation = [0, 0]
  return
}

// -----

// error: by adding these dimensions
func.func @f(%v: tensor<4xf32>, %b: tensor<4x4x4xf32>) {
  linalg.broadcast ins(%v : tensor<4xf32>) outs(%b : tensor<4x4x4xf32>) dimensions = [0]
  return
}

// -----

// error: not a dimension of a shape of rank 2
func.func @f(%m: memref<4x4xf32>) {
  linalg.softmax dimension(2) ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>)
  return
}

// -----

// error: needs a `padding_value`
func.func @f(%v: tensor<4xf32>, %p: tensor<2x3xf32>) {
  linalg.pack %v inner_dims_pos = [0] inner_tiles = [3] into %p : tensor<4xf32> -> tensor<2x3xf32>
  return
}

// -----

// error: by tiling
func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  linalg.unpack %a inner_dims_pos = [0] inner_tiles = [4] into %v : tensor<4x4xf32> -> tensor<4xf32>
  return
}

// -----

// error: a tile of size 0
func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  linalg.unpack %a inner_dims_pos = [0] inner_tiles = [0] into %v : tensor<4x4xf32> -> tensor<4xf32>
  return
}

// -----

// error: needs a filter of 3x3
func.func @f(%f: tensor<1x2x2x1xf32>, %o: tensor<6x6x1x1xf32>) {
  linalg.winograd_filter_transform fmr(F_4_3) ins(%f : tensor<1x2x2x1xf32>) outs(%o : tensor<6x6x1x1xf32>) -> tensor<6x6x1x1xf32>
  return
}
