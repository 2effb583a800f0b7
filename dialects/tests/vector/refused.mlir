// error: sizes 4 and 3
func.func @f(%arg0: vector<4xf32>, %arg1: vector<3xf32>, %arg2: f32) {
  %0 = vector.contract {indexing_maps=[affine_map<(i)->(i)>,affine_map<(i)->(i)>,affine_map<(i)->()>], iterator_types=["reduction"]} %arg0, %arg1, %arg2 : vector<4xf32>, vector<3xf32> into f32
  return
}

// -----

// error: needs a reduction
func.func @f(%arg0: vector<4xf32>) {
  %0 = vector.contract {indexing_maps=[affine_map<(i)->(i)>,affine_map<(i)->(i)>,affine_map<(i)->(i)>], iterator_types=["parallel"]} %arg0, %arg0, %arg0 : vector<4xf32>, vector<4xf32> into vector<4xf32>
  return
}

// -----

// error: a different dimension
func.func @f(%arg0: vector<4xf32>, %arg1: f32) {
  %0 = vector.contract {indexing_maps=[affine_map<(i)->(0)>,affine_map<(i)->(i)>,affine_map<(i)->()>], iterator_types=["reduction"]} %arg0, %arg0, %arg1 : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

// error: as an iterator type
func.func @f(%arg0: vector<4xf32>, %arg1: f32) {
  %0 = vector.contract {indexing_maps=[], iterator_types=["window"]} %arg0, %arg0, %arg1 : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

// error: scalable if its first is
func.func @f(%arg0: vector<[4]xf32>, %arg1: vector<3xf32>) {
  %0 = vector.outerproduct %arg0, %arg1 : vector<[4]xf32>, vector<3xf32>
  return
}

// -----

// error: cannot combine values of type 'f32' with 'xor'
func.func @f(%arg0: vector<2xf32>) {
  %0 = vector.reduction <xor>, %arg0 : vector<2xf32> into f32
  return
}

// -----

// error: 'vector<[3]xf32>'
func.func @f(%arg0: vector<2x[3]xf32>, %arg1: vector<3xf32>) {
  %0 = vector.multi_reduction <add>, %arg0, %arg1 [0] : vector<2x[3]xf32> to vector<3xf32>
  return
}

// -----

// error: of shape [3]
func.func @f(%arg0: vector<2x3xf32>, %arg1: vector<2xf32>) {
  %0:2 = vector.scan <add>, %arg0, %arg1 {inclusive=true, reduction_dim=0} : vector<2x3xf32>, vector<2xf32>
  return
}

// -----

// error: cannot mask 'arith.negf'
func.func @f(%arg0: vector<4xi1>, %arg1: vector<4xf32>) {
  %0 = vector.mask %arg0 { arith.negf %arg1 : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

// -----

// error: needs a mask of type 'vector<4xi1>'
func.func @f(%arg0: vector<3xi1>, %arg1: vector<4xf32>) {
  %0 = vector.mask %arg0 { vector.reduction <add>, %arg1 : vector<4xf32> into f32 } : vector<3xi1> -> f32
  return
}

// -----

// error: pass-through value only
func.func @f(%arg0: vector<4xi1>, %arg1: f32, %arg2: vector<4xf32>) {
  %0 = vector.mask %arg0, %arg1 { vector.reduction <add>, %arg2 : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

// error: all sizes to be 0
func.func @f() {
  %0 = vector.constant_mask [0, 2] : vector<2x2xi1>
  return
}

// -----

// error: needs 2 sizes
func.func @f(%arg0: index) {
  %0 = vector.create_mask %arg0 : vector<2x2xi1>
  return
}

// -----

// error: needs a 'permutation_map'
func.func @f(%arg0: memref<f32>, %arg1: f32) {
  %0 = vector.transfer_read %arg0[], %arg1 : memref<f32>, vector<1xf32>
  return
}

// -----

// error: row of 24 bits
func.func @f(%arg0: memref<?xf32>, %arg1: index, %arg2: f32) {
  %0 = vector.transfer_read %arg0[%arg1], %arg2 : memref<?xf32>, vector<3xi8>
  return
}

// -----

// error: entries in 'in_bounds'
func.func @f(%arg0: memref<?xf32>, %arg1: index, %arg2: f32) {
  %0 = vector.transfer_read %arg0[%arg1], %arg2 {in_bounds = []} : memref<?xf32>, vector<3xf32>
  return
}

// -----

// error: cannot broadcast
func.func @f(%arg0: vector<4xf32>, %arg1: memref<?xf32>, %arg2: index) {
  vector.transfer_write %arg0, %arg1[%arg2] {permutation_map = affine_map<(d) -> (0)>} : vector<4xf32>, memref<?xf32>
  return
}

// -----

// error: position 4 in a dimension of size 4
func.func @f(%arg0: vector<4xf32>) {
  %0 = vector.extract %arg0[4] : f32 from vector<4xf32>
  return
}

// -----

// error: needs a result of type 'f32'
func.func @f(%arg0: vector<4xf32>) {
  %0 = vector.extract %arg0[0] : vector<f32> from vector<4xf32>
  return
}

// -----

// error: value of rank 1
func.func @f(%arg0: f32, %arg1: vector<2x4xf32>) {
  %0 = vector.insert %arg0, %arg1[1] : f32 into vector<2x4xf32>
  return
}

// -----

// error: only 4 rows
func.func @f(%arg0: vector<2xf32>) {
  %0 = vector.shuffle %arg0, %arg0 [4] : vector<2xf32>, vector<2xf32>
  return
}

// -----

// error: last stride is 1
func.func @f(%arg0: memref<4xf32, strided<[2]>>, %arg1: index) {
  %0 = vector.load %arg0[%arg1] : memref<4xf32, strided<[2]>>, vector<2xf32>
  return
}

// -----

// error: a mask of shape [2]
func.func @f(%arg0: memref<4xf32>, %arg1: index, %arg2: vector<3xi1>, %arg3: vector<2xf32>) {
  vector.maskedstore %arg0[%arg1], %arg2, %arg3 : memref<4xf32>, vector<3xi1>, vector<2xf32>
  return
}

// -----

// error: cannot broadcast
func.func @f(%arg0: vector<[1]xf32>) {
  %0 = vector.broadcast %arg0 : vector<[1]xf32> to vector<[2]xf32>
  return
}

// -----

// error: rows of 24 bits
func.func @f(%arg0: vector<3xi8>) {
  %0 = vector.bitcast %arg0 : vector<3xi8> to vector<1xi32>
  return
}

// -----

// error: number of scalable dimensions
func.func @f(%arg0: vector<[4]xi8>) {
  %0 = vector.shape_cast %arg0 : vector<[4]xi8> to vector<2x2xi8>
  return
}

// -----

// error: dimension 1 twice
func.func @f(%arg0: vector<2x2xi8>) {
  %0 = vector.transpose %arg0, [1, 1] : vector<2x2xi8> to vector<2x2xi8>
  return
}

// -----

// error: only move dimensions
func.func @f(%arg0: memref<2x3xf32>) {
  %0 = vector.type_cast %arg0 : memref<2x3xf32> to memref<vector<3x2xf32>>
  return
}

// -----

// error: size 2 at offset 3
func.func @f(%arg0: vector<4xf32>) {
  %0 = vector.extract_strided_slice %arg0 {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

// error: part of a scalable dimension
func.func @f(%arg0: vector<2xf32>, %arg1: vector<[4]xf32>) {
  %0 = vector.insert_strided_slice %arg0, %arg1 {offsets = [0], strides = [1]} : vector<2xf32> into vector<[4]xf32>
  return
}
