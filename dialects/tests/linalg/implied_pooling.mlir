#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 * 2 + d4 * 5, d3 * 3 + d5 * 6)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 * 2 + d3 * 5)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map6 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3 * 4 + d7 * 7, d4)>
#map7 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>
#map8 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
#map9 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, d1 * 2 + d3 * 5, d2)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<?x?x?x?xf32>, memref<?x?xf32>, memref<?x?x?xf32>, memref<?xf32>, memref<?x?x?x?x?xf32>, memref<?x?x?x?xi8>, memref<?x?xi8>, memref<?x?x?x?xi32>, memref<?x?x?xi8>, memref<?xi8>, memref<?x?x?xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<?x?x?x?xf32>, %arg1: memref<?x?xf32>, %arg2: memref<?x?x?xf32>, %arg3: memref<?xf32>, %arg4: memref<?x?x?x?x?xf32>, %arg5: memref<?x?x?x?xi8>, %arg6: memref<?x?xi8>, %arg7: memref<?x?x?x?xi32>, %arg8: memref<?x?x?xi8>, %arg9: memref<?xi8>, %arg10: memref<?x?x?xi32>):
    "linalg.pooling_nchw_max"(%arg0, %arg1, %arg0) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg59: f32, %arg60: f32, %arg61: f32):
      %20 = "arith.maximumf"(%arg61, %arg59) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%20) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2]} : (memref<?x?x?x?xf32>, memref<?x?xf32>, memref<?x?x?x?xf32>) -> ()
    "linalg.pooling_nchw_sum"(%arg0, %arg1, %arg0) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg56: f32, %arg57: f32, %arg58: f32):
      %19 = "arith.addf"(%arg58, %arg56) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%19) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2]} : (memref<?x?x?x?xf32>, memref<?x?xf32>, memref<?x?x?x?xf32>) -> ()
    "linalg.pooling_ncw_max"(%arg2, %arg3, %arg2) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg53: f32, %arg54: f32, %arg55: f32):
      %18 = "arith.maximumf"(%arg55, %arg53) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%18) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map3, #map4, #map5]} : (memref<?x?x?xf32>, memref<?xf32>, memref<?x?x?xf32>) -> ()
    "linalg.pooling_ncw_sum"(%arg2, %arg3, %arg2) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg50: f32, %arg51: f32, %arg52: f32):
      %17 = "arith.addf"(%arg52, %arg50) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%17) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map3, #map4, #map5]} : (memref<?x?x?xf32>, memref<?xf32>, memref<?x?x?xf32>) -> ()
    "linalg.pooling_ndhwc_max"(%arg4, %arg2, %arg4) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg47: f32, %arg48: f32, %arg49: f32):
      %16 = "arith.maximumf"(%arg49, %arg47) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%16) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map6, #map7, #map8]} : (memref<?x?x?x?x?xf32>, memref<?x?x?xf32>, memref<?x?x?x?x?xf32>) -> ()
    "linalg.pooling_ndhwc_min"(%arg4, %arg2, %arg4) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg44: f32, %arg45: f32, %arg46: f32):
      %15 = "arith.minimumf"(%arg46, %arg44) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%15) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map6, #map7, #map8]} : (memref<?x?x?x?x?xf32>, memref<?x?x?xf32>, memref<?x?x?x?x?xf32>) -> ()
    "linalg.pooling_ndhwc_sum"(%arg4, %arg2, %arg4) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg41: f32, %arg42: f32, %arg43: f32):
      %14 = "arith.addf"(%arg43, %arg41) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%14) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map6, #map7, #map8]} : (memref<?x?x?x?x?xf32>, memref<?x?x?xf32>, memref<?x?x?x?x?xf32>) -> ()
    "linalg.pooling_nhwc_max"(%arg0, %arg1, %arg0) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg38: f32, %arg39: f32, %arg40: f32):
      %13 = "arith.maximumf"(%arg40, %arg38) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%13) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map9, #map1, #map2]} : (memref<?x?x?x?xf32>, memref<?x?xf32>, memref<?x?x?x?xf32>) -> ()
    "linalg.pooling_nhwc_max_unsigned"(%arg5, %arg6, %arg7) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg35: i8, %arg36: i8, %arg37: i32):
      %11 = "arith.extui"(%arg35) : (i8) -> i32
      %12 = "arith.maxui"(%arg37, %11) : (i32, i32) -> i32
      "linalg.yield"(%12) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map9, #map1, #map2]} : (memref<?x?x?x?xi8>, memref<?x?xi8>, memref<?x?x?x?xi32>) -> ()
    "linalg.pooling_nhwc_min"(%arg0, %arg1, %arg0) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg32: f32, %arg33: f32, %arg34: f32):
      %10 = "arith.minimumf"(%arg34, %arg32) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%10) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map9, #map1, #map2]} : (memref<?x?x?x?xf32>, memref<?x?xf32>, memref<?x?x?x?xf32>) -> ()
    "linalg.pooling_nhwc_min_unsigned"(%arg5, %arg6, %arg7) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg29: i8, %arg30: i8, %arg31: i32):
      %8 = "arith.extui"(%arg29) : (i8) -> i32
      %9 = "arith.minui"(%arg31, %8) : (i32, i32) -> i32
      "linalg.yield"(%9) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map9, #map1, #map2]} : (memref<?x?x?x?xi8>, memref<?x?xi8>, memref<?x?x?x?xi32>) -> ()
    "linalg.pooling_nhwc_sum"(%arg0, %arg1, %arg0) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg26: f32, %arg27: f32, %arg28: f32):
      %7 = "arith.addf"(%arg28, %arg26) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%7) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map9, #map1, #map2]} : (memref<?x?x?x?xf32>, memref<?x?xf32>, memref<?x?x?x?xf32>) -> ()
    "linalg.pooling_nwc_max"(%arg2, %arg3, %arg2) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg23: f32, %arg24: f32, %arg25: f32):
      %6 = "arith.maximumf"(%arg25, %arg23) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%6) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map10, #map4, #map5]} : (memref<?x?x?xf32>, memref<?xf32>, memref<?x?x?xf32>) -> ()
    "linalg.pooling_nwc_max_unsigned"(%arg8, %arg9, %arg10) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg20: i8, %arg21: i8, %arg22: i32):
      %4 = "arith.extui"(%arg20) : (i8) -> i32
      %5 = "arith.maxui"(%arg22, %4) : (i32, i32) -> i32
      "linalg.yield"(%5) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map10, #map4, #map5]} : (memref<?x?x?xi8>, memref<?xi8>, memref<?x?x?xi32>) -> ()
    "linalg.pooling_nwc_min"(%arg2, %arg3, %arg2) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg17: f32, %arg18: f32, %arg19: f32):
      %3 = "arith.minimumf"(%arg19, %arg17) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%3) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map10, #map4, #map5]} : (memref<?x?x?xf32>, memref<?xf32>, memref<?x?x?xf32>) -> ()
    "linalg.pooling_nwc_min_unsigned"(%arg8, %arg9, %arg10) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg14: i8, %arg15: i8, %arg16: i32):
      %1 = "arith.extui"(%arg14) : (i8) -> i32
      %2 = "arith.minui"(%arg16, %1) : (i32, i32) -> i32
      "linalg.yield"(%2) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map10, #map4, #map5]} : (memref<?x?x?xi8>, memref<?xi8>, memref<?x?x?xi32>) -> ()
    "linalg.pooling_nwc_sum"(%arg2, %arg3, %arg2) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg11: f32, %arg12: f32, %arg13: f32):
      %0 = "arith.addf"(%arg13, %arg11) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%0) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map10, #map4, #map5]} : (memref<?x?x?xf32>, memref<?xf32>, memref<?x?x?xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
