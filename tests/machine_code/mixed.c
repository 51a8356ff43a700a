/* C that makes compilers use calls, tables, a switch, narrow words and stack arguments. */
#include <stdint.h>

static const uint8_t rotations[5] = {1, 7, 13, 22, 31};
const uint32_t constants[5] = {0x9e3779b9, 0x7f4a7c15, 0xf39cc060, 0x5cedc834, 0x1082276b};

__attribute__((noinline)) void multiply(uint32_t c[2], const uint32_t a[2], const uint32_t b[2],
                                        const uint32_t *r) {
  uint32_t c0 = (a[0] & b[0]) ^ *r;
  c[1] = (a[1] & b[1]) ^ ((*r ^ (a[0] & b[1])) ^ (a[1] & b[0]));
  c[0] = c0;
}

__attribute__((noinline)) static uint32_t step(uint32_t x, unsigned round) {
  switch (round) {
  case 0: return x * 0x01000193u + 5;
  case 1: return __builtin_bswap32(x) - (uint32_t)((int32_t)x >> 3);
  case 2: return (uint32_t)(((uint64_t)x * x + 0xffffffffu) >> 32);
  case 3: return (uint32_t)(int8_t)x + (uint16_t)(x >> 8);
  case 4: return x << (x & 31) ^ (uint32_t)__builtin_clz(x | 1);
  default: return 0;
  }
}

void rounds(uint32_t s[2][2], uint8_t bytes[2][3], const uint16_t *key, const uint32_t *r,
            unsigned count, const uint8_t *tweak) {
  for (unsigned i = 0; i < count; i++) {
    uint32_t t[2];
    multiply(t, s[0], s[1], r + i);
    for (unsigned j = 0; j < 2; j++) {
      unsigned by = rotations[i % 5];
      s[0][j] = step(s[1][j], i % 5) ^ constants[i % 5] ^ key[i & 1] ^ tweak[j];
      s[1][j] = t[j] << by | t[j] >> (32 - by);
    }
  }
  for (unsigned j = 0; j < 2; j++)
    for (unsigned k = 0; k < 3; k++)
      bytes[j][k] = (uint8_t)(s[1][j] >> 8 * k);
}
