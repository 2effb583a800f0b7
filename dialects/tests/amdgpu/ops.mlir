module {
  func.func @f(%arg0: i32, %arg1: index, %arg2: f32, %arg3: f64, %arg4: vector<4xf16>, %arg5: vector<4xf32>, %arg6: vector<4xf64>, %arg7: vector<4xi32>, %arg8: memref<8xf32>, %arg9: memref<8xf32, 3>, %arg10: memref<8xf16, #gpu.address_space<workgroup>>, %arg11: memref<4x4xf32, strided<[4, 1], offset: ?>>, %arg12: memref<4x4xf32, strided<[8, 1], offset: 2>>, %arg13: memref<8xf32, strided<[2]>, 3>, %arg14: vector<4xf8E5M2>) {
    %0 = amdgpu.mfma 16x16x16 %arg4 * %arg4 + %arg5 {abid = 1 : i32, cbsz = 1 : i32} blgp =  none : vector<4xf16>, vector<4xf16>, vector<4xf32>
    %1 = amdgpu.mfma 16x16x16 %arg0 * %arg0 + %arg7 blgp =  none : i32, i32, vector<4xi32>
    %2 = amdgpu.mfma 16x16x4 %arg3 * %arg3 + %arg6 {negateA} blgp =  none : f64, f64, vector<4xf64>
    %3 = amdgpu.wmma 16x16x16 %arg4 * %arg4 + %arg5 : vector<4xf16>, vector<4xf16>, vector<4xf32>
    amdgpu.gather_to_lds %arg8[%arg1], %arg9[%arg1] : vector<3xf32>, memref<8xf32>, memref<8xf32, 3>
    %4 = amdgpu.transpose_load %arg10[%arg1] : memref<8xf16, #gpu.address_space<workgroup>> -> vector<4xf16>
    %5 = amdgpu.raw_buffer_load %arg8[%arg0] sgprOffset %arg0 : memref<8xf32>, i32 -> f32
    %6 = amdgpu.fat_raw_buffer_cast %arg11 resetOffset : memref<4x4xf32, strided<[4, 1], offset: ?>> to memref<4x4xf32, #amdgpu.address_space<fat_raw_buffer>>
    %7 = amdgpu.fat_raw_buffer_cast %arg12 resetOffset : memref<4x4xf32, strided<[8, 1], offset: 2>> to memref<4x4xf32, strided<[8, 1]>, #amdgpu.address_space<fat_raw_buffer>>
    %8 = amdgpu.fat_raw_buffer_cast %arg12 boundsCheck(false) : memref<4x4xf32, strided<[8, 1], offset: 2>> to memref<4x4xf32, strided<[8, 1], offset: 2>, #amdgpu.address_space<fat_raw_buffer>>
    %9 = amdgpu.dpp %arg2 %arg2  quad_perm([1 : i32, 0 : i32, 3 : i32, 2 : i32]) : f32
    %10 = amdgpu.dpp %arg2 %arg2  row_shl(15 : i32) : f32
    %11 = amdgpu.permlane_swap %arg2 32 : f32
    %12 = amdgpu.packed_trunc_2xfp8 %arg2, undef into %arg14[word 1] : f32 to vector<4xf8E5M2> into vector<4xf8E5M2>
    return
  }
  func.func private @g(!amdgpu.tdm_gather_base<f32, i16>)
}
