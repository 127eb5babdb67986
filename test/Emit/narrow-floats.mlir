// DEFINE: %{emit} = uop-compile %s --target
// RUN: %{emit}=cuda:sm_90 | FileCheck %s --check-prefix=SM90
// RUN: %{emit}=cuda:sm_75 | FileCheck %s --check-prefix=SM75 --implicit-check-not=.bf16 --implicit-check-not=cvt.rn.sat
// RUN: %{emit}=amd:gfx942 | FileCheck %s --check-prefix=CDNA3 --implicit-check-not='uop_to_e4m3('
// RUN: %{emit}=amd:gfx950 | FileCheck %s --check-prefix=OCP --implicit-check-not=uop_to_e4m3fnuz
// RUN: %{emit}=amd:gfx1200 | FileCheck %s --check-prefix=OCP --implicit-check-not=uop_to_e4m3fnuz
// RUN: %{emit}=amd:gfx1100 | not grep amdgcn_cvt
// RUN: %{emit}=metal:apple6 | FileCheck %s --check-prefix=METAL
// RUN: %{emit}=metal:apple5 | not grep bfloat
// RUN: %{emit}=opencl:cl_khr_fp16 | FileCheck %s --check-prefix=FP16
// RUN: %{emit}=qcom:image,float16 | FileCheck %s --check-prefix=FP16
// RUN: %{emit}=opencl | not grep -E 'as_half|cl_khr_fp16'
// RUN: %{emit}=qcom:float16 | not grep half
// RUN: %{emit}=intel | FileCheck %s --check-prefix=INTEL
// RUN: %{emit}=clang:arm64,native-bf16 | grep '(__bf16)x'
// RUN: %{emit}=clang:native-bf16=0 | not grep __bf16
// RUN: uop-run %s --target=clang:native-bf16 --check

// A target uses its own conversions and arithmetic for the types that it has.

// SM90-DAG: add.rn.f16
// SM90-DAG: mul.rn.bf16
// SM90-DAG: cvt.rn.satfinite.e4m3x2.f32
// SM90-DAG: cvt.rn.satfinite.e5m2x2.f32
// SM75: add.rn.f16
// CDNA3: uop_to_e4m3fnuz(float x) {
// CDNA3-NEXT: < 248.0f
// CDNA3-NEXT: fmed3f(x, -240.0f, 240.0f)
// CDNA3-NEXT: __builtin_amdgcn_cvt_pk_fp8_f32
// OCP: uop_to_e5m2(float x) {
// OCP-NEXT: < 61440.0f
// OCP-NEXT: fmed3f(x, -57344.0f, 57344.0f)
// OCP-NEXT: __builtin_amdgcn_cvt_pk_bf8_f32
// METAL: as_type<half>(x) + as_type<half>(y)
// METAL: as_type<bfloat>(x) * as_type<bfloat>(y)
// FP16: #pragma OPENCL EXTENSION cl_khr_fp16 : enable
// FP16: as_half(x) + as_half(y)
// INTEL-DAG: intel_convert_as_bfloat16_float(x)
// INTEL-DAG: intel_convert_bfloat16_as_ushort(x)

func.func @narrow(%h: f16, %b: bf16, %p: f8E4M3FN, %q: f8E5M2, %r: f8E4M3FNUZ, %s: f8E5M2FNUZ)
    -> (f16, bf16, f8E4M3FN, f8E5M2, f8E4M3FNUZ, f8E5M2FNUZ) {
  %0 = arith.addf %h, %h : f16
  %1 = arith.mulf %b, %b : bf16
  %2 = arith.mulf %p, %p : f8E4M3FN
  %3 = arith.mulf %q, %q : f8E5M2
  %4 = arith.mulf %r, %r : f8E4M3FNUZ
  %5 = arith.mulf %s, %s : f8E5M2FNUZ
  return %0, %1, %2, %3, %4, %5 : f16, bf16, f8E4M3FN, f8E5M2, f8E4M3FNUZ, f8E5M2FNUZ
}
