{# Calls functions in turn, each on some of its own arguments, which it first lays out on the stack. #}
    .text
    .global {{ name }}_whole
{% if target == 'armv7m' %}
    .thumb_func
{{ name }}_whole:
    push {r0-r3}
    push {r4, lr}
{% for symbol, numbers in calls %}
{% for number in numbers %}
    ldr r{{ loop.index0 }}, [sp, #{{ 8 + 4 * number }}]
{% endfor %}
    bl {{ symbol }}
{% endfor %}
    pop {r4, lr}
    add sp, #16
    bx lr
{% else %}
{% set registers = ['rdi', 'rsi', 'rdx', 'rcx', 'r8', 'r9'] %}
    .att_syntax
{{ name }}_whole:
    subq $56, %rsp
{% for register in registers %}
    movq %{{ register }}, {{ 8 * loop.index0 }}(%rsp)
{% endfor %}
{% for symbol, numbers in calls %}
{% for number in numbers %}
    movq {{ 8 * number + (16 if number > 5 else 0) }}(%rsp), %{{ registers[loop.index0] }}
{% endfor %}
    call {{ symbol }}
{% endfor %}
    addq $56, %rsp
    ret
{% endif %}
