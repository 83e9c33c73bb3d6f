"""Land whose class is known in every year, and maps of it that miss some of the change."""

from dataclasses import dataclass

import numpy as np

from mapassay.resources.demo.noise import smooth_noise

from .geodata import cell_of, read_layer, run_sql, write_raster

FOREST, OPEN_LAND, WATER = 1, 2, 3
LEGEND = "code,name\n1,Forest\n2,Open land\n3,Water\n"
DATES = (2010, 2015, 2020)
PIXEL_HA = 0.09
_SIDE = 400
_NEVER = 9999


@dataclass(frozen=True)
class History:
    first: np.ndarray  # the classes in 2010
    cleared: np.ndarray  # the year, as is `regrown`
    regrown: np.ndarray

    def at(self, year):
        changed = np.select([self.regrown <= year, self.cleared <= year], [FOREST, OPEN_LAND], self.first)
        return changed.astype(np.uint8)

    def annual_loss(self, first, last):
        return ((self.at(first) == FOREST) & (self.at(last) != FOREST)).sum() * PIXEL_HA / (last - first)


def generate(loss=0.08):
    """The truth, and what the maps make of it. `loss` is the share of the forest that is cleared by 2020."""
    random = np.random.default_rng(1)
    fields = [smooth_noise(random, _SIDE, *scales) for scales in ((3, 20), (2, 6), (2, 5), (4, 8))]

    def history(error, cleared_share):
        cover, clearing, regrowth, time = (
            each + error * smooth_noise(random, _SIDE, 1, 3) for each in fields
        )
        first = np.select([cover > -0.4, cover > -1.6], [FOREST, OPEN_LAND], WATER)
        is_cleared = (first == FOREST) & (
            clearing > np.quantile(clearing[first == FOREST], 1 - cleared_share)
        )
        # Clearing slows down: about two thirds of it is over by 2015.
        year = 2011 + np.digitize(time, np.quantile(time, np.linspace(0, 1, 11)[1:-1] ** 0.6))
        regrows = (regrowth > 1.6) & (first != WATER)
        cleared = np.where(is_cleared, year, _NEVER)
        return History(first, cleared, np.where(regrows, np.where(is_cleared, year + 5, year), _NEVER))

    return history(0, loss), history(0.2, 0.85 * loss)


def write_maps(folder, mapped):
    (folder / "legend.csv").write_text(LEGEND)
    return [write_raster(folder / f"map_{year}.tif", mapped.at(year)) for year in (DATES[0], DATES[-1])]


def answers_of(truth, row, cloudy=0):
    """A reader's answers for one unit. One unit in `cloudy` cannot be read at the middle date."""
    cell = cell_of(row["x"], row["y"])
    answers = {f"ref_{year}": str(each[cell]) for year, each in truth.items()}
    return {**answers, "ref_2015": "cannot interpret"} if cloudy and row["unit_id"] % cloudy == 0 else answers


def answer(path, answers):
    """Fill in a form. `answers` gives the values by field for a row."""
    rows = {row["unit_id"]: answers(row) for row in read_layer(path)}
    for field in {field for values in rows.values() for field in values}:
        cases = " ".join(f"WHEN {unit} THEN '{own[field]}'" for unit, own in rows.items() if field in own)
        run_sql(path, f"UPDATE {path.stem} SET {field} = CASE unit_id {cases} END")


def label_dates(path, truth, cloudy=0):
    classes = {year: truth.at(year) for year in DATES}
    answer(path, lambda row: answers_of(classes, row, cloudy))
