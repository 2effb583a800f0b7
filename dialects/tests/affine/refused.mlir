// error: d0 as a dimension
func.func @f(%a: index, %m: memref<?xf32>) {
  affine.for %j = 0 to 4 iter_args(%k = %a) -> index {
    affine.load %m[%k] : memref<?xf32>
    affine.yield %k : index
  }
  return
}

// -----

// error: s0 as a symbol
func.func @f() {
  affine.for %j = 0 to 4 { affine.for %k = 0 to %j {} }
  return
}

// -----

// error: d0 as a dimension
func.func @f(%a: index, %m: memref<?xf32>) {
  affine.for %j = 0 to 4 {
    %0 = arith.addi %j, %a : index
    affine.load %m[%0] : memref<?xf32>
  }
  return
}

// -----

// error: it is a dimension
func.func @f() {
  affine.for %j = 0 to 4 { affine.apply affine_map<()[s0] -> (s0)>()[%j] }
  return
}

// -----

// error: non-affine expression
func.func @f(%a: index, %b: index, %m: memref<?xf32>) {
  affine.load %m[%a * %b] : memref<?xf32>
  return
}

// -----

// error: 2 subscripts for a memref of rank 1
func.func @f(%a: index, %m: memref<?xf32>) {
  affine.load %m[%a, 0] : memref<?xf32>
  return
}

// -----

// error: in a memref of 'f32'
func.func @f(%m: memref<?xf32>) {
  affine.vector_load %m[0] : memref<?xf32>, vector<2xi32>
  return
}

// -----

// error: needs `min`
func.func @f() {
  affine.for %j = 0 to affine_map<() -> (1, 2)>() {}
  return
}

// -----

// error: negative step
func.func @f() {
  affine.for %j = 0 to 4 step -1 {}
  return
}

// -----

// error: 0 operands for 1 dimensions
func.func @f() {
  affine.apply affine_map<(d0) -> (d0)>()
  return
}

// -----

// error: at least one result
func.func @f() {
  affine.min affine_map<() -> ()>()
  return
}

// -----

// error: needs an `else` region
func.func @f(%f: f32) {
  affine.if affine_set<() : ()>() -> f32 { affine.yield %f : f32 }
  return
}

// -----

// error: a bound with no results
func.func @f() {
  affine.parallel (%j) = (max()) to (4) {}
  return
}

// -----

// error: constant steps
func.func @f(%a: index) {
  affine.parallel (%j) = (0) to (4) step (%a) {}
  return
}

// -----

// error: cannot reduce values of type 'f32'
func.func @f(%f: f32) {
  affine.parallel (%j) = (0) to (4) reduce ("addi") -> f32 { affine.yield %f : f32 }
  return
}

// -----

// error: 3 indices for a basis of 1
func.func @f(%a: index) {
  affine.delinearize_index %a into (2) : index, index, index
  return
}

// -----

// error: not positive
func.func @f(%a: index) {
  affine.delinearize_index %a into (0) : index
  return
}

// -----

// error: both a stride and
func.func @f(%a: index, %m: memref<?xf32>) {
  affine.dma_start %m[0], %m[0], %m[0], %a, %a : memref<?xf32>, memref<?xf32>, memref<?xf32>
  return
}
