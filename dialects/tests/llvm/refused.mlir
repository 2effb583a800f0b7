// error: only a struct within itself
"t.holder"() {value = !llvm.struct<"a">} : () -> ()
// -----
// error: already has a different body
"t.holder"() {value = [!llvm.struct<"a", opaque>, !llvm.struct<"a", (i8)>]} : () -> ()
// -----
// error: already used for an enclosing
"t.holder"() {value = !llvm.struct<"a", (struct<"a", (i8)>)>} : () -> ()
// -----
// error: cannot hold '!llvm.void'
"t.holder"() {value = !llvm.struct<"a", (void)>} : () -> ()
// -----
// error: cannot hold '!llvm.token'
"t.holder"() {value = !llvm.array<2 x token>} : () -> ()
// -----
// error: cannot return '!llvm.label'
"t.holder"() {value = !llvm.func<label ()>} : () -> ()
// -----
// error: cannot take '!llvm.void'
"t.holder"() {value = !llvm.func<void (void)>} : () -> ()
// -----
// error: the types come first
"t.holder"() {value = !llvm.target<"a", 1, i8>} : () -> ()
// -----
// error: one of DWARF's names `DW_TAG_...`
"t.holder"() {value = #llvm.di_derived_type<tag = DW_ATE_signed>} : () -> ()
// -----
// error: DiScopeAttr
"t.holder"() {value = #llvm.di_label<scope = #llvm.di_null_type>} : () -> ()
// -----
// error: must start with '+' or '-'
"t.holder"() {value = #llvm.target_features<["sse"]>} : () -> ()
// -----
// error: a string or a distinct attribute
"t.holder"() {value = #llvm.alias_scope<id = 1, domain = <id = "d">>} : () -> ()
// -----
// error: must be an integer or a string
"t.holder"() {value = #llvm.mlir.module_flag<error, "a", 1.0>} : () -> ()
// -----
// error: is not one of its predicates
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.icmp "oeq" %i, %i : i32
  llvm.return
}
// -----
// error: is no wider
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.zext %i : i32 to i32
  llvm.return
}
// -----
// error: has another shape
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.sext %i : i32 to vector<2xi64>
  llvm.return
}
// -----
// error: only one of them is a pointer
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}
// -----
// error: address space
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}
// -----
// error: the position 1 is out of bounds
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  %s = llvm.mlir.undef : !llvm.struct<(i32)>
  llvm.extractvalue %s[1] : !llvm.struct<(i32)>
  llvm.return
}
// -----
// error: for a part of type 'f32'
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  %s = llvm.mlir.undef : !llvm.array<1 x f32>
  "llvm.insertvalue"(%s, %i) <{position = array<i64: 0>}> : (!llvm.array<1 x f32>, i32) -> !llvm.array<1 x f32>
  llvm.return
}
// -----
// error: a container that LLVM can express
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  %s = llvm.mlir.undef : !llvm.struct<(i32, struct<(index)>)>
  llvm.extractvalue %s[0] : !llvm.struct<(i32, struct<(index)>)>
  llvm.return
}
// -----
// error: only the first element
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  %v = llvm.mlir.undef : vector<[2]xi8>
  llvm.shufflevector %v, %v [0, 1] : vector<[2]xi8>
  llvm.return
}
// -----
// error: needs a constant as index 1
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}
// -----
// error: which has no parts
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}
// -----
// error: leave room for 1
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.getelementptr %p[-2147483648] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}
// -----
// error: cannot allocate
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.alloca %i x !llvm.target<"a"> : (i32) -> !llvm.ptr
  llvm.return
}
// -----
// error: needs an alignment
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.load %p atomic acquire : !llvm.ptr -> i32
  llvm.return
}
// -----
// error: cannot access 'i1' atomically
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.load %p atomic acquire {alignment = 1} : !llvm.ptr -> i1
  llvm.return
}
// -----
// error: dereferenceable only if it is a pointer
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.load %p dereferenceable<bytes = 4> : !llvm.ptr -> i32
  llvm.return
}
// -----
// error: the ordering 'acquire'
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.store %i, %p atomic acquire {alignment = 4} : i32, !llvm.ptr
  llvm.return
}
// -----
// error: cannot apply 'fadd' to 'i32'
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.atomicrmw fadd %p, %i monotonic : !llvm.ptr, i32
  llvm.return
}
// -----
// error: 'release' on failure
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.cmpxchg %p, %i, %i seq_cst release : !llvm.ptr, i32
  llvm.return
}
// -----
// error: the ordering 'monotonic'
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.fence monotonic
  llvm.return
}
// -----
// error: do not match that block's arguments
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.switch %i : i32, ^a [1: ^a(%i : i32)]
^a:
  llvm.return
}
// -----
// error: do not match that block's arguments
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.indirectbr %p : !llvm.ptr, [^a]
^a(%x: i32):
  llvm.return
}
// -----
// error: needs case values of type 'i32'
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  "llvm.switch"(%i)[^a, ^a] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  llvm.return
}
// -----
// error: 2 weights for 1 successors
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.switch %i : i32, ^a [] {branch_weights = array<i32: 1, 2>}
^a:
  llvm.return
}
// -----
// error: must return one value of type 'i32'
llvm.func @f() -> i32 { llvm.return }
// -----
// error: which is not defined
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.call @g() : () -> ()
  llvm.return
}
// -----
// error: passes 1 arguments
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.call @f(%i) : (i32) -> ()
  llvm.return
}
// -----
// error: passes 'i32' as argument #1
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.call @f(%i, %i) : (i32, i32) -> ()
  llvm.return
}
// -----
// error: must have the result of
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.call @f(%i, %p) : (i32, !llvm.ptr) -> i32
  llvm.return
}
// -----
// error: needs `vararg(...)`
llvm.func @g(...)
llvm.call @g() : () -> ()
// -----
// error: a pointer as its first operand
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.call %i() : i32, () -> ()
  llvm.return
}
// -----
// error: needs a location
#di = #llvm.di_subprogram<name = "f">
llvm.func @f() {
  llvm.call @f() : () -> () loc(unknown)
  llvm.return
} loc(fused<#di>["f.c":1:1])
// -----
// error: starts with 'llvm.'
llvm.call_intrinsic "trap"() : () -> ()
// -----
// error: starts with 'llvm.landingpad'
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.invoke %p() to ^a unwind ^a : !llvm.ptr, () -> ()
^a:
  llvm.return
}
// -----
// error: has a personality
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.landingpad cleanup : i32
  llvm.return
}
// -----
// error: clause #0
llvm.func @f(%p: !llvm.ptr) attributes {personality = @f} { llvm.landingpad (catch %p : !llvm.ptr) : i32  llvm.return }
// -----
// error: both 'i32' and 'i8'
llvm.func @f(%b: i8) attributes {personality = @f} { llvm.landingpad cleanup : i32  llvm.resume %b : i8 }
// -----
// error: which LLVM cannot express
llvm.func @f(index)
// -----
// error: at most one result
llvm.func @f() -> (i8, i8)
// -----
// error: has no body, so its linkage
llvm.func internal @f()
// -----
// error: cannot have 'llvm.noalias' on a value of type 'i32'
llvm.func @f(i32 {llvm.noalias})
// -----
// error: which takes a type
llvm.func @f(!llvm.ptr {llvm.byval})
// -----
// error: 'llvm.readonly' on its result
llvm.func @f() -> (!llvm.ptr {llvm.readonly})
// -----
// error: not a comdat selector
llvm.func @f() comdat(@a::@b)
// -----
// error: an array of 2 bytes
llvm.mlir.global @g("ab") : !llvm.array<3 x i8>
// -----
// error: must be zero
llvm.mlir.global common @g(dense<[0, 1]> : vector<2xi8>) : vector<2xi8>
// -----
// error: a power of two
llvm.mlir.global @g() {alignment = 3} : i8
// -----
// error: an initializer that returns 'i8'
llvm.mlir.global @g() : i8 { llvm.return }
// -----
// error: as that has side effects
llvm.mlir.global @g() : i8 { llvm.fence seq_cst  %0 = llvm.mlir.zero : i8  llvm.return %0 : i8 }
// -----
// error: returns a pointer
llvm.mlir.alias @a : i8 { %0 = llvm.mlir.zero : i8  llvm.return %0 : i8 }
// -----
// error: into the address space of @g
llvm.mlir.global @g() {addr_space = 3 : i32} : i8
llvm.mlir.addressof @g : !llvm.ptr
// -----
// error: a resolver that is defined here
llvm.func @r() -> !llvm.ptr
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @r
// -----
// error: the block tag 1
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
  llvm.return
}
// -----
// error: a priority and data for each
llvm.mlir.global_ctors ctors = [], priorities = [0 : i32], data = []
// -----
// error: must be directly in a module
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.linker_options ["-lm"]
  llvm.return
}
// -----
// error: cannot give an integer the type 'f32'
llvm.mlir.constant(1 : i32) : f32
// -----
// error: of type 'f32' the type 'f64'
llvm.mlir.constant(1.0 : f32) : f64
// -----
// error: needs 6 elements
llvm.mlir.constant(dense<1> : tensor<5xi8>) : !llvm.array<2 x vector<3xi8>>
// -----
// error: of type 'f32' as field #0
llvm.mlir.constant([1 : i32]) : !llvm.struct<(f32)>
// -----
// error: a value for each field
llvm.mlir.constant([[1, 2]]) : !llvm.array<1 x struct<(i64)>>
// -----
// error: a struct with two fields
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  %x = llvm.mlir.zero : f32
  llvm.intr.sincos(%x) : (f32) -> !llvm.struct<(f32)>
  llvm.return
}
// -----
// error: needs a string as the value
module attributes {llvm.data_layout = 1} {}

// -----

// error: does not fit in 8 bits
llvm.func @f(%i: i8) {
  llvm.switch %i : i8, ^x [-129: ^x]
  ^x:
  llvm.return
}
