/* A small firmware image for a Cortex-M4, for docs/tutorial.md. Built without -DREPAIRED, it leaks. */
    .syntax unified
    .thumb

    .section .vectors, "a"
    .word 0x20001000, reset

    .bss
key:    .space 8                @ two shares, put there when the device is provisioned
block:  .space 8

    .text
    .global reset
    .type reset, %function
reset:
    ldr r0, =block
    bl add_key
    b reset

/* uint32_t fresh_word(void): waits for the hardware generator, and reads it. */
    .type fresh_word, %function
fresh_word:
    ldr r1, =0x50060804
1:  ldr r0, [r1]
    tst r0, #1
    beq 1b
    ldr r0, [r1, #4]
    bx lr

/* void add_key(uint32_t block[2]): XORs the key onto a masked word, and remasks it. */
    .type add_key, %function
add_key:
    push {r4, lr}
    mov r4, r0
    bl fresh_word
    ldr r3, =key
    ldr r1, [r4]
    eor r1, r1, r0
    ldr r2, [r3]
    eor r1, r1, r2
    str r1, [r4]
    eor r1, r4, r4              @ share 0 leaves the registers and the ALU before share 1 comes
    eor r2, r4, r4
#ifdef REPAIRED
    push {r4}                   @ and it leaves the write bus,
    pop {r4}                    @ and the read bus
#endif
    ldr r2, [r3, #4]
    ldr r1, [r4, #4]
    eor r1, r1, r0
    eor r1, r1, r2
    str r1, [r4, #4]
    pop {r4, pc}
