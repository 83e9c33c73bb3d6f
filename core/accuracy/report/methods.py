"""A methods paragraph that is ready for a paper, with its references."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ...messages import Message, tr
from ...report import references as works
from ...report.blocks import Section, note, paragraph, subheading
from ...report.references import Reference, reference_list
from ...report.run import Run


@dataclass(frozen=True)
class Cited:
    sentence: Message
    works: Sequence[Reference]


def methods_section(
    steps: Iterable[Message | Cited | None], run: Run, caveat: Message | None = None
) -> Section:
    parts = [*steps, _software(run)]
    content = [
        paragraph(*(part.sentence if isinstance(part, Cited) else part for part in parts), style="methods"),
        note(
            tr("Add how the reference labels were obtained: their source, its date and the labelling rules."),
            caveat,
        ),
        subheading(tr("References")),
        reference_list(work for part in parts if isinstance(part, Cited) for work in part.works),
    ]
    return Section("methods", tr("Methods"), content)


def agreement_measures() -> Cited:
    return Cited(
        tr(
            "Disagreement was split into quantity and allocation (Pontius and Millones 2011), and "
            "allocation into exchange and shift (Pontius and Santacruz 2014). Kappa is described in the "
            "terms of Landis and Koch (1977)."
        ),
        [works.PONTIUS_MILLONES_2011, works.PONTIUS_SANTACRUZ_2014, works.LANDIS_KOCH_1977],
    )


def _software(run: Run) -> Message:
    version = run.versions.get("MapAssay")
    if version:
        return tr("The analysis was done with MapAssay {version}.", version=version)
    return tr("The analysis was done with MapAssay.")
