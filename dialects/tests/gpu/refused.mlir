// error: needs a name for each argument
gpu.module @m { gpu.func @k(f32) { gpu.return } }

// -----

// error: needs a body
gpu.module @m { gpu.func @k() {} }

// -----

// error: cannot have results
gpu.module @m { gpu.func @k(%a: f32) -> f32 kernel { gpu.return %a : f32 } }

// -----

// error: returns other types
gpu.module @m { gpu.func @k(%a: f32) -> i32 { gpu.return %a : f32 } }

// -----

// error: needs a ranked memref as a workgroup buffer
gpu.module @m { gpu.func @k() workgroup(%w : f32) { gpu.return } }

// -----

// error: in another address space
gpu.module @m { gpu.func @k() private(%w : memref<f32, #gpu.address_space<global>>) { gpu.return } }

// -----

// error: follows from the syntax
gpu.module @m { gpu.func @k() kernel attributes {gpu.kernel} { gpu.return } }

// -----

// error: at least 2 arguments
gpu.module @m { "gpu.func"() <{function_type = () -> ()}> ({ gpu.return }) {sym_name = "k", workgroup_attributions = 2} : () -> () }

// -----

// error: three ids and three sizes
func.func @f(%s: index) {
  gpu.launch blocks(%b1, %b2) in (%g0 = %s, %g1 = %s, %g2 = %s) threads(%t0, %t1, %t2) in (%s0 = %s, %s1 = %s, %s2 = %s) { gpu.terminator }
  return
}

// -----

// error: neither a branch nor
func.func @f(%s: index) {
  gpu.launch blocks(%b0, %b1, %b2) in (%g0 = %s, %g1 = %s, %g2 = %s) threads(%t0, %t1, %t2) in (%s0 = %s, %s1 = %s, %s2 = %s) { gpu.yield }
  return
}

// -----

// error: 'gpu.container_module'
func.func @f(%s: index) {
  gpu.launch_func @m::@k blocks in (%s, %s, %s) threads in (%s, %s, %s)
  return
}

// -----

// error: whose module is not defined
module attributes {gpu.container_module} {
  gpu.module @other {}
  func.func @f(%s: index) {
    gpu.launch_func @m::@k blocks in (%s, %s, %s) threads in (%s, %s, %s)
    return
  }
}

// -----

// error: not in a 'gpu.module'
module attributes {gpu.container_module} {
  module @m {}
  func.func @f(%s: index) {
    gpu.launch_func @m::@k blocks in (%s, %s, %s) threads in (%s, %s, %s)
    return
  }
}

// -----

// error: which is not defined
module attributes {gpu.container_module} {
  gpu.module @m {  }
  func.func @f(%s: index) {
    gpu.launch_func @m::@k blocks in (%s, %s, %s) threads in (%s, %s, %s)
    return
  }
}

// -----

// error: not marked as a kernel
module attributes {gpu.container_module} {
  gpu.module @m { gpu.func @k() { gpu.return } }
  func.func @f(%s: index) {
    gpu.launch_func @m::@k blocks in (%s, %s, %s) threads in (%s, %s, %s)
    return
  }
}

// -----

// error: passes other arguments
module attributes {gpu.container_module} {
  gpu.module @m { gpu.func @k(%a: f32) kernel { gpu.return } }
  func.func @f(%s: index) {
    gpu.launch_func @m::@k blocks in (%s, %s, %s) threads in (%s, %s, %s) args(%s : index)
    return
  }
}

// -----

// error: needs 1 sizes
func.func @f() {
  %0 = gpu.alloc () : memref<?xf32>
  return
}

// -----

// error: cannot copy the shape
func.func @f(%a: memref<4xf32>, %b: memref<5xf32>) {
  gpu.memcpy %a, %b : memref<4xf32>, memref<5xf32>
  return
}

// -----

// error: must give a 'memref<?xi8
func.func @f() {
  %0 = gpu.dynamic_shared_memory : memref<?xi8, 3>
  return
}

// -----

// error: cannot reduce 'f32' with 'and'
func.func @f(%v: f32) {
  %0 = gpu.all_reduce and %v {} : (f32) -> f32
  return
}

// -----

// error: either an operation or a body
func.func @f(%v: f32) {
  %0 = gpu.all_reduce %v {} : (f32) -> f32
  return
}

// -----

// error: yields one 'f32'
func.func @f(%v: f32) {
  %0 = gpu.all_reduce %v { ^bb0(%a: f32, %b: f32): gpu.yield %a, %b : f32, f32 } : (f32) -> f32
  return
}

// -----

// error: a power of two as the size
func.func @f(%v: f32) {
  %0 = gpu.subgroup_reduce add %v cluster(size = 3) : (f32) -> f32
  return
}

// -----

// error: cannot rotate 4 lanes by 4
func.func @f(%v: f32) {
  %0:2 = gpu.rotate %v, 4, 4 : f32
  return
}

// -----

// error: needs a lane
func.func @f(%v: f32) {
  %0 = gpu.subgroup_broadcast %v, specific_lane : f32
  return
}

// -----

// error: cannot spread
func.func @f(%s: index, %v: vector<16xf32>) {
  %0 = gpu.warp_execute_on_lane_0(%s)[32] -> (vector<1xf32>) { gpu.yield %v : vector<16xf32> }
  return
}

// -----

// error: cannot multiply
func.func @f(%a: !gpu.mma_matrix<16x8xf16, "AOp">, %b: !gpu.mma_matrix<4x4xf16, "BOp">, %c: !gpu.mma_matrix<16x4xf32, "COp">) {
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<16x8xf16, "AOp">, !gpu.mma_matrix<4x4xf16, "BOp"> -> !gpu.mma_matrix<16x4xf32, "COp">
  return
}

// -----

// error: needs a matrix that is "COp"
func.func @f(%a: !gpu.mma_matrix<16x8xf16, "AOp">, %m: memref<f16>) {
  gpu.subgroup_mma_store_matrix %a, %m[] {leadDimension = 4 : index} : !gpu.mma_matrix<16x8xf16, "AOp">, memref<f16>
  return
}

// -----

// error: last stride is 1
func.func @f(%m: memref<4xf16, strided<[2]>>) {
  %0 = gpu.subgroup_mma_load_matrix %m[] {leadDimension = 4 : index} : memref<4xf16, strided<[2]>> -> !gpu.mma_matrix<16x8xf16, "AOp">
  return
}

// -----

// error: two static sizes
module attributes {t.a = !gpu.mma_matrix<16xf16, "AOp">} {}

// -----

// error: not 'i8'
module attributes {t.a = !gpu.mma_matrix<4x4xi8, "AOp">} {}

// -----

// error: an object needs a target
module attributes {t.a = #gpu.object<1, "code">} {}

// -----

// error: by its position or its target
module attributes {t.a = #gpu.select_object<-1>} {}

// -----

// error: two kernels are named
module attributes {t.a = #gpu.kernel_table<[#gpu.kernel_metadata<"a", i1>, #gpu.kernel_metadata<"b", i1>, #gpu.kernel_metadata<"a", i8>]>} {}

// -----

// error: a kernel needs a name
module attributes {t.a = #gpu.kernel_metadata<"", i1>} {}

// -----

// error: 'targets'
gpu.module @m [1] {}
