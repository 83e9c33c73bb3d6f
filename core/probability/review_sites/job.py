"""The largest and least certain patches of a map, as places for a field visit or more training data."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from ...errors import InputError
from ...geodata.aligned import Aligned
from ...geodata.cell_area import M2_PER_HA, cell_areas
from ...geodata.counting.census import take_census
from ...geodata.counting.class_areas import NO_CRS
from ...geodata.counting.map_classes import census_warnings, strata_of
from ...geodata.crs import is_geographic
from ...geodata.probability import Extremes, guess_scale, scale_of
from ...geodata.raster import Raster
from ...geodata.recoding import Recoding
from ...geodata.source import RasterSource
from ...legend import Legend, ordered
from ...messages import Problem
from ...progress import SILENT, Progress
from ...scipy_parts import scipy_part
from .patch_table import WHOLE, Patches
from .patches import PixelStates, find_patches, tiles_for
from .result import NO_PROBABILITY, Review, Site, SiteRules, Uncertain
from .site_choice import SiteChoice
from .spacing import GroundSpacing, centres

# The highest probability is at least 1 / classes, and a map may show fewer classes than its classifier had.
_FEWEST_CLASSES_ASSUMED = 5


@dataclass(frozen=True)
class ReviewRequest:
    probability: RasterSource
    map: RasterSource | None = None
    rules: SiteRules = field(default_factory=SiteRules)
    legend: Legend = field(default_factory=Legend)
    probability_scale: int | None = None


def review_sites(request: ReviewRequest, progress: Progress = SILENT) -> Review:
    # If SciPy is missing, say so before any pixel is read.
    scipy_part("spatial" if request.rules.spacing else "sparse")
    return _SiteSearch(request, progress).review()


class _OtherScaleError(Exception):
    """The whole raster has another scale than its first values suggested."""


class _SiteSearch:
    def __init__(self, request: ReviewRequest, progress: Progress) -> None:
        self.request, self.rules = request, request.rules
        self.raster = raster = Raster.open(request.map or request.probability)
        probability = Aligned.open(request.probability, raster) if request.map else Aligned.itself(raster)
        self.cells = cell_areas(raster.grid)
        self.has_crs = self.cells.basis.method != NO_CRS
        self._check()
        self.legend, self.warnings = Legend(), list[Problem]()
        inside = raster.grid.width * raster.grid.height
        self.excluded = {"outside_mask": inside - raster.footprint.pixels} if raster.footprint else {}
        classes = self._classes(progress.part(0, 0.05)) if request.map else None
        try:
            scale = guess_scale(probability, raster, request.probability_scale, progress.part(0.05, 0.1))
        except InputError as error:
            # With one raster, there is no other that it could fail to overlap.
            if request.map is None and error.code == "no_overlap":
                raise self._nothing_to_examine() from error
            raise
        self.states = PixelStates(raster, classes, probability, scale, self.rules.threshold)
        self.progress = progress.part(0.1, 1)
        self.class_count = max(len(self.legend.declared), 1)
        self.counted = self.too_small = 0
        self.totals = np.zeros((4, self.class_count))  # patches, pixels, area and doubt
        self.extremes: set[Extremes] = set()

    def _check(self) -> None:
        rules = self.rules
        if not 0 < rules.threshold <= 1:
            raise InputError(
                "bad_threshold", "THRESHOLD must be above 0 and at most 1, or per cent up to 100."
            )
        if not self.has_crs and (rules.spacing or rules.min_area_ha):
            raise InputError(
                "spacing_needs_crs",
                "'{name}' has no CRS, so there are no metres or hectares. Assign its CRS, or set SPACING "
                "and MIN_AREA_HA to 0.",
                name=self.raster.source.name,
            )

    def _nothing_to_examine(self) -> InputError:
        return InputError(
            "no_probabilities",
            "'{name}' has no pixel with a probability: all are 0, nodata or left out. Check its nodata "
            "value and MASK.",
            name=self.request.probability.name,
        )

    def _classes(self, progress: Progress) -> Recoding:
        census = take_census(self.raster, progress)
        legend = strata_of(census, self.request.legend).legend
        groups = [legend.group(key) for key in census.keys]
        self.legend = legend.merged().completed(ordered(groups))
        self.excluded, self.warnings = census.excluded, list(census_warnings(census))
        number = {key: position + 1 for position, key in enumerate(self.legend.declared)}
        dtype = np.min_scalar_type(len(number) + 1)
        return Recoding(census.codes, np.array([number[group] for group in groups], dtype))

    def _candidates(self) -> Iterator[Patches]:
        """One pass over the raster, which counts all patches anew."""
        progress, self.progress = self.progress.part(0, 0.8), self.progress.part(0.8, 1)
        self.counted = self.too_small = 0
        self.totals[:] = 0
        least_area = round(self.rules.min_area_ha * M2_PER_HA / self.cells.largest * WHOLE, 0)
        for patches, counted, extremes in find_patches(
            self.states, self.cells, tiles_for(self.states), progress
        ):
            sizes = None, patches.pixels, patches.area, patches.doubt
            self.totals += [np.bincount(patches.class_index, size, self.class_count) for size in sizes]
            large = patches.select(patches.area >= least_area) if least_area else patches
            self.counted += counted
            self.extremes.add(extremes)
            self.too_small += patches.size - large.size
            yield large
        scale = scale_of(
            self.states.probability.raster, list(self.extremes - {()}), self.request.probability_scale
        )
        if scale != self.states.scale:
            self.states = replace(self.states, scale=scale)
            raise _OtherScaleError

    def review(self) -> Review:
        grid, rules, keys = self.raster.grid, self.rules, self.legend.declared
        spacing = GroundSpacing(grid, rules.spacing) if rules.spacing else None
        groups = self.class_count if rules.spread else 1
        choice = SiteChoice(rules.count, groups, spacing)
        try:
            chosen = choice.choose(self._candidates)
        except _OtherScaleError:
            chosen = choice.choose(self._candidates)
        if not self.counted:
            raise self._nothing_to_examine()
        sites = np.bincount(chosen.class_index, minlength=self.class_count)
        rest = grid.width * grid.height - sum(self.excluded.values()) - self.counted
        review = Review(
            subject=self.raster.source.name,
            rules=rules,
            sites=tuple(self._sites(chosen)),
            crs=grid.crs,
            in_degrees=is_geographic(grid.crs),
            legend=self.legend,
            uncertain=self._uncertain(self.totals.sum(axis=1), chosen.size),
            by_class=dict(zip(keys, map(self._uncertain, self.totals.T, sites.tolist()))),
            too_small=self.too_small,
            counted=self.counted,
            excluded={reason: n for reason, n in {**self.excluded, NO_PROBABILITY: rest}.items() if n},
            basis=self.cells.basis,
            probability_scale=self.states.scale.top,
            resampled=self.states.probability.resampled,
        )
        return replace(review, warnings=(*self.warnings, *self._input_warnings(), *_shortfall(review)))

    def _hectares(self, area: float) -> float | None:
        # The last digits of a total depend on the order of the tiles.
        return float(f"{area / WHOLE * self.cells.largest / M2_PER_HA:.12g}") if self.has_crs else None

    def _uncertain(self, totals: np.ndarray, sites: int) -> Uncertain:
        patches, pixels, area, _ = totals
        return Uncertain(int(patches), int(pixels), self._hectares(area), sites)

    def _sites(self, chosen: Patches) -> Iterator[Site]:
        keys = self.legend.declared or (None,)
        columns = (column.tolist() for column in (*centres(self.raster.grid, chosen.place), *chosen))
        for rank, (x, y, index, pixels, area, doubt, _, _) in enumerate(zip(*columns), 1):
            area_ha, doubt_ha = self._hectares(area), self._hectares(doubt)
            yield Site(rank, x, y, keys[index], pixels, area_ha, round(1 - doubt / area, 7), doubt_ha)

    def _input_warnings(self) -> Iterator[Problem]:
        name, (_, _, area, doubt) = self.request.probability.name, self.totals.sum(axis=1)
        if not self.has_crs and not self.request.map:
            yield Problem(
                "no_crs",
                "'{name}' has no CRS, so patches have pixels but no hectares. Assign its CRS.",
                name=name,
            )
        if area and 1 - doubt / area < 1 / max(self.class_count, _FEWEST_CLASSES_ASSUMED):
            yield Problem(
                "low_probabilities",
                "The uncertain pixels of '{name}' average {mean:.2f}, which is low for the highest of the "
                "class probabilities. If it holds the probability of one class, the sites are wrong: make "
                "the maximum probability from it first.",
                name=name,
                mean=1 - doubt / area,
            )


def _shortfall(review: Review) -> Iterator[Problem]:
    rules, patches, found = review.rules, review.uncertain.patches, len(review.sites)
    if not patches:
        yield Problem(
            "no_sites",
            "There are no sites, since no pixel has a probability above 0 and below {threshold:g}. Raise "
            "THRESHOLD.",
            threshold=rules.threshold,
        )
    elif found < rules.count:
        yield Problem(
            "few_sites",
            "Sites found: {found:,} of the {count:,} asked for. Uncertain patches: {patches:,}. Smaller "
            "than MIN_AREA_HA: {small:,}. Within SPACING of a site: {near:,}. For more sites, raise "
            "THRESHOLD or relax those two.",
            found=found,
            count=rules.count,
            patches=patches,
            small=review.too_small,
            near=patches - review.too_small - found,
        )
