#!/usr/bin/env python3
"""stack.py LIBRARY: the most stack that each C function can take on a Cortex-M0, whatever its input.

It prints a line for each: the name, the bytes, and the deepest chain of calls with their frames. The bound comes from
the machine code. A call through a pointer is taken to reach every function that a caller on the chain has pointed to,
unless that is running already, since nothing in the library recurses. The tables below say what the machine code
does not show. The frames of a user's callbacks are left out.
"""

import re
import subprocess
import sys
from dataclasses import dataclass, field
from functools import cache

# A function that is pointed to; and its table of methods and its offset there, if it is in one.
Pointer = tuple[str, str | None, int | None]

# Pointers that one C function stores in a struct for a later one: who calls them, and what they can point to.
STORED = {
    r"^gridstone_\w*(replay|record_dead_stones)|record::found::": r"record::.*::follow$",
    r"Reader::find": r"record::.*::(next_game|detect|trial)$",
    r"^gridstone_reader_next": r"record::found::survey$",
    r"record::property::": r"record::.*::detail$",
    r"^gridstone_reader_next|reader::explain|record::error::": r"Problem::word_for",
}
# The only callers of some methods and functions that are pointed to.
CALLERS = {
    r"stage\.\.Stage": r"^gridstone_|::apart$|record::(replay|origin|found|save::load|tree::cursor)|::follow",
    r"::follow$": r"^gridstone_|::apart$|record::(origin|found)",
    r"::(next_game|detect|trial)$": r"Reader::find",
    r"::survey$": r"^gridstone_reader_next",
    r"Display.*::fmt$": r"fmt::write$",
    r"::detail$": r"record::property::",
    r"Problem::word_for": r"reader::explain|record::error::",
    r"net::host::links::.*::(answer\w*|sit|disconnect)::.*closure": r"net::host::links::.*::call$",
    r"network::(small|large)": r"bot::go::",
}
# Functions that never come, even through others, to code that they share with other callers.
NEVER = {
    r"::(lay_out|resume)$": r"Entry::play$",  # They play no move.
    r"::resume$": r"::finish_setup$",
    r"::copy_stones$": r"Stage.*::(?!row$)\w+$",  # It only reads rows.
    r"Replay::set_up$": r"sgf::scanner|sgf\.\.scanner",  # A setup of SGF is read before it is made.
    r"Value::as_move$": r"sgf::read::origin::",  # It asks for a size, and not for the main line.
    r"::strike_repetitions$": r"renju::",  # Only Go has superko.
    r"LineWriter::terms$": r"net::(host|referee)|::sink::",  # It fills a line, and sends none.
}
# These call only what their own caller has pointed to.
NEAR = r"PointSet::flood|renju::is_forbidden|Source::pass_over"
# A table has every method of its trait, wanted or not.
NEVER_CALLED = (
    r"FnOnce::call_once|FnMut::call_mut|fmt::Write::|Iterator.*::(nth|advance_by|size_hint|try_fold)"
)


@dataclass
class Section:
    """The library keeps each function and each constant in a section of its own."""

    name: str = ""
    frame: int = 0
    calls: set[str] = field(default_factory=set)
    # The offsets from which the pointers that it calls may have been loaded. None stands for any.
    slots: set[int | None] = field(default_factory=set)
    addresses: dict[int, str] = field(default_factory=dict)


def dump(*options: str) -> str:
    return subprocess.check_output(["llvm-objdump", *options, sys.argv[1]], text=True)


def slots_of(register: str, code: list[tuple[str, str]], before: int, seen: set[str]) -> set[int]:
    """The offsets from which `register` can have been loaded, when the code comes to index `before`."""
    found = set()
    for index in reversed(range(before)):
        name, operands = code[index]
        if name == "label" or name in ("bl", "blx") and register < "r4":
            break
        if operands.startswith(f"{register},") and name[:3] not in ("str", "cmp", "tst"):
            return loaded_by(code, index, seen)
    if register not in seen:
        seen.add(register)
        for index, (name, operands) in enumerate(code):
            if name in ("ldr", "mov") and operands.startswith(f"{register},"):
                found |= loaded_by(code, index, seen)
    return found


def loaded_by(code: list[tuple[str, str]], index: int, seen: set[str]) -> set[int]:
    name, source = code[index][0], code[index][1].split(", ", 1)[1]
    if name == "mov":
        return slots_of(source, code, index, seen)
    if name == "ldr" and source.startswith("[sp") and source not in seen:
        seen.add(source)
        stores = [
            (at, text) for at, (name, text) in enumerate(code) if name == "str" and text.endswith(source)
        ]
        return {slot for at, text in stores for slot in slots_of(text.split(",")[0], code, at, seen)}
    load = re.fullmatch(r"\[r\d, #(\d+)\]", source)
    # A table of methods starts with three words that are none.
    return {int(load[1])} if name == "ldr" and load and int(load[1]) >= 12 else set()


