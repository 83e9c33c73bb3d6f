"""A sample made ready for labelling: its ids, order and locations."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...errors import InputError
from ...geodata.crs import needs_transform
from ...geodata.grid import Grid
from ...geodata.lookup import Points
from ...geodata.raster import Raster
from ...geodata.source import RasterSource
from ...legend import Legend
from ...messages import Problem, first_few
from ...progress import Progress
from ...report.columns import key_column
from ...sample import fields
from ...sample.locations import locate
from ...sample.map_side import MAP_COLUMNS
from ...sample.questions import Question, needed
from ...sample.request import Places
from ...survey.randomness import Stream
from ...tables.table import Table
from .asking import Asking, form_questions
from .classes import classes_on_offer
from .earlier_answers import earlier_answers
from .pixel import Pixel, pixel_of_grid, pixel_of_sample


@dataclass(frozen=True)
class Form:
    """Everything by unit is in the form's order."""

    rows: np.ndarray  # each unit's row in the sample
    ids: list[Any]  # all whole numbers, or all text
    points: Points
    stratum: np.ndarray
    classes: Legend
    questions: tuple[Question, ...]
    answers: Mapping[str, list[Any]]  # by field, for those that the sample has
    pixel: Pixel | None
    warnings: tuple[Problem, ...]

    def to_deal(self, choice: str) -> np.ndarray:
        """The positions of the units that go to interpreters. `choice` is DEAL."""
        blank = [None] * len(self.ids)
        answers = zip(*(self.answers.get(question.field, blank) for question in needed(self.questions)))
        units = np.flatnonzero([choice == "all" or None in unit for unit in answers])
        if not len(units):
            raise InputError(
                "nothing_to_deal", "Every unit is labelled already. To have them read again, set DEAL to all."
            )
        return units


def prepare_form(
    table: Table,
    places: Places,
    source: RasterSource | None,
    legend: Legend,
    asking: Asking,
    progress: Progress,
) -> Form:
    if not len(table):
        raise InputError(
            "no_units", "'{name}' has no units. Give a sample, as from Draw sample.", name=table.name
        )
    warnings = list(table.warnings)
    grid = Raster.open(source).grid if source else None
    points = _located(table, places, grid, warnings)
    stratum = table.column(fields.STRATUM, *MAP_COLUMNS).index
    rows, ids = _order_and_ids(table, stratum, warnings)
    classes, legend, is_change = classes_on_offer(table, source, legend, asking.answer, warnings, progress)
    questions = form_questions(asking, classes, is_change)
    answers = {
        field: [values[row] for row in rows.tolist()]
        for field, values in earlier_answers(table, questions, classes, legend, warnings).items()
    }
    pixel = pixel_of_grid(grid) if grid else pixel_of_sample(table, points)
    return Form(
        rows, ids, points.select(rows), stratum[rows], classes, questions, answers, pixel, tuple(warnings)
    )


def _located(table: Table, places: Places, grid: Grid | None, warnings: list[Problem]) -> Points:
    """In the map's CRS, where alone a style can follow its grid."""
    points = locate(table, places, grid)
    if points is None:
        raise InputError(
            "no_locations",
            "'{name}' has no locations. Give a point layer, or set X_FIELD and Y_FIELD.",
            name=table.name,
        )
    moved = (
        points.to(grid.crs) if grid and (needs_transform(points.crs, grid.crs) or not points.crs) else points
    )
    nowhere = np.flatnonzero(np.isnan(moved.x + moved.y))
    if len(nowhere):
        raise InputError(
            "unusable_locations",
            "These rows of '{name}' have no usable location, so nobody could label them: {rows}. "
            "Restore their places, or check the CRS.",
            name=table.name,
            rows=first_few(map(table.row_number, nowhere.tolist())),
        )
    if not moved.crs:
        warnings.append(
            Problem(
                "sample_without_crs",
                "The sample has no CRS, so it will not line up with imagery. Set SAMPLE_CRS.",
            )
        )
    if grid and (outside := int((moved.cells(grid)[0] < 0).sum())):
        warnings.append(
            Problem(
                "units_outside_map",
                "Units outside MAP: {count:,}. Check that it is this sample's map, and the CRS.",
                count=outside,
            )
        )
    return moved


def _order_and_ids(
    table: Table, stratum: np.ndarray, warnings: list[Problem]
) -> tuple[np.ndarray, list[Any]]:
    # The same whatever the seed: a second run must not give a unit another id than the copies handed out.
    shuffled = Stream(0, "form").permutation(len(table))
    header = table.find(fields.UNIT_ID)
    if header is None:
        return shuffled, list(range(1, len(table) + 1))
    ids = np.array(key_column(table.unique_keys(header))[1])
    rows = np.argsort(ids)
    reveals_strata = _comes_in_runs(stratum[rows])
    if reveals_strata:
        warnings.append(
            Problem(
                "ids_reveal_strata",
                "Units with neighbouring ids tend to share a stratum, so an id hints at what the map says. "
                "The rows were shuffled. To get new ids too, rename the field unit_id and run this again.",
            )
        )
    if reveals_strata or not table.find(fields.STRATUM_PIXELS):
        rows = rows[shuffled]
    return rows, ids[rows].tolist()


def _comes_in_runs(stratum: np.ndarray) -> bool:
    """Whether neighbours share a stratum far more often than in a shuffled list."""
    units, pairs = np.bincount(stratum), len(stratum) - 1
    chance = (units * (units - 1)).sum() / max(len(stratum) * pairs, 1)
    alike = (stratum[1:] == stratum[:-1]).sum()
    return bool(alike > pairs * chance + 4 * np.sqrt(pairs * chance * (1 - chance)))
