"""A harness for the shipped ISW product, whose random word comes from a generator's register.

maskproof check jasmin/dist/armv7m/isw_n2.s --harness examples/harness.py:isw --model value
"""

GENERATOR = 0x50060808


def isw(m):
    a, b = m.sharing("a", 2), m.sharing("b", 2)
    m.on_read(GENERATOR, m.random)
    c = m.buffer(2)
    m.call(m.function, c, m.buffer(a), m.buffer(b), GENERATOR)
    m.output("c", c)
