"""What the benchmarks share: their arguments and their tables."""

import argparse
from pathlib import Path


def arguments(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the folder that holds treebanks/ and word-lists/")
    parser.add_argument("--kept", type=Path, default=Path("target/curves"), help="finished runs; delete to redo them")
    parser.add_argument("--out", type=Path, default=Path("docs"))
    return parser.parse_args()


def table(heading: str, columns: list[str], rows: dict[str, list[float | None]]) -> str:
    lines = [["", *columns], ["---", *["--:"] * len(columns)]]
    lines += [[name, *("" if value is None else f"{value:.1f}" for value in row)] for name, row in rows.items()]
    return f"\n## {heading}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)
