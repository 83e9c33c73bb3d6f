"""What the user asks for, and the checks that need no file."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from ...errors import InputError
from ...geodata.source import RasterSource
from ...geodata.vectors.shapes import Shapes
from ...legend import Legend
from ...limits import MAX_BREAKS, MAX_DISTANCE_PIXELS, MAX_RINGS
from ...tables.table import Table

ANY_CLASS = "*"


@dataclass(frozen=True)
class StrataRequest:
    """Classes are codes or names; with a later map they are changes, such as "1>2" or "Forest>*"."""

    map: RasterSource
    legend: Legend = field(default_factory=Legend)
    later_map: RasterSource | None = None
    buffer_classes: tuple[str, ...] = ()
    buffer_into: tuple[str, ...] = ()
    buffer_pixels: tuple[float, ...] = ()
    edge_classes: tuple[str, ...] = ()
    edge_pixels: tuple[float, ...] = ()
    probability: RasterSource | None = None
    probability_scale: int | None = None
    breaks: tuple[float, ...] = ()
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
        return (
            self.later_map is None and self.probability is None and self.regions is None and not self.scored
        )

    def completed(self) -> StrataRequest:
        """Checked, with defaults filled in and lists in order."""
        for name, given, needed, present in (
            ("BUFFER_PIXELS", self.buffer_pixels, "BUFFER_CLASSES", self.buffer_classes),
            ("BUFFER_INTO", self.buffer_into, "BUFFER_CLASSES", self.buffer_classes),
            ("BREAKS", self.breaks, "PROBABILITY", self.probability),
            ("REGION_FIELD", self.region_field, "REGIONS", self.regions),
            ("MOST_STRATA", self.most_strata, "LIKELY_CLASSES", self.scored),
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
        # Those who list the edges of the zones begin with 0 and end with 1.
        breaks = set(self.breaks) - {0, 1} or set(self.breaks)
        if len(breaks) > MAX_BREAKS or not all(0 < limit < 1 for limit in breaks):
            raise InputError(
                "bad_breaks",
                "BREAKS must be at most {limit} probabilities above 0 and below 1, such as 0.5,0.8.",
                limit=MAX_BREAKS,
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
            breaks=tuple(sorted(breaks or (0.5, 0.8))) if self.probability else (),
        )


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
