#!/usr/bin/env python3
"""Play games of Gomoku on 15x15 between two engines, each opening from both sides, or opened with Swap2.

A player is a level of gridstone (1 to 5), a grade (g1 to g20), or the command line of any Gomocup engine.
The script finds the fives itself, and `gridstone check` confirms every game.
"""

import argparse
import itertools
import json
import random
import shlex
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any

from play import ROOT, cpu_seconds, share, strength_of

SIDE = 15
RULE_CODES = {"freestyle": 0, "standard": 1, "renju": 4, "caro": 9}
COLOURS = ["black", "white"]
# An opening is fair if this level gives both sides a chance within so much of a half.
JUDGE_LEVEL = 4
FAIR_MARGIN = 0.1

Point = tuple[int, int]


@dataclass
class Player:
    name: str
    milliseconds: int | None
    """What it is told that a move may take."""
    seconds: list[float] = field(default_factory=list)
    """What each move took."""
    cpu: float = 0.0
    """The CPU time of all its moves."""
    faults: Counter[str] = field(default_factory=Counter)

    def summary(self) -> str:
        mean, longest = 1000 * sum(self.seconds) / len(self.seconds), 1000 * max(self.seconds)
        faults = f"{self.faults['illegal']} illegal moves, {self.faults['late']} timeouts"
        cpu = 1000 * self.cpu / len(self.seconds)
        return f"{self.name}: {mean:.0f} ms a move ({cpu:.0f} of CPU), at most {longest:.0f}; {faults}"


class Brain:
    """A Gomocup engine in a process of its own."""

    def __init__(self, player: Player, command: list[str], rules: str, stack: ExitStack) -> None:
        pipe = subprocess.PIPE
        self.process = stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True))
        self.player, self.has_board = player, False
        self.match: int | None = None
        """The milliseconds for the game, if it is to be told what is left of them."""
        if (reply := self.ask(f"START {SIDE}")) != "OK":
            raise RuntimeError(f"{player.name} did not start: {reply}")
        self.tell(f"INFO rule {RULE_CODES[rules]}")
        if player.milliseconds is not None:
            self.tell(f"INFO timeout_turn {player.milliseconds}")

    def tell(self, lines: str) -> None:
        print(lines, file=self.process.stdin, flush=True)

    def ask(self, lines: str) -> str:
        self.tell(lines)
        for line in self.process.stdout or []:
            if line.strip() and not line.startswith(("MESSAGE", "DEBUG")):
                return str(line.strip())
        raise EOFError(f"{self.player.name} stopped at `{lines}`")

    def think(self, question: str) -> str:
        """Its answer, for which it is timed."""
        if self.match is not None:
            self.tell(f"INFO time_left {self.match - round(1000 * sum(self.player.seconds))}")
        began, used = time.monotonic(), cpu_seconds(self.process.pid)
        reply = self.ask(question)
        self.player.seconds.append(time.monotonic() - began)
        self.player.cpu += cpu_seconds(self.process.pid) - used
        if self.player.milliseconds is not None:
            self.player.faults["late"] += 1000 * self.player.seconds[-1] > self.player.milliseconds
        return reply

    def move(self, moves: list[Point]) -> Point | None:
        """Its answer to the moves so far, if that is an empty point."""
        stones = [f"{x},{y},{1 + (len(moves) - number) % 2}" for number, (x, y) in enumerate(moves)]
        question = (
            "TURN {},{}".format(*moves[-1]) if self.has_board else "\n".join(["BOARD", *stones, "DONE"])
        )
        reply, self.has_board = self.think(question), True
        x, _, y = reply.partition(",")
        is_point = x.isdigit() and y.isdigit() and max(int(x), int(y)) < SIDE
        return (int(x), int(y)) if is_point and (int(x), int(y)) not in moves else None


def record(rules: str, moves: list[Point]) -> str:
    return f"gomoku {SIDE} {rules}\n" + " ".join(f"{chr(ord('A') + x)}{SIDE - y}" for x, y in moves) + "\n"


def consult(command: list[str], text: str) -> Any:
    run = subprocess.run([*command, "--json", "-"], input=text, capture_output=True, text=True, check=False)
    return json.loads(run.stdout)


