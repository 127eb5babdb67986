// JAX's programs after stablehlo-legalize-to-linalg, with JAX's results.
// INPUT: array([[-1.2966997623443604, 0.028822721913456917, 1.7262166738510132, 1.2267215251922607, -0.30747246742248535, -0.921231210231781, 0.534621000289917, -0.582078218460083], [0.41132819652557373, 1.0956406593322754, -0.1180272325873375, -0.19381555914878845, -1.4113199710845947, 0.06639811396598816, 1.7639092206954956, -0.5316338539123535], [0.07450202852487564, -1.4629384279251099, -0.6285535097122192, 1.8545998334884644, 0.1230577602982521, 1.9165083169937134, -1.6241083145141602, -1.1366006135940552], [-0.6440888047218323, -1.2622451782226562, 0.7361956238746643, 0.3865710198879242, 1.233523964881897, -1.4849374294281006, -0.0082499198615551, 0.3252677619457245]], 'float32')
// INPUT: array([[-0.3781929612159729, -1.7686220407485962, -0.3803495764732361, -1.6362576484680176, -0.6446834802627563, 0.8990439176559448], [0.3091053366661072, -0.41343802213668823, 1.1485872268676758, -0.4709567725658417, -0.418720006942749, -1.598433017730713], [1.2574198246002197, 2.2593376636505127, -0.5801416635513306, -1.1988239288330078, 1.169195294380188, -0.13509134948253632], [0.6497066617012024, -0.6814392805099487, 0.7942544221878052, -0.21416263282299042, -1.3065205812454224, 1.272245168685913], [0.8786882162094116, 0.20115233957767487, 0.3462715744972229, 0.17904262244701385, 0.7496801614761353, -0.9117662310600281], [2.3432931900024414, -1.2464377880096436, 0.6988493204116821, -0.2710803151130676, -1.4906418323516846, -0.16984911262989044], [-0.2683661878108978, -0.44690120220184326, 0.2889862358570099, -0.3661594092845917, 0.18767814338207245, -0.2744986414909363], [0.10571109503507614, 0.9990003108978271, -0.4272322654724121, 0.8099174499511719, 0.7464221119880676, -0.23287631571292877]], 'float32')
// RESULT-NEAR 1e-5: array([[0.0067854528315365314, 0.95537269115448, 0.0038027565460652113, 0.0029480454977601767, 0.02597448229789734, 0.005116607062518597], [0.11648048460483551, 0.12513306736946106, 0.4113461673259735, 0.12291254848241806, 0.1181059256196022, 0.10602186620235443], [0.421692430973053, 0.0033045161981135607, 0.013812333345413208, 0.0034879071172326803, 0.0033045161981135607, 0.5543983578681946], [0.0024724374525249004, 0.6759757995605469, 0.0026872423477470875, 0.012295643799006939, 0.3008372187614441, 0.005731706507503986]], 'float32')
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0) -> ()>
#map4 = affine_map<(d0) -> (d0)>
#map5 = affine_map<(d0, d1) -> (d0, 0)>
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x8xf32>, %arg1: tensor<8x6xf32>) -> (tensor<4x6xf32> {jax.result_info = "result"}) {
    %cst = arith.constant 0xFF800000 : f32
    %cst_0 = arith.constant dense<0xFF800000> : tensor<f32>
    %cst_1 = arith.constant dense<5.000000e-01> : tensor<f32>
    %cst_2 = arith.constant dense<1.000000e+00> : tensor<f32>
    %cst_3 = arith.constant dense<0.797884583> : tensor<f32>
    %cst_4 = arith.constant dense<4.471500e-02> : tensor<f32>
    %cst_5 = arith.constant 0.000000e+00 : f32
    %0 = tensor.empty() : tensor<4x6xf32>
    %1 = linalg.fill ins(%cst_5 : f32) outs(%0 : tensor<4x6xf32>) -> tensor<4x6xf32>
    %2 = linalg.matmul ins(%arg0, %arg1 : tensor<4x8xf32>, tensor<8x6xf32>) outs(%1 : tensor<4x6xf32>) -> tensor<4x6xf32>
    %3 = tensor.empty() : tensor<4x6xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%2, %2 : tensor<4x6xf32>, tensor<4x6xf32>) outs(%3 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %53 = arith.mulf %in, %in_6 : f32
      linalg.yield %53 : f32
    } -> tensor<4x6xf32>
    %5 = tensor.empty() : tensor<4x6xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%4, %2 : tensor<4x6xf32>, tensor<4x6xf32>) outs(%5 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %53 = arith.mulf %in, %in_6 : f32
      linalg.yield %53 : f32
    } -> tensor<4x6xf32>
    %7 = tensor.empty() : tensor<4x6xf32>
    %8 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_4 : tensor<f32>) outs(%7 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<4x6xf32>
    %9 = tensor.empty() : tensor<4x6xf32>
    %10 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%8, %6 : tensor<4x6xf32>, tensor<4x6xf32>) outs(%9 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %53 = arith.mulf %in, %in_6 : f32
      linalg.yield %53 : f32
    } -> tensor<4x6xf32>
    %11 = tensor.empty() : tensor<4x6xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%2, %10 : tensor<4x6xf32>, tensor<4x6xf32>) outs(%11 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %53 = arith.addf %in, %in_6 : f32
      linalg.yield %53 : f32
    } -> tensor<4x6xf32>
    %13 = tensor.empty() : tensor<4x6xf32>
    %14 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_3 : tensor<f32>) outs(%13 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<4x6xf32>
    %15 = tensor.empty() : tensor<4x6xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%14, %12 : tensor<4x6xf32>, tensor<4x6xf32>) outs(%15 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %53 = arith.mulf %in, %in_6 : f32
      linalg.yield %53 : f32
    } -> tensor<4x6xf32>
    %17 = tensor.empty() : tensor<4x6xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%16 : tensor<4x6xf32>) outs(%17 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      %53 = math.tanh %in : f32
      linalg.yield %53 : f32
    } -> tensor<4x6xf32>
    %19 = tensor.empty() : tensor<4x6xf32>
    %20 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_2 : tensor<f32>) outs(%19 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<4x6xf32>
    %21 = tensor.empty() : tensor<4x6xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%20, %18 : tensor<4x6xf32>, tensor<4x6xf32>) outs(%21 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %53 = arith.addf %in, %in_6 : f32
      linalg.yield %53 : f32
    } -> tensor<4x6xf32>
    %23 = tensor.empty() : tensor<4x6xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_1 : tensor<f32>) outs(%23 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<4x6xf32>
    %25 = tensor.empty() : tensor<4x6xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%24, %22 : tensor<4x6xf32>, tensor<4x6xf32>) outs(%25 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %53 = arith.mulf %in, %in_6 : f32
      linalg.yield %53 : f32
    } -> tensor<4x6xf32>
    %27 = tensor.empty() : tensor<4x6xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%2, %26 : tensor<4x6xf32>, tensor<4x6xf32>) outs(%27 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %53 = arith.mulf %in, %in_6 : f32
      linalg.yield %53 : f32
    } -> tensor<4x6xf32>
    %29 = tensor.empty() : tensor<4xf32>
    %30 = linalg.fill ins(%cst : f32) outs(%29 : tensor<4xf32>) -> tensor<4xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["parallel", "reduction"]} ins(%28 : tensor<4x6xf32>) outs(%30 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %53 = arith.maximumf %out, %in : f32
      linalg.yield %53 : f32
    } -> tensor<4xf32>
    %32 = tensor.empty() : tensor<4xf32>
    %33 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel"]} ins(%cst_0 : tensor<f32>) outs(%32 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<4xf32>
    %34 = tensor.empty() : tensor<4xf32>
    %35 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel"]} ins(%33, %31 : tensor<4xf32>, tensor<4xf32>) outs(%34 : tensor<4xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %53 = arith.maximumf %in, %in_6 : f32
      linalg.yield %53 : f32
    } -> tensor<4xf32>
    %36 = tensor.empty() : tensor<4x1xf32>
    %37 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%35 : tensor<4xf32>) outs(%36 : tensor<4x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<4x1xf32>
    %38 = tensor.empty() : tensor<4x6xf32>
    %39 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel"]} ins(%37 : tensor<4x1xf32>) outs(%38 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<4x6xf32>
    %40 = tensor.empty() : tensor<4x6xf32>
    %41 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%28, %39 : tensor<4x6xf32>, tensor<4x6xf32>) outs(%40 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %53 = arith.subf %in, %in_6 : f32
      linalg.yield %53 : f32
    } -> tensor<4x6xf32>
    %42 = tensor.empty() : tensor<4x6xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%41 : tensor<4x6xf32>) outs(%42 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      %53 = math.exp %in : f32
      linalg.yield %53 : f32
    } -> tensor<4x6xf32>
    %44 = tensor.empty() : tensor<4xf32>
    %45 = linalg.fill ins(%cst_5 : f32) outs(%44 : tensor<4xf32>) -> tensor<4xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["parallel", "reduction"]} ins(%43 : tensor<4x6xf32>) outs(%45 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %53 = arith.addf %out, %in : f32
      linalg.yield %53 : f32
    } -> tensor<4xf32>
    %47 = tensor.empty() : tensor<4x1xf32>
    %48 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%46 : tensor<4xf32>) outs(%47 : tensor<4x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<4x1xf32>
    %49 = tensor.empty() : tensor<4x6xf32>
    %50 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel"]} ins(%48 : tensor<4x1xf32>) outs(%49 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<4x6xf32>
    %51 = tensor.empty() : tensor<4x6xf32>
    %52 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%43, %50 : tensor<4x6xf32>, tensor<4x6xf32>) outs(%51 : tensor<4x6xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %53 = arith.divf %in, %in_6 : f32
      linalg.yield %53 : f32
    } -> tensor<4x6xf32>
    return %52 : tensor<4x6xf32>
  }
}

