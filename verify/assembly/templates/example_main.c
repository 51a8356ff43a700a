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
