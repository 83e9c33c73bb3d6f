"""From a request to the strata raster and its sizes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...errors import InputError
from ...geodata.aligned import Aligned, no_overlap
from ...geodata.cell_area import M2_PER_HA
from ...geodata.counting.census import take_census
from ...geodata.counting.class_areas import NO_CRS
from ...geodata.counting.map_classes import areas_of
from ...geodata.probability import ProbabilityZones, find_scale
from ...geodata.quantities import fill_value
from ...geodata.raster import Raster
from ...geodata.raster_legend import stored_legend
from ...geodata.raster_writer import BLOCK, RasterWriter
from ...geodata.recoding import Recoding
from ...geodata.strata_origin import StrataOrigin
from ...geodata.windows import USUAL_PIXELS, MarginReader, Tiling
from ...legend import ANY_CLASS, Legend, is_code
from ...limits import MAX_BREAKS
from ...messages import ENGLISH, Language, tr
from ...progress import SILENT, Progress
from ...sample.fields import packed
from ...sample.summary import StrataRules
from ...strata import Strata
from .cautions import nodata_warnings, score_warnings, size_warnings, split_warnings
from .classes import ChangeClasses, Classes
from .codes import strata_codes
from .colors import told_apart
from .evidence import Evidence, weigh_evidence
from .joining import joined, score_sums, stratum_of
from .likelihood import MARGIN
from .quantity import USUAL_RANGES, QuantityZones, RangeMap, automatic_breaks, some_values
from .raster import (
    SPLITTING,
    Changes,
    MapClasses,
    Rings,
    StrataCounts,
    Stratifier,
    StratifyWindow,
    Stratum,
    count_strata,
    later_classes,
)
from .regions import region_footprints
from .request import StrataRequest
from .result import BuiltStrata, WeighedLayer
from .scores import Scorer
from .wording import steps, strata_names


def build_strata(
    request: StrataRequest, path: Path, progress: Progress = SILENT, language: Language = ENGLISH
) -> BuiltStrata:
    """Writes the GeoTIFF at `path`, with names in the given language."""
    job = _Job(request.completed(), progress.part(0, 0.15 if request.only_rings else 0.35))
    codes, counted = job.codes(progress.part(0.35, 0.65))
    writing = progress.part(0.65 if counted else 0.15, 1)
    with RasterWriter(
        path, job.census.raster.grid, codes.new.dtype, codes.otherwise, progress.threads
    ) as writer:
        stratify = StratifyWindow(job.stratifier, None if counted else job.census.cells, codes)
        found = count_strata(stratify, writing, writer.write)
        built = job.result(counted or found, codes, language)
        rules = packed(vars(built.rules))
        origin = StrataOrigin(built.map_class, built.classes, built.mean_score, built.quantity, rules)
        writer.describe(language.text(tr("Stratum")), origin.metadata())
        writer.name_classes(built.areas.legend)
    return built


class _Job:
    def __init__(self, request: StrataRequest, progress: Progress) -> None:
        self.request = request
        first = request.map or request.quantity
        if first is None:
            raise InputError(
                "no_map_to_split", "Give a map of classes as MAP, or a map of numbers as QUANTITY."
            )
        raster = Raster.open(first)
        sources = {
            "LATER_MAP": request.later_map,
            "PROBABILITY": request.probability,
            "QUANTITY": request.map and request.quantity,
        }
        self.others = {name: Aligned.open(source, raster) for name, source in sources.items() if source}
        self.evidence = [Aligned.open(source, raster) for source in request.evidence]
        self.fill: float | None = None
        self.automatic = not request.breaks
        if request.quantity:
            self._cut(self.others.get("QUANTITY") or Aligned.itself(raster), raster, progress.part(0, 0.1))
            raster = raster if request.map else RangeMap.cut(raster, self.request.breaks)
        self.regions = {}
        if request.regions is not None:
            self.regions = region_footprints(
                *request.regions, request.region_field, raster, progress.part(0, 0.1)
            )
        self.census = take_census(raster, progress.part(0.1, 0.5))
        self.later_pixels: Mapping[int, int] = {}
        self.classes, read = self._classes(progress.part(0.5, 0.75))
        self.request = request = replace(
            self.request,
            buffer_classes=self.classes.whole(request.buffer_classes),
            buffer_into=self.classes.whole(request.buffer_into),
            edge_classes=self.classes.whole(request.edge_classes),
            likely_classes=self.classes.whole(request.likely_classes),
        )
        rings, tiling = _rings(request, self.classes), Tiling.of(raster, multiple=BLOCK)
        if request.evidence:
            # Blending takes some 40 bytes a pixel, too much for the wide windows of a file in strips.
            tiling = Tiling.of(raster, most_pixels=USUAL_PIXELS, multiple=BLOCK)
        zones: ProbabilityZones | QuantityZones | None = None
        if quantity := self.others.get("QUANTITY"):
            zones = QuantityZones(quantity, self.request.breaks)
        if probability := self.others.get("PROBABILITY"):
            scale = find_scale(probability, raster, request.probability_scale, progress.part(0.75, 0.85))
            zones = ProbabilityZones(probability, scale, request.breaks)
        scorer = self._scorer(read, tiling, progress.part(0.85, 1))
        self.stratifier = Stratifier(
            tiling,
            MarginReader(read, tiling, max(rings.margin, MARGIN if scorer else 0)),
            self.classes.count,
            rings,
            zones,
            tuple(self.regions.values()),
            scorer,
        )

    def _cut(self, quantity: Aligned, onto: Raster, progress: Progress) -> None:
        request, values = self.request, some_values(quantity, onto, progress)
        self.fill = fill_value(values.astype(float))
        if not request.breaks:
            most = USUAL_RANGES if request.scored else request.most_strata or USUAL_RANGES
            breaks = automatic_breaks(values, min(max(most, 2), MAX_BREAKS + 1), quantity.raster.source.name)
            self.request = replace(request, breaks=breaks)

    def _scorer(self, read: MapClasses | Changes, tiling: Tiling, progress: Progress) -> Scorer | None:
        if not self.request.likely_classes:
            return Scorer(None) if self.request.by_edges else None
        numbers = self.classes.chosen(self.request.likely_classes, self.request.likely_parameter).tolist()
        targets = {number: self.classes.codes_of(number) for number in numbers}
        pixels = int(self.census.pixels.sum())
        return Scorer(numbers, weigh_evidence(self.evidence, read, targets, tiling, pixels, progress))

    def _classes(self, progress: Progress) -> tuple[Classes, MapClasses | Changes]:
        raster, codes = self.census.raster, self.census.codes.tolist()
        legend = (
            raster.legend
            if isinstance(raster, RangeMap)
            else self.request.legend.over(stored_legend(raster.source))
        )
        later = self.others.get("LATER_MAP")
        if later is None:
            classes = Classes(codes, legend)
            return classes, MapClasses(raster, classes.numbering(codes))
        self.later_pixels = later_classes(later, raster, progress)
        if not self.later_pixels:
            raise no_overlap(later.raster, raster)
        classes = ChangeClasses([*codes, *self.later_pixels], legend.over(stored_legend(later.raster.source)))
        earlier = MapClasses(raster, classes.numbering(codes))
        return classes, Changes(earlier, later, classes.numbering(self.later_pixels), len(classes.keys))

    def codes(self, progress: Progress) -> tuple[Recoding, StrataCounts | None]:
        """A first pass finds the strata that occur, unless all that could occur fit in a byte anyway."""
        stratifier = self.stratifier
        if self.request.only_rings:
            numbers = range(1, self.classes.count + 1)
            possible = [
                Stratum(number, ring, 0, 0)
                for number in numbers
                for ring in stratifier.rings.possible(number)
            ]
            codes = self._codes_of(list(map(stratifier.key, possible)))
            if codes.new.itemsize == 1:
                return codes, None
        found = count_strata(StratifyWindow(stratifier, self.census.cells), progress)
        keys = found.counts.values
        if not len(keys):
            raise no_overlap(self.others["LATER_MAP"].raster, self.census.raster)
        if stratifier.scorer is not None:
            found = joined(found, stratifier.shape[-1], self.request.most_strata)
        codes = self._codes_of(found.counts.values.tolist())
        return replace(codes, old=keys, new=codes.new[stratum_of(keys, found.counts.values)]), found

    def _codes_of(self, keys: Sequence[int]) -> Recoding:
        if not self.request.only_rings:
            return strata_codes(keys, {}, ())
        untouched = {
            key: self.classes.key(stratum.class_number)
            for key in keys
            if not (stratum := self.stratifier.stratum(key)).ring
        }
        own = {key: int(code) for key, code in untouched.items() if is_code(code)}
        return strata_codes(
            keys, own, {*self.classes.codes, *map(int, filter(is_code, self.classes.legend.declared))}
        )

    def result(self, found: StrataCounts, codes: Recoding, language: Language) -> BuiltStrata:
        census, classes, counts, request = self.census, self.classes, found.counts, self.request
        zones = self.stratifier.zones if isinstance(self.stratifier.zones, ProbabilityZones) else None
        strata = list(map(self.stratifier.stratum, counts.values.tolist()))
        keys = tuple(map(str, codes(counts.values).tolist()))
        numbers = [stratum.class_number for stratum in strata]
        scorer = self.stratifier.scorer
        names = strata_names(strata, self.request, classes, list(self.regions), scorer, language)
        keeps_color = [
            number != before and classes.is_plain(number) for before, number in zip([0, *numbers], numbers)
        ]
        colors = told_apart(list(map(classes.color, numbers)), keeps_color)
        hectares = counts.area * (census.cells.largest if census.cells.equal else 1) / M2_PER_HA
        excluded = self._excluded(int(counts.pixels.sum()))
        sizes = Strata(keys, counts.pixels, None if census.cells.basis.method == NO_CRS else hectares)
        areas = areas_of(
            census, sizes, Legend(dict(zip(keys, names)), dict(zip(keys, colors)), declared=keys)
        )
        warnings = (
            *areas.warnings,
            *nodata_warnings(excluded, self.fill),
            *split_warnings(strata, request),
            *(score_warnings(strata, request, scorer, classes) if scorer else ()),
            *size_warnings(strata, found, self.regions),
        )
        means = self._mean_scores(found, numbers)
        evidence = scorer.evidence if scorer else ()
        others = [*self.others.items(), *(("EVIDENCE", layer) for layer in self.evidence)]
        rules = self._rules(strata, evidence)
        return BuiltStrata(
            replace(areas, excluded=excluded, warnings=warnings),
            map_class=dict(zip(keys, map(classes.key, numbers))),
            classes=Legend(
                {classes.key(number): classes.name(number, language) for number in numbers},
                {classes.key(number): classes.color(number) for number in numbers},
            ),
            nodata=codes.otherwise,
            rules=rules,
            steps=tuple(steps(request, rules, classes, zones, evidence, [other for _, other in others])),
            quantity=request.quantity.name if request.quantity else "",
            breaks=request.breaks,
            resampled=tuple(dict.fromkeys(name for name, other in others if other.resampled)),
            probability_scale=None if zones is None else zones.scale.top,
            targets=tuple(
                key
                for label in request.likely_classes
                for key in classes.target_keys(label, request.likely_parameter)
            ),
            mean_score={key: dict(zip(means, row)) for key, row in zip(keys, zip(*means.values()))},
            evidence=tuple(
                WeighedLayer(
                    one.layer.raster.source.name,
                    {classes.key(target): reading.weight for target, reading in one.readings.items()},
                )
                for one in evidence
            ),
        )

    def _rules(self, strata: Sequence[Stratum], evidence: Sequence[Evidence]) -> StrataRules:
        def keys(labels: Sequence[str]) -> tuple[str, ...]:
            if ANY_CLASS in labels:
                return (ANY_CLASS,)
            return tuple(key for label in labels for key in self.classes.target_keys(label, ""))

        def numbers(values: Iterable[float]) -> tuple[str, ...]:
            return tuple(f"{value:.15g}" for value in values)

        request, layers = self.request, sum(bool(one.readings) for one in evidence)
        # In a small sample, all levels of the score may have been joined again.
        split_by_score = len({stratum._replace(level=0) for stratum in strata}) < len(strata)
        return StrataRules(
            dates=("2",) if request.later_map else (),
            ranges=numbers(request.breaks if request.quantity else ()),
            ranges_by=("cum_root_f",) if request.quantity and self.automatic else (),
            buffer=numbers(request.buffer_pixels),
            buffer_classes=keys(request.buffer_classes),
            buffer_into=() if ANY_CLASS in request.buffer_into else keys(request.buffer_into),
            edge=numbers(request.edge_pixels),
            edge_classes=keys(request.edge_classes),
            confidence=numbers(request.breaks if request.probability else ()),
            regions=numbers([len(self.regions)] if self.regions else ()),
            score=keys(request.likely_classes or [ANY_CLASS]) if split_by_score else (),
            evidence=numbers([layers] if layers and split_by_score else ()),
        )

    def _mean_scores(self, found: StrataCounts, numbers: Sequence[int]) -> dict[str, list[float]]:
        """For each target class that the map has, the mean in each stratum."""
        scorer = self.stratifier.scorer
        if scorer is None:
            return {}
        sums = {ANY_CLASS: SPLITTING}
        if scorer.targets is not None:
            sums = {
                self.classes.key(target): target if scorer.has_several else SPLITTING
                for target in scorer.targets
                if target in numbers
            }
        return {
            key: (score_sums(found, target) / found.counts.pixels).round(6).tolist()
            for key, target in sums.items()
        }

    def _excluded(self, counted: int) -> dict[str, int]:
        census = self.census
        if not self.later_pixels:
            return census.excluded
        outside = census.excluded.get("outside_mask", 0)
        later_only = sum(self.later_pixels.values()) - counted
        excluded = {
            "earlier_only": int(census.pixels.sum()) - counted,
            "later_only": later_only,
            "neither_date": sum(census.excluded.values()) - outside - later_only,
            "outside_mask": outside,
        }
        return {reason: pixels for reason, pixels in excluded.items() if pixels}


def _rings(request: StrataRequest, classes: Classes) -> Rings:
    round_classes = classes.chosen(request.buffer_classes, "BUFFER_CLASSES")
    into = classes.chosen(request.buffer_into or (ANY_CLASS,), "BUFFER_INTO")
    into = np.setdiff1d(into, round_classes, assume_unique=True)
    if request.buffer_into and len(round_classes) and not len(into):
        raise InputError(
            "nothing_to_buffer_into",
            "BUFFER_INTO names no class of the map besides BUFFER_CLASSES. Name the classes round them, "
            "or leave it empty for all.",
        )
    edge_classes = classes.chosen(request.edge_classes, "EDGE_CLASSES")
    return Rings(round_classes, into, request.buffer_pixels, edge_classes, request.edge_pixels)
