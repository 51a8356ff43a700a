"""Goes on from a verdict to the list of all leaks."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.circuit.expression import Formulas
from maskproof.extraction.circuit.outline import Outline
from maskproof.extraction.errors import InputError
from maskproof.extraction.leakage import Observation, find_model
from maskproof.extraction.leakage.events import Event, latch_events
from maskproof.extraction.leakage.free import plain
from maskproof.verify.check.leaks import Leak, Leaks
from maskproof.verify.check.question import require_shares_used
from maskproof.verify.check.result import Result
from maskproof.verify.limits import LimitHit, Limits
from maskproof.verify.limits.budget import Budget
from maskproof.verify.methods import Question, paths
from maskproof.verify.methods.spots import Spots
from maskproof.verify.methods.survey import TRY_STEPS, Survey
from maskproof.verify.witness import Witness
from maskproof.verify.witness.repair import repair
from maskproof.verify.witness.sites import MachineWitness, Site, located


class _Entry(NamedTuple):
    """A `Leak` without what is known of its instruction."""

    probe: Observation
    witness: Witness | None
    reason: str | None
    alike: Sequence[Observation]


def with_leaks(result: Result, budget: Budget, limits: Limits) -> Result:
    """The result with its `leaks`. An `unknown` becomes `broken` if one of those is confirmed."""
    if result.verdict == "holds":
        return replace(result, leaks=Leaks())
    circuit, survey, stop = result.circuit, None, None
    unsearched = []
    on_path: dict[Hashable, Witness] = {}

    def search() -> None:
        nonlocal circuit, survey
        if isinstance(circuit, Outline):
            beginning = result.witness.circuit if result.witness else circuit.beginning()
            if beginning is None or beginning.run is None:
                raise LimitHit("the code was not read in full")
            circuit, count = beginning, len(beginning.run.steps)
            unsearched.append(f"Only the first {count:,} instructions were searched.")
        unsearched.extend(_other_paths(circuit))
        try:
            require_shares_used(result.circuit, result.property, result.order)
        except InputError as error:
            unsearched.append(f"Unused shares may hide further leaks: {error.cause}.")
        question = Question(
            circuit, result.property, result.order, result.model, result.probe, limits
        )
        survey = Survey(question._replace(circuit=plain(circuit)) if circuit.run else question)
        survey.run()
        for spot, witness in survey.spots.witnesses.items():
            if _is_past_a_branch(circuit, witness):
                with suppress(LimitHit):
                    brief = question._replace(limits=limits.by_default(TRY_STEPS))
                    on_path[spot] = paths.confirm_on_path(brief, witness)

    try:
        budget.run(search)
    except LimitHit as limit:
        stop = str(limit)
    entries = _entries(circuit, survey.spots, on_path, stop) if survey else {}
    if survey is None:
        unsearched.append(f"No further leak was looked for: {stop}.")
    elif result.order > 1:
        unsearched += _left_out(survey, result.order, stop, bool(entries or result.witness))
    if known := result.witness:
        # It is listed too, unless one of its probes is at a spot that has another.
        paid = [probe for probe in known.probes if not probe.is_free] or known.probes
        is_alike = survey is not None and circuit.gates is known.circuit.gates
        spots = [survey.spots.spot_of(each) if survey and is_alike else each for each in paid]
        if not any(entries[spot].witness for spot in spots if spot in entries):
            alike = entries[spots[-1]].alike if spots[-1] in entries else paid[-1:]
            entries[spots[-1]] = _Entry(paid[-1], known, None, alike)
    if result.reason and not (entries or unsearched):
        unsearched.append(f"No leak was found, but the verdict is still unknown: {result.reason}.")
    leaks = Leaks(tuple(_located(circuit, result.model, [*entries.values()])), tuple(unsearched))
    result = replace(result, leaks=leaks, work=limits.meter.steps)
    witness = result.witness or next((leak.witness for leak in leaks.found if leak.witness), None)
    return replace(result, verdict="broken", witness=witness, reason=None) if witness else result


def _other_paths(circuit: Circuit) -> Iterator[str]:
    """What a list leaves out where shares or randoms steer the code."""
    if circuit.run and circuit.run.shown:
        first = circuit.run.shown[0]
        yield (
            f"The {first.kind} of {located(first.instruction)} is seen for free. The list is for "
            "one path, and may lack leaks that need such branches or addresses."
        )
    if circuit.run and (end := circuit.run.dependence):
        yield f"The code was not followed past {located(end.instruction)}."


def _is_past_a_branch(circuit: Circuit, witness: Witness) -> bool:
    """Whether only some executions reach its probes, so that its probabilities may be of none."""
    run = circuit.run
    if run is None or not (steps := [each.step for each in run.shown if each.is_condition]):
        return False
    first = min([*steps, *(retry.steps.start for retry in run.retries)])
    return any(
        probe.output is not None or (probe.event is not None and probe.event.step >= first)
        for probe in witness.probes
    )


def _entries(
    circuit: Circuit, spots: Spots, on_path: Mapping[Hashable, Witness], stop: str | None
) -> dict[Hashable, _Entry]:
    """One for each spot that is not safe, in the order of their first probes."""
    found: dict[Hashable, tuple[Observation, Witness | None, str | None]] = {}
    for number, probe in enumerate(spots.probes):
        if number in spots.doubts or number not in spots.safe:
            reason = spots.doubts.get(number) or stop or "others like it were not decided"
            for spot, group in probe.items():
                found.setdefault(spot, (group[0], None, reason))
    for spot, witness in spots.witnesses.items():
        last = witness.probes[-1]
        if not _is_past_a_branch(circuit, witness):
            found[spot] = last, replace(witness, circuit=circuit), None
        elif spot in on_path and last in on_path[spot].probes:
            found[spot] = last, on_path[spot], None
        else:
            found[spot] = last, None, "it seems to leak, but was not confirmed apart from a branch"
    return {
        spot: _Entry(*found[spot], [group[0] for group in groups])
        for spot, groups in spots.groups.items()
        if spot in found
    }


def _left_out(survey: Survey, order: int, stop: str | None, has_leaks: bool) -> Iterator[str]:
    if has_leaks:
        yield "No further set with a probe at a listed place was searched."
    size, count = max(survey.searched, 1) + 1, len(survey.spots.probes)
    if size > order:
        return
    if survey.reach:
        larger = ", and larger sets not at all" * (size < order)
        among = f"only among the first {survey.reach:,} of {count:,} probes"
        yield f"Sets of {size} probes were searched {among}{larger}: {stop}."
    else:
        yield f"Sets of {size} or more probes were not searched to the end: {stop}."


def _located(circuit: Circuit, model_name: str, entries: Sequence[_Entry]) -> Iterator[Leak]:
    """With their instructions, and what would keep old and new contents apart."""
    formula = Formulas(circuit)
    if (run := circuit.run) is None:
        for probe, witness, reason, _ in entries:
            yield Leak(probe, None, witness, reason, (), False, formula)
        return
    model = find_model(model_name)
    probes = [probe for entry in entries if entry.witness for probe in entry.witness.probes]
    steps = {probe.event.step for probe in probes if probe.event and probe.event.old}
    latched: dict[int, list[Event]] = defaultdict(list)
    for event in latch_events(run, model) if steps else ():
        if event.step in steps:
            latched[event.step].append(event)

    # What leaks as it is written, or as it is passed in.
    values = {
        _used(entry.witness)
        for entry in entries
        if entry.witness and len(entry.witness.probes) == 1 and _is_on_value(entry.probe)
    }

    def site(probe: Observation, witness: Witness | None) -> Site | None:
        if (event := probe.event) is None:
            return None
        previous = None if event.since is None else run.steps[event.since].instruction
        is_pair = witness is not None and _needs_both(event, witness)
        fix = repair(run, model, event, latched[event.step]) if is_pair else None
        return Site(event, run.steps[event.step].instruction, previous, fix)

    for probe, witness, reason, alike in entries:
        executions = tuple(dict.fromkeys(each.event.step for each in alike if each.event))
        if witness is not None and witness.circuit.gates is not circuit.gates:  # on another path
            assert isinstance(witness, MachineWitness)
            own = next(iter(witness.sites[witness.probes.index(probe)]), None)
            yield Leak(probe, own, witness, None, (), False, Formulas(witness.circuit))
            continue
        own = site(probe, witness)
        if witness and type(witness) is Witness:
            sites = tuple(tuple(filter(None, [site(each, witness)])) for each in witness.probes)
            asked = circuit, witness.property, witness.probes
            witness = MachineWitness(*asked, witness.distinctions, sites)
        is_carried = bool(
            witness and not (probe.is_free or _is_on_value(probe)) and _follows(witness, values)
        )
        yield Leak(probe, own, witness, reason, executions, is_carried, formula)


def _follows(witness: Witness, values: Collection[frozenset[int]]) -> bool:
    """Whether it uses only values that leak on their own, or a bit of one, as a flag is."""
    used, gates = _used(witness), witness.circuit.gates
    while used not in values and len(used) == 1 and len(gates[min(used)].operands) == 1:
        used = frozenset(gates[min(used)].operands)
    return used in values


def _is_on_value(probe: Observation) -> bool:
    return probe.event is None or probe.event.effect.kind == "value"


def _used(witness: Witness) -> frozenset[int]:
    return frozenset(value for each in witness.distinctions for value, _ in each.parity)


def _needs_both(event: Event, witness: Witness) -> bool:
    """Whether the attack uses the old contents and the new."""
    used = _used(witness) & {*event.old, *event.new}
    return not (used <= {*event.old} or used <= {*event.new})
