/* Usage: call_timing CALL...    where each CALL is the six arguments that guard.c takes.
 *
 * Prints the nanoseconds of each call. They take turns, and each keeps its best round, so that all
 * see the same clock speed.
 */
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "clock.h"

enum { ROUNDS = 200, MAX_CALLS = 2, WORDS = 6, LINE = 64 };
static const double ROUND_NANOSECONDS = 1e5;

struct call {
    void (*function)(uintptr_t, uintptr_t, uintptr_t, uintptr_t);
    uintptr_t argument[4];
    double best;
};

static double per_call(struct call call, long times) {
    const uintptr_t *x = call.argument;
    double start = now();
    for (long left = times; left; left--) call.function(x[0], x[1], x[2], x[3]);
    return (now() - start) / times;
}

int main(int argc, char **argv) {
    static _Alignas(4096) unsigned char memory[1 << 22];
    struct call calls[MAX_CALLS];
    size_t used = 0;
    int count = argc / WORDS;
    if (count > MAX_CALLS || argc != count * WORDS + 1) return 1;
    for (int i = 0; i < count; i++) {
        char **words = argv + 1 + WORDS * i;
        void *library = dlopen(words[0], RTLD_NOW);
        if (!library || !(calls[i].function = dlsym(library, words[1]))) return 1;
        for (int k = 0; k < 4; k++) {
            size_t number = calls[i].argument[k] = strtoul(words[2 + k] + 1, NULL, 10);
            if (*words[2 + k] == 'n') continue;
            if (number + LINE > sizeof memory - used) return 1;
            calls[i].argument[k] = (uintptr_t)(memory + used);
            while (number-- > 0) memory[used++] = rand();
            used += -used % LINE;
        }
        calls[i].best = per_call(calls[i], 10);
    }
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < count; i++) {
            double time = per_call(calls[i], 10 + ROUND_NANOSECONDS / (calls[i].best + 0.1));
            if (time < calls[i].best) calls[i].best = time;
        }
    for (int i = 0; i < count; i++) printf("%g\n", calls[i].best);
    return 0;
}
