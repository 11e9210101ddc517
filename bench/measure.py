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
    return f"{1000 * seconds:,.{1 if seconds < 0.01 else 0}f} ms"


def run(command: Command) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1) or not done.stdout:
        raise SystemExit(f"{command} failed: {done.stderr}")
    return done


def measure(commands: Sequence[Command], rounds: int = 5) -> list[Result]:
    """The median of several rounds. Commands take turns, so that all meet the same noise.

    A first round under GNU time warms the caches and gives the peak memory.
    """
    first = [run(["/usr/bin/time", "-f", "%M", *command]) for command in commands]
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(rounds):
        for command, seconds in zip(commands, times, strict=True):
            began = time.perf_counter()
            run(command)
            seconds.append(time.perf_counter() - began)
    return [
        Result(statistics.median(seconds), int(done.stderr.split()[-1]) * 1024 / 1e6, done.stdout)
        for done, seconds in zip(first, times, strict=True)
    ]


def require_agreement(subject: object, *answers: str) -> None:
    if len({answer.strip() for answer in answers}) != 1:
        raise SystemExit(f"the contenders disagree about {subject}: {answers}"[:500])
