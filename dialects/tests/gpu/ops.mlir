module attributes {gpu.container_module} {
  gpu.module @m<#gpu.select_object<0 : i64>> {
    gpu.func @k(%arg0: f32 {t.a}) workgroup(%arg1 : memref<4xf32, #gpu.address_space<workgroup>> {t.align = 16 : i64}, %arg2 : memref<4xf32, 3>) private(%arg3 : memref<1xf32, 5>) kernel attributes {known_block_size = array<i32: 1, 2, 3>} {
      %thread_id_x = gpu.thread_id  x
      %block_id_y = gpu.block_id  y upper_bound 4
      %cluster_dim_blocks_z = gpu.cluster_dim_blocks  z
      %0 = gpu.lane_id
      %1 = gpu.subgroup_size : index
      %2 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      gpu.printf "%f\0A", %arg0 : f32
      gpu.barrier
      gpu.return
    }
    gpu.func @helper(%arg0: i32) -> (i32 {t.r}) private(%arg1 : memref<f32> {t.p}) {
      gpu.return %arg0 : i32
    }
    gpu.func @empty() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: index, %arg1: i32, %arg2: f32, %arg3: !gpu.async.token) {
    gpu.launch_func  @m::@empty blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  
    %0 = gpu.launch_func async [%arg3] @m::@k blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  args(%arg2 : f32)
    gpu.launch_func <%arg2 : f32> @m::@k clusters in (%arg1, %arg1, %arg1) blocks in (%arg1, %arg1, %arg1) threads in (%arg1, %arg1, %arg1) : i32 dynamic_shared_memory_size %arg1 args(%arg2 : f32) {t.x}
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %arg0, %arg12 = %arg0) threads(%arg7, %arg8, %arg9) in (%arg13 = %arg0, %arg14 = %arg0, %arg15 = %arg0) {
      gpu.terminator
    }
    %1 = gpu.launch async [%arg3, %0] clusters(%arg16, %arg17, %arg18) in (%arg19 = %arg0, %arg20 = %arg0, %arg21 = %arg0) blocks(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %arg0, %arg12 = %arg0) threads(%arg7, %arg8, %arg9) in (%arg13 = %arg0, %arg14 = %arg0, %arg15 = %arg0) dynamic_shared_memory_size %arg1 module(@a) function(@b) workgroup(%arg22 : memref<4xf32>) private(%arg23 : memref<1xf32>) {
      "t.use"(%arg16, %arg20, %arg6, %arg10, %arg8, %arg15) : (index, index, index, index, index, index) -> ()
      gpu.terminator
    } {t.x}
    return
  }
}

// -----

module {
  func.func @memory(%arg0: index, %arg1: f32, %arg2: memref<?xf64>, %arg3: memref<?xindex>) {
    %0 = gpu.wait async
    %memref = gpu.alloc  (%arg0) : memref<?xf32>
    %memref_0, %asyncToken = gpu.alloc async [%0] host_shared ()[%arg0] : memref<4xf32, strided<[1], offset: ?>>
    %1 = gpu.memcpy async [%0, %asyncToken] %memref, %memref_0 : memref<?xf32>, memref<4xf32, strided<[1], offset: ?>>
    gpu.memset  %memref, %arg1 : memref<?xf32>, f32
    gpu.dealloc [%1] %memref : memref<?xf32>
    %spmat, %asyncToken_1 = gpu.create_csr async [%1] %arg0, %arg0, %arg0, %arg3, %arg3, %arg2 : memref<?xindex>, memref<?xindex>, memref<?xf64>
    %dnTensor, %asyncToken_2 = gpu.create_dn_tensor async [%asyncToken_1] %arg2, %arg0 : index into memref<?xf64>
    %2 = gpu.spmv async [%asyncToken_2] %spmat{ TRANSPOSE}, %dnTensor, %dnTensor, %arg2 : memref<?xf64> into f64
    %desc, %asyncToken_3 = gpu.spgemm_create_descr async [%2]
    gpu.wait [%asyncToken_3]
    return
  }
}

// -----

module {
  func.func @lanes(%arg0: f32, %arg1: i32, %arg2: index, %arg3: vector<4xf32>, %arg4: memref<32x32xf16>, %arg5: !gpu.mma_matrix<16x4xf32, "COp">, %arg6: memref<16x4xf32>) {
    %0 = gpu.all_reduce  add %arg0 uniform {
    } : (f32) -> f32
    %1 = gpu.all_reduce  %arg0 {
    ^bb0(%arg7: f32, %arg8: f32):
      gpu.yield %arg8 : f32
    } : (f32) -> f32
    %2 = gpu.subgroup_reduce  xor %arg1 : (i32) -> i32
    %3 = gpu.subgroup_reduce  maxnumf %arg3 uniform cluster(size = 4, stride = 2) : (vector<4xf32>) -> vector<4xf32>
    %shuffleResult, %valid = gpu.shuffle  up %arg0, %arg1, %arg1 : f32
    %rotateResult, %valid_0 = gpu.rotate %arg0, 3, 8 : f32
    %4 = gpu.subgroup_broadcast %arg0,  specific_lane %arg1 : f32
    %5 = gpu.warp_execute_on_lane_0(%arg2)[32] args(%arg3 : vector<4xf32>) -> (vector<4xf32>) {
    ^bb0(%arg7: vector<128xf32>):
      gpu.yield %arg7 : vector<128xf32>
    } {t.x}
    gpu.warp_execute_on_lane_0(%arg2)[16] {
    }
    %6 = gpu.subgroup_mma_load_matrix %arg4[%arg2, %arg2] {leadDimension = 32 : index} : memref<32x32xf16> -> !gpu.mma_matrix<16x8xf16, "AOp">
    %cst = arith.constant 1.000000e+00 : f16
    %7 = gpu.subgroup_mma_constant_matrix %cst : !gpu.mma_matrix<8x4xf16, "BOp">
    %8 = gpu.subgroup_mma_compute %6, %7, %arg5 : !gpu.mma_matrix<16x8xf16, "AOp">, !gpu.mma_matrix<8x4xf16, "BOp"> -> !gpu.mma_matrix<16x4xf32, "COp">
    %9 = gpu.subgroup_mma_elementwise  addf %arg5, %8 : (!gpu.mma_matrix<16x4xf32, "COp">, !gpu.mma_matrix<16x4xf32, "COp">) -> !gpu.mma_matrix<16x4xf32, "COp">
    gpu.subgroup_mma_store_matrix %9, %arg6[%arg2, %arg2] {leadDimension = 4 : index} : !gpu.mma_matrix<16x4xf32, "COp">, memref<16x4xf32>
    return
  }
}

// -----

module {
  gpu.binary @first  [#gpu.object<#xevm.target, "code">]
  gpu.binary @chosen <#gpu.select_object<#xevm.target>> [#gpu.object<#xevm.target, properties = {O = 3 : i64}, kernels = <[#gpu.kernel_metadata<"a", (i32) -> (), arg_attrs = [{}]>, #gpu.kernel_metadata<"b", () -> ()>]>, bin = "\00\FF">, #gpu.object<#xevm.target<chip = "pvc">, assembly = "ret">]
  gpu.module @source [#xevm.target] {
  }
}
