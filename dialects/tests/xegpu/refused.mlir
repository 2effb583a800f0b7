// error: needs a dimension
module attributes {t.a = !xegpu.tensor_desc<f32>} {}

// -----

// error: has one dimension
module attributes {t.a = !xegpu.tensor_desc<8x8xf32, #xegpu.block_tdesc_attr<memory_space = slm>>} {}

// -----

// error: a last dimension of their own
module attributes {t.a = !xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<chunk_size = 16>>} {}

// -----

// error: a multiple of 2
module attributes {t.a = !xegpu.tensor_desc<16x3xf16, #xegpu.scatter_tdesc_attr<chunk_size = 3>>} {}

// -----

// error: must be positive
module attributes {t.a = #xegpu.scatter_tdesc_attr<chunk_size = 0>} {}

// -----

// error: cannot deal out the shape [8, 8]
module attributes {t.a = !xegpu.tensor_desc<8x8xf32, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>>} {}

// -----

// error: cannot deal out the shape [12]
module attributes {t.a = !xegpu.tensor_desc<12xf32, #xegpu.layout<sg_layout = [4], sg_data = [8]>>} {}

// -----

// error: 'sg_data' needs 'sg_layout'
module attributes {t.a = #xegpu.layout<sg_data = [1], inst_data = [1]>} {}

// -----

// error: must have one length
module attributes {t.a = #xegpu.layout<lane_layout = [1, 2], order = [0]>} {}

// -----

// error: has no dimension 1
module attributes {t.a = #xegpu.slice<#xegpu.slice<#xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, dims = [0]>, dims = [1]>} {}

// -----

// error: sliced off twice
module attributes {t.a = #xegpu.slice<#xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, dims = [0, 0]>} {}

// -----

// error: must end after its start
module attributes {t.a = #xegpu.range<[1, 1]>} {}

// -----

// error: static sizes
module attributes {t.a = !xegpu.mem_desc<?x4xf16>} {}

// -----

// error: cannot change the element type
func.func @f(%m: memref<8x16xf32>) {
  %0 = xegpu.create_nd_tdesc %m : memref<8x16xf32> -> !xegpu.tensor_desc<8x16xf16>
  return
}

// -----

// error: describes global memory
func.func @f(%m: memref<8x16xf16, 3>) {
  %0 = xegpu.create_nd_tdesc %m : memref<8x16xf16, 3> -> !xegpu.tensor_desc<8x16xf16>
  return
}

// -----

// error: needs a shape and strides
func.func @f(%m: i64) {
  %0 = xegpu.create_nd_tdesc %m : i64 -> !xegpu.tensor_desc<8x16xf16>
  return
}

// -----

// error: more dimensions than the 1
func.func @f(%m: memref<8xf16>) {
  %0 = xegpu.create_nd_tdesc %m : memref<8xf16> -> !xegpu.tensor_desc<8x16xf16>
  return
}

// -----

// error: not a scattered one
func.func @f(%t: !xegpu.tensor_desc<16x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>) {
  %0 = xegpu.load_nd %t : !xegpu.tensor_desc<16x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>> -> vector<16x2xf32>
  return
}

// -----

// error: needs 2 offsets
func.func @f(%t: !xegpu.tensor_desc<8x16xf16>) {
  %0 = xegpu.load_nd %t[0] : !xegpu.tensor_desc<8x16xf16> -> vector<8x16xf16>
  return
}

// -----

// error: cannot read with the cache hint 'write_back'
func.func @f(%t: !xegpu.tensor_desc<8x16xf16>) {
  %0 = xegpu.load_nd %t <{l3_hint = #xegpu.cache_hint<write_back>}> : !xegpu.tensor_desc<8x16xf16> -> vector<8x16xf16>
  return
}

// -----

// error: of the shape [16, 8]
func.func @f(%t: !xegpu.tensor_desc<8x16xf16>) {
  %0 = xegpu.load_nd %t <{transpose = array<i64: 1, 0>}> : !xegpu.tensor_desc<8x16xf16> -> vector<8x16xf16>
  return
}

// -----

// error: 128 elements as 3
func.func @f(%t: !xegpu.tensor_desc<8x16xf16>) {
  %0 = xegpu.load_nd %t : !xegpu.tensor_desc<8x16xf16> -> vector<3xf16>
  return
}

// -----

// error: cannot have a layout
func.func @f(%t: !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2, boundary_check = false>, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>>) {
  %0 = xegpu.load_nd %t : !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2, boundary_check = false>, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>> -> vector<16xf16>
  return
}

// -----

// error: an array of blocks
func.func @f(%v: vector<8x16xf16>, %t: !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2, boundary_check = false>, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>>) {
  xegpu.store_nd %v, %t : vector<8x16xf16>, !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2, boundary_check = false>, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>>
  return
}

// -----

// error: offsets of the shape [16]
func.func @f(%p: i64, %o: vector<8xindex>) {
  %0 = xegpu.create_tdesc %p, %o : i64, vector<8xindex> -> !xegpu.tensor_desc<16x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>
  return
}

// -----

// error: 'offset_align_byte'
func.func @f(%p: i64, %o: index) {
  xegpu.prefetch %p[%o] : i64, index
  return
}

// -----

// error: a mask of the shape [8]
func.func @f(%p: i64, %o: vector<4xindex>, %m: vector<4xi1>) {
  %0 = xegpu.load %p[%o], %m : i64, vector<4xindex>, vector<4xi1> -> vector<8xf32>
  return
}

// -----

// error: 2 elements for one chunk
func.func @f(%p: i64, %o: vector<4xindex>, %m: vector<4xi1>) {
  %0 = xegpu.load %p[%o], %m <{chunk_size = 2}> : i64, vector<4xindex>, vector<4xi1> -> vector<4xf32>
  return
}

// -----

// error: a vector as its mask
func.func @f(%p: i64, %o: vector<4xindex>, %m: i1) {
  %0 = xegpu.load %p[%o], %m : i64, vector<4xindex>, i1 -> vector<4xf32>
  return
}

// -----

// error: cannot multiply
func.func @f(%a: vector<8x16xf16>, %b: vector<8x16xf16>) {
  %0 = xegpu.dpas %a, %b : vector<8x16xf16>, vector<8x16xf16> -> vector<8x16xf32>
  return
}

// -----

// error: a multiple of 32 bits
func.func @f(%a: vector<8xf16>, %b: vector<3xf16>) {
  %0 = xegpu.dpas %a, %b : vector<8xf16>, vector<3xf16> -> vector<8xf32>
  return
}

// -----

// error: more than all of
func.func @f(%d: !xegpu.mem_desc<16x32xf16, #xegpu.mem_layout<block = [1, 16], stride = [32, 1]>>) {
  %0 = xegpu.load_matrix %d[0, 0] : !xegpu.mem_desc<16x32xf16, #xegpu.mem_layout<block = [1, 16], stride = [32, 1]>> -> vector<32x16xf16>
  return
}

// -----

// error: blocks of the shape of 'lane_layout'
func.func @f(%d: !xegpu.mem_desc<16x16xf16>) {
  %0 = xegpu.load_matrix %d[0, 0] <{subgroup_block_io, layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>}> : !xegpu.mem_desc<16x16xf16> -> vector<8x16xf16>
  return
}

// -----

// error: a row-major matrix
func.func @f(%d: !xegpu.mem_desc<16x16xf16, #xegpu.mem_layout<stride = [1, 16]>>) {
  %0 = xegpu.load_matrix %d[0, 0] <{subgroup_block_io}> : !xegpu.mem_desc<16x16xf16, #xegpu.mem_layout<stride = [1, 16]>> -> vector<8xf16>
  return
}

// -----

// error: between the layout of a workgroup
func.func @f(%v: vector<16xf16>) {
  %0 = xegpu.convert_layout %v <{input_layout = #xegpu.slice<#xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, dims = [0]>, target_layout = #xegpu.layout<sg_layout = [1]>}> : vector<16xf16>
  return
}
