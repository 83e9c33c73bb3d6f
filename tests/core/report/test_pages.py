"""What holds for every report: users' text stays text, it works offline, and all of it is translated."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import mapassay
from mapassay.core.accuracy.estimate.report.page import estimation_html
from mapassay.core.design.areas.report import class_areas_html
from mapassay.core.messages import ENGLISH, Language, tr
from mapassay.core.report.run import Run
from mapassay.core.sample.summary import NONE, POST_STRATIFIED, SIMPLE, STRATIFIED


@pytest.fixture(scope="module")
def pages(estimation_of, class_areas_of):
    def build(text, language=ENGLISH, color="#ffffff", **options):
        run = Run({text: text}, {text: text}, text, text, 7)
        legend = {"names": [text] * 4, "colors": [color] * 4}
        estimation = estimation_of(left_out={"unlabelled": 2}, **legend, **options)
        estimation = replace(estimation, subject=text, warnings=(tr("See {name}.", name=text),))
        areas = replace(class_areas_of(**legend), map_name=text)
        return [estimation_html(estimation, run, language), class_areas_html(areas, run, language)]

    return build


def structure(page):
    return [(element.tag, sorted(element.attrib)) for element in page.root.iter()]


@example("<b>Forest</b> & </svg></style>")
@example('" title="x')
@example("{name} {0} %s")
@example("bad\udcffbyte\x00")
@given(st.text(min_size=1).filter(lambda text: not text.isdigit()))
def test_any_name_or_colour_stays_text(pages, read, text):
    for html, plain in zip(pages(text, color=text), pages("Forest")):
        assert structure(read(html.encode("utf-8"))) == structure(read(plain))


def test_names_are_shown_as_typed(pages, read):
    name = "Лес <10% & 森林 {x}"
    for html in pages(name):
        assert name in [element.text for element in read(html).root.iter("bdi")]


def test_nothing_is_fetched_or_run(pages, read):
    for html in pages("Forest", color="red;background:url(x.png)"):
        assert not re.search(r"<script|<link|<img|src=|url\(|@import|https?:", html)
        root = read(html).root
        anchors = {f"#{section.get('id')}" for section in root.iter("section")}
        assert {link.get("href") for link in root.iter("a")} <= anchors


def test_the_style_sheet_arrives_unchanged(pages):
    sheet = (Path(mapassay.__file__).parent / "resources" / "report.css").read_text(encoding="utf-8")
    assert sheet in pages("Forest")[0]


def without_latin(template):
    return re.sub(r"(\{[^}]*\})|[A-Za-z]", lambda match: match[1] or "ж", template)


@pytest.mark.parametrize("kind", [STRATIFIED, POST_STRATIFIED, SIMPLE, NONE])
@pytest.mark.parametrize("options", [{}, {"counts": [[5, 5], [0, 90]], "sizes": [50, 50], "hectares": False}])
def test_a_translation_leaves_no_english_and_no_decimal_point(pages, read, kind, options):
    language = Language("ru_RU", without_latin, ",", "\N{NO-BREAK SPACE}")
    for html in pages("Лес", language, kind=kind, **options):
        page = read(html)
        for references in page.root.findall(".//ul[@lang='en']"):
            references.clear()
        text = " ".join(page.root.find("body").itertext())
        assert set(re.findall("[A-Za-z]+", text)) <= {"MapAssay", "EPSG"}
        assert not re.search(r"\d\.\d", text)
        assert re.search(r"\d,\d", text)
        assert page.root.get("lang") == "ru-RU"
        assert not re.search(r'(width|x|x1|x2|cx)="[^"=]*,', html)