def opening(seed: int, rules: str, program: str) -> list[Point]:
    """Three to six random stones in a square of 7x7 anywhere on the board, which are fair."""
    draw = random.Random(seed)
    while True:
        left, top = draw.randrange(SIDE - 6), draw.randrange(SIDE - 6)
        moves = [(left + index % 7, top + index // 7) for index in draw.sample(range(49), draw.randint(3, 6))]
        hint = consult([program, "hint", "--level", str(JUDGE_LEVEL), "--candidates=1"], record(rules, moves))
        if abs(hint["chance"] - 0.5) <= FAIR_MARGIN:
            return moves


def swap2(brains: list[Brain]) -> list[Point]:
    """Let the first brain open. Return the stones, and leave `brains` with Black first."""
    moves: list[Point] = []
    for turn, counts in enumerate([(3,), (0, 1, 2), (0, 1)]):
        reply = brains[turn % 2].think("\n".join(["SWAP2BOARD", *(f"{x},{y}" for x, y in moves), "DONE"]))
        points = [(int(x), int(y)) for x, y in (word.split(",") for word in reply.split() if word != "SWAP")]
        if len(points) not in counts:
            raise RuntimeError(f"{brains[turn % 2].player.name} answered {len(moves)} stones with {reply}")
        moves += points
        if len(points) < 2:
            # SWAP takes Black, and one stone takes White.
            if turn % 2 != len(points):
                brains.reverse()
            break
    return moves


def ends_with_five(moves: list[Point]) -> bool:
    """Whether the last stone is one of five or more in a row. The rules may still not count them."""
    own, (x, y) = set(moves[::-2]), moves[-1]
    return any(
        all((x + step * dx, y + step * dy) in own for step in range(first, first + 5))
        for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]
        for first in range(-4, 1)
    )


def play(brains: list[Brain], moves: list[Point], rules: str, program: str) -> tuple[str, str]:
    """Add to `moves` until the game is over. Return the winner or `draw`, and a remark."""
    while True:
        point = brains[len(moves) % 2].move(moves)
        moves.append(point or moves[-1])
        if point and not ends_with_five(moves) and len(moves) < SIDE * SIDE:
            continue
        verdict = consult([program, "check"], record(rules, moves))
        if illegal := verdict["illegal"]:
            del moves[illegal["move"] :]
            brains[1 - len(moves) % 2].player.faults["illegal"] += 1
            return COLOURS[len(moves) % 2], f" ({illegal['reason'] if point else 'no empty point'})"
        if verdict["result"] != "open":
            return verdict["result"], ""


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", help="the player that has Black in odd games")
    parser.add_argument("second")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--start", type=int, default=1, help="the first game, which sets the seeds")
    parser.add_argument("--rules", choices=RULE_CODES, default="freestyle")
    parser.add_argument(
        "--swap2", action="store_true", help="the player who would have Black opens with Swap2"
    )
    parser.add_argument("--time", type=int, nargs="+", help="milliseconds a move, for both or for each")
    parser.add_argument("--info", action="append", default=[], help="an INFO key and value for both engines")
    parser.add_argument("--program", default=str(ROOT / "target/release/gridstone"))
    parser.add_argument("--records", type=argparse.FileType("a"), help="add the games to this text record")
    return parser.parse_args()


def command_of(player: str, program: str, seed: int) -> list[str]:
    strength = strength_of(player)
    return [program, "gomocup", *strength, "--seed", str(seed)] if strength else shlex.split(player)


def main() -> int:
    arguments = parse_arguments()
    rules, program, times = arguments.rules, arguments.program, arguments.time or [None]
    players = [Player(arguments.first, times[0]), Player(arguments.second, times[-1])]
    tally: Counter[str] = Counter()
    for number in range(arguments.start, arguments.start + arguments.games):
        seated = players if number % 2 else players[::-1]
        with ExitStack() as stack:
            brains = [Brain(it, command_of(it.name, program, number), rules, stack) for it in seated]
            for brain, info in itertools.product(brains, arguments.info):
                brain.tell(f"INFO {info}")
            moves = swap2(brains) if arguments.swap2 else opening((number + 1) // 2, rules, program)
            result, remark = play(brains, moves, rules, program)
            for brain in brains:
                brain.tell("END")
        tally[result] += 1
        if result != "draw":
            winner = brains[COLOURS.index(result)].player
            tally["won" if winner is players[0] else "lost"] += 1
            tally["opener"] += winner is seated[0]
        names = f"Black {brains[0].player.name}, White {brains[1].player.name}"
        summary = f"game {number}: {names}: {result} after {len(moves)} moves{remark}"
        print(summary, flush=True)
        if arguments.records:
            print(f"# {summary}", record(rules, moves), sep="\n", file=arguments.records, flush=True)
    counts = f"{share(tally['won'], tally['lost'], tally['draw'])}; Black won {tally['black']}"
    counts += f", and the player who opened {tally['opener']}" if arguments.swap2 else ""
    print(f"{players[0].name} against {players[1].name}: {counts}")
    print(*(player.summary() for player in players), sep="\n")
    return 1 if any(player.faults.total() for player in players) else 0


if __name__ == "__main__":
    sys.exit(main())
