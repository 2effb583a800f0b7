// error: branch weights for 2 successors
func.func @f(%c: i1) {
  cf.cond_br %c weights([1]), ^x, ^x
  ^x:
  return
}

// -----

// error: not zero
func.func @f(%c: i1) {
  cf.cond_br %c weights([0, 0]), ^x, ^x
  ^x:
  return
}

// -----

// error: type mismatch for bb argument
func.func @f(%f: f32) {
  cf.br ^x(%f : f32)
  ^x(%y: i32):
  return
}

// -----

// error: operands for successor #1
func.func @f(%f: f32, %i: i32) {
  cf.switch %i : i32, [default: ^x, 1: ^x(%f : f32)]
  ^x:
  return
}

// -----

// error: case values of type 'i8'
func.func @f(%i: i32) {
  "cf.switch"(%i)[^x, ^x] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
  ^x:
  return
}

// -----

// error: 2 case values for 1 case destinations
func.func @f(%i: i32) {
  "cf.switch"(%i)[^x, ^x] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
  ^x:
  return
}

// -----

// error: does not fit in 8 bits
func.func @f(%i: i8) {
  cf.switch %i : i8, [default: ^x, 1180591620717411303424: ^x]
  ^x:
  return
}
