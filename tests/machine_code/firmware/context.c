/* A refresh that finds its shares, its length and its generator in a struct. */
#include <stdint.h>
#include <string.h>

typedef struct {
    uint8_t tag;
    uint32_t share[2];
} masked;

typedef struct {
    uint16_t count;
    unsigned flag : 1;
    masked word[2];
    uint32_t (*draw)(void);
} context;

context global;

void refresh(context *c) {
    for (int i = 0; i < c->count; i++) {
        uint32_t r = c->draw();
        c->word[i].share[0] ^= r;
        c->word[i].share[1] ^= r;
    }
}

void refresh_global(void) { refresh(&global); }

uint64_t sum(uint32_t a, uint64_t b, uint32_t c, uint64_t d) { return a + b + c + d; }

void copy(void *to, const void *from, size_t n) { memcpy(to, from, n); }

void move(void *to, const void *from, size_t n) { memmove(to, from, n); }

void fill(void *to, int byte, size_t n) { memset(to, byte, n); }

uint32_t outside(uint32_t, uint32_t, uint32_t, uint32_t, uint32_t, uint32_t, uint32_t);

uint32_t ask(void) { return outside(1, 2, 3, 4, 5, 6, 7) + 100; }
