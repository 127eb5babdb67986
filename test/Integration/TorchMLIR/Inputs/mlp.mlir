#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0, 0)>
#map3 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @mlp(%arg0: tensor<5x12xf32>) -> tensor<5x4xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f64
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant 5.000000e-01 : f32
    %c0_i64 = arith.constant 0 : i64
    %cst_3 = arith.constant 0xFF800000 : f32
    %cst_4 = arith.constant dense_resource<torch_tensor_4_torch.float32> : tensor<4xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_4_9_torch.float32> : tensor<4x9xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_9_torch.float32> : tensor<9xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_9_20_torch.float32> : tensor<9x20xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_20_torch.float32_2> : tensor<20xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_20_torch.float32_1> : tensor<20xf32>
    %cst_10 = arith.constant 1.000000e-05 : f64
    %cst_11 = arith.constant dense_resource<torch_tensor_20_torch.float32> : tensor<20xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_20_12_torch.float32> : tensor<20x12xf32>
    %cst_13 = arith.constant 2.000000e+01 : f64
    %cst_14 = arith.constant 2.000000e+01 : f32
    %cst_15 = arith.constant 1.41421354 : f32
    %0 = tensor.empty() : tensor<12x20xf32>
    %transposed = linalg.transpose ins(%cst_12 : tensor<20x12xf32>) outs(%0 : tensor<12x20xf32>) permutation = [1, 0] 
    %1 = tensor.empty() : tensor<5x20xf32>
    %2 = linalg.fill ins(%cst : f32) outs(%1 : tensor<5x20xf32>) -> tensor<5x20xf32>
    %3 = linalg.matmul ins(%arg0, %transposed : tensor<5x12xf32>, tensor<12x20xf32>) outs(%2 : tensor<5x20xf32>) -> tensor<5x20xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%3, %cst_11 : tensor<5x20xf32>, tensor<20xf32>) outs(%1 : tensor<5x20xf32>) {
    ^bb0(%in: f32, %in_18: f32, %out: f32):
      %47 = arith.addf %in, %in_18 : f32
      linalg.yield %47 : f32
    } -> tensor<5x20xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%4 : tensor<5x20xf32>) outs(%1 : tensor<5x20xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.cmpf ugt, %in, %cst : f32
      %48 = arith.select %47, %in, %cst : f32
      linalg.yield %48 : f32
    } -> tensor<5x20xf32>
    %6 = tensor.empty() : tensor<5x20xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%5 : tensor<5x20xf32>) outs(%6 : tensor<5x20xf64>) {
    ^bb0(%in: f32, %out: f64):
      %47 = arith.extf %in : f32 to f64
      linalg.yield %47 : f64
    } -> tensor<5x20xf64>
    %8 = tensor.empty() : tensor<5x1xf64>
    %9 = linalg.fill ins(%cst_0 : f64) outs(%8 : tensor<5x1xf64>) -> tensor<5x1xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["parallel", "reduction"]} ins(%7 : tensor<5x20xf64>) outs(%9 : tensor<5x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %47 = arith.addf %in, %out : f64
      linalg.yield %47 : f64
    } -> tensor<5x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%10 : tensor<5x1xf64>) outs(%8 : tensor<5x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %47 = arith.divf %in, %cst_13 : f64
      linalg.yield %47 : f64
    } -> tensor<5x1xf64>
    %12 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%7, %11 : tensor<5x20xf64>, tensor<5x1xf64>) outs(%6 : tensor<5x20xf64>) {
    ^bb0(%in: f64, %in_18: f64, %out: f64):
      %47 = arith.subf %in, %in_18 : f64
      linalg.yield %47 : f64
    } -> tensor<5x20xf64>
    %13 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%12, %12 : tensor<5x20xf64>, tensor<5x20xf64>) outs(%6 : tensor<5x20xf64>) {
    ^bb0(%in: f64, %in_18: f64, %out: f64):
      %47 = arith.mulf %in, %in_18 : f64
      linalg.yield %47 : f64
    } -> tensor<5x20xf64>
    %14 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["parallel", "reduction"]} ins(%13 : tensor<5x20xf64>) outs(%9 : tensor<5x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %47 = arith.addf %in, %out : f64
      linalg.yield %47 : f64
    } -> tensor<5x1xf64>
    %15 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%14 : tensor<5x1xf64>) outs(%8 : tensor<5x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %47 = arith.divf %in, %cst_13 : f64
      linalg.yield %47 : f64
    } -> tensor<5x1xf64>
    %16 = tensor.empty() : tensor<5x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%15 : tensor<5x1xf64>) outs(%16 : tensor<5x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %47 = arith.truncf %in : f64 to f32
      linalg.yield %47 : f32
    } -> tensor<5x1xf32>
    %18 = linalg.fill ins(%cst : f32) outs(%16 : tensor<5x1xf32>) -> tensor<5x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["parallel", "reduction"]} ins(%5 : tensor<5x20xf32>) outs(%18 : tensor<5x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.addf %in, %out : f32
      linalg.yield %47 : f32
    } -> tensor<5x1xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%19 : tensor<5x1xf32>) outs(%16 : tensor<5x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.divf %in, %cst_14 : f32
      linalg.yield %47 : f32
    } -> tensor<5x1xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%17 : tensor<5x1xf32>) outs(%16 : tensor<5x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.truncf %cst_10 : f64 to f32
      %48 = arith.addf %in, %47 : f32
      linalg.yield %48 : f32
    } -> tensor<5x1xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%21 : tensor<5x1xf32>) outs(%16 : tensor<5x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = math.rsqrt %in : f32
      linalg.yield %47 : f32
    } -> tensor<5x1xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%5, %20 : tensor<5x20xf32>, tensor<5x1xf32>) outs(%1 : tensor<5x20xf32>) {
    ^bb0(%in: f32, %in_18: f32, %out: f32):
      %47 = arith.subf %in, %in_18 : f32
      linalg.yield %47 : f32
    } -> tensor<5x20xf32>
    %24 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%23, %22 : tensor<5x20xf32>, tensor<5x1xf32>) outs(%1 : tensor<5x20xf32>) {
    ^bb0(%in: f32, %in_18: f32, %out: f32):
      %47 = arith.mulf %in, %in_18 : f32
      linalg.yield %47 : f32
    } -> tensor<5x20xf32>
    %25 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%24, %cst_9 : tensor<5x20xf32>, tensor<20xf32>) outs(%1 : tensor<5x20xf32>) {
    ^bb0(%in: f32, %in_18: f32, %out: f32):
      %47 = arith.mulf %in, %in_18 : f32
      linalg.yield %47 : f32
    } -> tensor<5x20xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%25, %cst_8 : tensor<5x20xf32>, tensor<20xf32>) outs(%1 : tensor<5x20xf32>) {
    ^bb0(%in: f32, %in_18: f32, %out: f32):
      %47 = arith.addf %in, %in_18 : f32
      linalg.yield %47 : f32
    } -> tensor<5x20xf32>
    %27 = tensor.empty() : tensor<20x9xf32>
    %transposed_16 = linalg.transpose ins(%cst_7 : tensor<9x20xf32>) outs(%27 : tensor<20x9xf32>) permutation = [1, 0] 
    %28 = tensor.empty() : tensor<5x9xf32>
    %29 = linalg.fill ins(%cst : f32) outs(%28 : tensor<5x9xf32>) -> tensor<5x9xf32>
    %30 = linalg.matmul ins(%26, %transposed_16 : tensor<5x20xf32>, tensor<20x9xf32>) outs(%29 : tensor<5x9xf32>) -> tensor<5x9xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%30, %cst_6 : tensor<5x9xf32>, tensor<9xf32>) outs(%28 : tensor<5x9xf32>) {
    ^bb0(%in: f32, %in_18: f32, %out: f32):
      %47 = arith.addf %in, %in_18 : f32
      linalg.yield %47 : f32
    } -> tensor<5x9xf32>
    %32 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%31 : tensor<5x9xf32>) outs(%28 : tensor<5x9xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.divf %in, %cst_15 : f32
      %48 = math.erf %47 : f32
      %49 = arith.addf %48, %cst_1 : f32
      %50 = arith.mulf %49, %cst_2 : f32
      %51 = arith.mulf %in, %50 : f32
      linalg.yield %51 : f32
    } -> tensor<5x9xf32>
    %33 = tensor.empty() : tensor<9x4xf32>
    %transposed_17 = linalg.transpose ins(%cst_5 : tensor<4x9xf32>) outs(%33 : tensor<9x4xf32>) permutation = [1, 0] 
    %34 = tensor.empty() : tensor<5x4xf32>
    %35 = linalg.fill ins(%cst : f32) outs(%34 : tensor<5x4xf32>) -> tensor<5x4xf32>
    %36 = linalg.matmul ins(%32, %transposed_17 : tensor<5x9xf32>, tensor<9x4xf32>) outs(%35 : tensor<5x4xf32>) -> tensor<5x4xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%36, %cst_4 : tensor<5x4xf32>, tensor<4xf32>) outs(%34 : tensor<5x4xf32>) {
    ^bb0(%in: f32, %in_18: f32, %out: f32):
      %47 = arith.addf %in, %in_18 : f32
      linalg.yield %47 : f32
    } -> tensor<5x4xf32>
    %38 = tensor.empty() : tensor<5xi64>
    %39 = linalg.fill ins(%c0_i64 : i64) outs(%38 : tensor<5xi64>) -> tensor<5xi64>
    %40 = tensor.empty() : tensor<5xf32>
    %41 = linalg.fill ins(%cst_3 : f32) outs(%40 : tensor<5xf32>) -> tensor<5xf32>
    %42:2 = linalg.generic {indexing_maps = [#map, #map3, #map3], iterator_types = ["parallel", "reduction"]} ins(%37 : tensor<5x4xf32>) outs(%41, %39 : tensor<5xf32>, tensor<5xi64>) {
    ^bb0(%in: f32, %out: f32, %out_18: i64):
      %47 = linalg.index 1 : index
      %48 = arith.index_cast %47 : index to i64
      %49 = arith.maximumf %in, %out : f32
      %50 = arith.cmpf ogt, %in, %out : f32
      %51 = arith.select %50, %48, %out_18 : i64
      linalg.yield %49, %51 : f32, i64
    } -> (tensor<5xf32>, tensor<5xi64>)
    %expanded = tensor.expand_shape %42#0 [[0, 1]] output_shape [5, 1] : tensor<5xf32> into tensor<5x1xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%37, %expanded : tensor<5x4xf32>, tensor<5x1xf32>) outs(%34 : tensor<5x4xf32>) {
    ^bb0(%in: f32, %in_18: f32, %out: f32):
      %47 = arith.subf %in, %in_18 : f32
      linalg.yield %47 : f32
    } -> tensor<5x4xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%43 : tensor<5x4xf32>) outs(%34 : tensor<5x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = math.exp %in : f32
      linalg.yield %47 : f32
    } -> tensor<5x4xf32>
    %45 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["parallel", "reduction"]} ins(%44 : tensor<5x4xf32>) outs(%18 : tensor<5x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %47 = arith.addf %in, %out : f32
      linalg.yield %47 : f32
    } -> tensor<5x1xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%44, %45 : tensor<5x4xf32>, tensor<5x1xf32>) outs(%34 : tensor<5x4xf32>) {
    ^bb0(%in: f32, %in_18: f32, %out: f32):
      %47 = arith.divf %in, %in_18 : f32
      linalg.yield %47 : f32
    } -> tensor<5x4xf32>
    return %46 : tensor<5x4xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_4_torch.float32: "0x040000007CD95EBDBEEAAC3EDD27D6BE0964533E",
      torch_tensor_4_9_torch.float32: "0x04000000B348393F1F9515BD3FCBDF3EDA2766BE1DFA873E686157BFA9C1B33E0A4EC2BD2581AEBE4BD60BBE034662BD278D593FB7140E3FC733A63E5B77853D499989BE7F1318BF0D08EF3ED225D5BE304272BE4B597E3E4F7CB3BE6BA835BF0AF7A5BE762317BF4F9B883E96F8883E53BC813E8198863DE439343C551B6E3EBF7FC03D687ADB3E6F2A56BE61B893BE75A6CF3E",
      torch_tensor_9_torch.float32: "0x04000000DB4BA3BD40FE23BFE313D93E7177F63DF11FB6BE1F8304BF64C2FABE3977ADBED73792BE",
      torch_tensor_9_20_torch.float32: "0x04000000830978BE45359ABD0787C43E3F0DD0BE81A01CBFF86FF9BE98D3B13EE0AF1DBE3BEB703EC784B3BEC005D4BE1B5172BDC82DDDBED0C864BDEDC200BF180E1E3F9D88953E961503BFD4B512BE48A2F33E711093BD23B33ABF5744A8BC2C8927BF6D0E20BCF56FC1BED251F93C8FCFBFBC25499E3E4B14403E22E6D43D57299B3E41BA0B3F2F0C193E8DE3CCBE7B35CBBAE291F23EAEC39A3E6B82033FA0F55A3E521945BD039BFD3E51A1A23D887C9D3B15C9F33D912BB23E90A0CDBD2FFE4CBF9517D13EEE801EBE8369BABC7F60F33E332582BFC78D10BE80F010BF3827FC3ECB930CBFC7262D3F27513DBE6E55353EB37C523E4FC57ABE5E5A47BFF3EE8DBE57B61F3E841A0F3D5996AFBE19DA2EBFF7E99EBE293E393E303B13BE527BCD3EBD809C3F43C07EBF35B02DBFA730C2BE06B496BE02C694BD0DFFA1BEE94C273EAF82543E3D8271BE77F0CC3ED76EF43E227F01BC109CE53D9B72393FB6473C3F102D833DB3EA17BF85A0A83EA375E9BE478443BCB37781BB78A9023D1D6EB13DBBE5B63EEE059CBE68921DBF23F57EBEDBEE11BE8408493F1FD8BF3DB23A43BEC1AB2C3F3D16693FFBF2C3BE49C0363FDA569E3DA300053EE3378B3C791F04BFE9B5433D0FAB07BEBC2EACBEFDBBDF3DC8E612BEB449303F844C2B3F7B65043FBA25A73EF3E869BE25B643BD76ED0B3E1DABEBBD2B8F4BBE03480D3DAB4B153CC8CB713EAB3F233EFB3A82BE6194993CEC613A3FD333153F9BD0913D8BCA66BF0896EABE376C4D3FBB0991BD7E740CBFE50191BE4F05183CAAFD0ABF7716953FA88A793C219507BFC841633EAD8ADDBED23D07BEFA9FDE3DED31DFBE45EA98BE7F6C64BD0A9916BE1B553BBE87EE93BE5A6F573E0BB132BE20CA9ABDA49D4CBE1F6AB83DD23A8B3EC89F583E6F0FA3BEE517E13E1F47863D1B182CBE91BCADBEAB93143E3A6D5E3ED3D312BF2505DEBE1E9A9E3D61D2883E13B00CBF520C1D3F38495ABEABED2BBEE46590BE4D45E13D",
      torch_tensor_20_torch.float32_2: "0x04000000BFC09CBEFB3BABBDF83CD9BD004E9FBE7ECFBBBE78BC8F3E49D99ABE007CCDBEDC1426BED26DD13ECAAAD0BD0F9802BFC4B132BD77A920BF979A643E90EE05BE703CC33ED8A66A3E34F1A8BEA7155EBE",
      torch_tensor_20_torch.float32_1: "0x040000003DC1703CD5BC163EFCDBC73EEBBD4B3E889363BE72571CBEA7FA90BC2DD2543E1FAA9B3E3BCBD2BE9E0A00BFBA293FBEBD807BBE2BB2AE3EED1C7E3D2D7EE23ED824E03E7795693EEFFF9E3EDF9088BF",
      torch_tensor_20_torch.float32: "0x04000000CA0A4A3ED2EB7BBEC255063FEE6EA13E38A8863EAACA41BDA37A8A3E254C39BF4DD68D3EE764F53E3ED4063F47AC0EBE049F82BED38C333E4C7EC53EDEB8C2BE0DB55BBF17C21C3E00D527BE164497BE",
      torch_tensor_20_12_torch.float32: "0x040000002803423DEFD8BE3E434AFF3E4A71253F713C0C3E775D563B5866FD3D4730153EBFF8BA3EF37A10BE907E0CBEDD101C3EAD693ABE1AF165BFFB3ED5BEDA269CBDA3BDE6BDDFEFD2BE87FC8CBEF23B5BBC931A12BF4A16BE3DE65531BFE3AB5FBED794883E9744D5BE728B0FBFFBBCBE3EAB9A26BE5036BABE6A3D653EA06B9EBE9FD89BBCC793193FAF735E3E5549473E47117F3ED0E93B3FFF4FC3BE9B87A7BE3FD0C73E8D3353BBA7AA82BCA71C423E618F2C3E91B4323FB566BD3BDBC5AC3EC2ED553EC33C3D3EFF1D08BF4776F2BDCF6E0C3F9271C73E83C89C3ED0A8043FCDA405BE293C993E1AFD9FBD7F998A3EBF1B04BDD288813D28D0233D770CC3BC442A923D892084BE8B54923BD005373E9FCEC73EC78A10BF8AD9D2BEA3A14F3D577E7A3EEDF4F13ED343E2BEDBABB73E57E090BD385BF33E1467853EDFE427BD9866263F26D681BE0712343F934B6DBE0D39553E88A5DA3E920520BF6CDAB2BEA9901A3E4A435FBF12AD70BD76CB933E58C9FF3D0D70033E27A020BF9377AD3DC41B973E2C0EC9BDC2B4FABDF054473F2A97503F4891D43E8C62083E0700E33DE0897FBD9A8708BF818719BF9DABB33EAE7F45BE5BF48DBD3CDA2BBD87F8723DAD40AABE47DB63BEAD06543F846A913E0BF66FBDF3EE98BE06A7943E4EFC873BBDFFBF3DB4F38D3D6B8D303F238127BE984EA03E17BC1BBF2CE500BEF4AC9CBEFB8C8F3E380E583F522DE6BED1CA9B3EAAEF86BF85855E3E338E2FBD5F5D52BE5D60E03E5634B0BE336E833E83D0B13D3F01583ECCC902BF80B63ABDF173A1BE12D0E7BE8ECAA7BE43B7C2BEA7CC1B3E6014D13DDDE3543D90FF093F707E5D3E5A5D60BE8A7503BFC029B0BDCFDD9A3E05EF66BCAB4E4B3E5B20ACBEFCBF253EE6FCC13EECD847BDB85614BEEB6222BF174039BE908CE13DAB87793ED02BFFBE7E44C5BD1FA22F3FEF9D9ABEFF1B233F8D33163EA066F7BD4823553ECBE730BE4D7E0EBFAF6910BEA3D21F3F0B72A8BEEF3A5BBFBB1B233D5ED98EBED775C33EDF0867BF0842CDBEDEDC0EBF0C4E2A3E8FA1DB3D3DA178BDAB9EA23E3F941FBE102212BE614707BEB273263ED1168F3E3BF4413F421DCEBEF5BD293E2F82C93E47FC47BE7204D4BE0F67D83EB5AF13BFD5FE01BE307CE6BDC6B90E3D67DE08BF01344BBE9D1302BFC8AEEE3EE710B9BC5321833E3D95F8BDF7D931BD77476F3E0FA18F3D30805EBE6B916FBE23A4A03EF79C0ABF18AA513D77D40C3F33AACD3DA73BA33DACC785BF0BDDE13D7A2FDE3D12DCD5BEE45D403F94E23D3FF95E903EA7DCAC3D6854133F3878BE3EB3A2F33E3F53C5BE632C16BEB9F4083F3A6552BF"
    }
  }
#-}
