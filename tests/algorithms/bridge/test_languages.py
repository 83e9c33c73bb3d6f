import json
import os
import re
import string
import subprocess

import pytest

from mapassay.algorithms.bridge.language import CATALOGUES, language_of
from mapassay.i18n.catalogue import templates, translations

TEMPLATES = templates()


def placeholders(text):
    return sorted((name, spec) for _, name, spec, _ in string.Formatter().parse(text) if name is not None)


@pytest.mark.parametrize("code", CATALOGUES.values())
def test_every_text_is_translated_with_its_placeholders_and_compiled(qgis_app, code):
    translated, language = translations(code), language_of(code)
    assert [text for text in TEMPLATES if not translated.get(text)] == [], "run make messages, and translate"
    assert set(translated) == set(TEMPLATES), "run make messages"
    assert [text for text in TEMPLATES if placeholders(translated[text]) != placeholders(text)] == []
    assert [text for text in TEMPLATES if language.translate(text) != translated[text]] == [], (
        "run make messages"
    )


@pytest.mark.parametrize("code", CATALOGUES.values())
def test_a_field_of_another_tool_is_quoted_from_its_label(provider, code):
    translated = translations(code)
    fields = [each for algorithm in provider.algorithms() for each in algorithm.parameterDefinitions()]
    shown = {(each.name(), each.description().casefold()) for each in fields}
    for text in TEMPLATES:
        for quoted, name in re.findall(r"“([^”{]+)” \(([A-Z_]+)\)", text):
            assert any(name == own and quoted.casefold() in label for own, label in shown), text
            theirs = re.search(rf"[«“]\s*([^«“]+?)\s*[»”]\s*[(（]{name}[)）]", translated[text])[1]
            labels = [translated[label] for label in TEMPLATES if label.startswith(quoted) and label != text]
            assert any(theirs in label for label in labels), translated[text]


@pytest.mark.parametrize(
    ("locale", "term", "area"),
    [
        ("pt_BR", "acurácia do produtor", r"21\.158"),
        ("es_MX", "exactitud del productor", r"21\.158"),
        ("fr_FR", "précision du producteur", r"21\s158"),
        ("ru_RU", "точность производителя", r"21\s158"),
        ("zh_CN", "生产者精度", "21,158"),
        ("de_DE", "producer's accuracy", "21,158"),
    ],
)
def test_a_headless_report_follows_the_language_and_its_json_does_not(
    known_answers, tmp_path, locale, term, area
):
    case = known_answers / "olofsson2014"
    inputs = [f"SAMPLE={case / 'sample.csv'}", f"STRATA_TABLE={case / 'strata.csv'}"]
    subprocess.run(
        [
            "qgis_process",
            "run",
            "mapassay:estimate",
            "--",
            *inputs,
            "OUTPUT_HTML=r.html",
            "OUTPUT_JSON=r.json",
        ],
        env={**os.environ, "LC_ALL": "", "LANG": f"{locale}.UTF-8", "LANGUAGE": locale},
        cwd=tmp_path,
        check=True,
        capture_output=True,
        timeout=120,
    )
    report = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert term in report.lower()
    assert re.search(area, report)
    figures = json.loads((tmp_path / "r.json").read_text(encoding="utf-8"))
    assert round(figures["area_ha"]["deforestation"]["estimate"]) == 21158
