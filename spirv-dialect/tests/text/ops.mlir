module {
  "t.types"() {a = !spirv.struct<(f32 [0, RelaxedPrecision, NonWritable], i32 [4, ColMajor, MatrixStride=16]), SpecId=1, Block>, b = !spirv.struct<node, (f32 [NonWritable, RelaxedPrecision], !spirv.ptr<!spirv.struct<node>, Uniform>), Block, RelaxedPrecision>, c = !spirv.struct<()>, d = !spirv.struct<nothing, ()>, e = !spirv.array<4 x !spirv.rtarray<vector<2xf16>, stride=4>, stride=8>, f = !spirv.arm.tensor<*xi8>, g = !spirv.arm.tensor<?x?xi8>, h = !spirv.struct<(f32 [Location=1.500000e+00, Offset="a"])>} : () -> ()
  "t.attributes"() {a = #spirv.vce<v1.3, [Shader, Matrix], [SPV_KHR_multiview]>, b = #spirv.interface_var_abi<(0, 1), Uniform>, c = #spirv.interface_var_abi<(2, 3)>, d = #spirv.target_env<#spirv.vce<v1.0, [], []>, api=Vulkan, AMD:DiscreteGPU:5, #spirv.resource_limits<max_compute_workgroup_size = [1, 2, 3], subgroup_size = 64, cooperative_matrix_properties_khr = [#spirv.coop_matrix_props_khr<m_size = 8, n_size = 8, k_size = 32, a_type = i8, b_type = i8, c_type = i32, result_type = i32, acc_sat = false, scope = <Subgroup>>]>>, spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>, spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [Kernel], []>, Intel, #spirv.resource_limits<>>} : () -> ()
}

// -----
module {
  spirv.module @shader Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> attributes {a.b} {
    spirv.SpecConstant @one spec_id(3) = 1 : i32
    spirv.SpecConstant @flag = true
    spirv.SpecConstantComposite @pair (@one, @one) : vector<2xi32>
    spirv.EXT.SpecConstantCompositeReplicate @ones (@one) : vector<3xi32>
    spirv.GlobalVariable @bound initializer(@one) bind(1, 2) {location = 1 : i32} : !spirv.ptr<i32, Private>
    spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
    spirv.func @imported(i32) -> i32 "Pure" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "f", linkage_type = <Import>>}
    spirv.func @main() "Inline|Const" {
      %id_addr = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
      %0 = spirv.mlir.referenceof @one : i32
      %1 = spirv.FunctionCall @imported(%0) : (i32) -> i32
      %2 = spirv.mlir.referenceof @pair : vector<2xi32>
      spirv.Return
    }
    spirv.EntryPoint "GLCompute" @main, @id, @bound
    spirv.ExecutionMode @main "LocalSize", 8, 1, 1
    spirv.ExecutionMode @main "ContractionOff"
  }
}

// -----
module {
  spirv.func @wrapped() -> i32 "None" {
    %cst_vec_2xi32 = spirv.Constant dense<[1, 2]> : vector<2xi32>
    %0 = spirv.SpecConstantOperation wraps "spirv.CompositeExtract"(%cst_vec_2xi32) <{indices = [0 : i32]}> : (vector<2xi32>) -> i32
    %1 = spirv.SpecConstantOperation wraps "spirv.IAdd"(%0, %0) : (i32, i32) -> i32
    spirv.ReturnValue %1 : i32
  }
}

// -----
module {
  spirv.func @memory(%arg0: !spirv.ptr<!spirv.struct<(i32, !spirv.rtarray<f32>)>, StorageBuffer>, %arg1: i32, %arg2: !spirv.ptr<i32, Workgroup>) "None" {
    %cst1_i32 = spirv.Constant 1 : i32
    %cst_f32 = spirv.Constant 1.500000e+00 : f32
    %0 = spirv.Variable init(%cst_f32) {relaxed_precision} : !spirv.ptr<f32, Function>
    %1 = spirv.AccessChain %arg0[%cst1_i32, %arg1] : !spirv.ptr<!spirv.struct<(i32, !spirv.rtarray<f32>)>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
    %2 = spirv.PtrAccessChain %1[%arg1] : !spirv.ptr<f32, StorageBuffer>, i32 -> !spirv.ptr<f32, StorageBuffer>
    %3 = spirv.Load "StorageBuffer" %1 ["Volatile|Aligned", 4] {a.b} : f32
    spirv.Store "Function" %0, %3 ["None"] : f32
    spirv.CopyMemory  "Function" %0,  "StorageBuffer" %1,  : f32
    spirv.CopyMemory  "Function" %0,  "StorageBuffer" %1 ["Aligned", 4],  ["Aligned", 8] : f32
    %4 = spirv.AtomicIAdd <Device> <Acquire|UniformMemory> %arg2, %arg1 : !spirv.ptr<i32, Workgroup>
    %5 = spirv.AtomicCompareExchange <Workgroup> <Release> <None> %arg2, %arg1, %arg1 : !spirv.ptr<i32, Workgroup>
    %6 = spirv.PtrCastToGeneric %arg2 : !spirv.ptr<i32, Workgroup> to !spirv.ptr<i32, Generic>
    %7 = spirv.GenericCastToPtr %6 : !spirv.ptr<i32, Generic> to !spirv.ptr<i32, Function>
    %8 = spirv.ConvertPtrToU %arg2 : !spirv.ptr<i32, Workgroup> to i64
    %9 = spirv.INTEL.SubgroupBlockRead %arg2 : !spirv.ptr<i32, Workgroup> -> vector<2xi32>
    spirv.ControlBarrier <Workgroup>, <Device>, <AcquireRelease|WorkgroupMemory>
    spirv.Return
  }
}

