#!/usr/bin/env python3
"""Prints how the command's time and memory grow with the size of a file.

usage: growth.py GRIDSTONE
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

COUNT = 100_000
GAME = "(;PB[Black]" + "".join(f";B[{x}c];W[{x}q]" for x in "acegi") + ")\n"

# Each gives a file of so many parts, and the number of its last line.
SHAPES: dict[str, Callable[[int], tuple[str, int]]] = {
    "Moves, in games of ten": lambda count: (GAME * (count // 10), 0),
    "Nested variations": lambda count: ("(;" + "(;B[aa])(;" * count + ")" * (count + 1), count),
    "Siblings": lambda count: ("(;" + "(;B[aa]C[text])" * count + ")", count - 1),
}


def measure(command: list[str]) -> tuple[float, float]:
    """The best of five times in milliseconds, and the peak of memory in MiB."""
    times = []
    for _ in range(5):
        started = time.perf_counter()
        done = subprocess.run(
            ["time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
        )
        times.append(1000 * (time.perf_counter() - started))
    return min(times), int(done.stderr.split()[-1]) / 1024


def main() -> None:
    print(f"| File | Command | {COUNT:,}: ms, MiB | {10 * COUNT:,}: ms, MiB |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "file.sgf")
        for name, shape in SHAPES.items():
            for label in ("check --line LAST", "convert --to sgf --whole"):
                cells = []
                for count in (COUNT, 10 * COUNT):
                    text, last = shape(count)
                    path.write_text(text)
                    words = label.replace("LAST", str(last)).split()
                    cells.append("{:.0f}, {:.0f}".format(*measure([sys.argv[1], *words, str(path)])))
                print(f"| {name} | `{label}` | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
