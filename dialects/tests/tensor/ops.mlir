module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: tensor<?xf32>, %arg3: tensor<1xindex>, %arg4: tensor<2x1xindex>) {
    %cast = tensor.cast %arg2 : tensor<?xf32> to tensor<4xf32>
    %concat = tensor.concat dim(0) %arg2 : (tensor<?xf32>) -> tensor<?xf32>
    %dim = tensor.dim %arg2, %arg0 : tensor<?xf32>
    %extracted = tensor.extract %arg2[%arg0] : tensor<?xf32>
    %extracted_slice = tensor.extract_slice %arg2[0] [1] [1] : tensor<?xf32> to tensor<f32>
    %from_elements = tensor.from_elements %arg1 : tensor<f32>
    %gather = tensor.gather %arg2[%arg4] gather_dims([0]) : (tensor<?xf32>, tensor<2x1xindex>) -> tensor<2xf32>
    %generated = tensor.generate  {
    ^bb0(%arg5: index):
      tensor.yield %arg1 : f32
    } : tensor<2xf32>
    %inserted = tensor.insert %arg1 into %arg2[%arg0] : tensor<?xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg2[0] [1] [1] : tensor<f32> into tensor<?xf32>
    %rank = tensor.rank %arg2 : tensor<?xf32>
    %reshape = tensor.reshape %arg2(%arg3) : (tensor<?xf32>, tensor<1xindex>) -> tensor<4xf32>
    %expanded = tensor.expand_shape %reshape [[0, 1]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
    %collapsed = tensor.collapse_shape %expanded [[0, 1]] : tensor<2x2xf32> into tensor<4xf32>
    %padded = tensor.pad %arg2 nofold low[1] high[%arg0] {
    ^bb0(%arg5: index):
      tensor.yield %arg1 : f32
    } : tensor<?xf32> to tensor<?xf32>
    %scatter = tensor.scatter %gather into %arg2[%arg4] scatter_dims([0]) unique : (tensor<2xf32>, tensor<?xf32>, tensor<2x1xindex>) -> tensor<?xf32>
    %splat = tensor.splat %arg1 : tensor<2xf32>
    %0 = tensor.bitcast %arg2 : tensor<?xf32> to tensor<?xi32>
    %1 = tensor.empty(%arg0) : tensor<?xf32>
    %splat_0 = tensor.splat %arg1[%arg0] : tensor<?xf32>
    %extracted_slice_1 = tensor.extract_slice %arg2[%arg0] [%arg0] [-1] : tensor<?xf32> to tensor<?xf32>
    return
  }
}
