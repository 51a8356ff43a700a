/* A 2-share ISW AND. It is secure as written, and gcc -O2 breaks it: see docs/machine-models.md. */
#include <stdint.h>

#ifdef KEEP_ORDER
/* The compiler must produce x here, and may assume nothing about it afterwards. */
#define KEEP(x) __asm__("" : "+r"(x))
#else
#define KEEP(x)
#endif

void masked_and(uint32_t c[2], const uint32_t a[2], const uint32_t b[2], const uint32_t r[1])
{
    uint32_t a0 = a[0], a1 = a[1], b0 = b[0], b1 = b[1], mask = r[0];
    /* The random goes in first, so that no two products meet without it. */
    uint32_t sum = mask ^ (a0 & b1);
    KEEP(sum);
    sum ^= a1 & b0;
    KEEP(sum);
    c[0] = (a0 & b0) ^ mask;
    c[1] = (a1 & b1) ^ sum;
}
