"""Runs commands and takes their time and peak memory."""

import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass
class Result:
    seconds: float
    megabytes: float
    output: str

    def __str__(self) -> str:
        return f"{milliseconds(self.seconds)}, {self.megabytes:.0f} MB"


def milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:,.{2 if seconds < 0.002 else 1 if seconds < 0.01 else 0}f} ms"


def run(command: Command) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    # Status 2 may only mean that a map was skipped or is unchecked.
    if done.returncode not in (0, 1, 2) or ": error: " in done.stderr or not done.stdout:
        raise SystemExit(f"{command} failed: {done.stderr}")
    return done


def timed(command: Command) -> tuple[float, subprocess.CompletedProcess[str]]:
    began = time.perf_counter()
    done = run(command)
    return time.perf_counter() - began, done


def measure(commands: Sequence[Command], rounds: int = 3) -> list[Result]:
    """The median of several rounds. Commands take turns, so that all meet the same noise.

    A first round under GNU time gives the peak memory. With no further rounds, it gives the time.
    """
    first = [timed(["/usr/bin/time", "-f", "%M", *command]) for command in commands]
    later = [[timed(command)[0] for command in commands] for _ in range(rounds)]
    return [
        Result(
            statistics.median([times[index] for times in later] or [seconds]),
            int(done.stderr.split()[-1]) * 1024 / 1e6,
            done.stdout,
        )
        for index, (seconds, done) in enumerate(first)
    ]


def require_agreement(subject: object, *answers: str) -> None:
    if len({answer.strip() for answer in answers}) != 1:
        raise SystemExit(f"the contenders disagree about {subject}: {answers}"[:500])
