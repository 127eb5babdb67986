// PROGRAM: generated.chain_of_additions(1000)
// INPUT: i32([1, 2, 3])
// RESULT: x0 * 1001

// -----

// PROGRAM: generated.stack_in_reverse(6000)
// INPUT: normal((6000, 3), f32)
// RESULT: x0[::-1]

// -----

// More arguments than fit in the 4 KB that older GPUs allow.
// PROGRAM: generated.concatenation(600)
// INPUT: list(normal((600, 3), f32))
// RESULT: concatenate(inputs)
