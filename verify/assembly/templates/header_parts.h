{% set names = {'probing': 'Probing secure', 'ni': 'NI', 'sni': 'SNI', 'pini': 'PINI'} %}
{% macro paragraph(title, text) %}
 *
 * {{ '%-11s' % title }}{{ text | wordwrap(84, wrapstring='\n *            ') }}
{%- endmacro %}
{% macro platform(avx2) %}
{{ paragraph('Platform', 'x86-64 with AVX2, System V calling convention, ELF. The caller checks for AVX2.' if avx2 else 'ARMv7-M (Cortex-M3 and up), AAPCS. The code may load sp from the stack: on a core with erratum 752419 or 752770, mask interrupts around the call.') }}
{%- endmacro %}
{% macro limits(routine) %}
{% if routine.variant == 'hardened' %}
{{ paragraph('Calls', 'Nothing that depends on a share or a random word stays in a scratch register, the flags%s or dead stack, so calls can follow each other. The claim takes all that registers, stack and output buffers hold on entry to be public: clear an output buffer that holds other shares first.%s' % ((', an operand latch, the read bus', ' The write bus keeps the last word stored until the next store, so store a public word before you store a share. Each hardened routine begins that way.') if routine.target == 'armv7m' else ('', ''))) }}
{{ paragraph('Limits', 'The model is not the silicon: no leakage was measured%s. See %s_evidence.json.' % (', and register renaming is outside it' if routine.target == 'avx2' else '', routine.symbol)) }}
{%- else %}
{{ paragraph('Limits', 'Shares overwrite each other in registers and on the bus, which a real processor leaks, and they stay in scratch registers and dead stack after the call. See %s_evidence.json.' % routine.symbol) }}
{%- endif %}
{%- endmacro %}
{% set vector_type %}
#ifndef MASKPROOF_U32X8
#define MASKPROOF_U32X8
typedef struct __attribute__((aligned(32))) {
    uint32_t lane[8];
} maskproof_u32x8;
#endif
{%- endset %}
