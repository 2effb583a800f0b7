module {
  pdl.pattern @p : benefit(1) {
    %0 = type
    %1 = types : [i32]
    %2 = attribute
    %3 = operands : %1
    %4 = operation "a.b"(%3 : !pdl.range<value>)  {"x" = %2, "y z" = %2} -> (%0 : !pdl.type)
    %5 = results of %4 
    %6 = results 1 of %4  -> !pdl.value
    rewrite %4 {
      %7 = range : !pdl.range<type>
      %8 = range %6, %5 : !pdl.value, !pdl.range<value> 
      replace %4 with(%8 : !pdl.range<value>)
    }
  }
}

// -----

module {
  pdl.pattern : benefit(1) {
    %0 = operation 
    apply_native_constraint "small"(%0 : !pdl.operation) {isNegated = true}
    rewrite %0 with "shrink"(%0 : !pdl.operation)
  }
}
