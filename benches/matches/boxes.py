#!/usr/bin/env python3
"""Play games of Dots and Boxes between two levels, each seeded opening from both sides.

`gridstone hint` finds the moves, and `gridstone check` is the referee.
"""

import argparse
import json
import random
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
# Two lines cannot give a box away.
OPENING_LINES = 2


@dataclass
class Table:
    program: str
    size: int

    def ask(self, moves: list[str], *command: str) -> Any:
        record = f"boxes {self.size}x{self.size}\n{' '.join(moves)}\n"
        arguments = [self.program, *command, "--json", "-"]
        return json.loads(
            subprocess.run(arguments, input=record, capture_output=True, text=True, check=True).stdout
        )

    def opening(self, seed: int) -> list[str]:
        lines = [f"h{x},{y}" for x in range(self.size) for y in range(self.size + 1)]
        return random.Random(seed).sample(lines, OPENING_LINES)

    def play(self, levels: list[str], seed: int, seconds: dict[str, list[float]]) -> list[int]:
        """Play one game, and return the boxes of the first and the second player."""
        moves = self.opening(seed)
        while (state := self.ask(moves, "check"))["result"] == "open":
            level = levels[["first", "second"].index(state["to_move"])]
            began = time.monotonic()
            moves.append(
                self.ask(moves, "hint", "--level", level, "--seed", str(1000 * seed + len(moves)))["move"]
            )
            seconds[level].append(time.monotonic() - began)
        return [state["first"], state["second"]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs=2, choices=list("12345"))
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--start", type=int, default=0, help="the seed of the first opening")
    parser.add_argument("--size", type=int, default=6)
    parser.add_argument("--program", default=str(ROOT / "target/release/gridstone"))
    arguments = parser.parse_args()
    table = Table(arguments.program, arguments.size)
    tally: Counter[str] = Counter()
    seconds: dict[str, list[float]] = {level: [] for level in arguments.levels}
    for number in range(arguments.games):
        order = -1 if number % 2 else 1
        ours, theirs = table.play(arguments.levels[::order], arguments.start + number // 2, seconds)[::order]
        tally["won" if ours > theirs else "lost" if ours < theirs else "drawn"] += 1
        print(f"game {number + 1}: {ours} to {theirs}", flush=True)
    counts = ", ".join(f"{tally[outcome]} {outcome}" for outcome in ("won", "lost", "drawn"))
    print(f"{' against '.join(arguments.levels)}: {counts}")
    for level, times in seconds.items():
        print(f"level {level}: {sum(times) / len(times):.3f} s a move, and {max(times):.2f} s at most")
    return 0


if __name__ == "__main__":
    sys.exit(main())
