// RUN: uop-translate --uop-to-source %s | FileCheck %s
// RUN: uop-run %s --check --entry=masks
// RUN: uop-run %s --check --entry=rearranges
// RUN: uop-run %s --check --entry=gated_division

// CHECK-LABEL: void uop_body_masks(
// CHECK: boolx8 [[MASK:gate[0-9]+]] = __builtin_convertvector({{.*}} >= {{.*}}, boolx8);
// CHECK: __builtin_masked_load([[MASK]], data0 + {{.*}}, (f32x8)7.0f);
// CHECK: {{__builtin_masked_store|uop_store_u8x8}}([[MASK]], {{.*}}, (unsigned char *)(data2 + {{.*}}));
uop.kernel @masks(%in: memref<21xf32>, %out: memref<24xf32>, %flags: memref<21xi1>) attributes {grid = array<i64: 3, 1, 1>} {
  %g = uop.special gidx 0
  %first = uop.index %g * 8 - 3
  %narrow = arith.index_cast %first : index to i32
  %firsts = vector.broadcast %narrow : i32 to vector<8xi32>
  %lanes = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7]> : vector<8xi32>
  %zero = arith.constant dense<0> : vector<8xi32>
  %at = arith.addi %firsts, %lanes : vector<8xi32>
  %inside = arith.cmpi sge, %at, %zero : vector<8xi32>
  %fill = arith.constant dense<7.0> : vector<8xf32>
  %x = uop.load %in[%first] if lanes %inside else %fill : memref<21xf32>, vector<8xf32>
  %flag = uop.load %flags[%first] if lanes %inside else %inside : memref<21xi1>, vector<8xi1>
  %chosen = arith.select %flag, %fill, %x : vector<8xi1>, vector<8xf32>
  uop.store %chosen, %out[%g * 8] : memref<24xf32>, vector<8xf32>
  %flipped = arith.xori %flag, %inside : vector<8xi1>
  uop.store %flipped, %flags[%first] if lanes %inside : memref<21xi1>, vector<8xi1>
}

// Clang would move a vector of three as four.
// CHECK-LABEL: void uop_body_rearranges(
// CHECK: __builtin_masked_load((boolx3)1, data0 + 6, (bf16x3)0x0);
uop.kernel @rearranges(%in: memref<9xbf16>, %out: memref<16xbf16>) {
  %six = uop.load %in[0] : memref<9xbf16>, vector<6xbf16>
  %three = uop.load %in[6] : memref<9xbf16>, vector<3xbf16>
  %mixed = vector.shuffle %six, %three [8, 0, 6, 5, 2] : vector<6xbf16>, vector<3xbf16>
  %most = vector.reduction <maximumf>, %six : vector<6xbf16> into bf16
  %least = vector.reduction <minnumf>, %mixed : vector<5xbf16> into bf16
  %inserted = vector.insert %most, %mixed[3] : bf16 into vector<5xbf16>
  %one = vector.extract_strided_slice %three {offsets = [1], sizes = [1], strides = [1]} : vector<3xbf16> to vector<1xbf16>
  %many = vector.broadcast %one : vector<1xbf16> to vector<4xbf16>
  %pair = vector.from_elements %least, %most : vector<2xbf16>
  uop.store %inserted, %out[0] : memref<16xbf16>, vector<5xbf16>
  uop.store %many, %out[6] : memref<16xbf16>, vector<4xbf16>
  uop.store %pair, %out[10] : memref<16xbf16>, vector<2xbf16>
  uop.store %three, %out[12] : memref<16xbf16>, vector<3xbf16>
  uop.store %one, %out[5] : memref<16xbf16>, vector<1xbf16>
}

// The lanes that are gated off hold zeros, and must not trap.
uop.kernel @gated_division(%data: memref<6xi32>) {
  %inside = arith.constant dense<[true, true, true, true, true, true, false, false]> : vector<8xi1>
  %dividend = arith.constant dense<1111> : vector<8xi32>
  %x = uop.load %data[0] : memref<6xi32>, vector<6xi32>
  %odd = arith.constant dense<1> : vector<6xi32>
  %nonzero = arith.ori %x, %odd : vector<6xi32>
  uop.store %nonzero, %data[0] : memref<6xi32>, vector<6xi32>
  %divisor = uop.load %data[0] if lanes %inside : memref<6xi32>, vector<8xi32>
  %rest = arith.remsi %dividend, %divisor : vector<8xi32>
  uop.store %rest, %data[0] if lanes %inside : memref<6xi32>, vector<8xi32>
}
