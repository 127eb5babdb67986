// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Calls three standalone sources from several threads, and after a fork.

#include "prefix.h"
#include "scale.h"
#include "take.h"

#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static void *scale(void *unused) {
  enum { kCount = 1 << 20 };
  float *x = malloc(kCount * sizeof *x), *y = malloc(kCount * sizeof *y);
  for (int i = 0; i != kCount; i++)
    x[i] = i;
  for (int factor = 1; factor != 5; factor++) {
    assert(run_main(x, factor, y, kCount) == 0);
    for (int i = 0; i != kCount; i++)
      assert(y[i] == x[i] * factor);
  }
  free(x);
  free(y);
  return unused;
}

int main(void) {
  pthread_t threads[3];
  for (int i = 0; i != 3; i++)
    pthread_create(&threads[i], NULL, scale, NULL);
  for (int i = 0; i != 3; i++)
    pthread_join(threads[i], NULL);
  // The workers fall asleep, and the child has none.
  usleep(10000);
  if (fork() == 0)
    exit(scale(NULL) != NULL);
  int status = 1;
  assert(wait(&status) > 0 && status == 0);

  float table[50] = {[7] = 2.5f}, out[20];
  int64_t shape[1], count = 8;
  assert(run_main(NULL, 1, NULL, 0) == 0);
  assert(run_main_shapes(9, shape) == 0 && shape[0] == 9);
  assert(run_main(table, 1, out, -1) && puts(run_main_error()));
  assert(run_main(table, 1, NULL, 1) && puts(run_main_error()));
  assert(take(table, 4321, true, out) && puts(take_error()));
  assert(take(table, 7, false, out) && puts(take_error()));
  assert(take(table, 7, true, out) == 0 && out[0] == 2.5f);
  assert(head(table, &count, out, 4, shape) && puts(head_error()));
  assert(head(table, &count, out, 4 * shape[0], shape) == 0 && out[7] == 2.5f);
}
