// error: either from or to 'index'
func.func @f(%i: i32) {
  index.casts %i : i32 to i64
  return
}
