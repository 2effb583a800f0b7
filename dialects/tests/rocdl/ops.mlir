module {
  func.func @f(%arg0: vector<4xi32>, %arg1: i32, %arg2: f32, %arg3: !llvm.ptr<3>) {
    %0 = rocdl.raw.buffer.load %arg0, %arg1, %arg1, %arg1 : vector<2xf32>
    rocdl.raw.buffer.store %arg2, %arg0, %arg1, %arg1, %arg1 : f32
    rocdl.raw.buffer.atomic.fadd %arg2, %arg0, %arg1, %arg1, %arg1 : f32
    rocdl.raw.buffer.atomic.fmax %arg2, %arg0, %arg1, %arg1, %arg1 : f32
    rocdl.raw.buffer.atomic.smax %arg1, %arg0, %arg1, %arg1, %arg1 : i32
    rocdl.raw.buffer.atomic.umin %arg1, %arg0, %arg1, %arg1, %arg1 : i32
    %1 = rocdl.permlane16.swap %arg1, %arg1, false, true : (i32, i32) -> <(i32, i32)>
    %2 = rocdl.ds.read.tr4.b64 %arg3 : <3> -> vector<2xi32>
    %3 = rocdl.workitem.id.x range <i32, 0, 64> : i32
    return
  }
  llvm.func @kernel() attributes {rocdl.kernel, target = #rocdl.target<chip = "gfx942">}
}
