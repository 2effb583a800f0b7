#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> (s0, 3)>
#map2 = affine_map<()[s0] -> (3)>
#map3 = affine_map<()[s0, s1] -> (s1)>
#map4 = affine_map<(d0)[s0] -> (d0, s0)>
#map5 = affine_map<() -> (1)>
#map6 = affine_map<(d0) -> (d0, 0)>
#map7 = affine_map<(d0) -> (d0 * 2)>
#set = affine_set<(d0)[s0] : (d0 - s0 >= 0)>
#set1 = affine_set<() : (0 == 0)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: memref<?xf32>, %arg3: memref<?x?xf32>, %arg4: f32) {
    affine.for %arg5 = 0 to %arg0 step 2 {
    } {x}
    affine.for %arg5 = #map(%arg0) to min #map1()[%arg0] {
    }
    affine.for %arg5 = #map2()[%arg0] to #map3()[%arg0, %arg1] {
    }
    %0 = affine.for %arg5 = -3 to 4 iter_args(%arg6 = %arg4) -> (f32) {
      affine.yield %arg6 : f32
    }
    %1 = affine.if #set(%arg0)[%arg1] -> f32 {
      affine.yield %arg4 : f32
    } else {
      affine.yield %arg4 : f32
    } {x}
    affine.if #set1() {
    } else {
    }
    %2 = affine.load %arg3[%arg0 - %arg0 floordiv 3 + symbol(%arg1) * 2, %arg0 + symbol(%arg1) + %arg0] {x} : memref<?x?xf32>
    affine.store %arg4, %arg3[0, symbol(%arg1)] {x} : memref<?x?xf32>
    affine.store %arg4, %arg3[symbol(%arg1), symbol(%arg1)] {x} : memref<?x?xf32>
    affine.prefetch %arg3[%arg0, 0], write, locality<2>, instr {x} : memref<?x?xf32>
    %3 = affine.min #map4(%arg0)[%arg1] {x}
    %4 = affine.apply #map5() {x}
    %5 = affine.parallel (%arg5, %arg6) = (max(%arg0, 0, symbol(%arg1)), %arg0) to (min(%arg1 + 1, %arg0), 10) step (2, 1) reduce ("addf") -> (f32) {
      affine.yield %arg4 : f32
    } {x}
    affine.parallel () = () to () {
    }
    affine.parallel (%arg5) = (0) to (symbol(%arg0) * 2) {
    }
    affine.dma_start %arg3[%arg0, %arg1], %arg3[0, symbol(%arg0)], %arg2[0], %arg0, %arg0, %arg1 : memref<?x?xf32>, memref<?x?xf32>, memref<?xf32>
    affine.dma_wait %arg2[%arg0], %arg0 : memref<?xf32>
    %6:2 = affine.delinearize_index %arg0 into (%arg1, 3) {x} : index, index
    %7 = affine.linearize_index disjoint [%arg0, %arg1] by (3) {x} : index
    %8 = affine.vector_load %arg3[%arg0, 1] : memref<?x?xf32>, vector<2xf32>
    affine.vector_store %8, %arg3[%arg0 mod 4, (%arg0 + %arg1) ceildiv symbol(%6#1)] : memref<?x?xf32>, vector<2xf32>
    %9 = affine.max #map6(%arg0)
    %10 = affine.linearize_index [%arg0, %arg1] by (%arg0, 4) : index
    affine.for %arg5 = 0 to 8 {
      %11 = affine.apply #map7(%arg5)
      %12 = arith.addi %arg0, %arg1 : index
      affine.store %arg4, %arg2[%11 + symbol(%12)] : memref<?xf32>
    }
    return
  }
}
