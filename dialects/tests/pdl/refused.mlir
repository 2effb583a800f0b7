// error: binds it
pdl.pattern : benefit(1) {
  %0 = type
  %1 = operation
  rewrite %1 with "r"
}

// -----

// error: not connected
pdl.pattern : benefit(1) {
  %0 = operation
  %1 = operation
  rewrite %1 { erase %0 }
}

// -----

// error: at least one 'pdl.operation'
pdl.pattern : benefit(1) {
  rewrite with "r"
}

// -----

// error: either a body or the name
pdl.pattern : benefit(1) {
  %0 = operation
  rewrite %0
}

// -----

// error: needs a name
pdl.pattern : benefit(1) {
  %0 = operation
  rewrite %0 { %1 = operation }
}

// -----

// error: needs a value
pdl.pattern : benefit(1) {
  %0 = operation
  rewrite %0 { %1 = attribute }
}

// -----

// error: a range holds
pdl.pattern : benefit(1) {
  %0 = operation
  rewrite %0 { %1 = range : !pdl.range<range<type>> }
}
