//===- Pool.inc - Shares a grid among the CPU's cores ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Unlike LLVM's pool, this one starts a job in well under a microsecond. It is
// both C and C++: the runtime includes it, and standalone source holds its
// text.
//
//===----------------------------------------------------------------------===//

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <time.h>

#define UOP_LOAD(word) __atomic_load_n(&(word), __ATOMIC_SEQ_CST)
#define UOP_STORE(word, value, order)                                          \
  __atomic_store_n(&(word), value, __ATOMIC_##order)
#define UOP_ADD(word, value)                                                   \
  __atomic_add_fetch(&(word), value, __ATOMIC_SEQ_CST)

typedef void uop_work(void *context, long long first, long long last);

// The items that one thread starts with. It gets the same ones of equal jobs,
// and so finds their data in its cache.
typedef struct {
  __attribute__((aligned(64))) long long next;
  long long end;
  // 1 while its thread may be reading the job.
  unsigned long long joined;
  struct uop_pool *pool;
  pthread_t thread;
} uop_share;

// Its workers spin for a while before they sleep, and a job allocates nothing.
typedef struct uop_pool {
  uop_share *shares;
  int threads, forks;
  pthread_mutex_t caller_mutex, sleep_mutex;
  pthread_cond_t wake_up;
  // Odd while a job is open for workers to join.
  __attribute__((aligned(64))) unsigned long long epoch;
  int stopping, sleepers;
  uop_work *work;
  void *context;
} uop_pool;

// A child process has none of the workers that were started before its fork.
__attribute__((weak, visibility("hidden"))) int uop_forks;
static void uop_count_fork(void) { uop_forks++; }

static long long uop_get_microseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

// Polls `word` for a short while, and returns whether it has changed. It yields
// now and then, because the thread that it waits for may need this core.
static int uop_spin(const unsigned long long *word, unsigned long long seen) {
  long long end = uop_get_microseconds() + 500;
  do {
    for (int poll = 0; poll != 256; poll++) {
      if (UOP_LOAD(*word) != seen)
        return 1;
#if defined(__x86_64__)
      __builtin_ia32_pause();
#elif defined(__aarch64__)
      __asm__ volatile("yield");
#endif
    }
    sched_yield();
  } while (uop_get_microseconds() < end);
  return 0;
}

static void uop_advance_epoch(uop_pool *pool) {
  UOP_ADD(pool->epoch, 1);
  if (UOP_LOAD(pool->sleepers) == 0)
    return;
  pthread_mutex_lock(&pool->sleep_mutex);
  pthread_cond_broadcast(&pool->wake_up);
  pthread_mutex_unlock(&pool->sleep_mutex);
}

// Does the thread's own share, and then helps with the others. Chunks shrink as
// a share drains, so that the threads finish together.
static void uop_take_chunks(uop_pool *pool, long long thread) {
  for (int step = 0; step != pool->threads; step++) {
    uop_share *share = &pool->shares[(thread + step) % pool->threads];
    for (long long first = UOP_LOAD(share->next); first < share->end;) {
      long long third = (share->end - first) / 3;
      long long last = first + (third != 0 ? third : 1);
      if (!__atomic_compare_exchange_n(&share->next, &first, last, 1,
                                       __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST))
        continue;
      pool->work(pool->context, first, last);
      first = UOP_LOAD(share->next);
    }
  }
}

static void *uop_serve(void *argument) {
  uop_share *share = (uop_share *)argument;
  uop_pool *pool = share->pool;
  for (unsigned long long seen = 0; !UOP_LOAD(pool->stopping);) {
    if (!uop_spin(&pool->epoch, seen)) {
      pthread_mutex_lock(&pool->sleep_mutex);
      UOP_ADD(pool->sleepers, 1);
      while (UOP_LOAD(pool->epoch) == seen)
        pthread_cond_wait(&pool->wake_up, &pool->sleep_mutex);
      UOP_ADD(pool->sleepers, -1);
      pthread_mutex_unlock(&pool->sleep_mutex);
    }
    seen = UOP_LOAD(pool->epoch);
    if (seen % 2 == 0 || UOP_LOAD(pool->stopping))
      continue;
    // The caller may have closed the job before it saw this worker join.
    UOP_STORE(share->joined, 1, SEQ_CST);
    if (UOP_LOAD(pool->epoch) == seen)
      uop_take_chunks(pool, share - pool->shares);
    UOP_STORE(share->joined, 0, RELEASE);
  }
  return NULL;
}

static void uop_watch_forks(void) {
  pthread_atfork(NULL, NULL, uop_count_fork);
}

// Starts a pool of zeros, with as many of `threads` as the system gives. The
// caller of a job counts as one.
static void uop_start_pool(uop_pool *pool, int threads) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, uop_watch_forks);
  pool->forks = uop_forks;
  pool->threads = 1;
  pthread_mutex_init(&pool->caller_mutex, NULL);
  pthread_mutex_init(&pool->sleep_mutex, NULL);
  pthread_cond_init(&pool->wake_up, NULL);
  pool->shares = (uop_share *)aligned_alloc(64, threads * sizeof(uop_share));
  // Kernels keep up to 2 MiB of tiles on the stack.
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 8 << 20);
  for (; pool->shares && pool->threads < threads; pool->threads++) {
    uop_share *share = &pool->shares[pool->threads];
    share->joined = 0;
    share->pool = pool;
    if (pthread_create(&share->thread, &attributes, uop_serve, share) != 0)
      break;
  }
  pthread_attr_destroy(&attributes);
}

// Later jobs run on their callers' threads.
static void uop_stop_pool(uop_pool *pool) {
  if (pool->threads == 0 || pool->forks != uop_forks)
    return;
  pthread_mutex_lock(&pool->caller_mutex);
  if (UOP_ADD(pool->stopping, 1) == 1) {
    uop_advance_epoch(pool);
    for (int thread = 1; thread != pool->threads; thread++)
      pthread_join(pool->shares[thread].thread, NULL);
    free(pool->shares);
  }
  pthread_mutex_unlock(&pool->caller_mutex);
}

// Calls `work` on half-open runs that together cover 0 to `count`.
static void uop_run_job(uop_pool *pool, long long count, uop_work *work,
                        void *context) {
  if (count == 1 || pool->threads == 1 || pool->forks != uop_forks) {
    work(context, 0, count);
    return;
  }
  pthread_mutex_lock(&pool->caller_mutex);
  if (pool->stopping) {
    work(context, 0, count);
  } else {
    pool->work = work;
    pool->context = context;
    for (long long first = 0, left = pool->threads; left != 0; left--) {
      uop_share *share = &pool->shares[pool->threads - left];
      UOP_STORE(share->next, first, RELAXED);
      share->end = first += (count - first + left - 1) / left;
    }
    uop_advance_epoch(pool);
    uop_take_chunks(pool, 0);
    UOP_ADD(pool->epoch, 1);
    for (int thread = 1; thread != pool->threads; thread++)
      while (UOP_LOAD(pool->shares[thread].joined) &&
             !uop_spin(&pool->shares[thread].joined, 1))
        continue;
  }
  pthread_mutex_unlock(&pool->caller_mutex);
}
