"""Samples from land with a known history, handed to `estimate_change`."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import binary_dilation

from mapassay.core import estimate_change

from ...support.history import DATES, FOREST, PIXEL_HA, generate

_FIRST, _MIDDLE, _LAST = DATES
_DRAWS = {"stable forest": 200, "buffer": 100, "loss": 100, "gain": 40, "other": 60}


@dataclass(frozen=True)
class ChangeCase:
    name: str
    loss: float  # the share of the forest that is cleared in ten years
    events: bool = False
    cloudy: float = 0  # the chance that a unit cannot be read at a date
    design: str = "Change"


CHANGE_CASES = [
    ChangeCase("3 dates, 8% lost", 0.08),
    ChangeCase("3 dates, 8% lost, 10% unread at each", 0.08, cloudy=0.1),
    ChangeCase("3 dates, 0.5% lost, 10% unread at each", 0.005, cloudy=0.1),
    ChangeCase("events, 8% lost", 0.08, events=True),
    ChangeCase("events, 0.5% lost", 0.005, events=True),
]


class ChangePopulation:
    """Its strata come from the maps of the first and the last date."""

    def __init__(self, case):
        self.case, (self.history, mapped) = case, generate(case.loss)
        self.classes = {year: self.history.at(year).ravel() for year in DATES}
        before, after = (mapped.at(year) == FOREST for year in (_FIRST, _LAST))
        near = binary_dilation(before & ~after, iterations=3)
        kinds = [before & after & ~near, before & after & near, before & ~after, ~before & after]
        self.pixels = dict(zip(_DRAWS, map(np.flatnonzero, [*kinds, ~before & ~after])))

    def truth(self):
        history, steps = self.history, [(_FIRST, _MIDDLE), (_MIDDLE, _LAST)]
        if self.case.events:
            lost = [((first < history.cleared) & (history.cleared <= last)).sum() for first, last in steps]
            rates, net = np.array(lost) * PIXEL_HA / 5, {}
        else:
            rates = [history.annual_loss(*step) for step in steps]
            forest = {year: (classes == FOREST).sum() * PIXEL_HA for year, classes in self.classes.items()}
            net = {"net_change": [forest[last] - forest[first] for first, last in (*steps, (_FIRST, _LAST))]}
        return {"annual_rate": rates, "contrast": [rates[1] - rates[0]], **net}

    def figures(self, random):
        units = np.concatenate([random.choice(self.pixels[name], draws) for name, draws in _DRAWS.items()])
        if self.case.events:
            year = self.history.cleared.ravel()[units]
            is_event = year <= _LAST
            labels = {"reference": 2 - is_event, "year": year * is_event, "periods": "2011-2015,2016-2020"}
        else:
            unread = random.random((len(DATES), len(units))) < self.case.cloudy
            seen = np.where(unread, np.nan, [classes[units] for classes in self.classes.values()])
            labels = {"dates": dict(zip(DATES, seen))}
        found = estimate_change(
            strata=np.repeat(list(_DRAWS), list(_DRAWS.values())),
            area_ha={name: len(pixels) * PIXEL_HA for name, pixels in self.pixels.items()},
            target_classes=1,
            **labels,
        ).whole
        figures = {
            "annual_rate": [rate.annual for rate in found.rates.periods],
            "contrast": [found.rates.contrast],
            "net_change": [each.net["1"] for each in found.transitions.values()],
        }
        return [(measure, each) for measure, each in figures.items() if each]
