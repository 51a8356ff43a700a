"""An ELF file as it lies in memory: sections placed, symbols resolved, source lines at hand."""

import io
import os
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, NamedTuple

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from maskproof.extraction.errors import InputError, Position
from maskproof.extraction.machine.targets import TARGETS
from maskproof.extraction.machine.tools import COPY
from maskproof.extraction.text import MAX_BYTES, suggest

_BASE = 0x10000  # where the sections of an object file go
_GAP = 0x1000  # between them, so that an overrun is noticed
_ADDRESS = itemgetter(0)


class Relocation(NamedTuple):
    kind: int  # the number of its type
    offset: int  # in the section's data
    place: int  # the address of that offset
    symbol: int  # the symbol's address; that of a Thumb function is odd
    addend: int | None  # None where it is in the data


class Symbol(NamedTuple):
    address: int
    size: int  # 0 if the file does not say
    is_indirect: bool = False  # it only picks one of several functions, as the program starts


Relocate = Callable[[bytearray, Relocation], bool]
"""Patches a section's data, or returns False for a type that it does not know."""


@dataclass
class Section:
    name: str
    start: int
    size: int
    data: bytearray | None  # None if its contents are unknown
    executable: bool = False
    undefined: bool = False  # stands for a symbol that the file does not define
    writable: bool = False


