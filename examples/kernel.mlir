module {
  gpu.module @matmul [#xevm.target<O = 3, chip = "pvc">] {
    llvm.func spir_kernelcc @multiply_8x16x16(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>, %arg2: !llvm.ptr<1>, %arg3: i32) attributes {gpu.kernel, intel_reqd_sub_group_size = 16 : i32} {
      %0 = llvm.mlir.constant(0 : i32) : i32
      %1 = llvm.mlir.constant(8 : i32) : i32
      %2 = llvm.mlir.constant(16 : i32) : i32
      %3 = llvm.mlir.constant(64 : i32) : i32
      %4 = xevm.group_id.x : i32
      %5 = llvm.mul %4, %1 : i32
      %6 = xevm.blockload2d %arg0, %3, %arg3, %3, %0, %5 <{elem_size_in_bits = 16 : i32, pack_register = false, tile_height = 8 : i32, tile_width = 16 : i32, transpose = false, v_blocks = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<8xi16>
      %7 = xevm.blockload2d %arg1, %3, %2, %3, %0, %0 <{cache_control = #xevm.load_cache_control<L1c_L2c_L3c>, elem_size_in_bits = 16 : i32, pack_register = true, tile_height = 16 : i32, tile_width = 16 : i32, transpose = false, v_blocks = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<8xi32>
      %8 = llvm.mlir.constant(dense<0.000000e+00> : vector<8xf32>) : vector<8xf32>
      %9 = xevm.mma %6, %7, %8 {shape = <m = 8, n = 16, k = 16>, types = <d = f32, a = bf16, b = bf16, c = f32>} : (vector<8xi16>, vector<8xi32>, vector<8xf32>) -> vector<8xf32>
      %10 = llvm.bitcast %9 : vector<8xf32> to vector<8xi32>
      xevm.blockstore2d %arg2, %3, %arg3, %3, %0, %5, %10 <{elem_size_in_bits = 32 : i32, tile_height = 8 : i32, tile_width = 16 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<8xi32>)
      llvm.return
    }
  }
}
