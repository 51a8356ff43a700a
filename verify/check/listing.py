"""Goes on from a verdict to the list of all leaks."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from maskproof.extraction.circuit import Circuit
from maskproof.extraction.circuit.outline import Outline
from maskproof.extraction.leakage import Observation, find_model
from maskproof.extraction.leakage.events import Event, latch_events
from maskproof.verify.check.leaks import Leak, Leaks
from maskproof.verify.check.result import Result
from maskproof.verify.limits import LimitHit, Limits
from maskproof.verify.limits.budget import Budget
from maskproof.verify.methods import Question
from maskproof.verify.methods.spots import Spots
from maskproof.verify.methods.survey import Survey
from maskproof.verify.witness import Witness
from maskproof.verify.witness.repair import repair
from maskproof.verify.witness.sites import MachineWitness, Site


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

    def search() -> None:
        nonlocal circuit, survey
        if isinstance(circuit, Outline):
            beginning = result.witness.circuit if result.witness else circuit.beginning()
            if beginning is None or beginning.run is None:
                raise LimitHit("the code was not read in full")
            circuit, count = beginning, len(beginning.run.steps)
            unsearched.append(f"Only the first {count:,} instructions were searched.")
        if circuit.run and (circuit.run.dependence or circuit.run.shown):
            raise LimitHit("a branch or an address depends on a share or a random")
        asked = result.property, result.order, result.model, result.probe
        survey = Survey(Question(circuit, *asked, limits))
        survey.run()

    try:
        budget.run(search)
    except LimitHit as limit:
        stop = str(limit)
    entries = _entries(survey.spots, result.witness, stop) if survey else []
    if survey is None:
        unsearched.append(f"No further leak was looked for: {stop}.")
        if result.witness:
            entries.append(_Entry(last := result.witness.probes[-1], result.witness, None, [last]))
    elif result.order > 1:
        unsearched += _left_out(survey, result.order, stop, bool(entries))
    if result.reason and not (entries or unsearched):
        unsearched.append(f"No leak was found, but the verdict is still unknown: {result.reason}.")
    leaks = Leaks(tuple(_located(circuit, result.model, entries)), tuple(unsearched))
    result = replace(result, leaks=leaks, work=limits.meter.steps)
    witness = result.witness or next((leak.witness for leak in leaks.found if leak.witness), None)
    return replace(result, verdict="broken", witness=witness, reason=None) if witness else result


def _entries(spots: Spots, known: Witness | None, stop: str | None) -> list[_Entry]:
    """One for each spot that is not safe. `known` is the witness of the verdict."""
    found: dict[Hashable, tuple[Observation, Witness | None, str | None]] = {}
    for number, probe in enumerate(spots.probes):
        if number in spots.doubts or number not in spots.safe:
            reason = spots.doubts.get(number) or stop or "others like it were not decided"
            for spot, group in probe.items():
                found.setdefault(spot, (group[0], None, reason))
    witnesses = dict(spots.witnesses)
    if known and not any(spots.spot_of(probe) in witnesses for probe in known.probes):
        witnesses[spots.spot_of(known.probes[-1])] = known
    found |= {spot: (witness.probes[-1], witness, None) for spot, witness in witnesses.items()}
    return [
        _Entry(*found[spot], [group[0] for group in spots.groups.get(spot, ())])
        for spot in spots.groups | dict.fromkeys(found)
        if spot in found
    ]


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
    if (run := circuit.run) is None:
        yield from (
            Leak(probe, None, witness, why, (), False) for probe, witness, why, _ in entries
        )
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
        own = site(probe, witness)
        if witness and type(witness) is Witness:
            sites = tuple(tuple(filter(None, [site(each, witness)])) for each in witness.probes)
            asked = circuit, witness.property, witness.probes
            witness = MachineWitness(*asked, witness.distinctions, sites)
        executions = tuple(dict.fromkeys(each.event.step for each in alike if each.event))
        is_carried = bool(witness and not _is_on_value(probe) and _used(witness) in values)
        yield Leak(probe, own, witness, reason, executions, is_carried)


def _is_on_value(probe: Observation) -> bool:
    return probe.event is None or probe.event.effect.kind == "value"


def _used(witness: Witness) -> frozenset[int]:
    return frozenset(value for each in witness.distinctions for value, _ in each.parity)


def _needs_both(event: Event, witness: Witness) -> bool:
    """Whether the attack uses the old contents and the new."""
    used = _used(witness) & {*event.old, *event.new}
    return not (used <= {*event.old} or used <= {*event.new})
