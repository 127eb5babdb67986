// INPUT: [normal(3, f32) for _ in range(35)]
// RESULT: concatenate(inputs)
// PROGRAM: generated.concatenation(35)
