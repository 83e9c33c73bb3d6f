"""What to score and at which settings, checked and with its defaults filled in."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from statistics import median_high, median_low

from ..checks import Checks
from ..errors import InputError
from .pair import Coding
from .result import ARLA, BLOCK_PIXELS, BUFFER, PIXEL, SOFT, SUBPATCHES, SweepSetting
from .scoring.rules import BinaryRule, MulticlassRule, Rule
from .scoring.subpatches import Size

DEFAULT_BLOCKS = (4, 8, 16, 32, 64, 128)
DEFAULT_SUBPATCHES = (2, 4, 8, 16, 32, 64)
DEFAULT_SENSITIVITIES = (5.0, 10.0, 25.0, 50.0, 75.0)
DEFAULT_BASELINE_PIXELS = 2.0
# The baselines take many times as long as the sweep, so larger inputs get them only on request.
MOST_PIXELS_FOR_DEFAULT_BASELINES = 1 << 22
_MOST_SIZES, _MOST_SENSITIVITIES = 30, 100
_LARGEST_BUFFER, _LARGEST_SIGMA = 100, 25


@dataclass(frozen=True)
class ArlaRequest:
    coding: Coding
    negative: tuple[int, ...] = ()
    label_negative: tuple[int, ...] = ()
    subpatches: tuple[int, ...] = ()
    patch_pixels: int | None = None
    block_pixels: tuple[int, ...] = ()
    sensitivities: tuple[float, ...] = ()  # per cent
    priority: tuple[tuple[int, float | None], ...] = ()
    shown_size: int | None = None
    shown_sensitivity: float | None = None
    buffer_pixels: float | None = None
    soft_sigma: float | None = None
    accept: tuple[str, ...] = ()

    def completed(self, pixels: int, side: int | None = None) -> ArlaRequest:
        """`side` is the scene's longer one. Tiles, which give none, are cut into subpatches by default."""
        self.check()
        sizes = self.subpatches or self.block_pixels
        in_blocks = bool(self.block_pixels) or not (self.subpatches or self.patch_pixels or side is None)
        if not sizes:
            sizes = DEFAULT_SUBPATCHES
            if in_blocks:
                sizes = tuple(block for block in DEFAULT_BLOCKS if block < (side or 0)) or (2,)
        sizes = tuple(sorted({*sizes, self.shown_size or sizes[0]}))
        sensitivities = self.sensitivities or (DEFAULT_SENSITIVITIES if self.uses_sensitivity else (50.0,))
        sensitivities = tuple(sorted({*sensitivities, self.shown_sensitivity or sensitivities[0]}))
        baseline = DEFAULT_BASELINE_PIXELS if pixels <= MOST_PIXELS_FOR_DEFAULT_BASELINES else None
        return replace(
            self,
            subpatches=() if in_blocks else sizes,
            block_pixels=sizes if in_blocks else (),
            sensitivities=sensitivities,
            shown_size=self.shown_size or (median_low if in_blocks else median_high)(sizes),
            shown_sensitivity=self.shown_sensitivity or median_low(sensitivities),
            buffer_pixels=baseline if self.buffer_pixels is None else self.buffer_pixels,
            soft_sigma=baseline if self.soft_sigma is None else self.soft_sigma,
        )

    def check(self) -> None:
        Checks(self.accept)  # refuses an unknown name before the work
        coding, sizes = self.coding, self.subpatches + self.block_pixels
        per_cents = [*self.sensitivities, self.shown_sensitivity, *(own for _, own in self.priority)]
        if self.block_pixels and (self.subpatches or self.patch_pixels):
            raise InputError(
                "two_kinds_of_size",
                "BLOCK_PIXELS takes the place of SUBPATCHES and PATCH_PIXELS. Give one or the other.",
            )
        if not all(0 < size < 2**31 for size in sizes):
            raise InputError(
                "bad_subpatch_size",
                "SUBPATCHES and BLOCK_PIXELS take whole numbers from 1, such as 4,8,16.",
            )
        if not all(0 < value <= 100 for value in per_cents if value is not None):
            raise InputError(
                "bad_sensitivity",
                "A sensitivity is in per cent, above 0 and at most 100. For 'any pixel', give a tiny "
                "one such as 0.000001.",
            )
        if len(sizes) > _MOST_SIZES or len(self.sensitivities) > _MOST_SENSITIVITIES:
            raise InputError(
                "sweep_too_large",
                "A sweep takes at most {sizes} sizes and {sensitivities} sensitivities. Give fewer.",
                sizes=_MOST_SIZES,
                sensitivities=_MOST_SENSITIVITIES,
            )
        if (self.buffer_pixels or 0) > _LARGEST_BUFFER or (self.soft_sigma or 0) > _LARGEST_SIGMA:
            raise InputError(
                "baseline_too_wide",
                "BUFFER_PIXELS can be at most {buffer} and SOFT_SIGMA at most {sigma}. Both are in "
                "pixels, not metres.",
                buffer=_LARGEST_BUFFER,
                sigma=_LARGEST_SIGMA,
            )
        if coding.binary and self.priority:
            raise InputError(
                "priority_needs_multiclass",
                "PRIORITY is for several classes. Set MODE to multiclass, or clear PRIORITY.",
            )
        if coding.cutoff and not coding.binary:
            raise InputError(
                "threshold_needs_binary",
                "THRESHOLD makes two classes. Set MODE to binary, or clear THRESHOLD.",
            )
        if coding.cutoff and 0 in coding.positive:
            raise InputError(
                "positive_with_threshold",
                "POSITIVE does not reverse a THRESHOLD. Clear POSITIVE and, if low values are positive, set "
                "THRESHOLD_DIRECTION to below.",
            )
        if {*coding.positive} & {*self.negative} or {*coding.label_positive} & {*self.label_negative}:
            raise InputError(
                "positive_and_negative", "A value is listed as both positive and negative. List it once."
            )

    @property
    def uses_sensitivity(self) -> bool:
        return self.coding.binary or any(own is None for _, own in self.priority)

    @property
    def has_baselines(self) -> bool:
        return self.buffer_pixels is not None or self.soft_sigma is not None

    @property
    def size_kind(self) -> str:
        return BLOCK_PIXELS if self.block_pixels else SUBPATCHES

    @cached_property
    def sizes(self) -> tuple[Size, ...]:
        blocks = (Size(block, 1) for block in self.block_pixels)
        return (*blocks, *(Size(self.patch_pixels, parts) for parts in self.subpatches))

    @cached_property
    def rule(self) -> Rule:
        shares = tuple(map(_share, self.sensitivities))
        if self.coding.binary:
            return BinaryRule(shares)
        return MulticlassRule(
            shares, tuple((code, _share(own) if own else None) for code, own in self.priority)
        )

    @property
    def shown(self) -> tuple[int, int]:
        sizes = self.subpatches or self.block_pixels
        return sizes.index(self.shown_size), self.sensitivities.index(self.shown_sensitivity)

    def settings(self, height: int, width: int) -> tuple[SweepSetting, ...]:
        sweep = [
            SweepSetting(ARLA, number, sensitivity, size.pixels(height, width) if self.subpatches else number)
            for number, size in zip(self.subpatches or self.block_pixels, self.sizes)
            for sensitivity in self.sensitivities
        ]
        baselines = (BUFFER, self.buffer_pixels), (SOFT, self.soft_sigma)
        return (
            SweepSetting(PIXEL, pixels=1),
            *sweep,
            *(SweepSetting(method, pixels=pixels) for method, pixels in baselines if pixels is not None),
        )


def _share(per_cent: float) -> Fraction:
    """Of the digits as typed: 0.1 is a thousandth, and not the nearest binary fraction."""
    return Fraction(str(per_cent)) / 100