// -----
module {
  spirv.func @mixed(%arg0: f32, %arg1: f16) "None" {
    %0 = spirv.GL.Fma(%arg0, %arg1, %arg0) {a.b} : (f32, f16, f32) -> f32
    spirv.Return
  }
  spirv.func @numbers(%arg0: i32, %arg1: f32, %arg2: vector<2xf32>, %arg3: vector<4xi8>) "None" {
    %cst = spirv.Constant dense<1> : tensor<2x3xi32> : !spirv.array<2 x !spirv.array<3 x i32>>
    %cst_0 = spirv.Constant [dense<1.000000e+00> : vector<2xf32>] : !spirv.array<1 x vector<2xf32>>
    %0 = spirv.EXT.ConstantCompositeReplicate [1 : i32] : !spirv.array<2 x vector<2xi32>>
    %1 = spirv.CompositeExtract %cst[1 : i32, 2 : i32] : !spirv.array<2 x !spirv.array<3 x i32>>
    %2 = spirv.CompositeInsert %arg1, %arg2[1 : i32] : f32 into vector<2xf32>
    %3 = spirv.CompositeConstruct %arg2, %arg1 : (vector<2xf32>, f32) -> vector<3xf32>
    %4 = spirv.VectorShuffle [0 : i32, 4 : i32, -1 : i32] %arg2, %3 : vector<2xf32>, vector<3xf32> -> vector<3xf32>
    %5 = spirv.IAddCarry %arg0, %arg0 : !spirv.struct<(i32, i32)>
    %6 = spirv.GL.FClamp %arg1, %arg1, %arg1 {a.b} : f32
    %7 = spirv.FOrdLessThan %arg2, %arg2 : vector<2xf32>
    %8 = spirv.Select %7, %arg2, %arg2 : vector<2xi1>, vector<2xf32>
    %9 = spirv.SDot %arg0, %arg0, <PackedVectorFormat4x8Bit> : i32 -> i32
    %10 = spirv.UDotAccSat %arg3, %arg3, %arg0 : vector<4xi8> -> i32
    %11 = spirv.Bitcast %arg3 : vector<4xi8> to f32
    %12 = spirv.FConvert %arg1 : f32 to f64
    %13 = spirv.GL.FrexpStruct %arg1 : f32 -> !spirv.struct<(f32, i32)>
    %14 = spirv.GL.Ldexp %arg1 : f32, %arg0 : i32 -> f32
    %15 = spirv.VectorTimesScalar %arg2, %arg1 : (vector<2xf32>, f32) -> vector<2xf32>
    %16 = spirv.ShiftLeftLogical %arg0, %arg0 : i32, i32
    %cst4_i32 = spirv.Constant 4 : i32
    %17 = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %arg1 cluster_size(%cst4_i32) : f32, i32 -> f32
    %18 = spirv.GroupNonUniformBroadcast <Subgroup> %arg1, %cst4_i32 : f32, i32
    %19 = spirv.GroupNonUniformShuffleXor <Subgroup> %arg1, %arg0 : f32, i32
    %20 = spirv.GroupIAdd <Workgroup> <Reduce> %arg0 : i32
    spirv.Return
  }
}

