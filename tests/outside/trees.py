#!/usr/bin/env python3
"""Checks that sgfmill sees the same nodes and values before and after `convert --whole`.

usage: trees.py GRIDSTONE FOLDER
"""

import subprocess
import sys
from pathlib import Path

from sgfmill import sgf_grammar  # type: ignore[import-untyped]

Node = tuple[int, dict[str, list[bytes]]]


def nodes_of(file: bytes) -> list[list[Node]]:
    """The depth and the properties of each node of each game, in the order of the file."""
    games = []
    for game in sgf_grammar.parse_sgf_collection(file):
        nodes: list[Node] = []
        waiting = [(0, game)]
        while waiting:
            depth, tree = waiting.pop()
            nodes += enumerate(tree.sequence, depth)
            waiting += [(depth + len(tree.sequence), child) for child in reversed(tree.children)]
        games.append(nodes)
    return games


def in_utf8(game: list[Node]) -> list[Node]:
    """Text that is not UTF-8 is in the declared character set, which is Latin-1 unless the root names one."""
    declared = game[0][1].pop("CA", [b"latin-1"])[0].decode()
    try:
        b" ".join(value for _, node in game for values in node.values() for value in values).decode()
        return game
    except UnicodeDecodeError:
        return [
            (depth, {name: [value.decode(declared).encode() for value in node[name]] for name in node})
            for depth, node in game
        ]


def main() -> None:
    same, changed = 0, []
    for path in sorted(Path(sys.argv[2]).rglob("*.sgf")):
        try:
            before = [in_utf8(game) for game in nodes_of(path.read_bytes())]
        except (ValueError, LookupError):
            continue
        command = [sys.argv[1], "convert", str(path), "--to", "sgf", "--whole"]
        written = subprocess.run(command, capture_output=True, check=False).stdout
        if written and [in_utf8(game) for game in nodes_of(written)] == before:
            same += 1
        else:
            changed.append(str(path))
    print(f"sgfmill sees the same trees in {same} files")
    if changed or not same:
        sys.exit(f"and others in {changed}")


if __name__ == "__main__":
    main()
