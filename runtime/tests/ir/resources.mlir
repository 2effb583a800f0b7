{-# external_resources: { tool: { on: true, "two words": "x\n", blob: "0x04000000ff" }, empty: {} } #-}
"t.data"() {x = dense_resource<second> : tensor<1xi8>, y = dense_resource<"the first"> : tensor<1xi8>, z = dense_resource<absent> : tensor<1xi8>} : () -> ()
{-#
  dialect_resources: { builtin: { unused: "0x0100000007", "the first": "0x0100000002", second: "0x08000000ab" } },
  external_resources: { other: { off: false } }
#-}
