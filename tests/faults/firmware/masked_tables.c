/* Masked tables, shuffling and rejection, on bytes of which the low BITS bits are used. */
#include <stdint.h>

#define SIZE (1 << BITS)
#define LOW(x) ((x) & (SIZE - 1))
#define KEEP(x) __asm__ volatile("" : "+r"(x))

/* Any table that is far from affine will do. */
#define S(x) LOW((x) * (x) * (x) * 5 / 4 + (x) * (x) / 3 + 3 * (x) + 1)
#define S4(x) S(x), S(x + 1), S(x + 2), S(x + 3)
#define S16(x) S4(x), S4(x + 4), S4(x + 8), S4(x + 12)
#define S64(x) S16(x), S16(x + 16), S16(x + 32), S16(x + 48)
static const uint8_t sbox[256] = {S64(0), S64(64), S64(128), S64(192)};

static inline uint8_t remasked(const uint8_t a[2], uint8_t mask) {
    uint8_t x = a[0] ^ mask;
    KEEP(x);
    return x ^ a[1];
}

/* T[x ^ r] = S[x] ^ s. */
void scattered(uint8_t c[2], const uint8_t a[2], const uint8_t r[2]) {
    volatile uint8_t table[SIZE] __attribute__((aligned(4)));
    for (int x = 0; x < SIZE; x++) table[LOW(x ^ r[0])] = sbox[x] ^ r[1];
    c[0] = table[LOW(remasked(a, r[0]))];
    c[1] = r[1];
}

/* T[x] = S[x ^ r] ^ s. */
void gathered(uint8_t c[2], const uint8_t a[2], const uint8_t r[2]) {
    volatile uint8_t table[SIZE] __attribute__((aligned(4)));
    for (int x = 0; x < SIZE; x++) table[x] = sbox[LOW(x ^ r[0])] ^ r[1];
    c[0] = table[LOW(remasked(a, r[0]))];
    c[1] = r[1];
}

/* T[x + r] = S[x] ^ s, from arithmetic shares. */
void rotated(uint8_t c[2], const uint8_t a[2], const uint8_t r[2]) {
    volatile uint8_t table[SIZE] __attribute__((aligned(4)));
    for (int x = 0; x < SIZE; x++) table[LOW(x + r[0])] = sbox[x] ^ r[1];
    uint8_t x = a[0] + r[0];
    KEEP(x);
    c[0] = table[LOW(x + a[1])];
    c[1] = r[1];
}

/* The slip: the top bit of the entries has no mask. */
void half_masked(uint8_t c[2], const uint8_t a[2], const uint8_t r[2]) {
    volatile uint8_t table[SIZE] __attribute__((aligned(4)));
    uint8_t mask = r[1] & (SIZE / 2 - 1);
    for (int x = 0; x < SIZE; x++) table[LOW(x ^ r[0])] = sbox[x] ^ mask;
    c[0] = table[LOW(remasked(a, r[0]))];
    c[1] = mask;
}

/* Coron, "Higher Order Masking of Look-up Tables", EUROCRYPT 2014, Algorithm 1. With `fresh` at 0,
   all rows are refreshed with the same randoms, which is the scheme of Schramm and Paar. */
static inline void shifted(uint8_t *c, const uint8_t *a, const uint8_t *r, int n, int fresh) {
    volatile uint8_t table[3][SIZE] __attribute__((aligned(4)));
    volatile uint8_t moved[3][SIZE] __attribute__((aligned(4)));
    for (int j = 0; j < n; j++)
        for (int u = 0; u < SIZE; u++) table[j][u] = j ? 0 : sbox[u];
    for (int i = 0; i < n - 1; i++) {
        for (int j = 0; j < n; j++)
            for (int u = 0; u < SIZE; u++) moved[j][u] = table[j][LOW(u ^ a[i])];
        for (int u = 0; u < SIZE; u++) {
            uint8_t first = moved[0][u];
            for (int j = 1; j < n; j++) {
                uint8_t mask = r[(fresh * u) * (n - 1) + j - 1];
                first ^= mask;
                KEEP(first);
                table[j][u] = moved[j][u] ^ mask;
            }
            table[0][u] = first;
        }
        r += SIZE * (n - 1);
    }
    uint8_t first = table[0][LOW(a[n - 1])];
    for (int j = 1; j < n; j++) {
        first ^= r[j - 1];
        KEEP(first);
        c[j] = table[j][LOW(a[n - 1])] ^ r[j - 1];
    }
    c[0] = first;
}

void coron2(uint8_t c[2], const uint8_t a[2], const uint8_t *r) { shifted(c, a, r, 2, 1); }
void coron3(uint8_t c[3], const uint8_t a[3], const uint8_t *r) { shifted(c, a, r, 3, 1); }

/* First-order recomputation on three shares, of which it hides only one from two probes. */
void too_few_masks(uint8_t c[3], const uint8_t a[3], const uint8_t *r) {
    uint8_t two[2] = {a[0] ^ a[1], a[2]};
    shifted(c, two, r, 2, 1);
    c[2] = 0;
}

/* A loop over SIZE sharings that starts at a random one. */
void random_start(uint8_t s[2][SIZE], const uint8_t k[2][SIZE], const uint8_t r[1]) {
    for (int share = 0; share < 2; share++)
        for (int i = 0; i < SIZE; i++) s[share][LOW(i + r[0])] ^= k[share][LOW(i + r[0])];
}

/* The same in a random order, from the shuffle of Fisher and Yates. */
void random_order(uint8_t s[2][SIZE], const uint8_t k[2][SIZE], const uint8_t r[SIZE]) {
    uint8_t order[SIZE] __attribute__((aligned(4)));
    for (int i = 0; i < SIZE; i++) order[i] = i;
    for (int i = SIZE - 1; i > 0; i--) {
        int j = r[i] * (i + 1) >> 8;
        uint8_t other = order[j];
        order[j] = order[i];
        order[i] = other;
    }
    for (int share = 0; share < 2; share++)
        for (int i = 0; i < SIZE; i++) s[share][order[i]] ^= k[share][order[i]];
}

/* A start that is a random word modulo 3. */
void modular_start(uint8_t s[2][SIZE], const uint32_t r[1]) {
    uint32_t start = r[0] % 3;
    for (int share = 0; share < 2; share++)
        for (uint32_t i = 0; i < 3; i++) s[share][(start + i) % 3] ^= 1;
}

/* The slip: shuffling hides which secret is unmasked, but not that one is. */
void shuffled_unmasking(uint8_t s[2][SIZE], const uint8_t k[2][SIZE], const uint8_t r[1]) {
    for (int i = 0; i < SIZE; i++) {
        int at = LOW(i + r[0]);
        uint8_t key = k[0][at] ^ k[1][at];
        KEEP(key);
        s[0][at] ^= key;
        s[1][at] ^= 1;
    }
}

/* Each sharing is refreshed with a random below 3 * SIZE / 4. */
void rejecting(uint8_t s[2][SIZE], const uint32_t *r) {
    for (int i = 0; i < SIZE; i++) {
        uint32_t mask;
        do mask = LOW(*r++);
        while (mask >= 3 * SIZE / 4);
        s[0][i] ^= mask;
        s[1][i] ^= mask;
    }
}
