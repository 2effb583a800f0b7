module {
  func.func @f(%arg0: index, %arg1: i32) {
    %idx-3 = index.constant -3
    %true = index.bool.constant true
    %0 = index.cmp ult(%arg0, %idx-3)
    %1 = index.casts %arg1 : i32 to index
    %2 = index.sizeof
    return
  }
}
