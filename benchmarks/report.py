"""What the benchmarks share: their arguments and their tables."""

import argparse
import os
from pathlib import Path


def arguments(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the folder that holds treebanks/ and word-lists/")
    parser.add_argument("--kept", type=Path, default=Path("target/curves"), help="finished runs; delete to redo them")
    parser.add_argument("--out", type=Path, default=Path("docs"))
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="runs at once")
    return parser.parse_args()


def table(heading: str, columns: list[str], rows: dict[str, list[float | None]], digits: int = 1) -> str:
    lines = [["", *columns], ["---", *["--:"] * len(columns)]]
    lines += [[name, *("" if value is None else f"{value:.{digits}f}" for value in row)] for name, row in rows.items()]
    return f"\n## {heading}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)


def fill(page: Path, tables: dict[str, str]) -> None:
    """Puts each table between its marks in a page, leaving the prose around it."""
    text = page.read_text(encoding="utf-8")
    for name, markdown in tables.items():
        print(markdown)
        before, rest = text.split(f"<!-- {name} -->")
        text = f"{before}<!-- {name} -->{markdown}\n<!-- end -->{rest.split('<!-- end -->', 1)[1]}"
    page.write_text(text, encoding="utf-8")
