#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d1)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4x4xi8>, %arg2: tensor<4xf32>, %arg3: memref<4x4xf32>, %arg4: memref<4xf32>, %arg5: f32, %arg6: f64, %arg7: i32, %arg8: tensor<4x1x4xf32>, %arg9: tensor<4x4x4xf32>) {
    %0 = linalg.matmul {cast = #linalg.type_fn<cast_signed>, y, z} ins(%arg1, %arg0 : tensor<4x4xi8>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %1 = linalg.matmul indexing_maps = [#map, #map1, #map2] {cast = #linalg.type_fn<cast_unsigned>} ins(%arg1, %arg0 : tensor<4x4xi8>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %2 = linalg.contract indexing_maps = [#map, #map1, #map2] {cast = #linalg.type_fn<cast_unsigned>} ins(%arg1, %arg0 : tensor<4x4xi8>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %3 = linalg.elementwise kind=#linalg.elementwise_kind<exp> {z} ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %4 = linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps = [#map3, #map4] ins(%arg2 : tensor<4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %mapped = linalg.map { arith.addf {fastmath = #arith.fastmath<fast>, q} } ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) {z}
    %mapped_0 = linalg.map { arith.addf } ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>)
    %mapped_1 = linalg.map outs(%arg0 : tensor<4x4xf32>) {z}
      (%init: f32) {
        linalg.yield %arg5 {u} : f32
      }
    %reduced = linalg.reduce { arith.subf } ins(%arg0 : tensor<4x4xf32>) outs(%arg2 : tensor<4xf32>) dimensions = [1]  {z}
    %reduced_2 = linalg.reduce ins(%arg0 : tensor<4x4xf32>) outs(%arg2 : tensor<4xf32>) dimensions = [1] 
      (%in: f32, %init: f32) {
        %12 = arith.subf %in, %init : f32
        linalg.yield %12 : f32
      }
    %transposed = linalg.transpose ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) permutation = [1, 0]  {z}
    %broadcasted = linalg.broadcast ins(%arg2 : tensor<4xf32>) outs(%arg0 : tensor<4x4xf32>) dimensions = [1]  {z}
    linalg.broadcast ins(%arg4 : memref<4xf32>) outs(%arg3 : memref<4x4xf32>) dimensions = [1] 
    %5 = linalg.generic {doc = "d", indexing_maps = [#map4], iterator_types = ["parallel", "parallel"], library_call = "l"} outs(%arg0 : tensor<4x4xf32>) attrs =  {w, z} {
    ^bb0(%out: f32):
      %12 = linalg.index 0 : index
      linalg.yield %out : f32
    } -> tensor<4x4xf32>
    %6 = linalg.fill_rng_2d ins(%arg6, %arg6, %arg7 : f64, f64, i32) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %7 = linalg.batch_reduce_matmul {z} ins(%arg9, %arg9 : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %8 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg9, %arg9 : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%arg9 : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
    %9 = linalg.conv_1d_nwc_wcf ins(%arg9, %arg9 : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%arg8 : tensor<4x1x4xf32>) -> tensor<4x1x4xf32>
    %10 = linalg.reciprocal ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %11 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg1 : tensor<4x4xi8>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    return
  }
}

// -----

module {
  func.func @g(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>, %arg2: f32, %arg3: index, %arg4: tensor<4x?x?xf32>, %arg5: tensor<2x4x2xf32>, %arg6: tensor<2x3x3x5xf32>, %arg7: tensor<6x6x5x2xf32>, %arg8: tensor<2x6x6x5xf32>, %arg9: tensor<6x6x1x1x2x5xf32>, %arg10: tensor<2x4x4x5xf32>) {
    %pack = linalg.pack %arg0 padding_value(%arg2 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [%arg3] into %arg4 : tensor<4x4xf32> -> tensor<4x?x?xf32>
    %unpack = linalg.unpack %arg5 inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<2x4x2xf32> -> tensor<4x4xf32>
    %0 = linalg.softmax dimension(1) ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %1 = linalg.winograd_filter_transform fmr(F_4_3) ins(%arg6 : tensor<2x3x3x5xf32>) outs(%arg7 : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
    %2 = linalg.winograd_input_transform fmr(F_4_3) ins(%arg8 : tensor<2x6x6x5xf32>) outs(%arg9 : tensor<6x6x1x1x2x5xf32>) -> tensor<6x6x1x1x2x5xf32>
    %3 = linalg.winograd_output_transform fmr(F_4_3) ins(%arg9 : tensor<6x6x1x1x2x5xf32>) outs(%arg10 : tensor<2x4x4x5xf32>) -> tensor<2x4x4x5xf32>
    %reduced:2 = linalg.reduce ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg1, %arg1 : tensor<4xf32>, tensor<4xf32>) dimensions = [0] 
      (%in: f32, %in_0: f32, %init: f32, %init_1: f32) {
        linalg.yield %in, %in_0 : f32, f32
      }
    return
  }
}
