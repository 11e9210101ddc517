"""Measures all contenders and prints the tables of docs/performance.md."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
from pathlib import Path

from measure import Command, measure, milliseconds, require_agreement, run
from worlds import write_world

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "release"
MAZELINT = BUILD / "mazelint"
MAPS = ROOT / "build" / "maps"
FAMILIES = ("open", "rooms", "noise", "perfect", "snake", "spiral", "stairs")


def program(name: str) -> Path:
    return BUILD / "bench" / f"bench_{name}"


def generated(name: str, command: Command) -> Path:
    path = MAPS / name
    MAPS.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        subprocess.run(command, stdout=file, check=True)
        os.fsync(file.fileno())  # So that no measurement shares the machine with the disk.
    return path


def family_map(problem: str, family: str, side: int, seed: int, name: str = "map.in") -> Path:
    return generated(name, [program("maps"), problem, family, str(side), str(seed)])


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def table(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row("---", *["--:"] * (len(columns) - 1))


def judge_table(problem: str, side: int, seed: int) -> None:
    explain = "check" if problem == "csp" else "solve"
    table(
        f"`judge {problem}`, {side} by {side}",
        *("Family", "mazelint", "Tuned BFS", "Speed-up", "Textbook BFS", "Reading"),
        *(f"`{explain} --summary`", f"`{explain}`", "Growth"),
    )
    ratios = []
    for family in FAMILIES:
        path = family_map(problem, family, side, seed)
        tenth = family_map(problem, family, round(side / 10**0.5), seed, "tenth.in")
        # The quick ones go apart: for a while after a program has freed much, fresh pages are slow.
        ours, summary, reading, small = measure(
            [
                [MAZELINT, "judge", problem, path],
                [MAZELINT, explain, "--summary", path],
                ["wc", "-l", path],
                [MAZELINT, "judge", problem, tenth],
            ],
            rounds=51,
        )
        tuned, full = measure([[program("tuned"), problem, path], [MAZELINT, explain, path]])
        (textbook,) = measure([[program("textbook"), problem, path]], rounds=0)
        require_agreement(family, ours.output, tuned.output, textbook.output)
        ratios.append(tuned.seconds / ours.seconds)
        row(
            *(family, ours, tuned, f"**{ratios[-1]:.1f}×**", textbook),
            *(milliseconds(reading.seconds), milliseconds(summary.seconds), full),
            f"{ours.seconds / small.seconds:.1f}×",
        )
    mean = statistics.geometric_mean(ratios)
    print(f"\nGeometric mean of all families: **{mean:.1f}×**.")


def small_table() -> None:
    table("Small maps, from rows to a count", "Map", "mazelint", "Scalar BFS", "Speed-up")
    for line in run([program("small")]).stdout.splitlines():
        side, ours, theirs = map(float, line.split())
        row(
            f"{side:.0f} by {side:.0f}",
            f"{ours:.2f} µs",
            f"{theirs:.2f} µs",
            f"**{theirs / ours:.1f}×**",
        )


def peer(command: Command, wanted: str) -> str:
    build, search, answer = run(command).stdout.split(maxsplit=2)
    require_agreement(command, answer, wanted)
    return f"{milliseconds(float(build))} + {milliseconds(float(search))}"


def library_table(side: int, seed: int) -> None:
    table(
        f"Libraries, {side} by {side}: building + searching",
        *("Family", "`judge csp`", "Boost.Graph", "SciPy", "`check`, two-way", "OpenCV, two-way"),
    )
    python: Command = [sys.executable, ROOT / "bench" / "peers.py"]
    for family in FAMILIES:
        csp = family_map("csp", family, side, seed)
        poj = family_map("poj", family, side, seed, "two-way.in")
        judged, checked = measure(
            [[MAZELINT, "judge", "csp", csp], [MAZELINT, "check", "--summary", "--json", poj]], 15
        )
        row(
            family,
            milliseconds(judged.seconds),
            peer([program("boost_graph"), csp], judged.output),
            peer([*python, "scipy", csp], judged.output),
            milliseconds(checked.seconds),
            peer([*python, "opencv", poj], str(json.loads(checked.output)["reachable_cells"])),
        )


def other_table(side: int, seed: int) -> None:
    table("Other work", "Work", "mazelint", "Peer", "Speed-up")

    def compare(work: str, problem: str, path: Path, rounds: int) -> None:
        both: list[Command] = [
            [MAZELINT, "judge", problem, path],
            [program("tuned"), problem, path],
        ]
        ours, theirs = (
            measure(both, rounds) if rounds else [*measure(both[:1], 15), *measure(both[1:], 0)]
        )
        require_agreement(work, ours.output, theirs.output)
        row(work, ours, f"tuned: {theirs}", f"{theirs.seconds / ours.seconds:.1f}×")

    gen: Command = [MAZELINT, "gen", "--seed", str(seed)]
    small = generated("map.in", [*gen, "csp", "--size", "50x50"])
    compare("One 50 by 50 map, whole process", "csp", small, 1000)
    many = generated("map.in", [*gen, "poj", "--size", "40x40", "--cases", "100000"])
    compare("100,000 POJ mazes of 40 by 40", "poj", many, 3)
    large = side * 15000 // 8191 | 1
    compare(f"`noise`, {large} by {large}", "csp", family_map("csp", "noise", large, seed), 0)
    for line in run([program("mechanics")]).stdout.splitlines():
        name, ours, theirs, states = line.split()
        row(
            f"1000 by 1000 with {name}, {int(states):,} states",
            milliseconds(float(ours)),
            f"scalar: {milliseconds(float(theirs))}",
            f"{float(theirs) / float(ours):.1f}×",
        )


def world_table(seed: int, tuxemon: Path | None) -> None:
    table("Worlds", "Game", "`check --world`", "With `--summary`", "Map by map", "Ratio")

    def compare(game: str, maps: Command, as_world: Command) -> None:
        check: Command = [MAZELINT, "check"]
        whole: Command = [*check, "--world", *as_world]
        full, summary, apart = measure([whole, [*whole, "--summary"], [*check, *maps]], 5)
        row(game, full, summary, apart, f"{full.seconds / apart.seconds:.2f}×")

    world = write_world(MAPS / "world", 16, 10, seed)
    compare("256 maps of 32 by 32, 10 free keys", [world.parent], [world])
    if tuxemon:
        maps: Command = ["--config", ROOT / "examples" / "tuxemon.toml", tuxemon]
        compare("Tuxemon", maps, [*maps, "--start", "leather_town:20,20"])


def porymap_table(projects: list[Path]) -> None:
    table("Porymap projects", "Project", "`check`")
    for project in projects:
        row(project.name, *measure([[MAZELINT, "check", project]], 5))


def fix_table() -> None:
    table("`fix`", "Maps", "Median time", "Longest", "Mean edits", "Mean lower bound", "Proved")
    for line in run([program("fix")]).stdout.splitlines():
        side, maps, median, longest, edits, bound, proofs = line.split()
        row(
            f"{maps} of {side} by {side}",
            milliseconds(float(median)),
            milliseconds(float(longest)),
            f"{float(edits):,.1f}",
            f"{float(bound):,.1f}",
            proofs,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side", type=int, default=8191)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tuxemon", type=Path, help="that game's folder of maps")
    parser.add_argument("--porymap", type=Path, nargs="+", help="checkouts of Porymap projects")
    options = parser.parse_args()
    small_table()
    judge_table("csp", options.side, options.seed)
    judge_table("poj", options.side, options.seed)
    library_table(options.side // 4 | 1, options.seed)
    other_table(options.side, options.seed)
    world_table(options.seed, options.tuxemon)
    if options.porymap:
        porymap_table(options.porymap)
    fix_table()
    shutil.rmtree(MAPS)


if __name__ == "__main__":
    main()
