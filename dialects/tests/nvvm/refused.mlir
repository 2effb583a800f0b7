// error: one type for each of A, B and C
func.func @f(%d: f64) {
  %0 = nvvm.mma.sync A[%d] B[%d] C[%d, %d] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 8, n = 8, k = 4>, multiplicandAPtxType = #nvvm.mma_type<f64>, multiplicandBPtxType = #nvvm.mma_type<f64>} : (f64, f64) -> !llvm.struct<(f64, f64)>
  return
}
// -----
// error: needs 3 operands in 'scaleA'
func.func @f(%i: i32, %f: f32, %s: i16) {
  %0 = nvvm.mma.block_scale A[%i] B[%i] C[%f] scaleA[%i] scaleB[%i, %s, %s] {shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
// -----
// error: cannot multiply 'f64' in the shape 16x8x4
func.func @f(%d: f64) {
  %0 = nvvm.mma.sync A[%d, %d] B[%d] C[%d, %d, %d, %d] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 4>, multiplicandAPtxType = #nvvm.mma_type<f64>, multiplicandBPtxType = #nvvm.mma_type<f64>} : (f64,f64,f64) -> !llvm.struct<(f64, f64, f64, f64)>
  return
}
// -----
// error: needs 2 of 'i32' as A
func.func @f(%i: i32, %f: f32) {
  %0 = nvvm.mma.sync A[%i] B[%i] C[%f, %f, %f, %f] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 4>, multiplicandAPtxType = #nvvm.mma_type<tf32>, multiplicandBPtxType = #nvvm.mma_type<tf32>} : (i32,i32,f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
// -----
// error: needs 4 of 'f32' as its result
func.func @f(%i: i32, %f: f32) {
  %0 = nvvm.mma.sync A[%i, %i] B[%i] C[%f, %f, %f, %f] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 4>, multiplicandAPtxType = #nvvm.mma_type<tf32>, multiplicandBPtxType = #nvvm.mma_type<tf32>} : (i32,i32,f32) -> !llvm.struct<(f32, f32)>
  return
}
// -----
// error: the same types in C and in its result
func.func @f(%h: vector<2xf16>) {
  %0 = nvvm.mma.sync A[%h, %h] B[%h] C[%h, %h] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>, multiplicandAPtxType = #nvvm.mma_type<f16>, multiplicandBPtxType = #nvvm.mma_type<f16>} : (vector<2xf16>,vector<2xf16>,vector<2xf16>) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
// -----
// error: A by rows
func.func @f(%d: f64) {
  %0 = nvvm.mma.sync A[%d] B[%d] C[%d, %d] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<row>, shape = #nvvm.shape<m = 8, n = 8, k = 4>, multiplicandAPtxType = #nvvm.mma_type<f64>, multiplicandBPtxType = #nvvm.mma_type<f64>} : (f64,f64,f64) -> !llvm.struct<(f64, f64)>
  return
}
// -----
// error: 'b1Op'
func.func @f(%i: i32) {
  %0 = nvvm.mma.sync A[%i] B[%i] C[%i, %i] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 8, n = 8, k = 128>, multiplicandAPtxType = #nvvm.mma_type<b1>, multiplicandBPtxType = #nvvm.mma_type<b1>} : (i32,i32,i32) -> !llvm.struct<(i32, i32)>
  return
}
// -----
// error: 'intOverflowBehavior'
func.func @f(%i: i32) {
  %0 = nvvm.mma.sync A[%i] B[%i] C[%i, %i] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 8, n = 8, k = 16>, multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<s8>} : (i32,i32,i32) -> !llvm.struct<(i32, i32)>
  return
}
// -----
// error: cannot load 8x8 of 'b8'
func.func @f(%p: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %p {num = 1 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : (!llvm.ptr<3>) -> i32
  return
}
// -----
// error: cannot load 3 matrices
func.func @f(%p: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %p {num = 3 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> i32
  return
}
// -----
// error: must give 2 of 'i32'
func.func @f(%p: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %p {num = 2 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> i32
  return
}
// -----
// error: cannot store 16x8
func.func @f(%i: i32, %p: !llvm.ptr<3>) {
  nvvm.stmatrix %p, %i {layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : !llvm.ptr<3>, i32
  return
}
// -----
// error: equal bounds
func.func @f() {
  %0 = nvvm.read.ptx.sreg.tid.x range <i32, 3, 3> : i32
  return
}
// -----
// error: must give a struct of 'f32' and 'i1'
func.func @f(%i: i32, %f: f32) {
  %0 = nvvm.shfl.sync up %i, %f, %i, %i {return_value_and_is_valid} : f32 -> f32
  return
}
// -----
// error: must give 'i1'
func.func @f(%i: i32, %b: i1) {
  %0 = nvvm.vote.sync any %i, %b -> i32
  return
}
// -----
// error: must give a struct of 'i32'
func.func @f(%i: i32) {
  %0 = nvvm.match.sync all %i, %i : i32 -> i32
  return
}
// -----
// error: cannot apply 'add' to 'f32'
func.func @f(%i: i32, %f: f32) {
  %0 = nvvm.redux.sync add %f, %i : f32 -> f32
  return
}
// -----
// error: needs an id
func.func @f(%i: i32) {
  nvvm.barrier number_of_threads = %i
  return
}
// -----
// error: both an id and a reduction
func.func @f(%i: i32) {
  %0 = "nvvm.barrier"(%i, %i) <{operandSegmentSizes = array<i32: 1, 0, 1>, reductionOp = #nvvm.reduction<or>}> : (i32, i32) -> i32
  return
}
// -----
// error: both a reduction and a predicate
func.func @f(%i: i32) {
  %0 = "nvvm.barrier"(%i) <{operandSegmentSizes = array<i32: 0, 0, 1>}> : (i32) -> i32
  return
}
// -----
// error: cannot copy 8 bytes
func.func @f(%p: !llvm.ptr<3>, %g: !llvm.ptr<1>) {
  nvvm.cp.async.shared.global %p, %g, 8, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
  return
}
// -----
// error: a multiple of 8
func.func @f() {
  nvvm.setmaxregister increase 28
  return
}
// -----
// error: needs 2 sources
func.func @f(%i: i32) {
  %0 = nvvm.prmt #nvvm.permute_mode<f4e> %i, %i : i32
  return
}
// -----
// error: from 0 to 3
llvm.func @f() attributes {target = #nvvm.target<O = 4>}
// -----
// error: a triple and a chip
llvm.func @f() attributes {target = #nvvm.target<chip = "">}
// -----
// error: must be strings
llvm.func @f() attributes {target = #nvvm.target<link = [1]>}
// -----
// error: is for 'llvm.func'
func.func private @f() attributes {nvvm.kernel}
// -----
// error: one to three 'i32'
llvm.func @f() attributes {nvvm.reqntid = array<i32: 1, 2, 3, 4>}
// -----
// error: needs an integer
llvm.func @f() attributes {nvvm.maxnreg}
// -----
// error: 'nvvm.reqntid' and
llvm.func @f() attributes {nvvm.blocksareclusters}
