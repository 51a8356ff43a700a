"""Random `.mv` programs that use every kind of statement."""

FORMS = ["{} := {}"] * 3 + ["{} = ![{}]"] * 2 + ["{} = {}", "{} = {{{}}}", "{} <- {}"]


def program(rng, forms=FORMS, leaks=True, parentheses=True):
    """One procedure `G`, which mostly keeps the shares apart so that verdicts go both ways."""
    shares = rng.choice([2, 2, 3])
    inputs = "ab"[: rng.randint(1, 2)]
    randoms = [f"r{i}" for i in range(rng.randint(1, 3))]
    domains = [[f"{name}{i}" for name in inputs] for i in range(shares)]

    def expression(home, depth):
        if depth == 0 or rng.random() < 0.2:
            name = rng.choice(rng.choice([home] * 5 + [randoms] * 3 + [rng.choice(domains)]))
            return rng.choice([name] * 6 + [f"{name[0]}[{name[1:]}]", f"~{name}"])
        if parentheses and rng.random() < 0.05:
            return f"(0b{rng.randint(0, 1)} : w1)"
        text = f"{expression(home, depth - 1)} {rng.choice('+++*')} {expression(home, depth - 1)}"
        return rng.choice([text, f"({text})", f"~({text})"]) if parentheses else text

    lines = []

    def assign(target, home):
        lines.append(rng.choice(forms).format(target, expression(home, rng.choice([0, 1, 1, 2]))))
        home.append(target)

    for number in range(rng.randint(0, 6)):
        home = rng.choice(domains)
        old = rng.choice(rng.choice([home, home, rng.choice(domains), randoms]))
        assign(old if rng.random() < 0.3 else f"t{number}", home)
        if leaks and rng.random() < 0.1:
            lines.append(f"leak l ({expression(home, 1)}, {expression(home, 0)})")
    for index, home in enumerate(domains):
        assign(f"c{index}", home)
    header = ", ".join(f"{name}[0:{shares - 1}]" for name in inputs)
    return (
        f"proc G:\n inputs: {header}\n outputs: c[0:{shares - 1}]\n"
        + f" randoms: {', '.join(randoms)};\n"
        + "".join(f" {line};\n" for line in lines)
        + "end\n"
    )
