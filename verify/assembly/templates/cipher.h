{% from 'header_parts.h' import paragraph, platform, vector_type, names, limits %}
{% set macro = routine.symbol | upper %}
{% set avx2 = routine.target == 'avx2' %}
{% set n = routine.shares %}
/* Written by `maskproof emit {{ routine.name }} --shares {{ n }} --target {{ routine.target }} --variant {{ routine.variant }}`. MIT licence.
{{ paragraph('Result', '%s, %s, on %s.' % (routine.summary, 'masked with %d shares' % n if claim else 'NOT MASKED', 'one instance' if routine.instances == 1 else '%d independent instances' % routine.instances)) }}
{{ paragraph('Layout', routine.layout) }}
{% if claim %}
{{ paragraph('Shares', 'In a shared buffer, each word is replaced by %d words in a row that XOR to it, unless the function says otherwise. Every sharing must be uniform, and independent of the others.' % n) }}
{{ paragraph('Randomness', 'Random words are uniform, secret and fresh for each call.') }}
{% endif %}
{{ paragraph('Memory', 'An output must not overlap another buffer. Only outputs and the stack are written. Every buffer is aligned to the size of its words.') }}
{{ platform(avx2) }}
{% if claim %}
{{ paragraph('Claim', ('%s at order %d in the %s model, against %s. %s %s' % (names[claim.property], claim.order, claim.model, 'word probes' if claim.probe == 'word' else claim.probe | upper + ' PROBES ONLY', claim.status, routine.caveat)) | trim) }}
{% else %}
{{ paragraph('Claim', 'None. This is a baseline to measure the cost of masking against.') }}
{% endif %}
{{ paragraph('Source', "Accepted by Jasmin's constant-time checker. Its safety checker was NOT RUN." if 'safety' in jasmin.not_run else "Accepted by Jasmin's safety and constant-time checkers.") }}
{% if claim %}
{{ limits(routine) }}
{% endif %}
 */
#ifndef {{ macro }}_H
#define {{ macro }}_H

#include <stddef.h>
#include <stdint.h>

#define {{ macro }}_SHARES {{ n }}
#define {{ macro }}_INSTANCES {{ routine.instances }}
{% if avx2 %}

{{ vector_type }}
{% endif %}

#ifdef __cplusplus
extern "C" {
#endif
{% for f in routine.functions %}
{% set declared = [] %}

/* {{ f.does | wordwrap(94, wrapstring='\n * ') }}
{% for x in f.arguments %}
{% set words = f.fixed_words(x) %}
{% set sharing = '' if x.shares == 1 else ' Shared.' if x.stride == 1 else ' Shared, in runs of %d words of one share.' % x.stride %}
{% set length = '' if words is not none or x.role == 'int' else ' It has (%s) * %d words.' % (x.size, x.shares) %}
{% set stored = x.bits // x.parts // 8 %}
{% set stores = ' Fill it with stores of at most %d byte%s: that is the word of the claim for this buffer.' % (stored, 's' if stored > 1 else '') if x.role == 'rand' and stored < (32 if avx2 else 4) else '' %}
{{ paragraph(x.name, (x.holds or 'Random words.') + sharing + length + stores) }}
{% set _ = declared.append('size_t ' + x.name if x.role == 'int' else '%s%s %s[%s]' % ('' if x.role == 'out' else 'const ', types[x.bits], x.name, words or '')) %}
{% endfor %}
 */
#define {{ f.symbol | upper }}_RANDOM_WORDS {{ f.randoms }}
void {{ f.symbol }}(
    {{ declared | join(',\n    ') }});
{% endfor %}

#ifdef __cplusplus
}
#endif

#endif
