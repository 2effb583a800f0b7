// error: needs three sizes
func.func @f(%h: vector<4xf16>, %c: vector<4xf32>) {
  %0 = amdgpu.mfma 16x16 %h * %h + %c blgp = none : vector<4xf16>, vector<4xf16>, vector<4xf32>
  return
}
// -----
// error: are static
func.func @f(%h: vector<4xf16>, %c: vector<4xf32>) {
  %0 = amdgpu.mfma 16x?x16 %h * %h + %c blgp = none : vector<4xf16>, vector<4xf16>, vector<4xf32>
  return
}
// -----
// error: cannot multiply 'vector<4xf16>' by 'f32'
func.func @f(%f: f32, %h: vector<4xf16>, %c: vector<4xf32>) {
  %0 = amdgpu.mfma 16x16x16 %h * %f + %c blgp = none : vector<4xf16>, f32, vector<4xf32>
  return
}
// -----
// error: needs 8 elements in each source
func.func @f(%h: vector<4xf16>, %c: vector<4xf32>) {
  %0 = amdgpu.mfma 16x16x32 %h * %h + %c blgp = none : vector<4xf16>, vector<4xf16>, vector<4xf32>
  return
}
// -----
// error: needs 16 elements in its result
func.func @f(%h: vector<4xf16>, %c: vector<4xf32>) {
  %0 = amdgpu.mfma 32x32x8 %h * %h + %c blgp = none : vector<4xf16>, vector<4xf16>, vector<4xf32>
  return
}
// -----
// error: cannot permute lanes
func.func @f(%d: f64, %e: vector<4xf64>) {
  %0 = amdgpu.mfma 16x16x4 %d * %d + %e {cbsz = 1 : i32} blgp = none : f64, f64, vector<4xf64>
  return
}
// -----
// error: can negate only
func.func @f(%h: vector<4xf16>, %c: vector<4xf32>) {
  %0 = amdgpu.mfma 16x16x16 %h * %h + %c {negateB} blgp = none : vector<4xf16>, vector<4xf16>, vector<4xf32>
  return
}
// -----
// error: 'abid'
func.func @f(%h: vector<4xf16>, %c: vector<4xf32>) {
  %0 = amdgpu.mfma 16x16x16 %h * %h + %c {abid = 1 : i32} blgp = none : vector<4xf16>, vector<4xf16>, vector<4xf32>
  return
}
// -----
// error: cannot add products
func.func @f(%h: vector<4xf16>, %n: vector<4xi32>) {
  %0 = amdgpu.wmma 16x16x16 %h * %h + %n : vector<4xf16>, vector<4xf16>, vector<4xi32>
  return
}
// -----
// error: only for integers
func.func @f(%h: vector<4xf16>, %c: vector<4xf32>) {
  %0 = amdgpu.wmma 16x16x16 %h * %h + %c {clamp} : vector<4xf16>, vector<4xf16>, vector<4xf32>
  return
}
// -----
// error: must read from global memory
func.func @f(%x: index, %l: memref<8xf32, 3>) {
  amdgpu.gather_to_lds %l[%x], %l[%x] : f32, memref<8xf32, 3>, memref<8xf32, 3>
  return
}
// -----
// error: must write to workgroup memory
func.func @f(%x: index, %m: memref<8xf32>) {
  amdgpu.gather_to_lds %m[%x], %m[%x] : f32, memref<8xf32>, memref<8xf32>
  return
}
// -----
// error: is contiguous
func.func @f(%x: index, %m: memref<8xf32>, %t: memref<8xf32, strided<[2]>, 3>) {
  amdgpu.gather_to_lds %m[%x], %t[%x] : f32, memref<8xf32>, memref<8xf32, strided<[2]>, 3>
  return
}
// -----
// error: 96 or 128 bits
func.func @f(%x: index, %m: memref<8xf32>, %l: memref<8xf32, 3>) {
  amdgpu.gather_to_lds %m[%x], %l[%x] : f64, memref<8xf32>, memref<8xf32, 3>
  return
}
// -----
// error: cannot change the element type
func.func @f(%x: index, %m: memref<8xf32>, %w: memref<8xf16, #gpu.address_space<workgroup>>) {
  amdgpu.gather_to_lds %m[%x], %w[%x] : f32, memref<8xf32>, memref<8xf16, #gpu.address_space<workgroup>>
  return
}
// -----
// error: transposed
func.func @f(%x: index, %w: memref<8xf16, #gpu.address_space<workgroup>>) {
  %0 = amdgpu.transpose_load %w[%x] : memref<8xf16, #gpu.address_space<workgroup>> -> vector<8xf16>
  return
}
// -----
// error: in global memory
func.func @f(%i: i32, %l: memref<8xf32, 3>) {
  %0 = amdgpu.raw_buffer_load %l[%i] : memref<8xf32, 3>, i32 -> f32
  return
}
// -----
// error: needs 1 indices
func.func @f(%i: i32, %f: f32, %m: memref<8xf32>) {
  amdgpu.raw_buffer_store %f -> %m[%i, %i] : f32 -> memref<8xf32>, i32, i32
  return
}
// -----
// error: inferred type
func.func @f(%m: memref<8xf32>) {
  %0 = amdgpu.fat_raw_buffer_cast %m : memref<8xf32> to memref<8xf32>
  return
}
// -----
// error: four lanes
func.func @f(%f: f32) {
  %0 = amdgpu.dpp %f %f quad_perm([0, 1, 2, 4]) : f32
  return
}
// -----
// error: from 1 to 15
func.func @f(%f: f32) {
  %0 = amdgpu.dpp %f %f row_shr(16 : i32) : f32
  return
}
// -----
// error: no argument
func.func @f(%f: f32) {
  %0 = amdgpu.dpp %f %f row_mirror(1 : i32) : f32
  return
}
// -----
// error: more than 64 bits
func.func @f(%a: i128) {
  %0 = amdgpu.dpp %a %a row_mirror : i128
  return
}
// -----
// error: 16 or 32 lanes
func.func @f(%f: f32) {
  %0 = amdgpu.permlane_swap %f 8 : f32
  return
}
// -----
// error: its result's type
func.func @f(%f: f32, %q: vector<4xf8E5M2>) {
  %0 = amdgpu.packed_trunc_2xfp8 %f, undef into %q[word 1] : f32 to vector<4xf8E4M3FN> into vector<4xf8E5M2>
  return
}
// -----
// error: 'i16' or 'i32'
func.func private @g(!amdgpu.tdm_gather_base<f32, i8>)
