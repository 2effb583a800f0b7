// MLIR's custom form would lose or change something in these.
module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() kernel {
      gpu.return
    }
    "gpu.func"() <{function_type = () -> ()}> ({
      gpu.return
    }) {gpu.kernel = 1 : i64, sym_name = "marked"} : () -> ()
  }
  func.func @f(%arg0: index, %arg1: i32, %arg2: !gpu.async.token) {
    "gpu.launch_func"(%arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg1, %arg1, %arg1) <{kernel = @m::@k, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> : (index, index, index, index, index, index, i32, i32, i32) -> ()
    "gpu.launch"(%arg2, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
    ^bb0(%arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index, %arg8: index, %arg9: index, %arg10: index, %arg11: index, %arg12: index, %arg13: index, %arg14: index):
      gpu.terminator
    }) : (!gpu.async.token, index, index, index, index, index, index) -> ()
    return
  }
}