def read_code(section: Section, text: str) -> None:
    words = {int(at, 16): int(word, 16) for at, word in re.findall(r"(\w+):.*\.word\t(\w+)", text)}
    targets = {int(target, 16) for target in re.findall(r"\tb\w*\t(0x\w+)", text)}
    code: list[tuple[str, str]] = []
    literal = 0
    for at, name, operands in re.findall(r"^ *(\w+): +\t(\w+)\t(.*)", text, re.MULTILINE):
        if name == "push":
            section.frame += 4 * len(operands.split(","))
        elif name == "sub" and operands.startswith("sp"):
            section.frame += int(operands.split("#")[1])
        elif name == "ldr" and (place := re.search(r"\[pc.*@ (\w+)", operands)):
            literal = words.get(int(place[1], 16), 0)
        elif name == "add" and operands.startswith("sp, r") and literal >= 2**31:
            section.frame += 2**32 - literal
        code += [("label", "")] * (int(at, 16) in targets) + [(name, operands)]
    for index, (name, operands) in enumerate(code):
        if name == "blx":
            section.slots.update(slots_of(operands, code, index, set()) or [None])


def read_library() -> tuple[dict[str, Section], dict[str, str]]:
    """The sections by name, and the section of each C function."""
    sections: dict[str, Section] = {}
    homes: dict[str, str] = {}
    symbol = r"^\w{8} .{6}([FO ]) (\S+)\t\w{8} (?:\.hidden )?(.*)"
    plain, readable = (re.findall(symbol, dump("-t", *option), re.MULTILINE) for option in ([], ["-C"]))
    for (kind, home, name), (_, _, title) in zip(plain, readable, strict=True):
        homes[name] = home
        if kind == "F":
            sections[home] = Section(re.sub(r"::h\w{16}$", "", title))
    for text in dump("-d", "--no-show-raw-insn", "--triple=thumbv6m").split("Disassembly of section ")[1:]:
        read_code(sections[text[: text.index(":")]], text)
    for text in dump("-r").split("RELOCATION RECORDS FOR [")[1:]:
        home = text[: text.index("]:")]
        section = sections.setdefault(home, Section())
        for at, kind, name in re.findall(r"^(\w{8}) R_ARM_(\w+) +(\S+)", text, re.MULTILINE):
            if kind != "ABS32":
                section.calls.add(homes[name])
            elif homes.get(name, name) != home:
                section.addresses[int(at, 16)] = homes.get(name, name)
    return sections, {name: home for name, home in homes.items() if name.startswith("gridstone_")}


SECTIONS, EXPORTS = read_library()
NAMES = {home: section.name for home, section in SECTIONS.items() if section.name}


def listed(table: dict[str, str], home: str) -> set[str]:
    patterns = [value for key, value in table.items() if re.search(key, NAMES.get(home, ""))]
    return {other for pattern in patterns for other, name in NAMES.items() if re.search(pattern, name)}


@cache
def pointers_in(home: str) -> frozenset[Pointer]:
    found: set[Pointer] = set()
    for at, target in SECTIONS.get(home, Section()).addresses.items():
        if at == 12 and "FnOnce::call_once" in NAMES.get(target, "") and home not in NAMES:
            continue  # Only a closure in a box is called so.
        pointer = (target, None, None) if home in NAMES else (target, home, at)
        found |= {pointer} if target in NAMES else pointers_in(target)
    return frozenset(found | {(target, None, None) for target in listed(STORED, home)})


@cache
def calls_pointers(home: str) -> bool:
    return bool(SECTIONS[home].slots) or any(map(calls_pointers, SECTIONS[home].calls))


@cache
def may_call(caller: str, callee: str) -> bool:
    return all(
        re.search(who, NAMES[caller]) for what, who in CALLERS.items() if re.search(what, NAMES[callee])
    )


@cache
def deepest(home: str, known: frozenset[Pointer], barred: frozenset[str]) -> tuple[int, str]:
    """`barred` has the functions that cannot come next: those of NEVER, and those running through a pointer."""
    section, known = SECTIONS[home], known | pointers_in(home)
    barred |= listed(NEVER, home)
    unreached.discard(home)
    callees = [
        (callee, pointers_in(home) if is_near(callee) and not is_near(home) else known, barred)
        for callee in section.calls - barred
    ]
    for callee, table, at in known:
        fits = any(at is None or slot in (None, at) for slot in section.slots)
        if fits and callee not in barred and may_call(home, callee):
            others = frozenset(other for other in known if not table or other[1] != table)
            callees.append((callee, others, barred | {callee}))
    chains = [
        deepest(*call) if calls_pointers(call[0]) else deepest(call[0], frozenset(), call[2] - POINTED_TO)
        for call in callees
    ]
    depth, chain = max(chains, default=(0, ""))
    return section.frame + depth, f" | {section.frame} {section.name}{chain}"


def is_near(home: str) -> bool:
    return re.search(NEAR, NAMES[home]) is not None


POINTED_TO = {pointer[0] for home in NAMES for pointer in pointers_in(home)}
unreached = set(NAMES)
for export, export_home in sorted(EXPORTS.items()):
    print(export, *deepest(export_home, frozenset(), frozenset()))
if missed := {NAMES[home] for home in unreached if not re.search(NEVER_CALLED, NAMES[home])}:
    sys.exit(f"The bound leaves out {', '.join(sorted(missed))}. See STORED and CALLERS in {sys.argv[0]}.")