class Image:
    """Call `link` before anything else but `target`."""

    def __init__(self, data: bytes, file: str) -> None:
        self.file = file
        self.sections: list[Section] = []
        self.functions: dict[int, str] = {}  # by address
        self.unresolved: dict[int, str] = {}  # why the byte at an address is not known
        self._labels: dict[int, str] = {}
        self._code: dict[str, set[int]] = {}  # the addresses of each name in executable sections
        self._symbols: dict[str, set[Symbol]] = {}  # of code and data, defined or not
        self._initialised = False
        self._exported: list[str] = []
        self._modes: list[tuple[int, str]] = []  # where ARM code, "$a", and Thumb code start
        self._rows: list[tuple[int, Position | None]] = []
        if not data.startswith(b"\x7fELF"):
            raise InputError("it is not an ELF file", Position(file))
        self._stream = io.BytesIO(data)
        with self._parsing():
            self._elf: Any = ELFFile(self._stream)
        machine = (self._elf["e_machine"], self._elf.elfclass)
        fitting = [name for name, target in TARGETS.items() if target.machine == machine]
        if not fitting or not self._elf.little_endian:
            order = "little" if self._elf.little_endian else "big"
            found = f"{machine[1]}-bit {order}-endian {self._elf.get_machine_arch()}"
            raise InputError(f"it is for {found}, not {' or '.join(TARGETS)}", Position(file))
        self.target = fitting[0]

    @contextmanager
    def _parsing(self) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except Exception as error:  # pyelftools raises all kinds on a damaged file
            raise InputError(f"the ELF file is damaged: {error}", Position(self.file)) from None

    def link(self, relocate: Relocate, initialised: bool = False) -> None:
        """Place the sections, and apply the relocations of an object file.

        With `initialised`, those that the program can write start with the file's contents too.
        """
        self._initialised = initialised
        with self._parsing():
            headers = list(self._elf.iter_sections())
            tables = [h for h in headers if h["sh_type"] == "SHT_SYMTAB"]
            placed = self._place(headers, self._jasmin_constants(tables))
            tables = tables or [h for h in headers if h["sh_type"] == "SHT_DYNSYM"]
            symbols = self._read_symbols(tables[0], placed) if tables else []
            for header in headers:
                if header["sh_type"] in ("SHT_REL", "SHT_RELA"):
                    self._relocate(header, placed, symbols, relocate)
            self._read_lines()
        self.sections.sort(key=lambda section: section.start)
        self._modes.sort()

    @property
    def _relocatable(self) -> bool:
        return bool(self._elf["e_type"] == "ET_REL")

    def _next_free(self, alignment: int = 1) -> int:
        last = self.sections[-1].start + self.sections[-1].size if self.sections else _BASE
        step = max(alignment, 64)
        return (last + _GAP + step - 1) // step * step

    def _jasmin_constants(self, tables: list[Any]) -> set[int]:
        """The section of Jasmin's globals: they never change, but jasminc puts them in .data."""
        named = tables[0].get_symbol_by_name("glob_data") if tables and self._relocatable else None
        return {symbol["st_shndx"] for symbol in named or () if symbol["st_value"] == 0}

    def _place(self, headers: list[Any], constants: set[int]) -> dict[int, Section]:
        placed = {}
        for index, header in enumerate(headers):
            flags, size = header["sh_flags"], header["sh_size"]
            if not flags & SH_FLAGS.SHF_ALLOC or flags & SH_FLAGS.SHF_TLS or not size:
                continue
            executable = bool(flags & SH_FLAGS.SHF_EXECINSTR)
            fixed = not flags & SH_FLAGS.SHF_WRITE or header.name.startswith(".data.rel.ro")
            data = None
            is_stored = header["sh_type"] != "SHT_NOBITS"
            fixed = (fixed or executable or index in constants) and is_stored
            if fixed or (self._initialised and (is_stored or size <= MAX_BYTES)):
                data = bytearray(header.data() if size <= MAX_BYTES else b"")
                if len(data) != size:
                    raise ValueError(f"section {header.name} is cut short")
            start = header["sh_addr"]
            if self._relocatable:
                start = self._next_free(header["sh_addralign"])
            placed[index] = Section(header.name, start, size, data, executable and bool(data))
            placed[index].writable = not fixed
            self.sections.append(placed[index])
        return placed

    def _read_symbols(self, table: Any, placed: dict[int, Section]) -> list[int]:
        addresses = []
        size = self._elf.elfclass // 8
        for index, symbol in enumerate(table.iter_symbols()):
            name, address, home = symbol.name, symbol["st_value"], symbol["st_shndx"]
            section = placed.get(home)
            if self._relocatable and section:
                address += section.start
                # pyelftools relocates the line table by the symbols' values in the file.
                at = table["sh_offset"] + index * table["sh_entsize"] + size
                self._stream.getbuffer()[at : at + size] = address.to_bytes(size, "little")
            elif self._relocatable and name and home in ("SHN_UNDEF", "SHN_COMMON"):
                address, undefined = self._next_free(), home == "SHN_UNDEF"
                length = _GAP if undefined else symbol["st_size"]
                is_zero = self._initialised and not undefined and length <= MAX_BYTES
                data = bytearray(length) if is_zero else None
                section = Section(name, address, length, data, undefined=undefined, writable=True)
                self.sections.append(section)
            addresses.append(address)
            kind = symbol["st_info"]["type"]
            if name and (section or home == "SHN_ABS") and kind not in ("STT_SECTION", "STT_FILE"):
                start = address & ~1 if kind == "STT_FUNC" and self.target == "armv7m" else address
                found = Symbol(start, symbol["st_size"], kind == "STT_LOOS")
                self._symbols.setdefault(name, set()).add(found)
            if section and self.target == "armv7m" and name[:2] in ("$a", "$t"):
                self._modes.append((address, name[:2]))
            if not section or not name or name.startswith("$") or kind == "STT_SECTION":
                continue
            if section.executable and kind != "STT_OBJECT":
                address &= ~1 if self.target == "armv7m" else ~0
                exported = symbol["st_info"]["bind"] != "STB_LOCAL"
                self._code.setdefault(name, set()).add(address)
                if exported:
                    self._exported.append(name)
                if exported or kind == "STT_FUNC":
                    self.functions[address] = name
            self._labels[address] = self.functions.get(address, name)
        return addresses

    def _relocate(
        self, table: Any, placed: dict[int, Section], symbols: list[int], relocate: Relocate
    ) -> None:
        for entry in table.iter_relocations():
            kind, offset = entry["r_info_type"], entry["r_offset"]
            if self._relocatable:
                section = placed.get(table["sh_info"])
                if section is None or section.data is None:
                    return
                place = section.start + offset
                addend = entry["r_addend"] if entry.is_RELA() else None
                relocation = Relocation(kind, offset, place, symbols[entry["r_info_sym"]], addend)
                if kind == 0 or relocate(section.data, relocation):
                    continue
                cause = f"a relocation of type {kind}; link the code into an .elf file first"
            elif table["sh_flags"] & SH_FLAGS.SHF_ALLOC:
                place, cause = offset, "the dynamic linker; link the code statically"
            else:
                return
            self.unresolved |= dict.fromkeys(range(place, place + 4), cause)

    def _read_lines(self) -> None:
        if not self._elf.get_section_by_name(".debug_line"):
            return
        info = self._elf.get_dwarf_info(follow_links=False)
        for unit in info.iter_CUs():
            program = info.line_program_for_CU(unit)
            if program is None:
                continue
            rows = [entry.state for entry in program.get_entries() if entry.state]
            files = {index: self._file_name(program, index) for index in {r.file for r in rows}}
            self._rows += [
                (row.address, None if row.end_sequence else Position(files[row.file], row.line))
                for row in rows
            ]
        self._rows.sort(key=lambda row: (row[0], row[1] is not None))

    def _file_name(self, program: Any, index: int) -> str:
        first = 0 if program["version"] >= 5 else 1
        entry = program["file_entry"][index - first]
        name = os.fsdecode(entry.name)
        if entry.dir_index:  # the other is the folder in which the compiler ran
            folder = program["include_directory"][entry.dir_index - first]
            name = os.path.join(os.fsdecode(folder), name)
        own = os.path.basename(name).startswith(COPY)
        if own and self.file.endswith(".o"):  # a shipped x.o or x.FUNCTION.o, which lies beside x.s
            folder, name = os.path.split(self.file)
            return os.path.join(folder, name.partition(".")[0] + ".s")
        return self.file if own or os.path.abspath(name) == os.path.abspath(self.file) else name

    def entry(self, function: str | None) -> tuple[str, int]:
        """The name and address of a function; by default, of the only one."""
        names = self._exported or list(self.functions.values()) or list(self._code)
        listed = ", ".join(names[:12]) + (", ..." if len(names) > 12 else "")
        if function is None and len(names) == 1:
            function = names[0]
        if not names:
            cause = "it names no function; it has no code, or its symbols were stripped"
        elif function is None:
            cause = f"give --function, one of {listed}"
        elif function not in self._code:
            hint = suggest(function, self._code) or f"; it has {listed}"
            cause = f"it has no function {function!r}{hint}"
        elif len(self._code[function]) > 1:
            cause = f"it has several functions named {function}; give the .o file of one"
        else:
            return function, min(self._code[function])
        raise InputError(cause, Position(self.file))

    def symbols(self, name: str) -> set[Symbol]:
        """All that have a name: functions, labels, globals, and what the file leaves undefined."""
        return self._symbols.get(name, set())

    def symbol_names(self) -> list[str]:
        return [name for name in self._symbols if not name.startswith("$")]

    def position(self, address: int) -> Position:
        """The source line of an instruction, or else the file as a whole."""
        index = bisect_right(self._rows, address, key=_ADDRESS)
        return (self._rows[index - 1][1] if index else None) or Position(self.file)

    def section(self, address: int) -> Section | None:
        """The section that holds an address."""
        index = bisect_right(self.sections, address, key=lambda section: section.start)
        section = self.sections[index - 1] if index else None
        return section if section and address < section.start + section.size else None

    def name(self, address: int) -> str:
        """An address as a symbol and an offset."""
        if address in self._labels:
            return self._labels[address]
        section = self.section(address)
        if section is None:
            return f"{address:#x}"
        below = [at for at in self._labels if section.start <= at < address]
        start = max(below, default=section.start)
        offset = f"+{address - start:#x}" if address > start else ""
        return self._labels.get(start, section.name) + offset

    def code(self, address: int, size: int) -> bytes:
        """Up to `size` bytes of instructions."""
        section = self.section(address)
        if section and section.undefined:
            line = f"m.on_call({section.name!r}, m.random)"
            raise undefined_symbol(
                section, f"add {line} to a harness if it returns a fresh word, or your own stand-in"
            )
        if not section or not section.executable or section.data is None:
            raise InputError(
                f"control goes on to {self.name(address)}, where there is no code; "
                "is a return missing, or the stack unbalanced?"
            )
        index = bisect_right(self._modes, address, key=_ADDRESS)
        if index and self._modes[index - 1][1] == "$a":
            raise InputError(
                f"{self.name(address)} is 32-bit ARM code, not Thumb; "
                "compile it with -mcpu=cortex-m4 -mthumb"
            )
        return bytes(section.data[address - section.start : address - section.start + size])

    def require_resolved(self, address: int, size: int) -> None:
        """Refuse bytes that a linker has yet to fill in."""
        if self.unresolved:
            for at in range(address, address + size):
                if at in self.unresolved:
                    raise InputError(f"the bytes at {self.name(at)} need {self.unresolved[at]}")


def undefined_symbol(section: Section, remedy: str) -> InputError:
    return InputError(
        f"{section.name} is not defined in this file; link it in and give the .elf file, "
        f"or {remedy}"
    )
