#!/usr/bin/env python3
"""Play games of Go between two engines, with colours alternating, under Chinese rules.

A player is a level of gridstone (1 to 5), a grade (g1 to g20), `gnugo`, or the command line of any GTP engine.
GNU Go is the referee: it checks every move, and counts the games that end with two passes.
"""

import argparse
import math
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GNUGO = [shutil.which("gnugo") or "/usr/games/gnugo", "--mode", "gtp", "--level", "10", "--chinese-rules"]
GNUGO += ["--positional-superko"]
COLOURS = "BW"
# Lower levels judge their chances too roughly to resign.
LEAST_THAT_RESIGNS = {"--level": 3, "--grade": 15}
RESIGN_PERCENT = 3
MOVES_PER_POINT = 4


def cpu_seconds(process: int) -> float:
    """What all the threads of a process have used, by Linux's count."""
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def share(won: int, lost: int, drawn: int) -> str:
    """The share of the points, with Wilson's 95% interval."""
    games, z = won + lost + drawn, 1.96
    mean = (won + drawn / 2) / games
    spread = z * math.sqrt(mean * (1 - mean) / games + (z / games) ** 2 / 4)
    low, high = ((mean + z * z / games / 2 + sign * spread) / (1 + z * z / games) for sign in (-1, 1))
    return f"{won} won, {lost} lost, {drawn} drawn: {mean:.0%} ({low:.0%} to {high:.0%})"


def strength_of(player: str) -> list[str] | None:
    """gridstone's options for a level or a grade."""
    found = re.fullmatch(r"(g?)(\d+)", player)
    return ["--grade" if found[1] else "--level", found[2]] if found else None


class RefusedError(Exception):
    """An engine answered a command with an error."""


class Engine:
    """A GTP engine in a process of its own."""

    def __init__(self, command: list[str], stack: ExitStack) -> None:
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        stack.enter_context(process)
        assert process.stdin and process.stdout
        self.name, self.input, self.output = command[0], process.stdin, process.stdout
        self.process = process.pid

    def ask(self, command: str) -> str:
        print(command, file=self.input, flush=True)
        reply = ""
        while not reply.endswith("\n\n"):
            line = self.output.readline()
            if not line:
                raise EOFError(f"{self.name} stopped at `{command}`")
            reply += line
        if reply.startswith("?"):
            raise RefusedError(f"{self.name} refused `{command}`: {reply[1:].strip()}")
        return reply[1:].strip()


@dataclass
class Game:
    moves: list[str]
    seconds: list[float]
    """The CPU time of each colour."""
    result: str = "Void"
    """As in SGF. `F` is an illegal move."""


def command_of(player: str, program: str, seed: int) -> list[str]:
    if player == "gnugo":
        return [*GNUGO, "--seed", str(seed)]
    if not (strength := strength_of(player)):
        return shlex.split(player)
    resigns = int(strength[1]) >= LEAST_THAT_RESIGNS[strength[0]]
    resign = ["--resign", str(RESIGN_PERCENT)] if resigns else []
    return [program, "gtp", "--rules", "chinese", *strength, "--seed", str(seed), *resign]


def play(commands: list[list[str]], size: int, komi: float) -> Game:
    """Play one game between Black's command and White's."""
    game = Game([], [0.0, 0.0])
    with ExitStack() as stack:
        *players, referee = engines = [Engine(command, stack) for command in [*commands, GNUGO]]
        for engine in engines:
            for command in (f"boardsize {size}", "clear_board", f"komi {komi}"):
                engine.ask(command)
        while game.moves[-2:] != ["pass", "pass"] and len(game.moves) < MOVES_PER_POINT * size * size:
            turn = len(game.moves) % 2
            began = cpu_seconds(players[turn].process)
            move = players[turn].ask(f"genmove {COLOURS[turn]}").lower()
            game.seconds[turn] += cpu_seconds(players[turn].process) - began
            if move == "resign":
                game.result = f"{COLOURS[1 - turn]}+R"
                return game
            try:
                referee.ask(f"play {COLOURS[turn]} {move}")
            except RefusedError:
                game.result = f"{COLOURS[1 - turn]}+F"
                return game
            game.moves.append(move)
            players[1 - turn].ask(f"play {COLOURS[turn]} {move}")
        game.result = referee.ask("final_score")
    return game


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", help="the player that has Black in odd games")
    parser.add_argument("second")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--start", type=int, default=1, help="the first game, which sets the seeds")
    parser.add_argument("--size", type=int, default=9)
    parser.add_argument("--komi", type=float, default=7.5)
    parser.add_argument("--program", default=str(ROOT / "target/release/gridstone"))
    parser.add_argument("--records", type=argparse.FileType("a"), help="add the games to this text record")
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    names = [arguments.first, arguments.second]
    tally: Counter[str] = Counter()
    seconds = [0.0, 0.0]
    for number in range(arguments.start, arguments.start + arguments.games):
        seats = [0, 1] if number % 2 else [1, 0]
        commands = [command_of(names[seat], arguments.program, 2 * number + seat) for seat in seats]
        game = play(commands, arguments.size, arguments.komi)
        winner = COLOURS.find(game.result[0])
        tally["drawn" if winner < 0 else "won" if seats[winner] == 0 else "lost"] += 1
        tally["illegal"] += game.result.endswith("+F")
        turns = len(game.moves) // 2 + 1
        tally["turns"] += turns
        for seat, spent in zip(seats, game.seconds):
            seconds[seat] += spent
        black, white = (
            f"{names[seat]} ({spent / turns:.2f} s a move)" for seat, spent in zip(seats, game.seconds)
        )
        summary = f"game {number}: Black {black}, White {white}: {game.result} after {len(game.moves)} moves"
        print(summary, flush=True)
        if arguments.records:
            header = f"go {arguments.size} chinese  # {summary}\nkomi {arguments.komi}"
            print(header, " ".join(game.moves), sep="\n", file=arguments.records, flush=True)
    counts = share(tally["won"], tally["lost"], tally["drawn"])
    print(f"{names[0]} against {names[1]}: {counts}; {tally['illegal']} illegal moves")
    print("CPU seconds a move:", " and ".join(f"{spent / tally['turns']:.3f}" for spent in seconds))
    return 1 if tally["illegal"] else 0


if __name__ == "__main__":
    sys.exit(main())
