"""Random ciphers of a few rounds on narrow words, and probes on them, at two shares.

Most are secure by construction. A slip in some round, or a probe on a pair, may break that.
"""

from dataclasses import replace

from maskproof.extraction.circuit import Leak
from maskproof.reference.ops import Op
from tests.support.strategies import BINARY, HERE, UNARY, Builder, Case

AND, OR, XOR, NOT, ADD, SUB = Op.AND, Op.OR, Op.XOR, Op.NOT, Op.ADD, Op.SUB


class Cipher(Builder):
    """A state of sharings, with masks that stay uniform until randoms have to be reused."""

    def __init__(self, rng, width, words, randoms):
        super().__init__(rng, "rounds", 2, words, width)
        self.overwrites = 0
        self.state = [list(shares) for shares in self.inputs]
        self.most_randoms = randoms
        self.slip = None  # the number of gates until one goes wrong
        self.common = [self.constant(width)]
        if self.odds(0.15):
            self.common.append(self.circuit.add_public("p", width, HERE))

    def gate(self, op, *operands, **details):
        if self.slip is not None and op in (AND, OR, XOR, ADD, SUB):
            self.slip -= 1
            if self.slip == 0:
                gates = self.circuit.gates
                recent = [v for v in range(len(gates)) if gates[v].width == self.width][-12:]
                if self.odds(0.3):
                    op = self.rng.choice([AND, OR, XOR, ADD])
                else:
                    operands = operands[0], self.rng.choice(recent)
        return super().gate(op, *operands, **details)

    def draw(self, count):
        """Distinct randoms, as far as there are enough."""
        randoms = self.circuit.randoms
        old = randoms[:]
        self.rng.shuffle(old)
        new = [self.random() for _ in range(min(count, self.most_randoms - len(old)))]
        return ((new + old) * count)[:count]

    def shl(self, value, distance):
        return self.gate(Op.SHL, value, parameter=distance)

    def biryukov_and(self, x, y):
        w = self.gate(NOT, y[1])
        return [self.xor(self.gate(AND, share, y[0]), self.gate(OR, share, w)) for share in x]

    def under(self, x, y, mask, times=None):
        for a in x:
            for b in y:
                mask = self.xor(mask, times(a, b) if times else self.gate(AND, a, b))
        return mask

    def remask(self, x, mask):
        return [self.xor(x[0], mask, x[1]), mask]

    def distances(self):
        return [1 << level for level in range((self.width - 2).bit_length() or 1)]

    # Each of these is a round: the new x, from the old x and the other words.

    def linear(self, x, y, z):
        distance = self.rng.randrange(self.width)
        x = [
            self.xor(a, self.gate(Op.ROL, b, parameter=distance)) for a, b in zip(x, y, strict=True)
        ]
        return [self.xor(x[0], self.rng.choice(self.common)), x[1]][:: self.rng.choice([1, -1])]

    def toffoli(self, x, y, z):
        return [self.under([a], z, share) for a, share in zip(y, x, strict=True)]

    def optimal(self, x, y, z):
        product = self.biryukov_and(y, z)
        return [self.xor(a, b) for a, b in zip(x, product, strict=True)]

    def multiply(self, x, y, z):
        (r,) = self.draw(1)
        return [self.xor(x[0], self.under(y, z, r, self.times)), self.xor(x[1], r)]

    def add(self, x, y, z):
        """Biryukov's adder."""
        p = [self.xor(x[0], *y), x[1]]
        total, g = p[0], self.remask(self.biryukov_and(y, x), y[1])
        for distance in self.distances():
            more = self.biryukov_and(p, [self.shl(share, distance) for share in g])
            g = [self.xor(g[0], *more), g[1]]
            moved = self.remask([self.shl(share, distance) for share in p], y[1])
            p = self.remask(self.biryukov_and(p, moved), x[1])
        return [self.xor(total, self.shl(g[0], 1), self.shl(g[1], 1)), x[1]]

    def goubin(self, x, g):
        t = self.xor(self.gate(SUB, self.xor(x[0], g), g), x[0])
        g = self.xor(g, x[1])
        return [self.xor(self.gate(SUB, self.xor(x[0], g), g), t), x[1]]

    def convert(self, x, y, z):
        """A sum or difference on arithmetic shares, and the conversion back."""
        s, u = self.draw(2)
        op = self.rng.choice([ADD, ADD, SUB])
        a, r = map(self.gate, [op] * 2, self.goubin(x, s), self.goubin(y, u))
        a = self.gate(ADD, a, self.rng.choice(self.common)) if self.odds(0.3) else a
        return self.komano(a, r, s, u)

    def add_either_way(self, a, b):
        return self.gate(ADD, *self.rng.sample([a, b], 2))

    def total(self, values):
        """The sum, in any order and with any brackets."""
        values = list(values)
        while len(values) > 1:
            self.rng.shuffle(values)
            values.append(self.gate(ADD, values.pop(), values.pop()))
        return values[0]

    def sum_apart(self, words, s):
        """Arithmetic shares of the sum of Boolean sharings, under the sum of their masks."""
        shares = zip(*(self.goubin(word, s) for word in words), strict=True)
        return [self.total(values) for values in shares]

    def sum_onto(self, words, s):
        """The same under the first word's mask. The others' shares go on in any order."""
        total, mask = self.goubin(words[0], s)
        shares = [self.goubin(word, s) for word in words[1:]]
        for pair in self.rng.sample(shares * 2, 2 * len(shares)):
            total = self.add_either_way(total, pair.pop(self.rng.randrange(len(pair))))
        return [total, mask]

    def komano(self, a, r, s, u):
        v, p = self.xor(s, u), self.xor(a, s)
        g, p = [self.under([p, s], [r], v), v], [self.xor(p, r), s]
        for distance in self.distances():
            more = self.under(p, [self.shl(share, distance) for share in g], u)
            g, mask = [self.xor(g[0], more), p[1]], g[1]
            moved = [self.shl(share, distance) for share in (self.xor(p[0], u), mask)]
            p = [self.under(p, moved, mask), mask]
        return [self.xor(a, self.shl(g[0], 1), self.shl(g[1], 1)), r]

    def stray(self, x, y, z):
        """Any operation within one share, which leaves some other sharing."""
        index = self.rng.randrange(2)
        value = self.anything(self.rng.choice(BINARY + UNARY), y[index], z[index])
        x = list(x)
        x[index] = self.xor(x[index], self.gate(Op.RESIZE, value, width=self.width))
        return x


