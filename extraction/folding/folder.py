"""Chooses the calls and loop bodies to record, and replays them. Any choice is sound."""

from dataclasses import dataclass, field

from maskproof.extraction.circuit.outline import Outline
from maskproof.extraction.circuit.run import Content
from maskproof.extraction.errors import InputError
from maskproof.extraction.folding.replay import Segment
from maskproof.extraction.folding.segments import Origin, Recording
from maskproof.extraction.machine.processor import Processor, Work

# Work is counted in instructions and the values that they write. A unit takes about 5 µs.
_LEAST = 32  # for one execution. A replay costs about as much.
_MOST = 2_000_000  # half the limit on gates. A larger segment is left to those inside it.
_BEFORE_A_CALL = 1_000  # is recorded: what its executions have taken so far
_BEFORE_A_LOOP = 20_000  # the same, since it was entered. A short loop is often part of a gadget.
_MAX_VARIANTS = 12  # of one site: more mean that its executions are all different


@dataclass
class _Site:
    """Code from the start of a function to its return, or from a loop's head to its branch."""

    stop: int
    size: int  # the work of one execution, with no replay inside it
    is_loop: bool
    spent: int = 0  # on executing it, since it was last recorded or entered
    dearest: int = 0  # of those executions
    arrived: Work = Work(0, 0)  # noqa: RUF009  # when a loop's branch was last taken
    began: int = 0  # the first step of its latest execution
    next: int = 0  # and of a loop's current pass
    varying: set[Origin] = field(default_factory=set)
    segments: list[Segment] = field(default_factory=list)
    has_failed: bool = False

    def note(self, spent: int) -> None:
        self.spent += spent
        self.dearest = max(self.dearest, spent)

    def is_triangular(self) -> bool:
        """Whether each pass differs from the last by as many steps, so that none comes again."""
        if not self.is_loop or len(self.segments) < 3:
            return False
        first, second, third = (segment.steps for segment in self.segments[-3:])
        return third - second == second - first != 0


class Folder:
    def __init__(self, cpu: Processor, outline: Outline) -> None:
        self._cpu, self._outline = cpu, outline
        self._sites: dict[int, _Site] = {}
        self._replays: dict[int, Work] = {}  # by step
        self._total = Work(0, 0)  # of the replays
        self.steps = 0  # that the replays stand for

    def work(self) -> Work:
        own = len(self._cpu.run.steps) + len(self._outline.wires)
        return self._total.plus(Work(own, own))

    def is_past(self, steps: int) -> bool:
        """Whether more instructions than these have been executed or replayed."""
        return self.steps + len(self._cpu.run.steps) - len(self._replays) > steps

    def returned(self, start: int, since: Work, step: int) -> None:
        """The current instruction has returned from the call that an earlier step made."""
        spent, size = self.work().minus(since)
        stop = self._cpu.instruction.address
        site = self._sites.setdefault(start, _Site(stop, size, is_loop=False))
        site.note(spent)
        site.began = step + 1

    def looped(self, head: int) -> None:
        """The current instruction has branched back."""
        now, steps = self.work(), len(self._cpu.run.steps)
        if site := self._sites.get(head):
            spent, size = now.minus(site.arrived)
            site.size, site.began = site.size or size, site.next
            if size > 2 * site.size:  # it was left, and entered again
                site.spent = 0
            else:
                site.note(spent)
        else:
            site = self._sites[head] = _Site(self._cpu.instruction.address, 0, is_loop=True)
            if head in self._cpu.decoded:
                self._measure(site, head)
        site.arrived, site.next = now, steps

    def _measure(self, site: _Site, head: int) -> None:
        """Look back at a loop's first pass."""
        steps, work = self._cpu.run.steps, Work(0, 0)
        for index in reversed(range(len(steps))):
            own = 1 + sum(len(write.new) for write in steps[index].writes)
            work = work.plus(self._replays.get(index) or Work(own, own))
            if steps[index].instruction.address == head or work.size > _MOST:
                site.size, site.began = work.size, index
                site.note(work.spent)
                return

    def _changed_since(self, step: int) -> set[str]:
        """The registers that have been written, and may not hold the constant that they did."""
        first: dict[str, Content] = {}
        last: dict[str, Content] = {}
        for each in self._cpu.run.steps[step:]:
            for write in each.writes:
                first.setdefault(write.place, write.old)
                last[write.place] = write.new
        now = {place: self._number(content) for place, content in last.items()}
        return {
            place for place in now if now[place] is None or now[place] != self._number(first[place])
        }

    def _number(self, content: Content) -> int | None:
        values, number = self._cpu.values, 0
        for value in reversed(content):
            if (part := values.known[value]) is None:
                return None
            number = number << values.width[value] | part
        return number

    def skip(self, address: int) -> int:
        """Where to go on from, once any segment that starts here has been replayed."""
        site, cpu = self._sites.get(address), self._cpu
        if site is None or site.has_failed:
            return address
        differing: list[set[Origin]] = []
        for segment in reversed(site.segments):
            if (match := segment.match(cpu)).fits:
                break
            differing.append(match.differing)
        else:
            site.varying.update(*sorted(differing, key=len)[:1])
            if not self._is_due(site) or not self._record(address, site):
                return address
            segment = site.segments[-1]
            match = segment.match(cpu)
            assert match.fits
        # A loop counts as dear even so, since whatever encloses it is more likely a whole gadget.
        spent = site.size if site.is_loop else segment.footprint
        work = self._replays[len(cpu.run.steps)] = Work(spent, site.size)
        self._total = self._total.plus(work)
        self.steps += segment.steps
        segment.replay(cpu, match)
        return site.stop

    def _is_due(self, site: _Site) -> bool:
        """A recording runs every instruction, so it waits while replays inside keep that cheap."""
        least = _BEFORE_A_LOOP if site.is_loop else _BEFORE_A_CALL
        return (
            (bool(site.segments) or site.spent >= least)
            and (2 * site.dearest >= site.size or site.spent >= 2 * site.size)
            and _LEAST <= site.size <= _MOST
            and len(site.segments) < _MAX_VARIANTS
            and not site.is_triangular()
            and not self._cpu.is_trying_lanes()
        )

    def _record(self, start: int, site: _Site) -> bool:
        site.varying |= self._changed_since(site.began)
        recording = Recording(self._cpu, site.varying, site.is_loop)
        try:
            recording.cpu.follow(start, site.stop, 4 * site.size)
        except InputError:  # if it is the code's fault, executing it will raise the same
            site.has_failed = True
        site.has_failed |= not all(map(self._cpu.run.interface.observes, recording.run.steps))
        # A new public input would be state that `PLACES` leaves out.
        if site.has_failed or not recording.run.steps or recording.circuit.publics:
            site.has_failed = True
            return False
        site.spent = 0
        self._cpu.run.timed |= recording.run.timed
        site.segments.append(Segment(recording, self._outline, self._cpu.image.name(start)))
        return True
