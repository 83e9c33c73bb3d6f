"""The report of a prediction scored against a noisy label."""

from __future__ import annotations

from collections.abc import Sequence

from ...messages import ENGLISH, Language, tr
from ...report.blocks import Section, captioned, note
from ...report.markup import Content
from ...report.page import page
from ...report.run import Run
from .. import report_words as words
from ..report_pictures import picture_keys, picture_row
from ..report_sections import detail_sections, resolution_section, summary_section
from ..result import ArlaResult, Picture


def arla_html(result: ArlaResult, run: Run, language: Language = ENGLISH) -> str:
    sections = [
        summary_section(result),
        resolution_section(result),
        *([_pictures_section(result, result.pictures)] if result.pictures else []),
        *detail_sections(result),
    ]
    return page(tr("Scores against a noisy label"), result.subject, sections, run, language)


def _pictures_section(result: ArlaResult, pictures: Sequence[Picture]) -> Section:
    content: Content = [
        [
            captioned(words.setting_name(result, row), picture_row(result, [picture], 300), style="whole")
            for picture, row in zip(pictures, (0, result.shown))
        ],
        picture_keys(result),
        note(
            tr(
                "This setting is an example and not a best one. SHOW_SIZE and SHOW_SENSITIVITY choose "
                "another. Large rasters are shown with fewer pixels, so small features may not show."
            )
        ),
    ]
    return Section("pictures", tr("Before and after"), content)
