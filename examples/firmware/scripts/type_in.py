#!/usr/bin/env python3
"""Types the scripts of this folder into firmware, checks its answers, and trades saves with this machine.

usage: type_in.py GRIDSTONE EMULATOR_COMMAND...
"""

import os
import re
import select
import signal
import subprocess
import sys
from pathlib import Path

PATIENCE_SECONDS = 120


class Firmware:
    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin and process.stdout
        self.input, self.output = process.stdin, process.stdout
        self.answer()

    def answer(self) -> list[str]:
        text = b""
        while not text.endswith(b"\n> "):
            assert select.select([self.output], [], [], PATIENCE_SECONDS)[0], f"no prompt after {text!r}"
            piece = os.read(self.output.fileno(), 4096)
            assert piece, f"the firmware stopped after {text!r}"
            text += piece
        # The first line is the echo.
        return text.decode().splitlines()[1:-1]

    def type(self, line: str) -> list[str]:
        self.input.write(line.encode() + b"\r")
        return self.answer()


def host(*arguments: str, given: bytes) -> bytes:
    return subprocess.run([sys.argv[1], *arguments, "-"], input=given, capture_output=True, check=True).stdout


def play(firmware: Firmware, script: Path) -> None:
    for line in script.read_text().splitlines():
        if not line.startswith("#"):
            typed, _, expected = line.partition(" = ")
            answer = firmware.type(typed)
            right = any(re.fullmatch(expected or "(?!refused).*", said) for said in answer)
            assert right, f"{script.name}: {line}\n" + "\n".join(answer)

    # This machine reads the save to the same board, and writes the same bytes from its text record.
    load, *board = firmware.type("save")
    save = bytes.fromhex(load.removeprefix("load "))
    assert "\n".join(board[:-1]) in host("check", given=save).decode()
    hosts_save = host("convert", "--to", "save", given=host("convert", "--to", "text", given=save))
    assert hosts_save == save
    firmware.type("go 5")
    assert firmware.type(f"load {hosts_save[:-1].hex()}")[0].startswith("refused")
    assert firmware.type(f"load {hosts_save.hex()}") == board


def main() -> None:
    scripts = sorted(Path(__file__).parent.glob("*.txt"))
    pipe = subprocess.PIPE
    with subprocess.Popen(
        sys.argv[2:], stdin=pipe, stdout=pipe, bufsize=0, start_new_session=True
    ) as process:
        try:
            firmware = Firmware(process)
            for script in scripts:
                play(firmware, script)
            firmware.input.write(b"quit\r")
            assert process.wait(PATIENCE_SECONDS) == 0
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
    print(f"{len(scripts)} games played, saved and loaded")


if __name__ == "__main__":
    main()