// -----
module {
  spirv.func @control(%arg0: i1, %arg1: i32) "None" {
    spirv.mlir.selection control(Flatten) {
    }
    %0 = spirv.mlir.selection -> i32 {
      spirv.BranchConditional %arg0 [1, 2], ^bb3(%arg1 : i32), ^bb1
    ^bb1:  // pred: ^bb0
      spirv.Switch %arg1 : i32, [
        default: ^bb3(%arg1 : i32),
        4294967295: ^bb3(%arg1 : i32),
        2: ^bb2
      ]
    ^bb2:  // pred: ^bb1
      spirv.Switch %arg1 : i32, [
        default: ^bb3(%arg1 : i32)]
    ^bb3(%1: i32):  // 4 preds: ^bb0, ^bb1, ^bb1, ^bb2
      spirv.mlir.merge %1 : i32
    }
    spirv.mlir.loop control(Unroll) {
      spirv.Branch ^bb1(%arg1 : i32)
    ^bb1(%1: i32):  // 2 preds: ^bb0, ^bb2
      spirv.BranchConditional %arg0, ^bb2, ^bb3
    ^bb2:  // pred: ^bb1
      spirv.Branch ^bb1(%1 : i32)
    ^bb3:  // pred: ^bb1
      spirv.mlir.merge
    }
    spirv.Return
  ^bb1:  // no predecessors
    spirv.Unreachable
  }
}

// -----
module {
  spirv.func @matrices(%arg0: !spirv.matrix<3 x vector<2xf32>>, %arg1: vector<3xf32>, %arg2: !spirv.ptr<i32, StorageBuffer>, %arg3: i32, %arg4: !spirv.coopmatrix<16x4xi32, Subgroup, MatrixB>) "None" {
    %0 = spirv.Transpose %arg0 : !spirv.matrix<3 x vector<2xf32>> -> !spirv.matrix<2 x vector<3xf32>>
    %1 = spirv.MatrixTimesMatrix %arg0, %0 : !spirv.matrix<3 x vector<2xf32>>, !spirv.matrix<2 x vector<3xf32>> -> !spirv.matrix<2 x vector<2xf32>>
    %2 = spirv.MatrixTimesVector %arg0, %arg1 : !spirv.matrix<3 x vector<2xf32>>, vector<3xf32> -> vector<2xf32>
    %3 = spirv.VectorTimesMatrix %2, %arg0 : vector<2xf32>, !spirv.matrix<3 x vector<2xf32>> -> vector<3xf32>
    %4 = spirv.KHR.CooperativeMatrixLoad %arg2, %arg3, <RowMajor>, <Aligned>, 16 : !spirv.ptr<i32, StorageBuffer>, i32 -> !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>
    %cst = spirv.Constant dense<0> : !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>
    %5 = spirv.KHR.CooperativeMatrixMulAdd %4, %arg4, %cst, <ASigned> : !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>, !spirv.coopmatrix<16x4xi32, Subgroup, MatrixB> -> !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>
    spirv.KHR.CooperativeMatrixStore %arg2, %5, %arg3, <ColumnMajor>, <Volatile> : !spirv.ptr<i32, StorageBuffer>, !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>, i32
    %6 = spirv.KHR.CooperativeMatrixLength : !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>
    spirv.Return
  }
}

// -----
module {
  spirv.func @images(%arg0: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, %arg1: !spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NoSampler, Rgba8>, %arg2: vector<2xi32>, %arg3: vector<2xf32>, %arg4: f32) "None" {
    %0 = spirv.Image %arg0 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>
    %1 = spirv.ImageFetch %0, %arg2  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>, vector<2xi32> -> vector<4xf32>
    %2 = spirv.ImageSampleImplicitLod %arg0, %arg3 ["Bias"], %arg4 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, vector<2xf32>, f32 -> vector<4xf32>
    %3 = spirv.ImageSampleExplicitLod %arg0, %arg3 ["Grad"], %arg3, %arg3 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, vector<2xf32>, vector<2xf32>, vector<2xf32> -> vector<4xf32>
    %4 = spirv.ImageDrefGather %arg0, %arg3, %arg4 ["NonPrivateTexel"] : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, vector<2xf32>, f32 -> vector<4xf32>
    %5 = spirv.ImageQuerySize %arg1 : !spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NoSampler, Rgba8> -> vector<3xi32>
    spirv.ImageWrite %arg1, %arg2, %1  : !spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NoSampler, Rgba8>, vector<2xi32>, vector<4xf32>
    spirv.Return
  }
}

// -----
module {
  spirv.ARM.Graph @graph(%arg0: !spirv.arm.tensor<2x3xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>}) -> (!spirv.arm.tensor<2x3xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>}) attributes {entry_point = true} {
    %0 = spirv.ARM.GraphConstant {graph_constant_id = 4 : i32} : !spirv.arm.tensor<2x3xi8>
    %cst = spirv.Constant dense<1> : !spirv.arm.tensor<2xi8>
    spirv.ARM.GraphOutputs %arg0 : !spirv.arm.tensor<2x3xi8>
  }
  spirv.ARM.GraphEntryPoint @graph, @in, @out
}

