//===- ReservedNames.inc - Names that a kernel cannot have ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One regular expression, as a string literal.
//
//===----------------------------------------------------------------------===//

"^("
// What the printers define.
"uop_.*|[iu](8|16|32|64)|f16|bf16|f64|(e4m3|e5m2)(fnuz)?|"
"([iuf][0-9]+|bf16|(e4m3|e5m2)(fnuz)?|bool)x[0-9]+|"
// Keywords of C and C++, and macros that compilers define.
"align(as|of)|and(_eq)?|asm|auto|bit(and|or)|bool|break|case|catch|char|class|"
"co_(await|return|yield)|compl|concept|const(eval|expr|init)?|continue|"
"(const|dynamic|reinterpret|static)_cast|decltype|default|delete|do|double|"
"else|enum|explicit|export|extern|false|float|for|friend|goto|if|inline|int|"
"long|main|mutable|namespace|new|noexcept|not(_eq)?|nullptr|operator|"
"or(_eq)?|private|protected|public|register|requires|restrict|return|short|"
"signed|sizeof|static(_assert)?|std|struct|switch|template|this|thread_local|"
"throw|true|try|type(def|id|name|of|of_unqual)|union|unsigned|using|virtual|"
"void|volatile|while|xor(_eq)?|linux|unix|.*_t|va_.*|"
// The math library, which kernels call.
"(a?(sin|cos|tan)(h|pi)?|atan2|sincos(pi)?|r?(sqrt|cbrt|hypot|norm([34]d)?)|"
"exp(2|10|m1)?|log(2|10|1p|b)?|ilogb|pow|erfc?(inv|x)?|[lt]?gamma|[jy][01n]|"
"ceil|floor|trunc|l?l?(round|rint)|roundeven|nearbyint|copysign|drem|finite|"
"f(abs|dim|divide|ma|max|min|mod|rexp)|f(max|min)imum(_mag)?(_num)?|ldexp|modf|"
"nan|next(after|toward|up|down)|normcdf(inv)?|rem(ainder|quo)|scalb(l?n)?|"
"sign(bit|ificand)|is(nan|inf|finite|normal)|saturate)[fl]?|"
"u?l?l?(min|max|abs|div)|"
// The C library, as far as compilers call it or nvcc declares it unasked.
"(mem|str|stp|wc|mb|ato)(cpy|move|set|cmp|chr|len|cat|dup|str|to.*|[ifl]|ll)|"
"b(cmp|copy|zero|search)|ffs|r?index|qsort|[a-z]?rand(om|48)?|[a-z]*alloca?|"
"free|abort|assert|exit|errno|system|(get|put|set)(c|s|w|char|env|line)|"
"[a-z]*(printf|scanf)|f(open|close|read|write|flush|seek|tell)|std(in|out|err)|"
"remove|rename|rewind|p?select|clock(64)?|[a-z]{0,5}time(r|spec|val|zone)?|tm|"
"is(alnum|alpha|ascii|blank|digit|lower|print|space|upper)|to(lower|upper)|"
// CUDA.
"cuda.*|atomic[A-Z].*|make_.*[1-4]|dim3|u?(char|short|int|long|longlong)[1-4]?|"
"(float|double)[1-4]|threadIdx|blockIdx|blockDim|gridDim|warpSize|"
"all|any|ballot|syncthreads.*|(tex|surf)([123]D.*|ture|ace)|"
// OpenCL and Metal.
"kernel|global|local|constant|generic|device|thread(group.*)?|metal|vertex|"
"fragment|pipe|uniform|complex|imaginary|quad|(read|write)_(only|write|image.*)|"
"(bool|u?char|u?short|u?int|u?long|half|bfloat|float|double)[0-9x]*|"
"(as|async|atom|atomic|cl|convert|get|half|intel|native|simd|simdgroup)_.*|"
"(sub|work)_group_.*|v(load|store).*|vec_step|barrier|.*mem_fence|prefetch|"
"(fast_)?(distance|length|normalize)|dot|cross|clamp|degrees|radians|mix|"
"(smooth)?step|shuffle2?|bitselect|rotate|upsample|c[lt]z|popcount|r?hadd|"
"abs_diff|(add|sub|mad)_sat|(mad|mul)(24|_hi)|mad|fract|(max|min)mag|pow[nr]|"
"rootn|atan2pi|lgamma_r|is((not)?equal|(less|greater).*|(un)?ordered)"
")$"
