"""`estimatechange` on what the other algorithms write, and with the slips that users make."""

from functools import partial

import pytest

from mapassay.core import estimate_change
from support import history
from support.answers import exactly
from support.geodata import box, cell_of, read_layer, run_sql, write_layer, write_raster
from support.problems import codes, refused, warned

TRUTH, MAPPED = history.generate()


@pytest.fixture
def maps(tmp_path):
    return history.write_maps(tmp_path, MAPPED)


@pytest.fixture
def drawn(run, maps, tmp_path):
    strata, drawn = tmp_path / "strata.tif", tmp_path / "drawn.gpkg"
    run("buildstrata", MAP=maps[0], LATER_MAP=maps[1], LEGEND=tmp_path / "legend.csv", OUTPUT=strata)
    run("drawsample", MAP=strata, SIZE=200, MIN_PER_STRATUM=30, SEED=1, OUTPUT=drawn)
    return drawn


@pytest.fixture
def merged(run, drawn, tmp_path):
    form, merged = tmp_path / "form.gpkg", tmp_path / "merged.gpkg"
    copies = [tmp_path / "copies" / f"{name}.gpkg" for name in "AB"]
    team = {"INTERPRETERS": "A,B", "OUTPUT_FOLDER": tmp_path / "copies"}
    run("referenceform", SAMPLE=drawn, DATES="2010,2015,2020", OUTPUT=form, **team)
    for copy in copies:
        history.label_dates(copy, TRUTH, cloudy=10)
    run("mergelabels", SAMPLE=form, LABELS=copies, OUTPUT=merged)
    return merged


@pytest.fixture
def change(run, merged):
    return partial(run, "estimatechange", SAMPLE=merged, TARGET_CLASSES="Forest")


def test_forms_and_their_merge_give_the_figures_of_the_true_labels(change, drawn):
    rows, classes = read_layer(drawn), {year: TRUTH.at(year) for year in history.DATES}
    answers = [history.answers_of(classes, row, cloudy=10) for row in rows]
    expected = estimate_change(
        dates={year: [each[f"ref_{year}"] for each in answers] for year in history.DATES},
        strata=[row["stratum"] for row in rows],
        area_ha={row["stratum"]: row["st_area_ha"] for row in rows},
        target_classes=1,
    ).whole
    result = change()
    found = result.json
    pairs = [
        (found["contrast"], expected.rates.contrast),
        *((found["target_loss"][rate.period.name]["area_ha"], rate.area) for rate in expected.rates.periods),
        *(
            (found["periods"][key.name]["net_ha"]["1"], each.net["1"])
            for key, each in expected.transitions.items()
        ),
    ]
    for figure, known in pairs:
        for part in ("estimate", "se", "lower", "upper"):
            assert figure[part] == exactly(getattr(known, part))
    assert codes(result.warnings) == ["gaps_at_dates"]


def test_a_name_counts_as_its_code_and_a_slip_is_refused(change, merged):
    expected = change().json["contrast"]
    run_sql(merged, "UPDATE merged SET ref_2015 = 'forest' WHERE ref_2015 = '1'")
    assert change().json["contrast"] == expected
    run_sql(merged, "UPDATE merged SET ref_2015 = 'Forrest' WHERE unit_id = 3")
    with refused("unmatched_labels"):
        change()
    run_sql(merged, "UPDATE merged SET ref_2015 = '0.5'")
    with refused("change_needs_classes", column="ref_2015"):
        change()


def test_a_code_stands_for_its_group(change, maps, tmp_path):
    (tmp_path / "groups.csv").write_text(
        "code,name,group\n1,Forest,Trees\n2,Open land,Other\n3,Water,Other\n"
    )
    grouped = change(TARGET_CLASSES="1", LEGEND=tmp_path / "groups.csv", MAPS=maps).json
    assert grouped["contrast"] == change().json["contrast"]


def test_maps_that_do_not_fit_the_labels_are_named(change, maps, tmp_path):
    unnamed = [
        write_raster(tmp_path / f"{name}.tif", MAPPED.at(year)) for name, year in zip("abc", history.DATES)
    ]
    assert codes(change(MAPS=unnamed).warnings) == ["gaps_at_dates"]
    assert codes(change(MAPS=unnamed[::-1]).warnings) == ["gaps_at_dates", "maps_reversed"]
    clouded = MAPPED.at(2020)
    clouded[:80] = 0
    result = change(MAPS=[maps[0], write_raster(tmp_path / "clouded_2020.tif", clouded)])
    assert warned(result.warnings, "map_classes_without_labels")["classes"] == ["0"]


def test_a_mask_cuts_the_maps_and_the_sample_alike(change, maps, tmp_path):
    result = change(MAPS=maps, MASK=write_layer(tmp_path / "west.gpkg", [box(0, 0, 400, 200)]))
    assert "map_covers_other_area" not in codes(result.warnings)
    forest = (MAPPED.at(2010)[:, :200] == history.FOREST).sum() * history.PIXEL_HA
    assert result.json["maps"]["dates"]["2010"]["mapped_ha"]["1"] == exactly(forest)


def test_a_form_that_asks_from_and_to_keeps_its_names_beside_maps(run, drawn, maps, tmp_path):
    form, ends = tmp_path / "form.gpkg", {"ref_from": TRUTH.at(2010), "ref_to": TRUTH.at(2020)}
    run("referenceform", SAMPLE=drawn, OUTPUT=form)
    history.answer(
        form, lambda row: {field: each[cell_of(row["x"], row["y"])] for field, each in ends.items()}
    )
    found = run("estimatechange", SAMPLE=form, TARGET_CLASSES="Forest", PERIODS="2010-2020", MAPS=maps).json
    assert found["names"] == {"1": "Forest", "2": "Open land", "3": "Water"}


def test_merged_events_have_the_names_of_the_map(run, maps, tmp_path):
    drawn, form, merged = (tmp_path / f"{name}.gpkg" for name in ("drawn", "form", "merged"))
    run("drawsample", MAP=maps[1], LEGEND=tmp_path / "legend.csv", SIZE=150, SEED=1, OUTPUT=drawn)
    run("referenceform", SAMPLE=drawn, EVENT_YEARS="2011-2020", OUTPUT=form)
    history.answer(form, lambda row: {"reference": row["stratum"], "year": 2011 + row["unit_id"] % 10})
    run("mergelabels", SAMPLE=drawn, LABELS=form, OUTPUT=merged)
    direct, through_merge = (
        run("estimatechange", SAMPLE=path, TARGET_CLASSES="open land").json for path in (form, merged)
    )
    assert direct["periods"] == through_merge["periods"]
