{% set macro, avx2 = unit.symbol | upper, unit.target == 'avx2' %}
{% set operands = unit.inputs | reject('==', 'r') | list if unit.reference else [] %}
{% set secrets = ['0xdeadbeef', '0x1234abcd'][:operands | length] | join(', ') %}
{% set report = 'right ? "ok: %s\\n" : "WRONG RESULT\\n"' % ('c = ' + unit.computes if unit.reference else unit.name) %}
{% if unit.reference %}
/* Shares secrets, calls {{ unit.symbol }}, and checks that the result is {{ unit.computes }}.
{% else %}
/* Shares a test vector of {{ unit.summary }}, runs it, and recombines the result.
{% endif %}
 * It is a test with public values. {{ 'The' if unit.reference else 'A' }} claim in the header is about the assembly alone.
 *
{% for command in commands %}
 *   {{ command }}
{% endfor %}
 */
{% if avx2 %}
#include <stdio.h>

{% endif %}
#include "{{ unit.symbol }}.h"

{% include 'example_gadget.c' if unit.reference else 'example_cipher.c' %}

{% if avx2 %}
int main(void) {
    if (!__builtin_cpu_supports("avx2")) {
        fputs("This processor lacks AVX2, so {{ unit.symbol }} cannot run on it.\n", stderr);
        return 2;
    }
    int right = is_right({{ secrets }});
    fputs({{ report }}, stdout);
    return !right;
}
{% else %}
/* The rest stands in for your firmware. It talks to QEMU, or to a debugger, by semihosting. */
enum { PRINT = 0x04, EXIT = 0x18, SUCCESS = 0x20026, FAILURE = 0x20023, STACK_TOP = 0x20020000 };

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
