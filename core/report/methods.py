"""A methods paragraph that is ready for a paper, with its references."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..messages import Message, tr
from .blocks import Section, note, paragraph, subheading
from .references import Reference, reference_list
from .run import Run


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


def _software(run: Run) -> Message:
    version = run.versions.get("MapAssay")
    if version:
        return tr("The analysis was done with MapAssay {version}.", version=version)
    return tr("The analysis was done with MapAssay.")
