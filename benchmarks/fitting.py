"""What the fitting scripts share."""

from __future__ import annotations

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PRESETS = {"chain": "classic-medium", "single": "family"}


def solve(matrix: list[list[float]], values: list[float]) -> list[float]:
    """The solution of a positive definite system, by Gaussian elimination."""
    rows = [[*row, value] for row, value in zip(matrix, values, strict=True)]
    for place, pivot in enumerate(rows):
        for row in rows:
            if row is not pivot and row[place]:
                ratio = row[place] / pivot[place]
                tail = zip(row[place:], pivot[place:], strict=True)
                row[place:] = [own - ratio * other for own, other in tail]
    return [row[-1] / row[place] for place, row in enumerate(rows)]
