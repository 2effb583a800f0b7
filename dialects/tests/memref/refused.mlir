// error: needs 1 sizes
func.func @f() {
  %0 = memref.alloc() : memref<?xf32>
  return
}

// -----

// error: needs 2 symbols
func.func @f(%i: index) {
  %0 = memref.alloc()[%i] : memref<2xf32, strided<[?], offset: ?>>
  return
}

// -----

// error: needs 0 symbols
func.func @f(%i: index) {
  %0 = memref.alloca()[%i] : memref<2xf32>
  return
}

// -----

// error: within an allocation scope
%0 = memref.alloca() : memref<2xf32>

// -----

// error: identity layout
func.func @f(%a: memref<4xf32, strided<[2]>>) {
  %0 = memref.realloc %a : memref<4xf32, strided<[2]>> to memref<8xf32>
  return
}

// -----

// error: needs 1 sizes
func.func @f(%a: memref<4xf32>) {
  %0 = memref.realloc %a : memref<4xf32> to memref<?xf32>
  return
}

// -----

// error: memory space
func.func @f(%a: memref<4xf32>) {
  %0 = memref.realloc %a : memref<4xf32> to memref<8xf32, 1>
  return
}

// -----

// error: that its body returns
func.func @f(%f: f32) {
  memref.alloca_scope {
    memref.alloca_scope.return %f : f32
  }
  return
}

// -----

// error: needs 2 indices
func.func @f(%a: memref<4x4xf32>, %i: index) {
  %0 = memref.load %a[%i] : memref<4x4xf32>
  return
}

// -----

// error: needs 0 indices
func.func @f(%a: memref<f32>, %i: index, %f: f32) {
  memref.store %f, %a[%i] : memref<f32>
  return
}

// -----

// error: needs 1 indices
func.func @f(%a: memref<4xf32>) {
  memref.prefetch %a[], read, locality<0>, data : memref<4xf32>
  return
}

// -----

// error: 'write' or 'read'
func.func @f(%a: memref<4xf32>, %i: index) {
  memref.prefetch %a[%i], load, locality<0>, data : memref<4xf32>
  return
}

// -----

// error: needs an integer
func.func @f(%a: memref<4xf32>, %i: index, %f: f32) {
  %0 = memref.atomic_rmw ori %f, %a[%i] : (f32, memref<4xf32>) -> f32
  return
}

// -----

// error: needs a float
func.func @f(%a: memref<4xi8>, %b: i8, %i: index) {
  %0 = memref.atomic_rmw mulf %b, %a[%i] : (i8, memref<4xi8>) -> i8
  return
}

// -----

// error: one argument, of type 'f32'
func.func @f(%a: memref<4xf32>, %i: index, %f: f32) {
  %0 = memref.generic_atomic_rmw %a[%i] : memref<4xf32> {
  ^bb0(%x: f16):
    memref.atomic_yield %f : f32
  }
  return
}

// -----

// error: must yield 'f32'
func.func @f(%a: memref<4xf32>, %i: index) {
  %0 = memref.generic_atomic_rmw %a[%i] : memref<4xf32> {
  ^bb0(%x: f32):
    memref.atomic_yield %i : index
  }
  return
}

// -----

// error: effect on memory
func.func @f(%a: memref<4xf32>, %i: index) {
  %0 = memref.generic_atomic_rmw %a[%i] : memref<4xf32> {
  ^bb0(%x: f32):
    %1 = memref.load %a[%i] : memref<4xf32>
    memref.atomic_yield %1 : f32
  }
  return
}

// -----

// error: memref type of rank 2
func.func @f(%a: memref<4xf32>, %i: index) {
  memref.dma_start %a[%i, %i], %a[%i], %i, %a[%i] : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}

// -----

// error: or neither
func.func @f(%a: memref<4xf32>, %i: index) {
  memref.dma_start %a[%i], %a[%i], %i, %a[%i], %i : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}

// -----

// error: memref as its target
func.func @f(%a: memref<f32>, %i: index) {
  "memref.dma_start"(%a, %i) : (memref<f32>, index) -> ()
  return
}

// -----

// error: where it needs an index
func.func @f(%a: memref<f32>, %f: f32) {
  "memref.dma_start"(%a, %a, %f, %a) : (memref<f32>, memref<f32>, f32, memref<f32>) -> ()
  return
}

// -----

// error: needs 1 indices
func.func @f(%a: memref<4xi32>, %i: index) {
  memref.dma_wait %a[], %i : memref<4xi32>
  return
}

// -----

// error: static shape
memref.global @g : memref<?xf32>

// -----

// error: elements as its initial value
memref.global @g : memref<2xf32> = [1.0, 2.0]

// -----

// error: initial value of type
"memref.global"() <{sym_name = "g", type = memref<2xf32>, initial_value = dense<1.0> : tensor<3xf32>}> : () -> ()

// -----

// error: not a 'memref.global'
func.func @f() {
  %0 = memref.get_global @f : memref<2xf32>
  return
}

