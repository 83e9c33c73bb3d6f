"""A change estimation as tidy tables: a row a figure. Names are at most 10 characters, for Shapefiles."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from ....report.columns import Columns
from ....survey.estimate import Estimate
from ..result import ChangeEstimation, ChangeFigures

_AREA = dict.fromkeys(("area_ha", "se_ha", "lower_ha", "upper_ha"), float)
_ANNUAL = dict.fromkeys(("ha_year", "se_year", "lower_year", "upper_year"), float)
_PERIOD = {"first": int, "last": int}
Row = tuple[Any, ...]


def rate_columns(change: ChangeEstimation) -> Columns:
    def rows(figures: ChangeFigures) -> Iterator[Row]:
        if (rates := figures.rates) is None:
            return
        for kind, listed in (
            ("period", rates.periods),
            ("year" if change.of_events else "step", rates.steps),
        ):
            for rate in listed:
                yield kind, rate.period.first, rate.period.last, *_cells(rate.area), *_cells(rate.annual)
        if rates.contrast:
            yield "contrast", None, None, *_cells(None), *_cells(rates.contrast)
        if figures.undated and change.undated_units:
            yield "undated", None, None, *_cells(figures.undated), *_cells(None)

    return _columns(change, {"figure": str, **_PERIOD, **_AREA, **_ANNUAL}, rows)


def area_columns(change: ChangeEstimation) -> Columns:
    def rows(figures: ChangeFigures) -> Iterator[Row]:
        for year, areas in [(None, figures.areas)] if figures.areas else figures.dates.items():
            mapped = change.mapped_dates.get(year or 0) if figures is change.whole else None
            for key, area in areas.by_class.items():
                yield year, key, change.legend.name(key), *_cells(area), mapped and mapped.area_ha[key]

    return _columns(change, {"year": int, "class": str, "name": str, **_AREA, "mapped_ha": float}, rows)


def transition_columns(change: ChangeEstimation) -> Columns:
    name = change.legend.name

    def rows(figures: ChangeFigures) -> Iterator[Row]:
        for period, found in figures.transitions.items():
            mapped = change.mapped_changes.get(period) if figures is change.whole else None
            for row, (earlier, cells) in enumerate(found.cells.items()):
                for column, (later, area) in enumerate(cells.items()):
                    names = earlier, name(earlier), later, name(later)
                    yield (
                        period.first,
                        period.last,
                        *names,
                        *_cells(area),
                        mapped and float(mapped.matrix_ha[row, column]),
                    )

    classes = dict.fromkeys(("from_class", "from_name", "to_class", "to_name"), str)
    return _columns(change, {**_PERIOD, **classes, **_AREA, "mapped_ha": float}, rows)


def balance_columns(change: ChangeEstimation) -> Columns:
    def rows(figures: ChangeFigures) -> Iterator[Row]:
        for period, found in figures.transitions.items():
            for key in change.classes:
                for kind, areas in (("gain", found.gain), ("loss", found.loss), ("net", found.net)):
                    yield period.first, period.last, key, change.legend.name(key), kind, *_cells(areas[key])

    return _columns(change, {**_PERIOD, "class": str, "name": str, "figure": str, **_AREA}, rows)


def _cells(figure: Estimate | None) -> Sequence[float | None]:
    # QGIS 3.22 cannot store the floats of NumPy.
    return (
        tuple(map(float, (figure.estimate, figure.se, figure.lower, figure.upper))) if figure else (None,) * 4
    )


def _columns(
    change: ChangeEstimation, types: Mapping[str, type], rows: Callable[[ChangeFigures], Iterator[Row]]
) -> Columns:
    """The rows of the whole study area come first, and have no subregion."""
    listed = [(name or None, *row) for name, figures in change.parts.items() for row in rows(figures)]
    columns = {
        header: (kind, [row[position] for row in listed])
        for position, (header, kind) in enumerate({"subregion": str, **types}.items())
    }
    return columns if change.subregions else {header: columns[header] for header in types}
