"""What the user asks for, and the checks that need no file."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace

from ...errors import InputError
from ...geodata.source import RasterSource
from ...geodata.vectors.shapes import Shapes
from ...legend import ANY_CLASS, Legend
from ...limits import MAX_BREAKS, MAX_DISTANCE_PIXELS, MAX_RINGS
from ...tables.table import Table

ARROW = "-?>|→"  # the pattern of what may stand between the two classes of a change


@dataclass(frozen=True)
class StrataRequest:
    """Classes are codes or names; with a later map they are changes, such as "1>2" or "Forest>*"."""

    map: RasterSource | None  # without one, the classes are the ranges of `quantity`
    legend: Legend = field(default_factory=Legend)
    later_map: RasterSource | None = None
    buffer_classes: tuple[str, ...] = ()
    buffer_into: tuple[str, ...] = ()
    buffer_pixels: tuple[float, ...] = ()
    edge_classes: tuple[str, ...] = ()
    edge_pixels: tuple[float, ...] = ()
    probability: RasterSource | None = None
    probability_scale: int | None = None
    quantity: RasterSource | None = None
    breaks: tuple[float, ...] = ()  # of the probability or of the quantity
    regions: tuple[Table, Shapes] | None = None
    region_field: str = ""
    likely_classes: tuple[str, ...] = ()  # split by the score of these; "*" alone means `by_edges`
    likely_parameter: str = "LIKELY_CLASSES"  # what messages call them
    by_edges: bool = False  # with no `likely_classes`, split by how mixed the classes round a pixel are
    evidence: tuple[RasterSource, ...] = ()
    most_strata: int = 0  # 0 leaves it to the number of classes. Only levels of the score are joined

    @property
    def scored(self) -> bool:
        return bool(self.likely_classes) or self.by_edges

    @property
    def only_rings(self) -> bool:
        return not (self.later_map or self.probability or self.quantity or self.regions or self.scored)

    def completed(self) -> StrataRequest:
        """Checked, with defaults filled in and lists in order."""
        if self.quantity and self.probability:
            raise InputError(
                "quantity_or_probability",
                "BREAKS can cut only one raster. Give QUANTITY or PROBABILITY, not both.",
            )
        for name, given, needed, present in (
            ("BUFFER_PIXELS", self.buffer_pixels, "BUFFER_CLASSES", self.buffer_classes),
            ("BUFFER_INTO", self.buffer_into, "BUFFER_CLASSES", self.buffer_classes),
            ("BREAKS", self.breaks, "PROBABILITY / QUANTITY", self.probability or self.quantity),
            ("LATER_MAP", self.later_map, "MAP", self.map),
            ("REGION_FIELD", self.region_field, "REGIONS", self.regions),
            ("MOST_STRATA", self.most_strata, "LIKELY_CLASSES / QUANTITY", self.scored or self.quantity),
        ):
            if given and not present:
                raise InputError(
                    "parameter_needs_another",
                    "{name} needs {needed}. Give that too, or leave {name} empty.",
                    name=name,
                    needed=needed,
                )
        targets = () if self.likely_classes == (ANY_CLASS,) else self.likely_classes
        if self.evidence and not targets:
            raise InputError(
                "evidence_needs_classes",
                "EVIDENCE says how likely certain classes are. Name those classes, or leave EVIDENCE empty.",
            )
        has_edge = bool(self.edge_classes or self.edge_pixels)
        if self.only_rings and not (self.buffer_classes or has_edge):
            raise InputError(
                "no_strata_rule",
                "Choose how to build the strata: give LIKELY_CLASSES, LATER_MAP, BUFFER_CLASSES, "
                "EDGE_CLASSES, PROBABILITY or REGIONS. To use the map's classes as they are, give the map "
                "itself to Draw sample.",
            )
        return replace(
            self,
            likely_classes=targets,
            by_edges=self.scored and not targets,
            buffer_pixels=_distances("BUFFER_PIXELS", self.buffer_pixels or (2,))
            if self.buffer_classes
            else (),
            edge_classes=(self.edge_classes or (ANY_CLASS,)) if has_edge else (),
            edge_pixels=_distances("EDGE_PIXELS", self.edge_pixels or (1,)) if has_edge else (),
            breaks=_probability_breaks(self.breaks) if self.probability else _quantity_breaks(self.breaks),
        )


def _probability_breaks(given: tuple[float, ...]) -> tuple[float, ...]:
    # Those who list the edges of the zones begin with 0 and end with 1.
    breaks = set(given) - {0, 1} or set(given)
    if len(breaks) > MAX_BREAKS or not all(0 < limit < 1 for limit in breaks):
        raise InputError(
            "bad_breaks",
            "BREAKS must be at most {limit} probabilities above 0 and below 1, such as 0.5,0.8.",
            limit=MAX_BREAKS,
        )
    return tuple(sorted(breaks or (0.5, 0.8)))


def _quantity_breaks(given: tuple[float, ...]) -> tuple[float, ...]:
    if len(set(given)) > MAX_BREAKS or not all(map(math.isfinite, given)):
        raise InputError(
            "bad_quantity_breaks",
            "BREAKS must be at most {limit} values of QUANTITY, such as 0,5,15.",
            limit=MAX_BREAKS,
        )
    return tuple(sorted(set(given)))


def _distances(name: str, distances: tuple[float, ...]) -> tuple[float, ...]:
    if len(distances) > MAX_RINGS or not all(1 <= distance <= MAX_DISTANCE_PIXELS for distance in distances):
        raise InputError(
            "bad_distance",
            "{name} must be from 1 to {limit} pixels, not metres. For rings, list up to {rings} "
            "distances, such as 1,3.",
            name=name,
            limit=MAX_DISTANCE_PIXELS,
            rings=MAX_RINGS,
        )
    return tuple(sorted(set(distances)))