// -----

// error: has the type 'memref<2xf32>'
memref.global @g : memref<2xf32>
%0 = memref.get_global @g : memref<3xf32>

// -----

// error: cannot change the layout
func.func @f(%a: memref<4xf32, strided<[2]>>) {
  %0 = memref.cast %a : memref<4xf32, strided<[2]>> to memref<4xf32>
  return
}

// -----

// error: element type
func.func @f(%a: memref<4xf32>) {
  %0 = memref.cast %a : memref<4xf32> to memref<*xf16>
  return
}

// -----

// error: one unranked memref to another
func.func @f(%a: memref<*xf32>) {
  %0 = memref.cast %a : memref<*xf32> to memref<*xf32>
  return
}

// -----

// error: only the memory space
func.func @f(%a: memref<4xf32>) {
  %0 = memref.memory_space_cast %a : memref<4xf32> to memref<?xf32, 1>
  return
}

// -----

// error: power of two
func.func @f(%a: memref<4xf32>) {
  %0 = memref.assume_alignment %a, 12 : memref<4xf32>
  return
}

// -----

// error: at least one memref
func.func @f() {
  "memref.distinct_objects"() : () -> ()
  return
}

// -----

// error: inferred
func.func @f(%a: memref<4xf32, 1>) {
  %0:4 = memref.extract_strided_metadata %a : memref<4xf32, 1> -> memref<f32>, index, index, index
  return
}

// -----

// error: needs 1 sizes
func.func @f(%a: memref<64xi8>, %i: index) {
  %0 = memref.view %a[%i][] : memref<64xi8> to memref<?xf32>
  return
}

// -----

// error: is given the offset [?]
func.func @f(%a: memref<4xf32>, %i: index) {
  %0 = memref.reinterpret_cast %a to offset: [%i], sizes: [4], strides: [1] : memref<4xf32> to memref<4xf32>
  return
}

// -----

// error: is given the strides [2]
func.func @f(%a: memref<4xf32>) {
  %0 = memref.reinterpret_cast %a to offset: [0], sizes: [4], strides: [2] : memref<4xf32> to memref<4xf32>
  return
}

// -----

// error: needs 2 offsets
func.func @f(%a: memref<4x4xf32>) {
  %0 = memref.subview %a[0] [4] [1] : memref<4x4xf32> to memref<4xf32>
  return
}

// -----

// error: negative offsets
func.func @f(%a: memref<4xf32>) {
  %0 = memref.subview %a[-1] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: -1>>
  return
}

// -----

// error: selects the layout strided<[4, 1], offset: 5>
func.func @f(%a: memref<4x4xf32>) {
  %0 = memref.subview %a[1, 1] [2, 2] [1, 1] : memref<4x4xf32> to memref<2x2xf32>
  return
}

// -----

// error: selects the layout
func.func @f(%a: memref<4x4xf32>) {
  %0 = memref.subview %a[0, 0] [4, 1] [1, 1] : memref<4x4xf32> to memref<4xf32>
  return
}

// -----

// error: reaches index 4
func.func @f(%a: memref<4xf32>) {
  %0 = memref.subview %a[0] [3] [2] : memref<4xf32> to memref<3xf32, strided<[2]>>
  return
}

// -----

// error: permutation of 2
func.func @f(%a: memref<4x4xf32>) {
  %0 = memref.transpose %a (i, j) -> (i, i) : memref<4x4xf32> to memref<4x4xf32>
  return
}

// -----

// error: strided<[1, 4]>
func.func @f(%a: memref<4x4xf32>) {
  %0 = memref.transpose %a (i, j) -> (j, i) : memref<4x4xf32> to memref<4x4xf32>
  return
}

// -----

// error: exactly 2 elements
func.func @f(%a: memref<4xf32>, %b: memref<?xindex>) {
  %0 = memref.reshape %a(%b) : (memref<4xf32>, memref<?xindex>) -> memref<2x2xf32>
  return
}

// -----

// error: not contiguous
func.func @f(%a: memref<2x2xf32, strided<[4, 1]>>) {
  %0 = memref.collapse_shape %a [[0, 1]] : memref<2x2xf32, strided<[4, 1]>> into memref<4xf32, strided<[1]>>
  return
}

// -----

// error: rank 0
func.func @f(%a: memref<2xf32>) {
  %0 = memref.collapse_shape %a [] : memref<2xf32> into memref<f32>
  return
}

// -----

// error: must give 'memref<2x2xf32, strided<[6, 3]>>'
func.func @f(%a: memref<4xf32, strided<[3]>>) {
  %0 = memref.expand_shape %a [[0, 1]] output_shape [2, 2] : memref<4xf32, strided<[3]>> into memref<2x2xf32>
  return
}

// -----

// error: is given the output sizes
func.func @f(%a: memref<4xf32>) {
  %0 = memref.expand_shape %a [[0, 1]] output_shape [4, 1] : memref<4xf32> into memref<2x2xf32>
  return
}
