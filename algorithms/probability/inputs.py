"""The parameters of `declare_probabilities`, read as a `StackSource`."""

from __future__ import annotations

from ...core.errors import InputError
from ...core.probability.stack.bands import StackSource
from ...core.tables.typed_numbers import typed_number
from ..bridge.reading.inputs import Inputs


def read_probabilities(inputs: Inputs) -> StackSource:
    if inputs.given("PROBABILITIES") == inputs.given("LAYERS"):
        raise InputError(
            "one_probability_source_needed",
            "Give either PROBABILITIES, a raster with a band for each class, or LAYERS, a raster for "
            "each class.",
        )
    separate = inputs.given("LAYERS")
    if separate and inputs.given("BANDS"):
        raise InputError(
            "bands_with_layers",
            "BANDS chooses among the bands of PROBABILITIES. With LAYERS, leave it empty.",
        )
    if separate:
        bands = [one.raster("LAYERS", 1, continuous=True) for one in inputs.each("LAYERS")]
    else:
        count = inputs.raster("PROBABILITIES", 1).open().RasterCount
        bands = [
            inputs.raster("PROBABILITIES", band, continuous=True) for band in range(1, max(count, 1) + 1)
        ]
    return StackSource(
        bands=tuple(bands),
        separate=separate,
        chosen=_whole_numbers(inputs, "BANDS"),
        codes=_whole_numbers(inputs, "CLASSES"),
        top=_scale(inputs),
    )


def _scale(inputs: Inputs) -> float | None:
    text = inputs.text("SCALE")
    if text.lower() in ("", "auto"):
        return None
    scale = typed_number(text)
    if scale is None or scale <= 0:
        raise InputError(
            "not_a_scale", "SCALE is '{text}'. Give auto, or a number above 0 such as 1000.", text=text
        )
    return int(scale) if scale.is_integer() else scale


def _whole_numbers(inputs: Inputs, name: str) -> tuple[int, ...]:
    numbers = inputs.numbers(name) if inputs.given(name) else ()
    if not all(float(number).is_integer() for number in numbers) or len(set(numbers)) < len(numbers):
        raise InputError(
            "not_distinct_whole_numbers",
            "{name} is '{text}'. Give whole numbers, each only once.",
            name=name,
            text=inputs.text(name),
        )
    return tuple(map(int, numbers))
