#map = affine_map<(d0, d1) -> (d0 + d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d2 * 2 + d4 * 5)>
#map4 = affine_map<(d0, d1, d2, d3, d4) -> (d1, d3, d4)>
#map5 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
#map6 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 * 2 + d3 * 5, d4)>
#map7 = affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d2)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0 + d2, d1 + d3)>
#map9 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
#map11 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d4, d2 * 2 + d5 * 5, d3 * 3 + d6 * 6)>
#map12 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d1, d4, d5, d6)>
#map13 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
#map14 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map15 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 * 2 + d6 * 5, d4 * 3 + d7 * 6)>
#map16 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d2, d1, d5, d6, d7)>
#map17 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
#map18 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d2, d5, d6, d7)>
#map19 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> ()>
#map20 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d6)>
#map21 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>
#map22 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5, d6, d3)>
#map23 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3, d7)>
#map24 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d3, d4, d5, d6, d7)>
#map25 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0 + d3, d1 + d4, d2 + d5)>
#map26 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d3, d4, d5)>
#map27 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2)>
#map28 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d5, d2 * 2 + d6 * 5, d3 * 3 + d7 * 6, d4 * 4 + d8 * 7)>
#map29 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d1, d5, d6, d7, d8)>
#map30 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>
#map31 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3 * 4 + d7 * 7, d8)>
#map32 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>
#map33 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> ()>
#map34 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1 * 2 + d3 * 5)>
#map35 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
#map36 = affine_map<(d0, d1, d2, d3) -> (d0, d1 * 2 + d3 * 5, d2)>
#map37 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map38 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map39 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 * 2 + d4 * 5, d2)>
#map40 = affine_map<(d0, d1, d2, d3, d4) -> (d4, d2, d3)>
#map41 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
#map42 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d3, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6)>
#map43 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d3, d1, d2)>
#map44 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3)>
#map45 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>
#map46 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
#map47 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
#map48 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3)>
#map49 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d5, d6, d3, d4)>
#map50 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4)>
#map51 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d7, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3 * 4 + d6 * 7)>
#map52 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d7, d4, d5, d6)>
#map53 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d7, d1, d2, d3)>
#map54 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3 * 4 + d6 * 7, d7)>
#map55 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d4, d5, d6, d7)>
#map56 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d7)>
#map57 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d8, d4)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<?xf32>, memref<?x?x?xf32>, memref<?x?xf32>, memref<?x?x?x?xf32>, memref<?x?x?x?xi8>, i32, memref<?x?x?x?xi32>, memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi32>, memref<?x?x?xi8>, memref<?x?x?x?x?x?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<?xf32>, %arg1: memref<?x?x?xf32>, %arg2: memref<?x?xf32>, %arg3: memref<?x?x?x?xf32>, %arg4: memref<?x?x?x?xi8>, %arg5: i32, %arg6: memref<?x?x?x?xi32>, %arg7: memref<?x?x?x?x?xf32>, %arg8: memref<?x?x?x?x?xi8>, %arg9: memref<?x?x?x?x?xi32>, %arg10: memref<?x?x?xi8>, %arg11: memref<?x?x?x?x?x?xf32>):
    "linalg.conv_1d"(%arg0, %arg0, %arg0) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg115: f32, %arg116: f32, %arg117: f32):
      %90 = "arith.mulf"(%arg115, %arg116) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %91 = "arith.addf"(%arg117, %90) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%91) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2]} : (memref<?xf32>, memref<?xf32>, memref<?xf32>) -> ()
    "linalg.conv_1d_ncw_fcw"(%arg1, %arg1, %arg1) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg112: f32, %arg113: f32, %arg114: f32):
      %88 = "arith.mulf"(%arg112, %arg113) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %89 = "arith.addf"(%arg114, %88) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%89) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map3, #map4, #map5]} : (memref<?x?x?xf32>, memref<?x?x?xf32>, memref<?x?x?xf32>) -> ()
    "linalg.conv_1d_nwc_wcf"(%arg1, %arg1, %arg1) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg109: f32, %arg110: f32, %arg111: f32):
      %86 = "arith.mulf"(%arg109, %arg110) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %87 = "arith.addf"(%arg111, %86) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%87) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map6, #map7, #map5]} : (memref<?x?x?xf32>, memref<?x?x?xf32>, memref<?x?x?xf32>) -> ()
    "linalg.conv_2d"(%arg2, %arg2, %arg2) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg106: f32, %arg107: f32, %arg108: f32):
      %84 = "arith.mulf"(%arg106, %arg107) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %85 = "arith.addf"(%arg108, %84) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%85) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map8, #map9, #map10]} : (memref<?x?xf32>, memref<?x?xf32>, memref<?x?xf32>) -> ()
    "linalg.conv_2d_nchw_fchw"(%arg3, %arg3, %arg3) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg103: f32, %arg104: f32, %arg105: f32):
      %82 = "arith.mulf"(%arg103, %arg104) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %83 = "arith.addf"(%arg105, %82) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%83) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map11, #map12, #map13]} : (memref<?x?x?x?xf32>, memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) -> ()
    "linalg.conv_2d_nchw_fchw_q"(%arg4, %arg4, %arg5, %arg5, %arg6) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg98: i8, %arg99: i8, %arg100: i32, %arg101: i32, %arg102: i32):
      %76 = "arith.extsi"(%arg98) : (i8) -> i32
      %77 = "arith.subi"(%76, %arg100) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %78 = "arith.extsi"(%arg99) : (i8) -> i32
      %79 = "arith.subi"(%78, %arg101) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %80 = "arith.muli"(%77, %79) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %81 = "arith.addi"(%arg102, %80) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%81) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map11, #map12, #map14, #map14, #map13]} : (memref<?x?x?x?xi8>, memref<?x?x?x?xi8>, i32, i32, memref<?x?x?x?xi32>) -> ()
    "linalg.conv_2d_ngchw_fgchw"(%arg7, %arg7, %arg7) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg95: f32, %arg96: f32, %arg97: f32):
      %74 = "arith.mulf"(%arg95, %arg96) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %75 = "arith.addf"(%arg97, %74) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%75) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map15, #map16, #map17]} : (memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) -> ()
    "linalg.conv_2d_ngchw_gfchw"(%arg7, %arg7, %arg7) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg92: f32, %arg93: f32, %arg94: f32):
      %72 = "arith.mulf"(%arg92, %arg93) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %73 = "arith.addf"(%arg94, %72) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%73) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map15, #map18, #map17]} : (memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) -> ()
    "linalg.conv_2d_ngchw_gfchw_q"(%arg8, %arg8, %arg5, %arg5, %arg9) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg87: i8, %arg88: i8, %arg89: i32, %arg90: i32, %arg91: i32):
      %66 = "arith.extsi"(%arg87) : (i8) -> i32
      %67 = "arith.subi"(%66, %arg89) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %68 = "arith.extsi"(%arg88) : (i8) -> i32
      %69 = "arith.subi"(%68, %arg90) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %70 = "arith.muli"(%67, %69) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %71 = "arith.addi"(%arg91, %70) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%71) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map15, #map18, #map19, #map19, #map17]} : (memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>, i32, i32, memref<?x?x?x?x?xi32>) -> ()
    "linalg.conv_2d_nhwc_fhwc"(%arg3, %arg3, %arg3) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg84: f32, %arg85: f32, %arg86: f32):
      %64 = "arith.mulf"(%arg84, %arg85) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %65 = "arith.addf"(%arg86, %64) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%65) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map20, #map21, #map13]} : (memref<?x?x?x?xf32>, memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) -> ()
    "linalg.conv_2d_nhwc_fhwc_q"(%arg4, %arg4, %arg5, %arg5, %arg6) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg79: i8, %arg80: i8, %arg81: i32, %arg82: i32, %arg83: i32):
      %58 = "arith.extsi"(%arg79) : (i8) -> i32
      %59 = "arith.subi"(%58, %arg81) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %60 = "arith.extsi"(%arg80) : (i8) -> i32
      %61 = "arith.subi"(%60, %arg82) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %62 = "arith.muli"(%59, %61) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %63 = "arith.addi"(%arg83, %62) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%63) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map20, #map21, #map14, #map14, #map13]} : (memref<?x?x?x?xi8>, memref<?x?x?x?xi8>, i32, i32, memref<?x?x?x?xi32>) -> ()
    "linalg.conv_2d_nhwc_hwcf"(%arg3, %arg3, %arg3) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg76: f32, %arg77: f32, %arg78: f32):
      %56 = "arith.mulf"(%arg76, %arg77) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %57 = "arith.addf"(%arg78, %56) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%57) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map20, #map22, #map13]} : (memref<?x?x?x?xf32>, memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) -> ()
    "linalg.conv_2d_nhwc_hwcf_q"(%arg4, %arg4, %arg5, %arg5, %arg6) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg71: i8, %arg72: i8, %arg73: i32, %arg74: i32, %arg75: i32):
      %50 = "arith.extsi"(%arg71) : (i8) -> i32
      %51 = "arith.subi"(%50, %arg73) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %52 = "arith.extsi"(%arg72) : (i8) -> i32
      %53 = "arith.subi"(%52, %arg74) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %54 = "arith.muli"(%51, %53) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %55 = "arith.addi"(%arg75, %54) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%55) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map20, #map22, #map14, #map14, #map13]} : (memref<?x?x?x?xi8>, memref<?x?x?x?xi8>, i32, i32, memref<?x?x?x?xi32>) -> ()
    "linalg.conv_2d_nhwgc_gfhwc"(%arg7, %arg7, %arg7) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg68: f32, %arg69: f32, %arg70: f32):
      %48 = "arith.mulf"(%arg68, %arg69) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %49 = "arith.addf"(%arg70, %48) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%49) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map23, #map24, #map17]} : (memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) -> ()
    "linalg.conv_2d_nhwgc_gfhwc_q"(%arg8, %arg8, %arg5, %arg5, %arg9) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg63: i8, %arg64: i8, %arg65: i32, %arg66: i32, %arg67: i32):
      %42 = "arith.extsi"(%arg63) : (i8) -> i32
      %43 = "arith.subi"(%42, %arg65) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %44 = "arith.extsi"(%arg64) : (i8) -> i32
      %45 = "arith.subi"(%44, %arg66) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %46 = "arith.muli"(%43, %45) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %47 = "arith.addi"(%arg67, %46) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%47) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map23, #map24, #map19, #map19, #map17]} : (memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>, i32, i32, memref<?x?x?x?x?xi32>) -> ()
    "linalg.conv_3d"(%arg1, %arg1, %arg1) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg60: f32, %arg61: f32, %arg62: f32):
      %40 = "arith.mulf"(%arg60, %arg61) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %41 = "arith.addf"(%arg62, %40) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%41) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map25, #map26, #map27]} : (memref<?x?x?xf32>, memref<?x?x?xf32>, memref<?x?x?xf32>) -> ()
    "linalg.conv_3d_ncdhw_fcdhw"(%arg7, %arg7, %arg7) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg57: f32, %arg58: f32, %arg59: f32):
      %38 = "arith.mulf"(%arg57, %arg58) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %39 = "arith.addf"(%arg59, %38) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%39) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map28, #map29, #map30]} : (memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) -> ()
    "linalg.conv_3d_ndhwc_dhwcf"(%arg7, %arg7, %arg7) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg54: f32, %arg55: f32, %arg56: f32):
      %36 = "arith.mulf"(%arg54, %arg55) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %37 = "arith.addf"(%arg56, %36) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%37) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map31, #map32, #map30]} : (memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) -> ()
    "linalg.conv_3d_ndhwc_dhwcf_q"(%arg8, %arg8, %arg5, %arg5, %arg9) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg49: i8, %arg50: i8, %arg51: i32, %arg52: i32, %arg53: i32):
      %30 = "arith.extsi"(%arg49) : (i8) -> i32
      %31 = "arith.subi"(%30, %arg51) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %32 = "arith.extsi"(%arg50) : (i8) -> i32
      %33 = "arith.subi"(%32, %arg52) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %34 = "arith.muli"(%31, %33) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %35 = "arith.addi"(%arg53, %34) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%35) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map31, #map32, #map33, #map33, #map30]} : (memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>, i32, i32, memref<?x?x?x?x?xi32>) -> ()
    "linalg.depthwise_conv_1d_ncw_cw"(%arg1, %arg2, %arg1) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg46: f32, %arg47: f32, %arg48: f32):
      %28 = "arith.mulf"(%arg46, %arg47) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %29 = "arith.addf"(%arg48, %28) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%29) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map34, #map9, #map35]} : (memref<?x?x?xf32>, memref<?x?xf32>, memref<?x?x?xf32>) -> ()
    "linalg.depthwise_conv_1d_nwc_wc"(%arg1, %arg2, %arg1) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg43: f32, %arg44: f32, %arg45: f32):
      %26 = "arith.mulf"(%arg43, %arg44) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %27 = "arith.addf"(%arg45, %26) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%27) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map36, #map37, #map38]} : (memref<?x?x?xf32>, memref<?x?xf32>, memref<?x?x?xf32>) -> ()
    "linalg.depthwise_conv_1d_nwc_wcm"(%arg1, %arg1, %arg3) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg40: f32, %arg41: f32, %arg42: f32):
      %24 = "arith.mulf"(%arg40, %arg41) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %25 = "arith.addf"(%arg42, %24) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%25) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map39, #map40, #map41]} : (memref<?x?x?xf32>, memref<?x?x?xf32>, memref<?x?x?x?xf32>) -> ()
    "linalg.depthwise_conv_2d_nchw_chw"(%arg3, %arg1, %arg3) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg37: f32, %arg38: f32, %arg39: f32):
      %22 = "arith.mulf"(%arg37, %arg38) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %23 = "arith.addf"(%arg39, %22) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%23) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map42, #map26, #map43]} : (memref<?x?x?x?xf32>, memref<?x?x?xf32>, memref<?x?x?x?xf32>) -> ()
    "linalg.depthwise_conv_2d_nhwc_hwc"(%arg3, %arg1, %arg3) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg34: f32, %arg35: f32, %arg36: f32):
      %20 = "arith.mulf"(%arg34, %arg35) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %21 = "arith.addf"(%arg36, %20) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%21) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map44, #map45, #map46]} : (memref<?x?x?x?xf32>, memref<?x?x?xf32>, memref<?x?x?x?xf32>) -> ()
    "linalg.depthwise_conv_2d_nhwc_hwc_q"(%arg4, %arg10, %arg5, %arg5, %arg6) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg29: i8, %arg30: i8, %arg31: i32, %arg32: i32, %arg33: i32):
      %14 = "arith.extsi"(%arg29) : (i8) -> i32
      %15 = "arith.subi"(%14, %arg31) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %16 = "arith.extsi"(%arg30) : (i8) -> i32
      %17 = "arith.subi"(%16, %arg32) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %18 = "arith.muli"(%15, %17) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %19 = "arith.addi"(%arg33, %18) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%19) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map44, #map45, #map47, #map47, #map46]} : (memref<?x?x?x?xi8>, memref<?x?x?xi8>, i32, i32, memref<?x?x?x?xi32>) -> ()
    "linalg.depthwise_conv_2d_nhwc_hwcm"(%arg3, %arg3, %arg7) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg26: f32, %arg27: f32, %arg28: f32):
      %12 = "arith.mulf"(%arg26, %arg27) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %13 = "arith.addf"(%arg28, %12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%13) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map48, #map49, #map50]} : (memref<?x?x?x?xf32>, memref<?x?x?x?xf32>, memref<?x?x?x?x?xf32>) -> ()
    "linalg.depthwise_conv_2d_nhwc_hwcm_q"(%arg4, %arg4, %arg5, %arg5, %arg9) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg21: i8, %arg22: i8, %arg23: i32, %arg24: i32, %arg25: i32):
      %6 = "arith.extsi"(%arg21) : (i8) -> i32
      %7 = "arith.subi"(%6, %arg23) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %8 = "arith.extsi"(%arg22) : (i8) -> i32
      %9 = "arith.subi"(%8, %arg24) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %10 = "arith.muli"(%7, %9) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %11 = "arith.addi"(%arg25, %10) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%11) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map48, #map49, #map14, #map14, #map50]} : (memref<?x?x?x?xi8>, memref<?x?x?x?xi8>, i32, i32, memref<?x?x?x?x?xi32>) -> ()
    "linalg.depthwise_conv_3d_ncdhw_cdhw"(%arg7, %arg3, %arg7) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg18: f32, %arg19: f32, %arg20: f32):
      %4 = "arith.mulf"(%arg18, %arg19) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %5 = "arith.addf"(%arg20, %4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%5) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map51, #map52, #map53]} : (memref<?x?x?x?x?xf32>, memref<?x?x?x?xf32>, memref<?x?x?x?x?xf32>) -> ()
    "linalg.depthwise_conv_3d_ndhwc_dhwc"(%arg7, %arg3, %arg7) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg15: f32, %arg16: f32, %arg17: f32):
      %2 = "arith.mulf"(%arg15, %arg16) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %3 = "arith.addf"(%arg17, %2) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%3) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map54, #map55, #map56]} : (memref<?x?x?x?x?xf32>, memref<?x?x?x?xf32>, memref<?x?x?x?x?xf32>) -> ()
    "linalg.depthwise_conv_3d_ndhwc_dhwcm"(%arg7, %arg7, %arg11) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg12: f32, %arg13: f32, %arg14: f32):
      %0 = "arith.mulf"(%arg12, %arg13) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %1 = "arith.addf"(%arg14, %0) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map31, #map32, #map57]} : (memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>, memref<?x?x?x?x?x?xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
