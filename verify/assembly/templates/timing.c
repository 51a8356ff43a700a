/* Usage: timing LIBRARY SYMBOL WORDS...    Compile with -mavx2 -DCOMPUTES='a & b'.
 *
 * Prints nanoseconds for: a call of the routine; a call of the unmasked operation on one word; and
 * one vector operation, load and store, each at the highest rate that this processor sustains.
 * The five take turns, and each keeps its best round, so that all see the same clock speed.
 */
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "clock.h"

enum { ROUNDS = 200, MAX_WORDS = 8192, BURST = 480, SUBJECTS = 5 };
static const double ROUND_NANOSECONDS = 1e5;

typedef uint32_t word __attribute__((vector_size(32)));
typedef void function(word *, const word *, const word *, const word *);

static void unmasked(word *c, const word *first, const word *second, const word *unused) {
    word a = *first, b = *second;
    (void)b, (void)unused;
    *c = COMPUTES;
}

/* BURST instructions, of which none waits for another. */
#define BURST_OF(name, instruction) \
    function name; \
    __asm__(".pushsection .text\n.p2align 6\n" #name ":\n.rept 60\n" \
            ".irp i, 0, 1, 2, 3, 4, 5, 6, 7\n" instruction "\n.endr\n.endr\nret\n.popsection")
BURST_OF(operations, "vpxor %ymm14, %ymm15, %ymm\\i");
BURST_OF(loads, "vmovdqu 32 * \\i - 128(%rdi), %ymm\\i");
BURST_OF(stores, "vmovdqu %ymm\\i, 32 * \\i - 128(%rdi)");

__attribute__((noinline)) static double per_call(function *subject, word **buffers, long calls) {
    word *c = buffers[0], *a = buffers[1], *b = buffers[2], *r = buffers[3];
    __asm__ volatile("" : "+r"(subject)); /* keeps the compiler from inlining the subject */
    double start = now();
    for (long left = calls; left; left--) subject(c, a, b, r);
    return (now() - start) / calls;
}

int main(int argc, char **argv) {
    static _Alignas(4096) word memory[MAX_WORDS];
    void *library = argc > 3 ? dlopen(argv[1], RTLD_NOW) : NULL;
    function *routine = library ? (function *)dlsym(library, argv[2]) : NULL;
    if (!routine) return 1;
    word *buffers[4], *next = memory + 4;
    for (int i = 0; i < 4; i++) {
        buffers[i] = next;
        next += 3 + i < argc ? atoi(argv[3 + i]) : 1;
    }
    if (next > memory + MAX_WORDS) return 1;
    for (word *each = memory; each < next; each++)
        for (int lane = 0; lane < 8; lane++) (*each)[lane] = rand();

    function *subjects[SUBJECTS] = {routine, unmasked, operations, loads, stores};
    double best[SUBJECTS];
    for (int i = 0; i < SUBJECTS; i++) best[i] = per_call(subjects[i], buffers, 10);
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < SUBJECTS; i++) {
            double time = per_call(subjects[i], buffers, 10 + ROUND_NANOSECONDS / (best[i] + 0.1));
            if (time < best[i]) best[i] = time;
        }
    for (int i = 0; i < SUBJECTS; i++) printf("%g\n", i < 2 ? best[i] : best[i] / BURST);
    return 0;
}
