"""The report of a prediction scored against a noisy label."""

from __future__ import annotations

from collections.abc import Sequence

from ...legend import Legend
from ...messages import ENGLISH, Language, tr
from ...report.blocks import Section, captioned, note
from ...report.charts.thumbnail import thumbnail
from ...report.labels import key_entries, swatch
from ...report.markup import Content, Element, Text
from ...report.page import page
from ...report.run import Run
from .. import report_words as words
from ..report_sections import detail_sections, resolution_section, summary_section
from ..result import ArlaResult, Picture

_NOT_VALID_COLOR = "#ffffff"


def arla_html(result: ArlaResult, run: Run, language: Language = ENGLISH) -> str:
    sections = [
        summary_section(result),
        resolution_section(result),
        *([_pictures_section(result, result.pictures)] if result.pictures else []),
        *detail_sections(result),
    ]
    return page(tr("Scores against a noisy label"), result.subject, sections, run, language)


def _pictures_section(result: ArlaResult, pictures: Sequence[Picture]) -> Section:
    titles = tr("Label"), tr("Prediction"), tr("Errors")
    legends = result.legend, result.legend, result.agreement_legend
    palettes = [[_NOT_VALID_COLOR, *map(legend.color, legend.declared)] for legend in legends]
    if not result.binary:
        # An agreement picture holds codes, and with several classes not all are used.
        palettes[2] = [_NOT_VALID_COLOR, *(legends[2].color(str(code)) for code in range(1, 6))]
    figures = []
    for picture, row in zip(pictures, (0, result.shown)):
        cells = [
            Element("div", note(title), thumbnail(classes, colors, title, 300))
            for title, classes, colors in zip(titles, picture, palettes)
        ]
        grid = Element(
            "div", cells, style="display:grid;grid-template-columns:repeat(3,minmax(0,1fr));gap:.8rem"
        )
        figures.append(captioned(words.setting_name(result, row), grid, style="whole"))
    content: Content = [
        figures,
        _key(tr("Label and prediction:"), result.legend, tr("Not valid")),
        _key(tr("Errors:"), result.agreement_legend, tr("No label")),
        note(
            tr(
                "This setting is an example and not a best one. SHOW_SIZE and SHOW_SENSITIVITY choose "
                "another. Large rasters are thinned, so small features may not show."
            )
        ),
    ]
    return Section("pictures", tr("Before and after"), content)


def _key(title: Text, legend: Legend, blank: Text) -> Element:
    entries = [*key_entries(legend), Element("span", swatch(_NOT_VALID_COLOR), blank)]
    return Element("p", Element("span", title), entries, class_="key")
