// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Runs the threads of each workgroup in turn, as coroutines. A thread runs until
// it must wait, so a barrier that is missing gives wrong results.
//
// Usage: program MEMORY WARP-SIZE [GRID-X -Y -Z BLOCK-X -Y -Z]...

#include "machine.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

enum { kMaxThreads = 1024, kMaxGathered = 256, kStackBytes = 4 << 20 };

struct Meeting {
  unsigned arrived, round;
};

static char *memory, *stacks;
static unsigned launch, warpSize, sizes[6], group, threads, thread, finished;
static unsigned long progress;
static ucontext_t scheduler, contexts[kMaxThreads];
static struct Meeting workgroup, warps[kMaxThreads];
/// A lane may start the next exchange while others still read the last.
static _Alignas(64) char gathered[2][kMaxThreads * kMaxGathered];
static char isDone[kMaxThreads];

static unsigned getDigit(unsigned number, const unsigned *radices, unsigned at) {
  for (unsigned position = 0; position != at; ++position)
    number /= radices[position];
  return number % radices[at];
}

unsigned emu_group_id(unsigned at) { return getDigit(group, sizes, at); }
unsigned emu_local_id(unsigned at) { return getDigit(thread, sizes + 3, at); }
unsigned emu_warp_size(void) { return warpSize; }
unsigned emu_lane(void) { return thread % warpSize; }

void emu_require(int condition) {
  if (!condition)
    abort();
}

static void meet(struct Meeting *meeting, unsigned count) {
  unsigned round = meeting->round;
  ++progress;
  if (++meeting->arrived == count)
    *meeting = (struct Meeting){0, round + 1};
  while (meeting->round == round)
    swapcontext(&contexts[thread], &scheduler);
}

void emu_barrier(void) { meet(&workgroup, threads); }

const void *emu_gather(const void *mine, unsigned long bytes) {
  emu_require(bytes <= kMaxGathered);
  struct Meeting *warp = &warps[thread / warpSize];
  char *all = gathered[warp->round % 2] + (thread - emu_lane()) * kMaxGathered;
  memcpy(all + emu_lane() * bytes, mine, bytes);
  meet(warp, warpSize);
  return all;
}

unsigned long emu_ballot(int condition) {
  const int *all = emu_gather(&condition, sizeof(condition));
  unsigned long bits = 0;
  for (unsigned lane = 0; lane != warpSize; ++lane)
    bits |= (unsigned long)(all[lane] != 0) << lane;
  return bits;
}

static void runThread(void) {
  emu_kernel(launch, memory);
  isDone[thread] = 1;
  ++finished;
  ++progress;
}

static void runWorkgroup(void) {
  for (thread = 0; thread != threads; ++thread) {
    ucontext_t *context = &contexts[thread];
    getcontext(context);
    context->uc_stack.ss_sp = stacks + (size_t)thread * kStackBytes;
    context->uc_stack.ss_size = kStackBytes;
    context->uc_link = &scheduler;
    makecontext(context, runThread, 0);
    isDone[thread] = 0;
  }
  for (finished = 0; finished != threads;) {
    progress = 0;
    for (thread = 0; thread != threads; ++thread)
      if (!isDone[thread])
        swapcontext(&scheduler, &contexts[thread]);
    // Otherwise some threads wait for others that will never come.
    emu_require(progress != 0);
  }
}

int main(int argc, char **argv) {
  int file = open(argv[1], O_RDWR), access = PROT_READ | PROT_WRITE;
  memory = mmap(0, lseek(file, 0, SEEK_END), access, MAP_SHARED, file, 0);
  stacks = mmap(0, (size_t)kMaxThreads * kStackBytes, access,
                MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  warpSize = atoi(argv[2]);
  for (char **next = argv + 3; *next; ++launch) {
    for (int at = 0; at != 6; ++at)
      sizes[at] = atoi(*next++);
    threads = sizes[3] * sizes[4] * sizes[5];
    for (group = 0; group != sizes[0] * sizes[1] * sizes[2]; ++group)
      runWorkgroup();
  }
}
