# RUN: %python %s
"""With afn and arcp, results are still as good as rounding to f16 leaves them.

The arguments are flags of uop-run.
"""

import sys

import numpy as np
from elementwise import Case, count_ulps, run

np.seterr(all="ignore")
x = np.arange(2**16).astype(np.uint16).view(np.float16).astype(np.float64)
y = np.random.default_rng(0).permutation(x)
CASES = {
    "%r = math.exp %x fastmath<afn> : f32": np.exp(x),
    "%r = math.exp2 %x fastmath<afn> : f32": np.exp2(x),
    "%r = math.tanh %x fastmath<afn> : f32": np.tanh(x),
    "%r = arith.divf %x, %y fastmath<arcp> : f32": x / y,
    """%one = arith.constant 1.0 : f32
       %t = math.tanh %x fastmath<afn> : f32
       %r = arith.addf %one, %t : f32""": 1 + np.tanh(x),
}
cases = [Case(text, "f32") for text in CASES]
results = run({"x": ("f32", x), "y": ("f32", y)}, cases, None, sys.argv[1:])
for (text, exact), result in zip(CASES.items(), results, strict=True):
    # Half a unit is the rounding's own, and f32's error near 1 + -1 is as much.
    ulps = count_ulps(result.astype(np.float16), exact)
    assert ulps.max() <= 1.5, (text, x[ulps.argmax()], ulps.max())
