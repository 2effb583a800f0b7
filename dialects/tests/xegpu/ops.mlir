module {
  func.func @blocks(%arg0: memref<64x64xf16>, %arg1: i64, %arg2: index, %arg3: !xegpu.tensor_desc<16xf32, #xegpu.block_tdesc_attr<memory_space =  slm>>) {
    %0 = xegpu.create_nd_tdesc %arg0 : memref<64x64xf16> -> !xegpu.tensor_desc<8x16xf16>
    %1 = xegpu.create_nd_tdesc %arg1[%arg2, 0], shape : [%arg2, 64], strides : [64, 1] : i64 -> !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2 : i64, boundary_check = false>, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>>
    %2 = xegpu.update_nd_offset %1, [8, %arg2] : !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2 : i64, boundary_check = false>, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>>
    xegpu.prefetch_nd %0[0, %arg2] <{l1_hint = #xegpu.cache_hint<streaming>}> : !xegpu.tensor_desc<8x16xf16>
    %3 = xegpu.load_nd %0[%arg2, 0]  : !xegpu.tensor_desc<8x16xf16> -> vector<8x16xf16>
    %4 = xegpu.load_nd %0 <{packed, transpose = array<i64: 1, 0>}> : !xegpu.tensor_desc<8x16xf16> -> vector<8x8x2xf16>
    %5 = xegpu.load_nd %2  : !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2 : i64, boundary_check = false>, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>> -> vector<2x8x16xf16>
    %6 = xegpu.load_nd %0  : !xegpu.tensor_desc<8x16xf16> -> vector<8xf16>
    %7 = xegpu.dpas %3, %4 : vector<8x16xf16>, vector<8x8x2xf16> -> vector<8x8xf32>
    xegpu.store_nd %3, %0[0, 0] <{l2_hint = #xegpu.cache_hint<write_back>}> : vector<8x16xf16>, !xegpu.tensor_desc<8x16xf16>
    xegpu.fence memory_kind = slm, fence_scope = workgroup
    return {t.range = #xegpu.range<[0 : i64, 8 : i64]>}
  }
}

// -----

module {
  func.func @chunks(%arg0: memref<?xf32>, %arg1: vector<16xindex>, %arg2: vector<16xi1>, %arg3: index, %arg4: i1) {
    %0 = xegpu.create_tdesc %arg0, %arg1 : memref<?xf32>, vector<16xindex> -> !xegpu.tensor_desc<16x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>
    %1 = xegpu.update_offset %0, %arg1 : !xegpu.tensor_desc<16x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>, vector<16xindex>
    xegpu.prefetch %1  : !xegpu.tensor_desc<16x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>
    %2 = xegpu.load %1, %arg2  : !xegpu.tensor_desc<16x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>, vector<16xi1> -> vector<16x2xf32>
    xegpu.store %2, %arg0[%arg1], %arg2 <{chunk_size = 2 : i64}> : vector<16x2xf32>, memref<?xf32>, vector<16xindex>, vector<16xi1>
    %3 = xegpu.load %arg0[%arg3], %arg4  : memref<?xf32>, index, i1 -> f32
    return
  }
}

// -----

module {
  func.func @shared(%arg0: memref<1024xi8, 3>, %arg1: index, %arg2: vector<16xf16>) {
    %0 = xegpu.create_mem_desc %arg0 : memref<1024xi8, 3> -> !xegpu.mem_desc<16x32xf16, #xegpu.mem_layout<block = [1, 16], stride = [32, 1]>>
    %1 = xegpu.load_matrix %0[%arg1, 0] <{layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, subgroup_block_io}>: !xegpu.mem_desc<16x32xf16, #xegpu.mem_layout<block = [1, 16], stride = [32, 1]>>, index -> vector<8x16xf16>
    xegpu.store_matrix %1, %0[8, 0] : vector<8x16xf16>, !xegpu.mem_desc<16x32xf16, #xegpu.mem_layout<block = [1, 16], stride = [32, 1]>>
    %2 = xegpu.convert_layout %arg2 <{input_layout = #xegpu.slice<#xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, dims = [0]>, target_layout = #xegpu.layout<inst_data = [16]>}> : vector<16xf16>
    return
  }
}
