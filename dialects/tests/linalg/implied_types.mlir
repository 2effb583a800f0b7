#map = affine_map<() -> ()>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<i8>, memref<i32>, memref<i1>, memref<f32>, memref<index>, memref<f16>, memref<complex<f32>>, memref<complex<f64>>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<i8>, %arg1: memref<i32>, %arg2: memref<i1>, %arg3: memref<f32>, %arg4: memref<index>, %arg5: memref<f16>, %arg6: memref<complex<f32>>, %arg7: memref<complex<f64>>):
    "linalg.copy"(%arg0, %arg1) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg72: i8, %arg73: i32):
      %31 = "arith.extsi"(%arg72) : (i8) -> i32
      "linalg.yield"(%31) : (i32) -> ()
    }) : (memref<i8>, memref<i32>) -> ()
    "linalg.copy"(%arg1, %arg2) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg70: i32, %arg71: i1):
      %30 = "arith.trunci"(%arg70) <{overflowFlags = #arith.overflow<none>}> : (i32) -> i1
      "linalg.yield"(%30) : (i1) -> ()
    }) : (memref<i32>, memref<i1>) -> ()
    "linalg.copy"(%arg0, %arg3) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg68: i8, %arg69: f32):
      %29 = "arith.sitofp"(%arg68) : (i8) -> f32
      "linalg.yield"(%29) : (f32) -> ()
    }) : (memref<i8>, memref<f32>) -> ()
    "linalg.copy"(%arg3, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg66: f32, %arg67: i8):
      %28 = "arith.fptosi"(%arg66) : (f32) -> i8
      "linalg.yield"(%28) : (i8) -> ()
    }) : (memref<f32>, memref<i8>) -> ()
    "linalg.copy"(%arg4, %arg1) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg64: index, %arg65: i32):
      %27 = "arith.index_cast"(%arg64) : (index) -> i32
      "linalg.yield"(%27) : (i32) -> ()
    }) : (memref<index>, memref<i32>) -> ()
    "linalg.copy"(%arg5, %arg3) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg62: f16, %arg63: f32):
      %26 = "arith.extf"(%arg62) : (f16) -> f32
      "linalg.yield"(%26) : (f32) -> ()
    }) : (memref<f16>, memref<f32>) -> ()
    "linalg.copy"(%arg3, %arg5) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg60: f32, %arg61: f16):
      %25 = "arith.truncf"(%arg60) : (f32) -> f16
      "linalg.yield"(%25) : (f16) -> ()
    }) : (memref<f32>, memref<f16>) -> ()
    "linalg.copy"(%arg0, %arg6) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg58: i8, %arg59: complex<f32>):
      %22 = "arith.sitofp"(%arg58) : (i8) -> f32
      %23 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
      %24 = "complex.create"(%22, %23) : (f32, f32) -> complex<f32>
      "linalg.yield"(%24) : (complex<f32>) -> ()
    }) : (memref<i8>, memref<complex<f32>>) -> ()
    "linalg.copy"(%arg6, %arg7) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg56: complex<f32>, %arg57: complex<f64>):
      %17 = "complex.re"(%arg56) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> f32
      %18 = "complex.im"(%arg56) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> f32
      %19 = "arith.extf"(%17) : (f32) -> f64
      %20 = "arith.extf"(%18) : (f32) -> f64
      %21 = "complex.create"(%19, %20) : (f64, f64) -> complex<f64>
      "linalg.yield"(%21) : (complex<f64>) -> ()
    }) : (memref<complex<f32>>, memref<complex<f64>>) -> ()
    "linalg.copy"(%arg0, %arg1) <{cast = #linalg.type_fn<cast_unsigned>, operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg54: i8, %arg55: i32):
      %16 = "arith.extui"(%arg54) : (i8) -> i32
      "linalg.yield"(%16) : (i32) -> ()
    }) : (memref<i8>, memref<i32>) -> ()
    "linalg.copy"(%arg0, %arg3) <{cast = #linalg.type_fn<cast_unsigned>, operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg52: i8, %arg53: f32):
      %15 = "arith.uitofp"(%arg52) : (i8) -> f32
      "linalg.yield"(%15) : (f32) -> ()
    }) : (memref<i8>, memref<f32>) -> ()
    "linalg.copy"(%arg3, %arg0) <{cast = #linalg.type_fn<cast_unsigned>, operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg50: f32, %arg51: i8):
      %14 = "arith.fptoui"(%arg50) : (f32) -> i8
      "linalg.yield"(%14) : (i8) -> ()
    }) : (memref<f32>, memref<i8>) -> ()
    "linalg.elementwise"(%arg2, %arg2, %arg2) <{indexing_maps = [#map, #map, #map], kind = #linalg.elementwise_kind<add>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg47: i1, %arg48: i1, %arg49: i1):
      %13 = "arith.ori"(%arg47, %arg48) : (i1, i1) -> i1
      "linalg.yield"(%13) : (i1) -> ()
    }) : (memref<i1>, memref<i1>, memref<i1>) -> ()
    "linalg.elementwise"(%arg2, %arg2, %arg2) <{indexing_maps = [#map, #map, #map], kind = #linalg.elementwise_kind<mul>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg44: i1, %arg45: i1, %arg46: i1):
      %12 = "arith.andi"(%arg44, %arg45) : (i1, i1) -> i1
      "linalg.yield"(%12) : (i1) -> ()
    }) : (memref<i1>, memref<i1>, memref<i1>) -> ()
    "linalg.elementwise"(%arg0, %arg0, %arg0) <{indexing_maps = [#map, #map, #map], kind = #linalg.elementwise_kind<add>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg41: i8, %arg42: i8, %arg43: i8):
      %11 = "arith.addi"(%arg41, %arg42) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
      "linalg.yield"(%11) : (i8) -> ()
    }) : (memref<i8>, memref<i8>, memref<i8>) -> ()
    "linalg.elementwise"(%arg0, %arg0, %arg0) <{indexing_maps = [#map, #map, #map], kind = #linalg.elementwise_kind<sub>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg38: i8, %arg39: i8, %arg40: i8):
      %10 = "arith.subi"(%arg38, %arg39) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
      "linalg.yield"(%10) : (i8) -> ()
    }) : (memref<i8>, memref<i8>, memref<i8>) -> ()
    "linalg.elementwise"(%arg0, %arg0, %arg0) <{indexing_maps = [#map, #map, #map], kind = #linalg.elementwise_kind<mul>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg35: i8, %arg36: i8, %arg37: i8):
      %9 = "arith.muli"(%arg35, %arg36) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
      "linalg.yield"(%9) : (i8) -> ()
    }) : (memref<i8>, memref<i8>, memref<i8>) -> ()
    "linalg.elementwise"(%arg0, %arg0, %arg0) <{indexing_maps = [#map, #map, #map], kind = #linalg.elementwise_kind<div>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg32: i8, %arg33: i8, %arg34: i8):
      %8 = "arith.divsi"(%arg32, %arg33) : (i8, i8) -> i8
      "linalg.yield"(%8) : (i8) -> ()
    }) : (memref<i8>, memref<i8>, memref<i8>) -> ()
    "linalg.elementwise"(%arg0, %arg0, %arg0) <{indexing_maps = [#map, #map, #map], kind = #linalg.elementwise_kind<max_signed>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg29: i8, %arg30: i8, %arg31: i8):
      %7 = "arith.maxsi"(%arg29, %arg30) : (i8, i8) -> i8
      "linalg.yield"(%7) : (i8) -> ()
    }) : (memref<i8>, memref<i8>, memref<i8>) -> ()
    "linalg.elementwise"(%arg0, %arg0, %arg0) <{indexing_maps = [#map, #map, #map], kind = #linalg.elementwise_kind<min_signed>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg26: i8, %arg27: i8, %arg28: i8):
      %6 = "arith.minsi"(%arg26, %arg27) : (i8, i8) -> i8
      "linalg.yield"(%6) : (i8) -> ()
    }) : (memref<i8>, memref<i8>, memref<i8>) -> ()
    "linalg.elementwise"(%arg0, %arg0, %arg0) <{indexing_maps = [#map, #map, #map], kind = #linalg.elementwise_kind<max_unsigned>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg23: i8, %arg24: i8, %arg25: i8):
      %5 = "arith.maxui"(%arg23, %arg24) : (i8, i8) -> i8
      "linalg.yield"(%5) : (i8) -> ()
    }) : (memref<i8>, memref<i8>, memref<i8>) -> ()
    "linalg.elementwise"(%arg0, %arg0, %arg0) <{indexing_maps = [#map, #map, #map], kind = #linalg.elementwise_kind<min_unsigned>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg20: i8, %arg21: i8, %arg22: i8):
      %4 = "arith.minui"(%arg20, %arg21) : (i8, i8) -> i8
      "linalg.yield"(%4) : (i8) -> ()
    }) : (memref<i8>, memref<i8>, memref<i8>) -> ()
    "linalg.elementwise"(%arg6, %arg6, %arg6) <{indexing_maps = [#map, #map, #map], kind = #linalg.elementwise_kind<add>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg17: complex<f32>, %arg18: complex<f32>, %arg19: complex<f32>):
      %3 = "complex.add"(%arg17, %arg18) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
      "linalg.yield"(%3) : (complex<f32>) -> ()
    }) : (memref<complex<f32>>, memref<complex<f32>>, memref<complex<f32>>) -> ()
    "linalg.elementwise"(%arg6, %arg6, %arg6) <{indexing_maps = [#map, #map, #map], kind = #linalg.elementwise_kind<sub>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg14: complex<f32>, %arg15: complex<f32>, %arg16: complex<f32>):
      %2 = "complex.sub"(%arg14, %arg15) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
      "linalg.yield"(%2) : (complex<f32>) -> ()
    }) : (memref<complex<f32>>, memref<complex<f32>>, memref<complex<f32>>) -> ()
    "linalg.elementwise"(%arg6, %arg6, %arg6) <{indexing_maps = [#map, #map, #map], kind = #linalg.elementwise_kind<mul>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg11: complex<f32>, %arg12: complex<f32>, %arg13: complex<f32>):
      %1 = "complex.mul"(%arg11, %arg12) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
      "linalg.yield"(%1) : (complex<f32>) -> ()
    }) : (memref<complex<f32>>, memref<complex<f32>>, memref<complex<f32>>) -> ()
    "linalg.elementwise"(%arg6, %arg6, %arg6) <{indexing_maps = [#map, #map, #map], kind = #linalg.elementwise_kind<div>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg8: complex<f32>, %arg9: complex<f32>, %arg10: complex<f32>):
      %0 = "complex.div"(%arg8, %arg9) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
      "linalg.yield"(%0) : (complex<f32>) -> ()
    }) : (memref<complex<f32>>, memref<complex<f32>>, memref<complex<f32>>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