// -----

// INPUT: array([0.3485551178455353, 0.681105375289917, -1.4790093898773193, -0.5842923521995544, -0.47771936655044556], 'float32')
// RESULT-NEAR 1e-5: array([(1.6938824653625488+0.9097327589988708j), (2.7287180423736572+1.9332293272018433j), (10.713309288024902-0.041595205664634705j), (1.925223708152771-0.5130103230476379j), (1.4990875720977783-0.5064318180084229j)], 'complex64')
// RESULT-NEAR 1e-5: array([0.7793929576873779, 1.5229979753494263, 3.3071656227111816, 1.306517481803894, 1.0682129859924316], 'float32')
#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5xf32>) -> (tensor<5xcomplex<f32>> {jax.result_info = "result[0]"}, tensor<5xf32> {jax.result_info = "result[1]"}) {
    %cst = arith.constant dense<2.000000e+00> : tensor<f32>
    %0 = tensor.empty() : tensor<5xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%cst : tensor<f32>) outs(%0 : tensor<5xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<5xf32>
    %2 = tensor.empty() : tensor<5xf32>
    %3 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel"]} ins(%arg0, %1 : tensor<5xf32>, tensor<5xf32>) outs(%2 : tensor<5xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %22 = arith.mulf %in, %in_0 : f32
      linalg.yield %22 : f32
    } -> tensor<5xf32>
    %4 = tensor.empty() : tensor<5xcomplex<f32>>
    %5 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel"]} ins(%arg0, %3 : tensor<5xf32>, tensor<5xf32>) outs(%4 : tensor<5xcomplex<f32>>) {
    ^bb0(%in: f32, %in_0: f32, %out: complex<f32>):
      %22 = complex.create %in, %in_0 : complex<f32>
      linalg.yield %22 : complex<f32>
    } -> tensor<5xcomplex<f32>>
    %6 = tensor.empty() : tensor<5xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%5 : tensor<5xcomplex<f32>>) outs(%6 : tensor<5xf32>) {
    ^bb0(%in: complex<f32>, %out: f32):
      %22 = complex.re %in : complex<f32>
      linalg.yield %22 : f32
    } -> tensor<5xf32>
    %8 = tensor.empty() : tensor<5xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%5 : tensor<5xcomplex<f32>>) outs(%8 : tensor<5xf32>) {
    ^bb0(%in: complex<f32>, %out: f32):
      %22 = complex.im %in : complex<f32>
      linalg.yield %22 : f32
    } -> tensor<5xf32>
    %10 = tensor.empty() : tensor<5xf32>
    %11 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%9 : tensor<5xf32>) outs(%10 : tensor<5xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.negf %in : f32
      linalg.yield %22 : f32
    } -> tensor<5xf32>
    %12 = tensor.empty() : tensor<5xcomplex<f32>>
    %13 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel"]} ins(%7, %11 : tensor<5xf32>, tensor<5xf32>) outs(%12 : tensor<5xcomplex<f32>>) {
    ^bb0(%in: f32, %in_0: f32, %out: complex<f32>):
      %22 = complex.create %in, %in_0 : complex<f32>
      linalg.yield %22 : complex<f32>
    } -> tensor<5xcomplex<f32>>
    %14 = tensor.empty() : tensor<5xcomplex<f32>>
    %15 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel"]} ins(%5, %13 : tensor<5xcomplex<f32>>, tensor<5xcomplex<f32>>) outs(%14 : tensor<5xcomplex<f32>>) {
    ^bb0(%in: complex<f32>, %in_0: complex<f32>, %out: complex<f32>):
      %22 = complex.mul %in, %in_0 : complex<f32>
      linalg.yield %22 : complex<f32>
    } -> tensor<5xcomplex<f32>>
    %16 = tensor.empty() : tensor<5xcomplex<f32>>
    %17 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%5 : tensor<5xcomplex<f32>>) outs(%16 : tensor<5xcomplex<f32>>) {
    ^bb0(%in: complex<f32>, %out: complex<f32>):
      %22 = complex.exp %in : complex<f32>
      linalg.yield %22 : complex<f32>
    } -> tensor<5xcomplex<f32>>
    %18 = tensor.empty() : tensor<5xcomplex<f32>>
    %19 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel"]} ins(%15, %17 : tensor<5xcomplex<f32>>, tensor<5xcomplex<f32>>) outs(%18 : tensor<5xcomplex<f32>>) {
    ^bb0(%in: complex<f32>, %in_0: complex<f32>, %out: complex<f32>):
      %22 = complex.add %in, %in_0 : complex<f32>
      linalg.yield %22 : complex<f32>
    } -> tensor<5xcomplex<f32>>
    %20 = tensor.empty() : tensor<5xf32>
    %21 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%5 : tensor<5xcomplex<f32>>) outs(%20 : tensor<5xf32>) {
    ^bb0(%in: complex<f32>, %out: f32):
      %22 = complex.abs %in : complex<f32>
      linalg.yield %22 : f32
    } -> tensor<5xf32>
    return %19, %21 : tensor<5xcomplex<f32>>, tensor<5xf32>
  }
}

// -----

// INPUT: array([1, -77, 100], 'int8')
// RESULT-NEAR 1e-5: array([[1.0, 0.0], [3.0, -5.0], [4.0, 6.0]], 'float32')
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3xi8>) -> (tensor<3x2xf32> {jax.result_info = "result"}) {
    %c4_i8 = arith.constant 4 : i8
    %0 = tensor.empty() : tensor<3x2xi4>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<3xi8>) outs(%0 : tensor<3x2xi4>) {
    ^bb0(%in: i8, %out: i4):
      %4 = linalg.index 1 : index
      %5 = arith.index_cast %4 : index to i8
      %6 = arith.muli %5, %c4_i8 : i8
      %7 = arith.shrui %in, %6 : i8
      %8 = arith.trunci %7 : i8 to i4
      linalg.yield %8 : i4
    } -> tensor<3x2xi4>
    %2 = tensor.empty() : tensor<3x2xf32>
    %3 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%1 : tensor<3x2xi4>) outs(%2 : tensor<3x2xf32>) {
    ^bb0(%in: i4, %out: f32):
      %4 = arith.sitofp %in : i4 to f32
      linalg.yield %4 : f32
    } -> tensor<3x2xf32>
    return %3 : tensor<3x2xf32>
  }
}

