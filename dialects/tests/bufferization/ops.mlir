module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index, %arg2: memref<1xi32>, %arg3: tensor<?xf32>, %arg4: i1) {
    %0 = bufferization.alloc_tensor(%arg1) size_hint=%arg1 {memory_space = 1 : i64} : tensor<?xf32>
    %1 = bufferization.alloc_tensor() copy(%arg3) : tensor<?xf32>
    %2 = bufferization.dealloc (%arg0 : memref<4x4xf32>) if (%arg4) retain (%arg2 : memref<1xi32>)
    bufferization.dealloc
    %3 = bufferization.to_buffer %arg3 read_only : tensor<?xf32> to memref<?xf32>
    %4 = bufferization.clone %3 : memref<?xf32> to memref<?xf32>
    %5 = bufferization.to_tensor %4 restrict writable : memref<?xf32> to tensor<?xf32>
    %6 = bufferization.materialize_in_destination %arg3 in %5 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    bufferization.materialize_in_destination %arg3 in restrict writable %4 : (tensor<?xf32>, memref<?xf32>) -> ()
    bufferization.dealloc_tensor %0 : tensor<?xf32>
    return
  }
}
