"""Rows of values as a CSV file or as aligned text."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """The first column holds names and is aligned left; the others hold numbers."""
    widths = [max(map(len, column)) for column in zip(header, *rows)]
    print()
    for name, *numbers in [header, ["-" * width for width in widths], *rows]:
        cells = [name.ljust(widths[0]), *map(str.rjust, numbers, widths[1:])]
        print("  " + "   ".join(cells).rstrip())
    print()
