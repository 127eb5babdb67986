//===- Weights.inc - Constants in a file of their own ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// The assembler reads the weights from the file beside this one.
#ifndef UOP_WEIGHTS_FILE
#define UOP_WEIGHTS_FILE __FILE__ ".bin"
#endif
#define UOP_TEXT(value) #value
#define UOP_NUMBER(value) UOP_TEXT(value)
#if !defined(__CUDA_ARCH__) && !defined(__HIP_DEVICE_COMPILE__)
// clang-format off
__asm__(".pushsection .rodata\n"
        ".balign 64\n"
        ".globl " UOP_WEIGHTS_SYMBOL "\n"
        ".hidden " UOP_WEIGHTS_SYMBOL "\n"
        UOP_WEIGHTS_SYMBOL ":\n"
        ".incbin \"" UOP_WEIGHTS_FILE "\"\n"
        ".if . - " UOP_WEIGHTS_SYMBOL " != " UOP_NUMBER(UOP_WEIGHTS_BYTES) "\n"
        ".error \"the file of weights has the wrong size\"\n"
        ".endif\n"
        ".popsection");
// clang-format on
#endif
extern const unsigned char uop_weights[] __asm__(UOP_WEIGHTS_SYMBOL);
