// error: imaginary part of type 'f32'
func.func @f() {
  complex.constant [1.0, 2.0] : complex<f32>
  return
}

// -----

// error: widths differ
func.func @f(%f: f32) {
  complex.bitcast %f : f32 to complex<f32>
  return
}

// -----

// error: either from or to a complex type
func.func @f(%f: f32) {
  complex.bitcast %f : f32 to i32
  return
}
