#map = affine_map<(d0) -> (d0 + 1)>
module {
  memref.global "private" constant @a : memref<2xf32> = dense<[1.000000e+00, 2.000000e+00]> {alignment = 64 : i64}
  memref.global @b : memref<2xf32, 3> = uninitialized
  memref.global "public" @c : memref<2xf32> = sparse<0, 1.000000e+00>
  memref.global @d : memref<2xf32> = dense_resource<x>
  memref.global @e : memref<2xf32, #map>
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index, %arg2: memref<1xi32>, %arg3: f32, %arg4: memref<64xi8>, %arg5: memref<1xindex>) {
    memref.alloca_scope  {
      "a.b"() : () -> ()
    } {a}
    %0 = memref.alloca_scope  -> (f32) {
      memref.alloca_scope.return %arg3 : f32
    }
    %1:2 = memref.alloca_scope  -> (f32, f32) {
      memref.alloca_scope.return %arg3, %arg3 : f32, f32
    } {b}
    memref.dma_start %arg0[%arg1, %arg1], %arg0[%arg1, %arg1], %arg1, %arg2[%arg1] : memref<4x4xf32>, memref<4x4xf32>, memref<1xi32>
    %2 = memref.generic_atomic_rmw %arg0[%arg1, %arg1] : memref<4x4xf32> {
    ^bb0(%arg6: f32):
      memref.atomic_yield %arg6 : f32
    } {a}
    %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) {a} : memref<4x4xf32> to memref<4x4xf32, strided<[1, 4]>>
    %3:2 = memref.distinct_objects %arg0, %arg2 : memref<4x4xf32>, memref<1xi32>
    %alloc = memref.alloc() : memref<2xf32>
    %alloca = memref.alloca() : memref<2xf32>
    %assume_align = memref.assume_alignment %arg0, 4 : memref<4x4xf32>
    %cast = memref.cast %arg0 : memref<4x4xf32> to memref<*xf32>
    %dim = memref.dim %arg0, %arg1 : memref<4x4xf32>
    %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<4x4xf32> -> index
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<4x4xf32> -> memref<f32>, index, index, index, index, index
    %memspacecast = memref.memory_space_cast %arg0 : memref<4x4xf32> to memref<4x4xf32, 1>
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [], strides: [] : memref<4x4xf32> to memref<f32>
    %base_buffer_0, %offset_1 = memref.extract_strided_metadata %reinterpret_cast : memref<f32> -> memref<f32>, index
    %reshape = memref.reshape %arg0(%arg5) : (memref<4x4xf32>, memref<1xindex>) -> memref<16xf32>
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<4x4xf32> into memref<16xf32>
    %expand_shape = memref.expand_shape %collapse_shape [[0, 1]] output_shape [4, 4] : memref<16xf32> into memref<4x4xf32>
    %subview = memref.subview %collapse_shape[0] [2] [1] : memref<16xf32> to memref<2xf32>
    %view = memref.view %arg4[%arg1][] : memref<64xi8> to memref<2xf32>
    %4 = memref.rank %arg0 : memref<4x4xf32>
    memref.dma_start %arg0[%arg1, %arg1], %arg0[%arg1, %arg1], %arg1, %arg2[%arg1], %arg1, %arg1 : memref<4x4xf32>, memref<4x4xf32>, memref<1xi32>
    memref.dma_wait %arg2[%arg1], %arg1 : memref<1xi32>
    memref.prefetch %arg0[%arg1, %arg1], write, locality<2>, instr : memref<4x4xf32>
    memref.prefetch %arg2[%arg1], read, locality<3>, data : memref<1xi32>
    %5 = memref.get_global @a : memref<2xf32>
    %6 = memref.load %arg0[%arg1, %arg1] {nontemporal = true} : memref<4x4xf32>
    memref.store %6, %arg0[%arg1, %arg1] {alignment = 8 : i64} : memref<4x4xf32>
    %7 = memref.atomic_rmw addf %arg3, %arg0[%arg1, %arg1] : (f32, memref<4x4xf32>) -> f32
    %8 = memref.realloc %alloc(%arg1) : memref<2xf32> to memref<?xf32>
    memref.copy %alloca, %8 : memref<2xf32> to memref<?xf32>
    memref.dealloc %8 : memref<?xf32>
    %alloc_2 = memref.alloc(%arg1)[%arg1] : memref<?x1x6xf32, strided<[12, 6, 1], offset: ?>>
    %subview_3 = memref.subview %alloc_2[%arg1, 0, 1] [%arg1, 1, 2] [1, 1, 2] : memref<?x1x6xf32, strided<[12, 6, 1], offset: ?>> to memref<?x2xf32, strided<[12, 2], offset: ?>>
    %subview_4 = memref.subview %arg0[1, 2] [1, 1] [1, 1] : memref<4x4xf32> to memref<1xf32, strided<[4], offset: 6>>
    %collapse_shape_5 = memref.collapse_shape %alloc_2 [[0], [1, 2]] : memref<?x1x6xf32, strided<[12, 6, 1], offset: ?>> into memref<?x6xf32, strided<[12, 1], offset: ?>>
    %expand_shape_6 = memref.expand_shape %collapse_shape_5 [[0, 1], [2]] output_shape [%arg1, 2, 6] : memref<?x6xf32, strided<[12, 1], offset: ?>> into memref<?x2x6xf32, strided<[24, 12, 1], offset: ?>>
    return
  }
}
