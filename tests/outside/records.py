#!/usr/bin/env python3
"""Checks the gridstone command against GNU Go, and on trips through its formats.

usage: records.py GRIDSTONE [FOLDER]

Scores are compared on games that GNU Go plays against itself. With a FOLDER of records, each legal
game in it also goes through a save and through SGF, and GNU Go loads the SGF.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

COLUMNS = "ABCDEFGHJKLMNOPQRST"
SCORED_GAMES = 50

Answer = dict[str, Any]


class GnuGo:
    def __init__(self, *options: str) -> None:
        command = ["gnugo", "--mode", "gtp", *options]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def __enter__(self) -> "GnuGo":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.communicate("quit\n")

    def ask(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        reply = ""
        while line := self.process.stdout.readline().strip():
            reply += line + " "
        assert reply.startswith("="), f"{command}: {reply}"
        return reply[1:].strip()

    def board(self, side: int) -> str:
        stones = {
            point: symbol
            for colour, symbol in [("b", "X"), ("w", "O")]
            for point in self.ask(f"list_stones {colour}").split()
        }
        return "/".join(
            "".join(stones.get(f"{x}{y}", ".") for x in COLUMNS[:side]) for y in range(side, 0, -1)
        )


def gridstone(*arguments: str, given: bytes) -> bytes:
    return subprocess.run(
        [sys.argv[1], *arguments, "-"], input=given, capture_output=True, check=False
    ).stdout


def check(record: bytes, *options: str) -> list[Answer]:
    return [json.loads(line) for line in gridstone("check", "--json", *options, given=record).splitlines()]


def games_of(record: bytes, count: int) -> list[bytes]:
    """Parts a collection, since `convert` takes only a file's first game."""
    starts, depth = [], 0
    for token in re.finditer(rb"\[(?:\\.|[^\]])*\]|[()]", record, re.DOTALL):
        if token[0] == b"(" and depth == 0:
            starts.append(token.start())
        depth += {b"(": 1, b")": -1}.get(token[0], 0)
    return (
        [record]
        if count == 1
        else [record[start:end] for start, end in zip(starts, [*starts[1:], len(record)])]
    )


def round_trips(folder: Path, scratch: Path) -> None:
    trips = loaded = 0
    with GnuGo() as gnugo:
        for path in sorted([*folder.rglob("*.sgf"), *folder.rglob("*.psq")]):
            options = ["--game", "gomoku"] if "gomoku" in path.parts else []
            answers = check(path.read_bytes(), *options)
            for game, answer in zip(games_of(path.read_bytes(), len(answers)), answers, strict=True):
                if answer.get("error") or answer["illegal"]:
                    continue
                for target in ("save", "sgf"):
                    written = gridstone("convert", "--to", target, *options, given=game)
                    (again,) = check(written)
                    changed = {name for name in answer | again if answer.get(name) != again.get(name)}
                    assert changed <= {"index", "nodes", "lines"}, f"{path} changes as {target}"
                trips += 1
                width, height = map(int, answer["size"].split("x"))
                # GNU Go ignores AE, the only way in which SGF can lift a stone.
                if answer["game"] == "go" and width == height and b"AE[" not in written:
                    scratch.write_bytes(written)
                    gnugo.ask(f"loadsgf {scratch}")
                    assert gnugo.board(width) == answer["board"], f"GNU Go reads {path} differently"
                    loaded += 1
    assert trips > 0 and loaded > 0
    print(f"{trips} games are the same after a save and after SGF; GNU Go loads {loaded} to the same board")


def lead(text: str) -> float:
    """Black's lead in `B+3.5` or `White leads by 3.5`."""
    found = re.search(r"([BW])(?:\+|\w+ leads by )(\d+(?:\.\d)?)", text)
    assert found, text
    return float(found[2]) * (1 if found[1] == "B" else -1)


def scores_agree(seed: int) -> bool:
    rules, side, handicap = ["japanese", "chinese"][seed % 2], [9, 9, 9, 7, 11][seed % 5], [0, 0, 2][seed % 3]
    with GnuGo("--level", "1", "--seed", str(seed), f"--{rules}-rules") as gnugo:
        gnugo.ask(f"boardsize {side}")
        gnugo.ask("komi 0.5")
        if handicap:
            gnugo.ask(f"fixed_handicap {handicap}")
        moves: list[str] = []
        while moves[-2:] != ["PASS", "PASS"]:
            moves.append(gnugo.ask(f"reg_genmove {'bw'[(len(moves) + bool(handicap)) % 2]}"))
            gnugo.ask(f"play {'bw'[(len(moves) + 1 + bool(handicap)) % 2]} {moves[-1]}")
        dead, theirs = gnugo.ask("final_status_list dead"), lead(gnugo.ask("final_score"))
    record = f"go {side} {rules}\nko simple\nkomi 0.5\nhandicap {handicap}\n{' '.join(moves)}\ndead {dead}\n"
    report = gridstone("check", given=record.encode()).decode()
    if lead(report) != theirs:
        print(f"seed {seed}: GNU Go says {theirs}\n{report}")
    return lead(report) == theirs


def main() -> None:
    agreed = sum(scores_agree(seed) for seed in range(1, SCORED_GAMES + 1))
    print(f"{agreed} of {SCORED_GAMES} scores agree with GNU Go")
    if len(sys.argv) > 2:
        with tempfile.TemporaryDirectory() as scratch:
            round_trips(Path(sys.argv[2]), Path(scratch, "game.sgf"))
    sys.exit(agreed != SCORED_GAMES)


if __name__ == "__main__":
    main()
