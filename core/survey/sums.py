"""Readings summed into the draws that they belong to, as variables for the estimator."""

from __future__ import annotations

import numpy as np

from .moments import Frame, Share, Survey, Variable

ANYWHERE = np.ones((1, 1), bool)


class DrawSums:
    def __init__(self, survey: Survey, draw: np.ndarray, amount: np.ndarray) -> None:
        """`draw` and `amount` give each reading's draw and its part of that draw's size."""
        self._survey = survey
        self._amount = amount
        self._draws, self._draw = np.unique(draw, return_inverse=True)
        nothing = np.zeros(0, np.intp)
        self._one_column = Frame(self._survey, self._draws, nothing, nothing, 1)

    def by_draw(self, value: np.ndarray | float) -> np.ndarray:
        return np.bincount(self._draw, self._amount * value)

    def by_column(self, columns: int, *parts: tuple[np.ndarray, np.ndarray]) -> tuple[Frame, list[Variable]]:
        """One variable for each part, which gives every reading's column and whether it counts."""
        keys = [(self._draw * columns + column)[counts] for column, counts in parts]
        entries, position = np.unique(np.concatenate(keys), return_inverse=True)
        frame = Frame(self._survey, self._draws, entries // columns, entries % columns, columns)
        positions = np.split(position, np.cumsum([len(key) for key in keys])[:-1])
        return frame, [
            frame.variable(np.bincount(where, self._amount[counts], len(entries)))
            for where, (_, counts) in zip(positions, parts)
        ]

    def share(self, chosen: np.ndarray) -> Share:
        """The share of the area whose readings are the chosen ones."""
        return self.pair(chosen, ~chosen)

    def pair(self, a: np.ndarray, b: np.ndarray) -> Share:
        frame = self._one_column
        moments = frame.moments(
            frame.variable(common=self.by_draw(a)), frame.variable(common=self.by_draw(b))
        )
        return Share(self._survey, moments, ANYWHERE, ANYWHERE)

    def variance_of_mean(self, value: np.ndarray, value_range: float) -> np.ndarray:
        """The variance of the area-weighted mean of a value, which can vary over the given range."""
        scaled = value / value_range
        return self.pair(scaled, 1 - scaled).variance_by_stratum().sum(axis=0) * value_range**2
