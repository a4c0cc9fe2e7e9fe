"""Tables of two connected players on loopback, on Ricordo and on boardgame.io, in one run.

    python benchmarks/live_tables.py                           # about 6 minutes
    python benchmarks/live_tables.py --seconds 8 --runs ours,peer

It needs Node and npm, and installs boardgame.io into benchmarks/live_tables/ the first time.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from ricordo.hosting.running import tune_process

FOLDER = Path(__file__).with_suffix("")
SERVE = ["serve", "--no-browser", "--port", "0"]
COMMANDS = {
    "ricordo": [sys.executable, "-m", "ricordo", *SERVE],
    "slow disk": [sys.executable, FOLDER / "slow_disk.py", *SERVE],
    "peer": ["node", FOLDER / "peer_server.js"],
}
# With Node's small default heap, the p99 would be that of the players' own garbage collections.
PLAYERS = ["node", "--min-semi-space-size=64", "--initial-old-space-size=1024", FOLDER / "load.js"]
SECONDS_BETWEEN_MOVES = 2
LONGEST_SET_UP = 300  # seconds, after which a run that hangs is ended


class Run(NamedTuple):
    title: str
    server: str
    share: float = 1  # of the tables, which then move that much faster, and of the time
    skip: int = 0  # moves made at each table before the measuring starts
    by_post: bool = False  # with whole answers and updates, and not as the page plays


RUNS = {
    "ours": Run("Ricordo", "ricordo"),
    "peer": Run("boardgame.io", "peer"),
    "slow": Run("Ricordo, commits 5 ms slower", "slow disk"),
    "few": Run("Ricordo, from move 10", "ricordo", share=0.1, skip=10),
    "full": Run("Ricordo, full answers", "ricordo", 0.1, 10, by_post=True),
    "long": Run("Ricordo, from move 1,000", "ricordo", share=0.1, skip=1000),
}
RATIOS = [
    ("bytes a move, Ricordo to boardgame.io", "bytes", "ours", "peer"),
    ("CPU a move, Ricordo to boardgame.io", "cpu", "ours", "peer"),
    ("CPU a move, all the tables to a tenth of them", "cpu", "ours", "few"),
    ("CPU a move, from move 1,000 to from move 10", "cpu", "long", "few"),
    ("p99, Ricordo to boardgame.io", "p99", "ours", "peer"),
]


@contextmanager
def running(command: list, seconds: float, **environment: str) -> Iterator[subprocess.Popen]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | environment, **pipes) as process:
        watchdog = threading.Timer(LONGEST_SET_UP + seconds, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def next_line(process: subprocess.Popen) -> str:
    return process.stdout.readline() or sys.exit(f"{process.args[1]} stopped, or took too long")


def with_children(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def cpu_seconds(process: psutil.Process) -> float:
    """User and system time, of children that have ended too."""
    return sum(sum(each.cpu_times()[:4]) for each in with_children(process))


def memory_used(process: psutil.Process) -> int:
    return sum(each.memory_info().rss for each in with_children(process))


def measure(run: Run, all_tables: int, seconds: float) -> dict[str, float]:
    tables = round(all_tables * run.share)
    load = {
        "kind": "peer" if run.server == "peer" else "ricordo",
        "tables": tables,
        "interval": SECONDS_BETWEEN_MOVES * run.share,
        "seconds": seconds if run.share == 1 else seconds / 4,
        "skip": run.skip,
        "byPost": run.by_post,
    }
    with (
        tempfile.TemporaryDirectory() as data,
        running(COMMANDS[run.server], seconds, RICORDO_DATA=data, NODE_ENV="production") as server,
    ):
        load["url"] = re.search(r"http://\S+:\d+", next_line(server))[0]
        watched = psutil.Process(server.pid)
        empty = memory_used(watched)
        with running([*PLAYERS, json.dumps(load)], seconds) as players:
            next_line(players)
            cpu_before = cpu_seconds(watched)
            figures = json.loads(next_line(players))
            cpu = cpu_seconds(watched) - cpu_before
            memory = memory_used(watched) - empty
    return figures | {
        "tables": tables,
        "rate": figures["moves"] / figures["seconds"],
        "cpu": cpu / figures["moves"] * 1000,
        "bytes": figures["bytes"] / figures["moves"],
        "memory": memory / tables / 1000,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--runs", default=",".join(RUNS), help="some of %(default)s")
    arguments = parser.parse_args()
    names = arguments.runs.split(",")
    if not set(names) <= set(RUNS):
        parser.error(f"--runs takes some of {','.join(RUNS)}")
    if not (FOLDER / "node_modules").is_dir():
        subprocess.run(["npm", "ci"], cwd=FOLDER, check=True)
    tune_process()  # for its limit on open files, which the players' process inherits

    print("| Run | Tables | Moves/s | p50 | p99 | Worst | CPU/move | Bytes/move | Memory/table |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|--:|")
    results = {}
    for name in names:
        got = results[name] = measure(RUNS[name], arguments.tables, arguments.seconds)
        print(
            f"| {RUNS[name].title} | {got['tables']:,} | {got['rate']:.0f} | {got['p50']:.1f} ms"
            f" | {got['p99']:.1f} ms | {got['worst']:.0f} ms | {got['cpu']:.2f} ms"
            f" | {got['bytes']:,.0f} | {got['memory']:,.0f} KB |",
            flush=True,
        )
    print("\n| Ratio | |\n|---|--:|")
    for title, figure, one, other in RATIOS:
        if one in results and other in results:
            print(f"| {title} | {results[one][figure] / results[other][figure]:.2f} |")


if __name__ == "__main__":
    main()
