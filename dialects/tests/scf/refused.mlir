// error: 0 operands for 1 results
func.func @f(%a: index, %f: f32) {
  scf.for %j = %a to %a step %a iter_args(%k = %f) -> f32 {}
  return
}

// -----

// error: 1 values in `iter_args`, but 0 result types
func.func @f(%a: index, %f: f32) {
  scf.for %j = %a to %a step %a iter_args(%k = %f) {}
  return
}

// -----

// error: as its counter
func.func @f(%a: index) {
  "scf.for"(%a, %a, %a) ({ ^bb0(%j: i32): scf.yield }) : (index, index, index) -> ()
  return
}

// -----

// error: needs an `else` region
func.func @f(%c: i1, %f: f32) {
  scf.if %c -> f32 { scf.yield %f : f32 }
  return
}

// -----

// error: 'i32' at #0 of the operands
func.func @f(%c: i1, %f: f32, %i: i32) {
  scf.if %c -> f32 { scf.yield %f : f32 } else { scf.yield %i : i32 }
  return
}

// -----

// error: ends with 'scf.condition'
func.func @f() {
  scf.while : () -> () { scf.yield } do { scf.yield }
  return
}

// -----

// error: 1 values that the condition forwards for 0 results
func.func @f(%c: i1, %f: f32) {
  scf.while : () -> () { scf.condition(%c) %f : f32 } do { scf.yield }
  return
}

// -----

// error: 1 yielded values for 0
func.func @f(%c: i1, %f: f32) {
  scf.while : () -> () { scf.condition(%c) } do { scf.yield %f : f32 }
  return
}

// -----

// error: two cases for 1
func.func @f(%a: index) {
  scf.index_switch %a case 1 { scf.yield } case 1 { scf.yield } default {}
  return
}

// -----

// error: needs a block
func.func @f() {
  scf.execute_region {}
  return
}

// -----

// error: not positive
func.func @f(%a: index) {
  %0 = arith.constant 0 : index
  scf.parallel (%j) = (%a) to (%a) step (%0) {}
  return
}

// -----

// error: 0 operands for 1 results
func.func @f(%a: index, %f: f32) {
  scf.parallel (%j) = (%a) to (%a) step (%a) init (%f) -> f32 {}
  return
}

// -----

// error: returns 'i32' from a reduction of 'f32'
func.func @f(%a: index, %f: f32, %i: i32) {
  scf.parallel (%j) = (%a) to (%a) step (%a) init (%f) -> f32 {
    scf.reduce(%f : f32) { ^bb0(%x: f32, %y: f32): scf.reduce.return %i : i32 }
  }
  return
}

// -----

// error: 2 upper bounds for 1 dimensions
func.func @f() {
  scf.forall (%j) in (4, 4) {}
  return
}

// -----

// error: can only hold updates
func.func @f() {
  scf.forall (%j) in (4) { scf.forall.in_parallel { arith.constant 0 : i8 } }
  return
}
