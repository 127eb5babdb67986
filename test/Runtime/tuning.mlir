// RUN: uop-compile %s --target=cuda:sm_90 --list-sizes | FileCheck %s --check-prefix=LIST
// LIST: group=256 # group_size
// LIST-NEXT: steps=4 # bespoke
// LIST-NEXT: long=10 # threshold

// A CPU's groups have one thread.
// RUN: uop-run %s --list-sizes > %t.sizes
// RUN: grep -x 'group=1 # group_size' %t.sizes
// RUN: uop-run %s --input=9 --tuning=%t.sizes | grep '= 1 4 0 1$'
// RUN: uop-run %s --input=10 --device=interp --target=cuda:sm_90 | grep '= 256 4 1 1024$'

// RUN: printf '\357\273\277format 1\r\n# Measured.\r\n\r\n steps = 7 # why\r\nlong=3\r\ngroup=4096' > %t.tuned
// RUN: uop-run %s --input=3 --tuning=%t.tuned --device=interp --target=cuda:sm_90 | grep '= 1024 7 1 1024$'
// RUN: uop-compile %s --emit=program -o %t.plain
// RUN: uop-run %t.plain --input=3 --tuning=%t.tuned | grep '= 1 7 1 1$'
// RUN: uop-compile %s --emit=program --tuning=%t.tuned | uop-run --input=3 | grep '= 1 7 1 1$'

// RUN: printf 'steps=2\n@report: split(0 by 2 into unroll)\n' > %t.schedule
// RUN: uop-compile %s --tuning=%t.schedule --mlir-print-ir-after=uop-schedule 2>&1 | grep 'split(0 by 2 into unroll)'
// RUN: not uop-run %t.plain --tuning=%t.schedule 2>&1 | grep 'schedule:2: a schedule cannot change a saved program'

// DEFINE: %{refuse} = not uop-run %s --tuning=%t.bad 2>&1 | grep
// RUN: printf '\nstep=1' > %t.bad && %{refuse} "bad:2: there is no size called 'step'"
// RUN: printf '\n@other: pad(0 to 8)' > %t.bad && %{refuse} "bad:2:1: error: there is no kernel called 'other'"
// RUN: printf '@report: twist' > %t.bad && %{refuse} "bad:1:1: error: cannot read the schedule 'twist'"
// RUN: printf 'steps=1.5' > %t.bad && %{refuse} "bad:1: '1.5' is not an integer"
// RUN: printf 'group=0' > %t.bad && %{refuse} 'bad:1: group is 0, but must be from 1 to'
// RUN: printf 'long=1\nlong=2' > %t.bad && %{refuse} 'bad:2: long is already set on line 1'
// RUN: printf 'long 1' > %t.bad && %{refuse} "bad:1: expected 'name=integer'"
// RUN: printf '@k = 0' > %t.bad && %{refuse} "bad:1: expected 'name=integer' or '@kernel: steps'"
// RUN: printf '\357\273\277\357\273\277long=1\nlong=2' > %t.bad && %{refuse} 'bad:2: long is already set on line 1'
// RUN: printf 'format 2' > %t.bad && %{refuse} 'bad:1: the file is in format 2'
// RUN: printf '\377\376a=1' > %t.bad && %{refuse} 'bad:1: the file starts as UTF-16 does, but is not'
// RUN: rm %t.bad && %{refuse} 'No such file'

!out = memref<4xindex>

uop.kernel @report(%a: index, %b: index, %c: index, %d: index, %out: !out) {
  uop.range %i = loop 0 : 4 {
    %late = uop.gate %i - 2 >= 0
    %odd = uop.gate %i mod 2 - 1 >= 0
    %x = arith.select %odd, %b, %a : index
    %y = arith.select %odd, %d, %c : index
    %z = arith.select %late, %y, %x : index
    uop.store %z, %out[%i] : !out
  }
}

func.func @sizes(%n: index, %out: !out {uop.result}) {
  %group = uop.size group_size "group"
  %steps = uop.size bespoke "steps" default 4
  %long = uop.threshold "long" default 10 <= %n
  %flag = arith.index_castui %long : i1 to index
  %most = uop.max_size group_size
  uop.launch @report(%group, %steps, %flag, %most, %out) : index, index, index, index, !out
  return
}
