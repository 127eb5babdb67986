// A schedule for matmul.mlir, as a script of the transform dialect.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !transform.any_op) {
    %kernel = transform.structured.match ops{["uop.kernel"]} in %module
        : (!transform.any_op) -> !transform.any_op
    transform.uop.split %kernel (0 by 4 into upcast) : !transform.any_op
    transform.uop.split %kernel (1 by 16 into upcast) : !transform.any_op
    transform.uop.assign %kernel (0 to global) : !transform.any_op
    transform.yield
  }
}
