func.func @constants() {
  %0 = arith.constant true
  %1 = arith.constant -5 : i32
  %2 = arith.constant {a.b} -5 : i32
  %3 = arith.constant 7 : index
  %4 = arith.constant 170141183460469231731687303715884105727 : i128
  %5 = arith.constant 1.5 : f16
  %6 = arith.constant dense<[1, 2]> : tensor<2xsi8>
  %7 = arith.constant dense<1> : vector<[4]xi8>
  %8 = ub.poison {a.b} <#ub.poison> : vector<2xf32>
  return
}
func.func @integers(%a: i32, %v: vector<2xindex>, %t: tensor<?xi8, "e">, %c: i1, %m: vector<2xi1>) {
  arith.addi %a, %a overflow<nuw, nsw> {a.b = 1} : i32
  arith.subi %v, %v overflow<none> : vector<2xindex>
  arith.muli %t, %t overflow<nsw> : tensor<?xi8, "e">
  arith.addui_extended %v, %v : vector<2xindex>, vector<2xi1>
  arith.mulsi_extended %a, %a : i32
  arith.mului_extended %a, %a {a.b} : i32
  arith.divsi %a, %a exact : i32
  arith.divui %a, %a {isExact} : i32
  arith.ceildivsi %a, %a : i32
  arith.ceildivui %a, %a : i32
  arith.floordivsi %a, %a : i32
  arith.remsi %a, %a : i32
  arith.remui %a, %a : i32
  arith.andi %a, %a : i32
  arith.ori %a, %a : i32
  arith.xori %a, %a : i32
  arith.shli %a, %a overflow<nuw> : i32
  arith.shrsi %a, %a exact : i32
  arith.shrui %a, %a : i32
  arith.maxsi %a, %a : i32
  arith.maxui %a, %a : i32
  arith.minsi %a, %a : i32
  arith.minui %a, %a : i32
  arith.cmpi "uge", %t, %t {a.b} : tensor<?xi8, "e">
  arith.select %c, %v, %v : i1, vector<2xindex>
  arith.select %m, %v, %v {a.b} : vector<2xi1>, vector<2xindex>
  return
}
func.func @floats(%a: f32) {
  arith.negf %a fastmath<fast> : f32
  arith.addf %a, %a fastmath<nsz, nnan> {a.b} : f32
  arith.subf %a, %a fastmath<none> : f32
  arith.mulf %a, %a : f32
  arith.divf %a, %a : f32
  arith.remf %a, %a : f32
  arith.maximumf %a, %a : f32
  arith.minimumf %a, %a : f32
  arith.maxnumf %a, %a : f32
  arith.minnumf %a, %a : f32
  arith.cmpf true, %a, %a fastmath<ninf> : f32
  arith.cmpf uno, %a, %a : f32
  return
}
func.func @casts(%i: i32, %f: f32, %m: memref<2xi32>, %s: f8E8M0FNU) {
  arith.extsi %i : i32 to i64
  arith.extui %i {a.b} : i32 to i33
  arith.trunci %i overflow<nsw> : i32 to i1
  arith.index_cast %m : memref<2xi32> to memref<?xindex>
  arith.index_castui %i : i32 to index
  arith.bitcast %m : memref<2xi32> to memref<2xf32>
  arith.extf %f : f32 to f64
  arith.extf %f fastmath<none> : f32 to f64
  arith.truncf %f : f32 to tf32
  arith.truncf %f to_nearest_away fastmath<contract> : f32 to f16
  arith.scaling_extf %f, %s : f32, f8E8M0FNU to f64
  arith.scaling_truncf %f, %s downward : f32, f8E8M0FNU to f4E2M1FN
  arith.sitofp %i : i32 to f32
  arith.uitofp %i : i32 to bf16
  arith.fptosi %f : f32 to i8
  arith.fptoui %f : f32 to i200
  return
}
