"""Harnesses for the files beside this one. Each calls the function that --function names."""


def rotated(m):
    a = m.sharing("a", 2)
    m.call(m.function, m.buffer([a[0], a[1].rol(5)]))


def remask(m):
    c = m.buffer(2)
    m.call(m.function, c, m.buffer(m.sharing("a", 2)), m.buffer([m.random()]))
    m.output("c", c)


def rng_global(m):
    m.on_read("entropy", m.random)
    remask(m)


def rng_call(m):
    m.on_call("fresh_word", m.random)
    remask(m)


def plain_secret(m):
    c, k = m.buffer(2), m.secret("k")
    m.unobserved(k)
    m.call(m.function, c, m.buffer([k]), m.buffer([m.random()]))
    m.output("c", c)


def public_result(m):
    c = m.buffer(1)
    m.call(m.function, c, m.buffer([m.sharing(f"k[{i}]", 2) for i in range(2)]))
    m.reveal("c", c)


def shares_in_registers(m):
    r = m.random()
    m.output("c", [m.call(m.function, *m.sharing("a", 2), r), r])
