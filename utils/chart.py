# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Draws the H100 table of docs/performance.md, and prints the SVG."""

import math
import re
from pathlib import Path

PAGE = Path(__file__).resolve().parents[1] / "docs/performance.md"
LEFT, TOP, ROW, OCTAVE = 150, 40, 22, 110
TICKS = (0.5, 1, 2, 4, 8)


def read_ratios() -> dict[str, float]:
    """Returns the best peer's time over uopc's, for each workload."""
    section = PAGE.read_text().split("## H100\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\| (\w+) \| [\d,]+ \|(.*)$", section, re.MULTILINE)
    return {
        name: min(float(r.replace(",", "")) for r in re.findall(r"\((.*?)×\)", cells))
        for name, cells in rows
    }


def place(ratio: float) -> int:
    return round(LEFT + OCTAVE * math.log2(ratio / TICKS[0]))


def write_text(x: int, y: int, anchor: str, text: str) -> None:
    print(f'<text x="{x}" y="{y}" text-anchor="{anchor}">{text}</text>')


def main() -> None:
    ratios = read_ratios()
    bottom = TOP + ROW * len(ratios)
    print(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{place(TICKS[-1]) + 50}"'
        f' height="{bottom + 30}" font-family="sans-serif" font-size="13">'
    )
    print('<rect width="100%" height="100%" fill="white"/>')
    write_text(LEFT, 22, "start", "uopc's speed over the best peer's, on an H100")
    for tick in TICKS:
        colour = "black" if tick == 1 else "#ddd"
        print(f'<path d="M{place(tick)} {TOP}V{bottom}" stroke="{colour}"/>')
        write_text(place(tick), bottom + 18, "middle", f"{tick}×")
    for row, (name, ratio) in enumerate(ratios.items()):
        y = TOP + ROW * row + ROW // 2
        bar = f"M{place(1)} {y}H{place(ratio)}"
        print(f'<path d="{bar}" stroke="#36a" stroke-width="14"/>')
        write_text(LEFT - 10, y + 4, "end", name)
        write_text(place(max(ratio, 1)) + 6, y + 4, "start", f"{ratio:.2f}×")
    print("</svg>")


if __name__ == "__main__":
    main()
