#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d1)>
#map4 = affine_map<(d0, d1) -> (d0)>
#map5 = affine_map<(d0, d1) -> (d1, 0, d0)>
module {
  func.func @f1(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: f32) {
    %0 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 {a, z = 1 : i64} : vector<4xf32>, vector<4xf32> into f32
    return
  }
  func.func @f2(%arg0: vector<[4]x2xi1>, %arg1: vector<[4]x2xi8>, %arg2: vector<2xi8>, %arg3: vector<[4]xi32>) {
    %0 = vector.mask %arg0 { vector.contract {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "reduction"], kind = #vector.kind<maxsi>} %arg1, %arg2, %arg3 : vector<[4]x2xi8>, vector<2xi8> into vector<[4]xi32> } : vector<[4]x2xi1> -> vector<[4]xi32>
    return
  }
  func.func @f3(%arg0: vector<4xf32>, %arg1: vector<[3]xf32>) {
    %0 = vector.outerproduct %arg0, %arg1 : vector<4xf32>, vector<[3]xf32>
    return
  }
  func.func @f4(%arg0: vector<4xf32>, %arg1: f32, %arg2: vector<4xf32>) {
    %0 = vector.outerproduct %arg0, %arg1, %arg2 {a, kind = #vector.kind<add>} : vector<4xf32>, f32
    return
  }
  func.func @f5(%arg0: vector<4xi1>, %arg1: f32) {
    %0 = vector.mask %arg0 { vector.yield %arg1 : f32 } {a} : vector<4xi1> -> f32
    vector.mask %arg0 { vector.yield } : vector<4xi1>
    return
  }
  func.func @f6(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: memref<?xf32>, %arg3: index, %arg4: f32) {
    %0 = vector.mask %arg0, %arg1 { vector.transfer_read %arg2[%arg3], %arg4 {a} : memref<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
    %1 = vector.mask %arg0 { vector.reduction <add>, %0, %arg4 fastmath<nnan> : vector<4xf32> into f32 } : vector<4xi1> -> f32
    vector.mask %arg0 { vector.transfer_write %0, %arg2[%arg3] : vector<4xf32>, memref<?xf32> } : vector<4xi1>
    return
  }
  func.func @f7(%arg0: memref<?xf32>, %arg1: index, %arg2: f32, %arg3: vector<1xi1>) {
    %0 = vector.transfer_read %arg0[%arg1], %arg2, %arg3 : memref<?xf32>, vector<f32>
    return
  }
  func.func @f8(%arg0: tensor<?x?xf32>, %arg1: index, %arg2: f32, %arg3: vector<2x[4]xi1>) {
    %0 = vector.transfer_read %arg0[%arg1, %arg1], %arg2, %arg3 {in_bounds = [false, true, false], permutation_map = #map5} : tensor<?x?xf32>, vector<[4]x3x2xf32>
    return
  }
  func.func @f9(%arg0: memref<?xvector<4xf32>>, %arg1: index, %arg2: vector<4xf32>) {
    %0 = vector.transfer_read %arg0[%arg1], %arg2 : memref<?xvector<4xf32>>, vector<2x4xi32>
    return
  }
  func.func @f10(%arg0: vector<4xf32>, %arg1: tensor<?x8xf32>, %arg2: index, %arg3: vector<4xi1>) {
    %0 = vector.transfer_write %arg0, %arg1[%arg2, %arg2], %arg3 {in_bounds = [true]} : vector<4xf32>, tensor<?x8xf32>
    return
  }
  func.func @f11(%arg0: vector<2x4xf32>, %arg1: index) {
    %0 = vector.extract %arg0[%arg1, -1] : f32 from vector<2x4xf32>
    %1 = vector.extract %arg0[1, 3] : vector<1xf32> from vector<2x4xf32>
    %2 = vector.insert %0, %arg0 [1, %arg1] : f32 into vector<2x4xf32>
    return
  }
  func.func @f12(%arg0: vector<2xf32>) {
    %0:2 = vector.to_elements %arg0 : vector<2xf32>
    %1 = vector.from_elements %0#1, %0#0 {a} : vector<1x2xf32>
    %2 = vector.shuffle %1, %1 [0, -1, 1] : vector<1x2xf32>, vector<1x2xf32>
    return
  }
  func.func @f13(%arg0: vector<2x[4]xi8>, %arg1: vector<i8>) {
    %0 = vector.interleave %arg0, %arg0 : vector<2x[4]xi8> -> vector<2x[8]xi8>
    %res1, %res2 = vector.deinterleave %0 : vector<2x[8]xi8> -> vector<2x[4]xi8>
    %1 = vector.interleave %arg1, %arg1 : vector<i8> -> vector<2xi8>
    return
  }
  func.func @f14() {
    %vscale = vector.vscale
    %0 = vector.step : vector<[4]xindex>
    %1 = vector.create_mask %vscale : vector<i1>
    %2 = vector.constant_mask [1, 4] : vector<2x[4]xi1>
    vector.print str "a"
    vector.print %vscale : index punctuation <comma>
    %3 = vector.scalable.extract %0[2] : vector<2xindex> from vector<[4]xindex>
    %4 = vector.scalable.insert %3, %0[0] : vector<2xindex> into vector<[4]xindex>
    return
  }
  func.func @f15(%arg0: vector<1xf32>, %arg1: memref<2x3xf32, strided<[3, 1]>>) {
    %0 = vector.broadcast %arg0 : vector<1xf32> to vector<3x[2]xf32>
    %1 = vector.shape_cast %0 : vector<3x[2]xf32> to vector<[6]xf32>
    %2 = vector.bitcast %1 : vector<[6]xf32> to vector<[12]xi16>
    %3 = vector.transpose %0, [1, 0] : vector<3x[2]xf32> to vector<[2]x3xf32>
    %4 = vector.type_cast %arg1 : memref<2x3xf32, strided<[3, 1]>> to memref<2xvector<3xf32>>
    %5 = vector.fma %1, %1, %1 : vector<[6]xf32>
    return
  }
  func.func @f16(%arg0: vector<2x3xf32>, %arg1: vector<3xf32>) {
    %0 = vector.multi_reduction <add>, %arg0, %arg1 {a} [0] : vector<2x3xf32> to vector<3xf32>
    %dest, %accumulated_value = vector.scan <mul>, %arg0, %0 {inclusive = true, reduction_dim = 0 : i64} : vector<2x3xf32>, vector<3xf32>
    %1 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [1], strides = [1]} : vector<2x3xf32> to vector<1x3xf32>
    %2 = vector.insert_strided_slice %0, %arg0 {offsets = [1, 0], strides = [1]} : vector<3xf32> into vector<2x3xf32>
    return
  }
  func.func @f17(%arg0: memref<8xf32>, %arg1: index, %arg2: vector<2xi1>, %arg3: vector<2xi32>) {
    %0 = vector.load %arg0[%arg1] {alignment = 4 : i64, nontemporal = true} : memref<8xf32>, vector<2xf32>
    vector.store %0, %arg0[%arg1] : memref<8xf32>, vector<2xf32>
    %1 = vector.maskedload %arg0[%arg1], %arg2, %0 : memref<8xf32>, vector<2xi1>, vector<2xf32> into vector<2xf32>
    vector.maskedstore %arg0[%arg1], %arg2, %0 : memref<8xf32>, vector<2xi1>, vector<2xf32>
    %2 = vector.expandload %arg0[%arg1], %arg2, %0 : memref<8xf32>, vector<2xi1>, vector<2xf32> into vector<2xf32>
    vector.compressstore %arg0[%arg1], %arg2, %0 : memref<8xf32>, vector<2xi1>, vector<2xf32>
    %3 = vector.gather %arg0[%arg1] [%arg3], %arg2, %0 : memref<8xf32>, vector<2xi32>, vector<2xi1>, vector<2xf32> into vector<2xf32>
    vector.scatter %arg0[%arg1] [%arg3], %arg2, %0 : memref<8xf32>, vector<2xi32>, vector<2xi1>, vector<2xf32>
    return
  }
}
