# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Prints the table of times and ratios."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

LABEL_WIDTH = 18
COLUMN_WIDTH = 20


@dataclass
class Result:
    """How one contender did on one case."""

    # "ok", "wrong" or "failed".
    status: str = "failed"
    error: float | None = None
    rounds: list[dict[str, Any]] = field(default_factory=list)

    @property
    def median_us(self) -> float | None:
        if self.status != "ok" or not self.rounds:
            return None
        return statistics.median(float(r["median_us"]) for r in self.rounds)


class Table:
    """Gives microseconds a call, and each peer's time as a multiple of uopc's."""

    def __init__(self, peers: Sequence[str], labels: Sequence[str] = ()) -> None:
        self.label_width = max([LABEL_WIDTH, *map(len, labels)])
        self.peers = peers
        columns = [*peers, "best peer"] if len(peers) > 1 else peers
        self.ratios: dict[str, list[float]] = {column: [] for column in columns}
        self._print("workload", ["uopc (us)", *columns])

    def _print(self, label: str, cells: Sequence[str]) -> None:
        row = "".join(f" {cell}".rjust(COLUMN_WIDTH) for cell in cells)
        print(label.ljust(self.label_width) + row, flush=True)

    def add(self, label: str, results: dict[str, Result]) -> None:
        times = {name: result.median_us for name, result in results.items()}
        times["best peer"] = min(filter(None, map(times.get, self.peers)), default=None)
        cells = []
        for column in ["uopc", *self.ratios]:
            time, own = times[column], times["uopc"]
            if time is None:
                cells.append(results[column].status if column in results else "-")
            elif column == "uopc" or own is None:
                cells.append(f"{time:,.1f}")
            else:
                self.ratios[column].append(time / own)
                cells.append(f"{time:,.1f} {time / own:7.2f}x")
        self._print(label, cells)

    def finish(self) -> dict[str, float]:
        """Prints and returns the geometric means of the ratios."""
        means = {c: statistics.geometric_mean(r) for c, r in self.ratios.items() if r}
        if means:
            cells = [
                f"of {len(r)} {means[c]:7.2f}x" if r else "-"
                for c, r in self.ratios.items()
            ]
            self._print("geometric mean", ["", *cells])
            print("A ratio above 1 means that uopc is faster.")
        return means
