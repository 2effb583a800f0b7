#map = affine_map<(d0, d1) -> ()>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<?xf32>, memref<?xi32>, f32, f64, i32, memref<?x?xf32>, memref<?xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<?xf32>, %arg1: memref<?xi32>, %arg2: f32, %arg3: f64, %arg4: i32, %arg5: memref<?x?xf32>, %arg6: memref<?xi1>):
    "linalg.abs"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg67: f32, %arg68: f32):
      %50 = "math.absf"(%arg67) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%50) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>) -> ()
    "linalg.add"(%arg0, %arg0, %arg0) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg64: f32, %arg65: f32, %arg66: f32):
      %49 = "arith.addf"(%arg64, %arg65) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%49) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>, memref<?xf32>) -> ()
    "linalg.ceil"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg62: f32, %arg63: f32):
      %48 = "math.ceil"(%arg62) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%48) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>) -> ()
    "linalg.copy"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg60: f32, %arg61: f32):
      "linalg.yield"(%arg60) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>) -> ()
    "linalg.div"(%arg0, %arg0, %arg0) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg57: f32, %arg58: f32, %arg59: f32):
      %47 = "arith.divf"(%arg57, %arg58) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%47) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>, memref<?xf32>) -> ()
    "linalg.div_unsigned"(%arg1, %arg1, %arg1) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg54: i32, %arg55: i32, %arg56: i32):
      %46 = "arith.divui"(%arg54, %arg55) : (i32, i32) -> i32
      "linalg.yield"(%46) : (i32) -> ()
    }) : (memref<?xi32>, memref<?xi32>, memref<?xi32>) -> ()
    "linalg.erf"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg52: f32, %arg53: f32):
      %45 = "math.erf"(%arg52) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%45) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>) -> ()
    "linalg.exp"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg50: f32, %arg51: f32):
      %44 = "math.exp"(%arg50) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%44) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>) -> ()
    "linalg.fill"(%arg2, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg48: f32, %arg49: f32):
      "linalg.yield"(%arg48) : (f32) -> ()
    }) : (f32, memref<?xf32>) -> ()
    "linalg.fill_rng_2d"(%arg3, %arg3, %arg4, %arg5) <{operandSegmentSizes = array<i32: 3, 1>}> ({
    ^bb0(%arg44: f64, %arg45: f64, %arg46: i32, %arg47: f32):
      %16 = "arith.constant"() <{value = 2147483647 : i64}> : () -> i64
      %17 = "arith.sitofp"(%16) : (i64) -> f64
      %18 = "linalg.index"() <{dim = 1 : i64}> : () -> index
      %19 = "arith.index_cast"(%18) : (index) -> i32
      %20 = "linalg.index"() <{dim = 0 : i64}> : () -> index
      %21 = "arith.index_cast"(%20) : (index) -> i32
      %22 = "arith.addi"(%21, %arg46) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %23 = "arith.constant"() <{value = 1103515245 : i64}> : () -> i64
      %24 = "arith.trunci"(%23) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i32
      %25 = "arith.muli"(%22, %24) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %26 = "arith.constant"() <{value = 12345 : i64}> : () -> i64
      %27 = "arith.trunci"(%26) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i32
      %28 = "arith.addi"(%25, %27) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %29 = "arith.addi"(%19, %28) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %30 = "arith.constant"() <{value = 1103515245 : i64}> : () -> i64
      %31 = "arith.trunci"(%30) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i32
      %32 = "arith.muli"(%29, %31) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %33 = "arith.constant"() <{value = 12345 : i64}> : () -> i64
      %34 = "arith.trunci"(%33) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i32
      %35 = "arith.addi"(%32, %34) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %36 = "arith.sitofp"(%35) : (i32) -> f64
      %37 = "arith.addf"(%17, %36) <{fastmath = #arith.fastmath<none>}> : (f64, f64) -> f64
      %38 = "arith.subf"(%arg45, %arg44) <{fastmath = #arith.fastmath<none>}> : (f64, f64) -> f64
      %39 = "arith.constant"() <{value = 2.3283063999999999E-10 : f64}> : () -> f64
      %40 = "arith.mulf"(%38, %39) <{fastmath = #arith.fastmath<none>}> : (f64, f64) -> f64
      %41 = "arith.mulf"(%37, %40) <{fastmath = #arith.fastmath<none>}> : (f64, f64) -> f64
      %42 = "arith.addf"(%41, %arg44) <{fastmath = #arith.fastmath<none>}> : (f64, f64) -> f64
      %43 = "arith.truncf"(%42) : (f64) -> f32
      "linalg.yield"(%43) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map, #map, #map1]} : (f64, f64, i32, memref<?x?xf32>) -> ()
    "linalg.floor"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg42: f32, %arg43: f32):
      %15 = "math.floor"(%arg42) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%15) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>) -> ()
    "linalg.log"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg40: f32, %arg41: f32):
      %14 = "math.log"(%arg40) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%14) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>) -> ()
    "linalg.max"(%arg0, %arg0, %arg0) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg37: f32, %arg38: f32, %arg39: f32):
      %13 = "arith.maximumf"(%arg37, %arg38) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%13) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>, memref<?xf32>) -> ()
    "linalg.min"(%arg0, %arg0, %arg0) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg34: f32, %arg35: f32, %arg36: f32):
      %12 = "arith.minimumf"(%arg34, %arg35) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%12) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>, memref<?xf32>) -> ()
    "linalg.mul"(%arg0, %arg0, %arg0) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg31: f32, %arg32: f32, %arg33: f32):
      %11 = "arith.mulf"(%arg31, %arg32) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%11) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>, memref<?xf32>) -> ()
    "linalg.negf"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg29: f32, %arg30: f32):
      %10 = "arith.negf"(%arg29) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%10) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>) -> ()
    "linalg.powf"(%arg0, %arg0, %arg0) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg26: f32, %arg27: f32, %arg28: f32):
      %9 = "math.powf"(%arg26, %arg27) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%9) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>, memref<?xf32>) -> ()
    "linalg.reciprocal"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg24: f32, %arg25: f32):
      %7 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
      %8 = "arith.divf"(%7, %arg24) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%8) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>) -> ()
    "linalg.round"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg22: f32, %arg23: f32):
      %6 = "math.round"(%arg22) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%6) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>) -> ()
    "linalg.rsqrt"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg20: f32, %arg21: f32):
      %5 = "math.rsqrt"(%arg20) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%5) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>) -> ()
    "linalg.select"(%arg6, %arg0, %arg0, %arg0) <{operandSegmentSizes = array<i32: 3, 1>}> ({
    ^bb0(%arg16: i1, %arg17: f32, %arg18: f32, %arg19: f32):
      %4 = "arith.select"(%arg16, %arg17, %arg18) : (i1, f32, f32) -> f32
      "linalg.yield"(%4) : (f32) -> ()
    }) : (memref<?xi1>, memref<?xf32>, memref<?xf32>, memref<?xf32>) -> ()
    "linalg.sqrt"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg14: f32, %arg15: f32):
      %3 = "math.sqrt"(%arg14) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%3) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>) -> ()
    "linalg.square"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg12: f32, %arg13: f32):
      %2 = "arith.mulf"(%arg12, %arg12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%2) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>) -> ()
    "linalg.sub"(%arg0, %arg0, %arg0) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg9: f32, %arg10: f32, %arg11: f32):
      %1 = "arith.subf"(%arg9, %arg10) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>, memref<?xf32>) -> ()
    "linalg.tanh"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg7: f32, %arg8: f32):
      %0 = "math.tanh"(%arg7) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%0) : (f32) -> ()
    }) : (memref<?xf32>, memref<?xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
