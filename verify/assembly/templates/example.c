{% set macro = routine.symbol | upper %}
{% set avx2 = routine.target == 'avx2' %}
/* Shares secrets, calls {{ routine.symbol }}, and checks that the result is {{ routine.computes }}.
 *
{% for command in commands %}
 *   {{ command }}
{% endfor %}
 */
{% if avx2 %}
#include <stdio.h>

{% endif %}
#include "{{ routine.symbol }}.h"

enum { SHARES = {{ macro }}_SHARES, LANES = {{ routine.lanes }} };
{% if avx2 %}
typedef maskproof_u32x8 word;
#define LANE(x, index) (x).lane[index]
{% else %}
typedef uint32_t word;
#define LANE(x, index) (&(x))[index]
{% endif %}

/* NOT SECURE: it only makes this example repeatable. Use a true or cryptographic generator. */
static uint32_t random_word(uint32_t *state) {
    *state ^= *state << 13;
    *state ^= *state >> 17;
    return *state ^= *state << 5;
}

{% if routine.sliced %}
static void share(word x[SHARES], int lane, uint32_t secret, uint32_t *state) {
    for (int i = 0; i < SHARES; i++) LANE(x[i], lane) = random_word(state);
    for (int k = 0; k < 32; k++) {
        uint32_t *group = &LANE(x[k * SHARES / 32], lane), wrong = secret >> k;
        for (int i = 0; i < SHARES; i++) wrong ^= *group >> (k * SHARES + i) % 32;
        *group ^= (wrong & 1) << k * SHARES % 32;
    }
}

static uint32_t unshare(const word x[SHARES], int lane) {
    uint32_t secret = 0;
    for (int bit = 0; bit < 32 * SHARES; bit++)
        secret ^= (LANE(x[bit / 32], lane) >> bit % 32 & 1) << bit / SHARES;
    return secret;
}
{% else %}
static void share(word x[SHARES], int lane, uint32_t secret, uint32_t *state) {
    for (int i = 1; i < SHARES; i++) secret {{ '-' if 'a' in routine.arithmetic else '^' }}= LANE(x[i], lane) = random_word(state);
    LANE(x[0], lane) = secret;
}

static uint32_t unshare(const word x[SHARES], int lane) {
    uint32_t secret = 0;
    for (int i = 0; i < SHARES; i++) secret {{ '+' if 'c' in routine.arithmetic else '^' }}= LANE(x[i], lane);
    return secret;
}
{% endif %}

static int is_right(uint32_t {{ routine.operands | join(', uint32_t ') }}) {
    uint32_t state = 1;
    word masked_c[SHARES]{% for name in routine.operands %}, masked_{{ name }}[SHARES]{% endfor %};
{% if routine.randoms %}
    word r[{{ macro }}_RANDOM_WORDS];
{% endif %}
    for (int lane = 0; lane < LANES; lane++) {
{% for name in routine.operands %}
        share(masked_{{ name }}, lane, {{ name }}, &state);
{% endfor %}
{% if routine.randoms %}
        for (int i = 0; i < {{ macro }}_RANDOM_WORDS; i++)
            LANE(r[i], lane) = random_word(&state);
{% endif %}
    }

    {{ routine.symbol }}(masked_c, masked_{{ routine.operands | join(', masked_') }}{{ ', r' if routine.randoms }});

    for (int lane = 0; lane < LANES; lane++)
        if (unshare(masked_c, lane) != ({{ routine.computes }})) return 0;
    return 1;
}

{% set secrets = ['0xdeadbeef', '0x1234abcd'][:routine.operands | length] | join(', ') %}
{% set report = 'right ? "ok: c = %s\\n" : "WRONG RESULT\\n"' % routine.computes %}
{% if avx2 %}
int main(void) {
    if (!__builtin_cpu_supports("avx2")) {
        fputs("This processor lacks AVX2, so {{ routine.symbol }} cannot run on it.\n", stderr);
        return 2;
    }
    int right = is_right({{ secrets }});
    fputs({{ report }}, stdout);
    return !right;
}
{% else %}
/* The rest stands in for your firmware. It talks to QEMU, or to a debugger, by semihosting. */
enum { PRINT = 0x04, EXIT = 0x18, SUCCESS = 0x20026, FAILURE = 0x20023, STACK_TOP = 0x20008000 };

static void semihost(uintptr_t operation, uintptr_t argument) {
    register uintptr_t r0 __asm__("r0") = operation, r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void reset(void) {
    int right = is_right({{ secrets }});
    semihost(PRINT, (uintptr_t)({{ report }}));
    semihost(EXIT, right ? SUCCESS : FAILURE);
}

static void fault(void) { semihost(EXIT, FAILURE); }

__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {
    (void (*)(void))STACK_TOP, reset, fault, fault};
{% endif %}
