// error: got 3 operands and 4 types
func.func @f(%v: vector<4xi32>, %i: i32) {
  %0 = rocdl.raw.buffer.load %v, %i, %i : f32
  return
}
// -----
// error: struct of 32-bit
func.func @f(%i: i32) {
  %0 = rocdl.permlane32.swap %i, %i, 0, -1 : (i32, i32) -> !llvm.struct<(i32, f32)>
  return
}
// -----
// error: is for 'llvm.func'
func.func private @f() attributes {rocdl.kernel}
