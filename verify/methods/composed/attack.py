"""Looks for an attack near where the rules failed."""

from collections.abc import Sequence

from maskproof.verify.methods import Question
from maskproof.verify.methods.composed.network import Obstacle
from maskproof.verify.witness import Witness


def refute(question: Question, obstacles: Sequence[Obstacle]) -> Witness | None:
    """An attack confirmed on the whole circuit. The best lead comes first among the obstacles."""
    from maskproof.verify.methods.composed.near_inputs import attack_bare_shares, attack_one_lane
    from maskproof.verify.methods.composed.windows import find_attack

    circuit, property, order, model, probe, limits = question
    asked = property, order, model
    if probe == "word" and (witness := attack_bare_shares(circuit, asked, limits)):
        return witness
    for obstacle in obstacles:
        owners = map(obstacle.network.owner.__getitem__, obstacle.values)
        place = [p for gadget in dict.fromkeys(filter(None, owners)) for p in gadget.probes]
        if probe == "word" and (witness := attack_one_lane(circuit, place, asked, limits)):
            return witness
        barriers = obstacle.barriers.__contains__
        if witness := find_attack(obstacle, barriers, (*asked, probe), limits):
            return witness
    return None
