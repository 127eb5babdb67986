// RUN: uop-translate --uop-to-source %s | FileCheck %s
// RUN: uop-run %s --check

// A kernel keeps its name unless a language has a use for it, or it is no
// identifier. Different names stay different.
// CHECK: {{^}}void uop_kernel_double(
// CHECK: {{^}}void uop_kernel_kernel(
// CHECK: {{^}}void uop_kernel_sinf(
// CHECK: {{^}}void uop_kernel_f32x4(
// CHECK: {{^}}void main2(
// CHECK: {{^}}void uop_kernel_NULL(
// CHECK: {{^}}void uop_kernel_a_22_20_2A_2F_20_25n_0A(
// CHECK: {{^}}void uop_kernel_a_2Eb(
// CHECK: {{^}}void a_2Eb(
// CHECK: {{^}}void uop_kernel_uop_5Fkernel_5Fdouble(
// CHECK: {{^}}void uop_kernel_select(
// CHECK: {{^}}void uop_kernel_threadIdx(

uop.kernel @"double"() { ^empty: }
uop.kernel @"kernel"() { ^empty: }
uop.kernel @sinf(%data: memref<f32>) {
  %x = uop.load %data[] : memref<f32>
  %y = math.sin %x : f32
  uop.store %y, %data[] : memref<f32>
}
uop.kernel @"f32x4"() { ^empty: }
uop.kernel @"main2"() { ^empty: }
uop.kernel @"NULL"() { ^empty: }
uop.kernel @"a\22 */ %n\0A"() { ^empty: }
uop.kernel @"a.b"() { ^empty: }
uop.kernel @"a_2Eb"() { ^empty: }
uop.kernel @"uop_kernel_double"() { ^empty: }
uop.kernel @"select"() { ^empty: }
uop.kernel @"threadIdx"() { ^empty: }

func.func @"int"(%data: memref<f32>) {
  uop.launch @"double"()
  uop.launch @"kernel"()
  uop.launch @sinf(%data) : memref<f32>
  uop.launch @"f32x4"()
  uop.launch @"main2"()
  uop.launch @"NULL"()
  uop.launch @"a\22 */ %n\0A"()
  uop.launch @"a.b"()
  uop.launch @"a_2Eb"()
  uop.launch @"uop_kernel_double"()
  uop.launch @"select"()
  uop.launch @"threadIdx"()
  return
}