# width, words, most randoms
TINY = [(1, 3, 1), (1, 3, 3), (2, 2, 1), (2, 2, 2), (2, 2, 2), (2, 3, 1), (3, 2, 1)]
SMALL = [(2, 3, 3), (3, 3, 2), (3, 2, 3), (4, 2, 2)]


def draw_case(rng, shapes):
    width, words, randoms = rng.choice(shapes)
    cipher = Cipher(rng, width, words, randoms)
    kinds = [cipher.linear, cipher.add]
    kinds += [cipher.convert] * 2 * (randoms > 1 and width > 1)
    kinds += [cipher.toffoli] * 2 * (words > 2) + [cipher.multiply] * (words > 2)
    kinds += [cipher.optimal, cipher.stray] * cipher.odds(0.4)
    rounds = rng.randint(2, 6)
    slipping = rng.randint(rounds // 2, rounds - 1) if cipher.odds(0.4) else None
    for number in range(rounds):
        if number == slipping:
            cipher.slip = rng.randint(1, rng.choice([4, 30]))
        rng.shuffle(cipher.state)
        x, y, z = cipher.state[0], cipher.state[1], cipher.state[-1]
        cipher.state[0] = rng.choice(kinds)(x, y, z)
    circuit = cipher.circuit
    count = len(circuit.gates)
    for _ in range(rng.choice([0, 0, 1, 2, 4])):
        late = rng.randrange(count // 2, count)
        reach = rng.choice([3, 10, count])
        others = [rng.randint(max(late - reach, 0), late) for _ in range(rng.choice([1, 1, 2]))]
        circuit.leaks.append(Leak((*others, late), HERE))
    if cipher.odds(0.5):
        # Without the early probes, the verdict rests on the state that was carried along.
        circuit = replace(circuit, wires=circuit.wires[-rng.choice([1, 3, 10, 30]) :])
    return Case(circuit, "probing", 1, "value", rng.choice(["word", "word", "bit"]))


def draw_sums(rng):
    """Sums and differences of arithmetic shares and randoms, in which masks may cancel."""
    width, inputs, randoms = rng.choice([(2, 2, 2), (2, 1, 3), (3, 1, 2), (3, 2, 0), (4, 1, 1)])
    builder = Builder(rng, "sums", 2, inputs, width, arithmetic=0.9)
    masks = [builder.random() for _ in range(randoms)] + [port[1] for port in builder.inputs]
    totals = [port[0] for port in builder.inputs]
    masks += [builder.constant(width)] * builder.odds(0.2)
    simple = masks[:]
    for _ in range(rng.randint(3, 14)):
        pool = rng.choice([masks, totals, totals])
        others = rng.choice([simple, simple, masks, pool])
        operands = rng.sample([rng.choice(pool[-2:]), rng.choice(others)], 2)
        pool.append(builder.gate(rng.choice([ADD] * 6 + [SUB] * 3 + [XOR]), *operands))
    # Only a late probe is left, so the verdict rests on how its word was rewritten.
    builder.circuit.wires.clear()
    seen = [totals[-1], *rng.sample(masks, rng.randint(0, min(2, len(masks))))]
    builder.circuit.leaks.append(Leak(tuple(seen), HERE))
    return Case(builder.circuit, "probing", 1, "value", "word")


def sha_like(rng, width, rounds):
    """Each round puts the sum of all five words in place of one. Every order is secure."""
    cipher = Cipher(rng, width, 3, 4)
    s, u, *masks = cipher.draw(4)
    state = cipher.state + [[cipher.xor(mask, cipher.common[0]), mask] for mask in masks]
    add = rng.choice([cipher.sum_apart, cipher.sum_onto])
    for _ in range(rounds):
        e, d, c, b, a = state
        turned = [cipher.gate(Op.ROL, share, parameter=5 % width) for share in a]
        mixed = [cipher.xor(*shares) for shares in zip(b, c, strict=True)]
        total, mask = add([e, turned, mixed, c, d], s)
        total = cipher.add_either_way(total, cipher.constant(width))
        state = [d, c, b, a, cipher.komano(total, mask, s, u)]
    return Case(cipher.circuit, "probing", 1, "value", "word")
