"""Writes algorithms.md from the provider's own help, so that the two cannot disagree: `make docs`."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsApplication, QgsProcessingParameterDefinition

from ..algorithms.base import Algorithm
from ..algorithms.bridge import compat
from ..algorithms.provider import ALGORITHMS

REFERENCE = Path(__file__).with_name("algorithms.md")
_INTRODUCTION = """# Algorithms

Generated from the algorithms' help by `make docs`. Lists are text with commas. Parameters in bold show in
the dialog; the others are under *Advanced parameters*.
"""


def reference() -> str:
    algorithms = [algorithm().create() for algorithm in ALGORITHMS]
    contents = [f"- [`{each.ID}`](#{each.ID}): {each.HELP[0]}" for each in algorithms]
    return "\n".join([_INTRODUCTION, *contents, *map(_section, algorithms)]) + "\n"


def _section(algorithm: Algorithm) -> str:
    parameters = algorithm.parameterDefinitions()
    lines = [
        f"\n## {algorithm.ID}\n",
        f"**{algorithm.TITLE}.** " + "\n\n".join(map(str, algorithm.HELP)),
        f"\n```sh\nqgis_process run mapassay:{algorithm.ID} -- {algorithm.EXAMPLE}\n```\n",
        "| Parameter | Default | Meaning |\n|---|---|---|",
        *(_row(parameter) for parameter in parameters if not parameter.isDestination()),
        "\n| Output | Meaning |\n|---|---|",
        *(
            f"| `{each.name()}` | {each.description()}. {each.help()} |"
            for each in parameters
            if each.isDestination()
        ),
        *(f"| `{name}` | {label}, as a number. |" for name, label in algorithm.NUMBERS.items()),
    ]
    return "\n".join(lines)


def _row(parameter: QgsProcessingParameterDefinition) -> str:
    name = f"`{parameter.name()}`" if parameter.flags() & compat.ADVANCED else f"**`{parameter.name()}`**"
    default = parameter.defaultValue()
    words = f" One of: {', '.join(parameter.options())}." if parameter.type() == "enum" else ""
    shown = "" if default is None else f"{default:g}" if isinstance(default, float) else str(default).lower()
    label = f"{parameter.description()}.".replace("?.", "?")
    return f"| {name} | {shown} | {label} {parameter.help()}{words} |"


if __name__ == "__main__":
    application = QgsApplication([], False)
    REFERENCE.write_text(reference(), encoding="utf-8")
