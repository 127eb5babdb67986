// INPUT: load(here / "mlp.npz")["arr_0"]
// RESULT-NEAR 1e-06: load(here / "mlp.npz")["arr_1"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0, 0)>
#map3 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @main(%arg0: tensor<5x12xf32>) -> tensor<5x4xf32> {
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
      torch_tensor_4_torch.float32: "0x040000001807E03DE68115BE790AF83D0932B3BB",
      torch_tensor_4_9_torch.float32: "0x040000000A964ABEFDE0183E5091333F96F805BF13F837BEED26783D029D013CCB53BDBC00194EBBF7300DBEDB890D3C22D1F33D632B7BBFAD29C13EEA569E3EB2E6E0BE7F38A8BDD58ADF3E5970343E488FE5BD9192083E1ACB98BECFC7EEBE227F60BEB7AA8DBE825686BE1C528E3EA74E3FBEBC6A2D3E0898DE3EAF01D1BC571E81BE4B52D6BC5B757D3E37004D3FE2DBF13D",
      torch_tensor_9_torch.float32: "0x040000000964533EF3ABA33D7A7ACFBDBEED2C3E7704A73EA1AD993E378B53BED8676F3E1AE587BE",
      torch_tensor_9_20_torch.float32: "0x040000005B990E3FB2446B3FAAF6573E2F06783DAF82543E3D8271BE77F0CC3ED76EF43E36CE123BDB9A683E905311BFAA2604BE102D833DB3EA17BF85A0A83EA375E9BE79C3033F9732553F9B453F3DD7DB72BDBBE5B63EEE059CBE68921DBF23F57EBEA26F8E3EA8837BBF81A4073C2B524DBDC1AB2C3F3D16693FFBF2C3BE49C0363FCAF1AC3E7528E53CA265233B22ED0FBFE9B5433D0FAB07BEBC2EACBEFDBBDF3DDA4C7C3E936FB3BD1D27C5BD040580BEBA25A73EF3E869BE25B643BD76ED0B3E16C6A63EBC9810BF207823BD0A8DF53CC8CB713EAB3F233EFB3A82BE6194993C2213E1BE875D52BF472804BD838960B90896EABE376C4D3FBB0991BD7E740CBF9D26DC3EB758A63C568C29BF8B063DBEA88A793C219507BFC841633EAD8ADDBEFB4D593F59B9A33C0331393EEDD2A63E7F6C64BD0A9916BE1B553BBE87EE93BE639A8F3E5E8F43BF2DD2D73E0A7DD6BE1F6AB83DD23A8B3EC89F583E6F0FA3BEF2C76D3E57D7713CFD307F3E81FBAB3E66A1B4BE29A4C53EDAEFB13E51339D3E5A65BDBEFBBF043E1BB9A7BE3D72143EDEF4B53D3395E43D541801BE750468BF4EB7B03D6F9F033F4AB4D4BE555127BF47215C3E1AB8DD3EE7262FBF6AA64F3EA8EC52BD117C8BBE232206BF2039873E629810BF71DC3B3F7FDB3A3E32A33D3E0A40A33D81C5323D65A5ACBEA3E0773E8FED063F7F57DB3E0F35FABE97CFCE3E478CCF3E4EB9A3BE1AE54DBDFC6D8A3EEBA3B03EF3FD373F4B641ABFCF5D853D45C06ABFB0015C3ECD9B8B3E7F3919BF0036C9BE8720933E924F343EE0DB27BD1DFA873E686157BFA9C1B33E0A4EC2BD8C54203FC058EABEAB5C88BF4F408FBBB7140E3FC733A63E5B77853D499989BE00592DBF1F25DCBE18F8AE3EE3E2A9BEDBDB2D3E15FAFDBEE593E7BC4518CFBC762317BF4F9B883E96F8883E53BC813E785553BC2F8BBA3E60D5C73E355E81BE687ADB3E6F2A56BE61B893BE75A6CF3EFA0FECBD700B963E1D8E493EB9E9B8BE",
      torch_tensor_20_torch.float32_2: "0x04000000275F0B3EEF7C403D98FFB73ED788A3BEF885D3BEC085E73E6D9869BED52257BF57B61F3E841A0F3D5996AFBE19DA2EBF288A353EF96CC43E5B64083FC75F9E3EBD809C3F43C07EBF35B02DBFA730C2BE",
      torch_tensor_20_torch.float32_1: "0x0400000081A01CBFF86FF9BE98D3B13EE0AF1DBE878A80BF2599FDBED362BEBEEA779F3F940BA6BEBF58E2BE182294BE076EA13EE51451BF074162BEA767803E8D87233ACB8B57BDA2FF283DB97717BE1CBC91BE",
      torch_tensor_20_torch.float32: "0x04000000CB19103FD77498BF783A6CBD327432BEDC1426BED26DD13ECAAAD0BD0F9802BFC76218BE67C8B7BE93B48CBE4B35DABE703CC33ED8A66A3E34F1A8BEA7155EBE47B7EB3E63D1243F4A4797BE13448B3E",
      torch_tensor_20_12_torch.float32: "0x040000008B2B063F8EA4C5BE6759B43E7D40D5BE9866263F26D681BE0712343F934B6DBEDADE6D3F623BBC3D17F258BEA7C83B3FA9901A3E4A435FBF12AD70BD76CB933EED90043EC849E1BDD5B1053FA0B5D93EC41B973E2C0EC9BDC2B4FABDF054473FE375E0BD3A04653D984E503E5004083EE0897FBD9A8708BF818719BF9DABB33E421D0FBEEBD3A53D633EECBD788378BBAD40AABE47DB63BEAD06543F846A913EEF40823F63B389BF881F7A3FE741253EBDFFBF3DB4F38D3D6B8D303F238127BEF86CA33E42BEE2BEA3A66E3F1F24D6BEFB8C8F3E380E583F522DE6BED1CA9B3E5DF35FBDF384D0BE5326923D7A61053F5D60E03E5634B0BE336E833E83D0B13D1875E13EF130063F1DE6EFBDBE3E2B3E12D0E7BE8ECAA7BE43B7C2BEA7CC1B3E189FBB3D2168033F093B0DBF83C90F3F5A5D60BE8A7503BFC029B0BDCFDD9A3EEBD11D3FA5DB753E76730ABE503B26BEE6FCC13EECD847BDB85614BEEB6222BF9B246B3F3964073E3DB25E3F4606B9BD7E44C5BD1FA22F3FEF9D9ABEFF1B233FA104A73E17DB4C3FECF433BE3B5ADDBE4D7E0EBFAF6910BEA3D21F3F0B72A8BEE8D26ABEB7CBA83DBD17AF3D9A43883EDF0867BF0842CDBEDEDC0EBF0C4E2A3E2A9C7F3EC3F12CBFAF70A73E4B0F5BBC102212BE614707BEB273263ED1168F3ECE56C4BECA0ABC3E1F36483E43AE71BF47FC47BE7204D4BE0F67D83EB5AF13BF9B6DFDBE5B76F23EAE1DA0BD0D40A33E01344BBE9D1302BFC8AEEE3EE710B9BC573E75BF37FE263EA82B8BBD3C61363F0FA18F3D30805EBE6B916FBE23A4A03E5AF3F9BED7C06A3E0D328F3E3827F83DA73BA33DACC785BF0BDDE13D7A2FDE3D5DC20EBFE94CB9BE04020EBEEB7CA7BDA7DCAC3D6854133F3878BE3EB3A2F33EA76608BFDC381E3F8C5F273EDE7529BFCA0A4A3ED2EB7BBEC255063FEE6EA13E177A20BEFD2B5B3FD6EBA8BDF3BD913EE829633EC961A5BE9E0B2C3F83CA743EE3778ABEDB0F323F47FBC0BE3DECED3E9DA54F3FDE0C39BFAD2C64BE2801BABDFD57D23EC0C1FB3E374100BA604FEABED80DE0BEA8655FBED08645BE4263D93EF74BF73EE5AC84BE20AA573EA0F7C73EDB03DFBE3BE385BDFF74693F2F81BA3D0F80293FF024553E1E8FBEBD0068B33EE4E5113FDF25DFBD428ABF3E0CC918BFDD10733EA1AE30BF10C77EBE60BA723E6B5B8ABD2D1E6ABF1BC4A43D1B5307BEC80C22BF7BC270BEC0BF3ABD08F1B13FF1CC853E8745993F7D84D63B4F56B2BC1FAA9B3E3BCBD2BE9E0A00BFBA293FBE6B0E03BE1EBE8F3E1A724A3EC50E81BED824E03E7795693EEFFF9E3EDF9088BFFA390D3FFAC054BE35C9893ED88113BB"
    }
  }
#-}
