/* Usage: guard LIBRARY SYMBOL ARGUMENT ARGUMENT ARGUMENT ARGUMENT
 *
 * Calls an AVX2 routine with these arguments: oBYTES (an output), iBYTES (an input) or nVALUE.
 * Inputs come from standard input, and outputs go to standard output. There are two calls:
 * one with every buffer just after a guard area, and one with every buffer just before one.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { AREA = 1 << 20, MAX_BUFFERS = 4 };

/* Calls the routine on another stack, and returns nonzero if a callee-saved register changed. */
uint64_t guarded_call(char *const buffers[MAX_BUFFERS], void *routine, char *stack);
__asm__(".local own_stack, lent_stack; .comm own_stack, 8, 8; .comm lent_stack, 8, 8\n"
        ".pushsection .text\n"
        "guarded_call:\n"
        "  .set mark, 0x5a3c9601\n"
        "  .irp r, rbx, rbp, r12, r13, r14, r15\n"
        "    push %\\r; movabs $mark * 0x100000001, %\\r; .set mark, mark + 0x1111\n"
        "  .endr\n"
        "  mov %rsp, own_stack(%rip); mov %rdx, lent_stack(%rip); mov %rdx, %rsp\n"
        "  mov %rsi, %rax\n"
        "  mov 24(%rdi), %rcx; mov 16(%rdi), %rdx; mov 8(%rdi), %rsi; mov (%rdi), %rdi\n"
        "  call *%rax\n"
        "  mov %rsp, %rax; xor lent_stack(%rip), %rax; mov own_stack(%rip), %rsp\n"
        "  .irp r, r15, r14, r13, r12, rbp, rbx\n"
        "    .set mark, mark - 0x1111; movabs $mark * 0x100000001, %rcx\n"
        "    xor %\\r, %rcx; or %rcx, %rax; pop %\\r\n"
        "  .endr\n"
        "  ret\n"
        ".popsection\n");

static _Noreturn void fail(const char *what) {
    _exit(write(STDERR_FILENO, what, strlen(what)) < 0 ? 2 : 1);
}

static void on_fault(int number) {
    (void)number;
    fail("touched memory outside its buffers, or wrote to an input");
}

/* AREA bytes of junk, between two areas that cannot be touched. */
static char *guarded_area(int junk, size_t used, int at_end) {
    char *area = mmap(NULL, 3 * AREA, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (area == MAP_FAILED || mprotect(area += AREA, AREA, PROT_READ | PROT_WRITE))
        fail("could not be given memory");
    memset(at_end ? area + AREA - used : area, junk, used);
    return area;
}

int main(int argc, char **argv) {
    int count = argc - 3;
    if (count != MAX_BUFFERS) fail("has too few or too many buffers");
    void *library = dlopen(argv[1], RTLD_NOW);
    void *routine = library ? dlsym(library, argv[2]) : NULL;
    if (!routine) fail(dlerror());

    static char signal_stack[1 << 16];
    stack_t alternate = {.ss_sp = signal_stack, .ss_size = sizeof signal_stack};
    struct sigaction action = {.sa_handler = on_fault, .sa_flags = SA_ONSTACK};
    if (sigaltstack(&alternate, NULL) || sigaction(SIGSEGV, &action, NULL))
        fail("could not be guarded");

    char *buffers[2][MAX_BUFFERS] = {{0}};
    size_t bytes[MAX_BUFFERS];
    for (int at_end = 0; at_end < 2; at_end++) {
        int junk = at_end ? 0xa5 : 0x3c;
        for (int i = 0; i < count; i++) {
            bytes[i] = strtoul(argv[3 + i] + 1, NULL, 10);
            if (*argv[3 + i] == 'n') {
                buffers[at_end][i] = (char *)bytes[i];
                continue;
            }
            if (bytes[i] > AREA) fail("has too large a buffer");
            char *area = guarded_area(junk, bytes[i], at_end);
            char *buffer = buffers[at_end][i] = at_end ? area + AREA - bytes[i] : area;
            if (*argv[3 + i] == 'o') continue;
            if (at_end) memcpy(buffer, buffers[0][i], bytes[i]);
            else if (fread(buffer, 1, bytes[i], stdin) != bytes[i]) fail("was given too little");
            if (mprotect(area, AREA, PROT_READ)) fail("could not be guarded");
        }
        if (guarded_call(buffers[at_end], routine, guarded_area(junk, AREA / 4, 1) + AREA))
            fail("changed a callee-saved register");
    }
    for (int i = 0; i < count; i++) {
        if (*argv[3 + i] != 'o') continue;
        if (memcmp(buffers[0][i], buffers[1][i], bytes[i]))
            fail("gave two results for the same inputs");
        if (fwrite(buffers[0][i], 1, bytes[i], stdout) != bytes[i]) return 1;
    }
    return 0;
}
