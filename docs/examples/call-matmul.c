#include "matmul.h"

#include <stdio.h>

static float a[256][512], b[512][384], c[256][384];

int main(void) {
  a[1][2] = 3;
  b[2][4] = 5;
  if (matmul(*a, *b, *c) != 0)
    return fprintf(stderr, "%s\n", matmul_error());
  printf("%g\n", c[1][4]);
}
