// error: at least one element
"t.t"() {a = !spirv.array<0 x f32>} : () -> ()

// -----

// error: stride must be positive
"t.t"() {a = !spirv.rtarray<f32, stride=0>} : () -> ()

// -----

// error: cannot be part of
"t.t"() {a = !spirv.ptr<index, Input>} : () -> ()

// -----

// error: all members have an offset
"t.t"() {a = !spirv.struct<(f32, f32 [4])>} : () -> ()

// -----

// error: only a struct within itself
"t.t"() {a = !spirv.struct<a>} : () -> ()

// -----

// error: 2, 3 or 4 columns
"t.t"() {a = !spirv.matrix<5 x vector<2xf32>>} : () -> ()

// -----

// error: all dynamic
"t.t"() {a = !spirv.arm.tensor<?x2xi8>} : () -> ()

// -----

// error: can be on an operation
"t.t"() {spirv.other} : () -> ()

// -----

// error: needs a '#spirv.target_env'
"t.t"() {spirv.target_env = 1} : () -> ()

// -----

// error: cannot be in a 'spirv.module'
spirv.module Logical GLSL450 {
  "t.t"() : () -> ()
}

// -----

// error: linkage 'Import'
spirv.module Logical GLSL450 {
  spirv.func @f() "None"
}

// -----

// error: no 'spirv.func'
spirv.module Logical GLSL450 {
  spirv.EntryPoint "Vertex" @f
}

// -----

// error: 'Function' storage
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<f32, Function>
}

// -----

// error: no specialization constant
spirv.module Logical GLSL450 {
  spirv.SpecConstantComposite @c (@a, @a) : vector<2xi32>
}

// -----

// error: does not return
spirv.func @f() -> i32 "None" {
  spirv.Return
}

// -----

// error: must decorate argument 0
spirv.func @f(%p: !spirv.ptr<i32, PhysicalStorageBuffer>) "None" {
  spirv.Return
}

// -----

// error: does not pass
spirv.func @f(%x: i32) "None" {
  spirv.FunctionCall @f() : () -> ()
  spirv.Return
}

// -----

// error: no 'spirv.GlobalVariable'
spirv.func @f() "None" {
  %0 = spirv.mlir.addressof @f : !spirv.ptr<f32, Function>
  spirv.Return
}

// -----

// error: only if, the access
spirv.func @f(%p: !spirv.ptr<f32, Function>) "None" {
  %0 = "spirv.Load"(%p) <{alignment = 4 : i32}> : (!spirv.ptr<f32, Function>) -> f32
  spirv.Return
}

// -----

// error: initialized by a constant
spirv.func @f(%x: f32) "None" {
  %0 = spirv.Variable init(%x) : !spirv.ptr<f32, Function>
  spirv.Return
}

// -----

// error: needs a 'spirv.Constant' to index
spirv.func @f(%p: !spirv.ptr<!spirv.struct<(f32)>, Function>, %i: i32) "None" {
  %0 = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.struct<(f32)>, Function>, i32 -> !spirv.ptr<f32, Function>
  spirv.Return
}

// -----

// error: only one of
spirv.func @f() "None" {
  spirv.MemoryBarrier <Device>, <Acquire|Release>
  spirv.Return
}

// -----

// error: out of bounds
spirv.func @f(%v: vector<2xf32>) "None" {
  %0 = spirv.CompositeExtract %v[2 : i32] : vector<2xf32>
  spirv.Return
}

// -----

// error: of 2 lanes
spirv.func @f(%v: vector<2xf32>) "None" {
  %0 = spirv.CompositeConstruct %v : (vector<2xf32>) -> vector<3xf32>
  spirv.Return
}

// -----

// error: differ in size
spirv.func @f(%x: f32) "None" {
  %0 = spirv.Bitcast %x : f32 to i64
  spirv.Return
}

// -----

// error: needs a packed format
spirv.func @f(%x: i32) "None" {
  %0 = spirv.SDot %x, %x : i32 -> i32
  spirv.Return
}

// -----

// error: 'Workgroup' or 'Subgroup'
spirv.func @f(%x: i32) "None" {
  %0 = spirv.GroupIAdd <Device> <Reduce> %x : i32
  spirv.Return
}

// -----

// error: needs a cluster size
spirv.func @f(%x: i32) "None" {
  %0 = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %x : i32 -> i32
  spirv.Return
}

// -----

// error: not the transpose
spirv.func @f(%m: !spirv.matrix<2 x vector<3xf32>>) "None" {
  %0 = spirv.Transpose %m : !spirv.matrix<2 x vector<3xf32>> -> !spirv.matrix<2 x vector<3xf32>>
  spirv.Return
}

// -----

// error: header block
spirv.func @f() "None" {
  spirv.mlir.selection { spirv.mlir.merge }
  spirv.Return
}

// -----

// error: a continue block
spirv.func @f() "None" {
  spirv.mlir.loop { spirv.Branch ^m ^m: spirv.mlir.merge }
  spirv.Return
}

// -----

// error: operands are constants
spirv.func @f(%x: i32) "None" {
  %0 = spirv.SpecConstantOperation wraps "spirv.IAdd"(%x, %x) : (i32, i32) -> i32
  spirv.Return
}

// -----

// error: only ARM tensors
spirv.ARM.Graph @g() -> i32

// -----

// error: does not fit in 8 bits
spirv.func @f(%i: i8) "None" {
  spirv.Switch %i : i8, [default: ^x, 256: ^x]
  ^x:
  spirv.Return
}
