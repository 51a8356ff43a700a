{% set macro = routine.symbol | upper %}
{% set avx2 = routine.target == 'avx2' %}
{% set word = 'maskproof_u32x8' if avx2 else 'uint32_t' %}
{% set n = routine.shares %}
{% from 'header_parts.h' import paragraph, platform, vector_type, names, limits %}
{% set shares %}
{% if routine.sliced %}
Share-sliced: with the {{ n }} words of a buffer laid end to end, lowest bit first, bit {{ n }}k+i is bit k of share i. The shares XOR to the secret.
{%- elif routine.arithmetic %}
Word i of a buffer is share i. The shares of {{ routine.arithmetic | first }} add up to the secret modulo 2^32, and those of {{ 'a' if 'c' in routine.arithmetic else 'c' }} XOR to it.
{%- else %}
Word i of a buffer is share i. The shares XOR to the secret.
{%- endif %}
{% if avx2 %} A word has 8 lanes of 32 bits, which are independent instances.{% endif %}
{% if routine.operands | length > 1 %} a and b must be uniform sharings that are independent of each other.{% else %} a must be a uniform sharing.{% endif %}
{% endset %}
/* Written by `maskproof emit {{ routine.name }} --shares {{ n }} --target {{ routine.target }} --variant {{ routine.variant }}`. MIT licence.
{{ paragraph('Result', 'c = %s, masked with %d shares, as the gadget %s computes it.' % (routine.computes, n, routine.reference)) }}
{{ paragraph('Shares', shares | trim) }}
{{ paragraph('Randomness', 'r holds %d uniform word%s, secret and fresh for each call.' % (routine.randoms, 's' if routine.randoms > 1 else '') if routine.randoms else 'None.') }}
{{ paragraph('Memory', 'c must not overlap another buffer. Only c and the stack are written. Every buffer is aligned to %d bytes.' % (4 * routine.lanes)) }}
{{ platform(avx2) }}
{{ paragraph('Claim', '%s at order %d in the %s model, against %s. %s' % (names[claim.property], claim.order, claim.model, 'BIT PROBES ONLY, since one word holds all the shares of a bit' if routine.sliced else 'word probes', claim.status)) }}
{% if claim.property == 'probing' %}
{{ paragraph('Composing', 'Probing security does not compose: c may depend on the masks of the inputs.') }}
{% endif %}
{{ paragraph('Source', "Accepted by Jasmin's constant-time checker. Its safety checker was NOT RUN at this share count." if 'safety' in jasmin.not_run else "Accepted by Jasmin's safety and constant-time checkers.") }}
{{ limits(routine) }}
 */
#ifndef {{ macro }}_H
#define {{ macro }}_H

#include <stdint.h>

#define {{ macro }}_SHARES {{ n }}
#define {{ macro }}_RANDOM_WORDS {{ routine.randoms }}
{% if avx2 %}

{{ vector_type }}
{% endif %}

#ifdef __cplusplus
extern "C"
#endif
void {{ routine.symbol }}({{ word }} c[{{ n }}]
{%- for name, words in routine.inputs.items() %}, const {{ word }} {{ name }}[{{ words }}]{% endfor %});

#endif
