"""The methods paragraph tells what was done, from what the sample carries."""

import html
import json
import re

import numpy as np
import pytest
from osgeo import gdal

from mapassay.core.geodata.strata_origin import METADATA_KEY
from mapassay.core.sample.fields import unpacked
from mapassay.core.sample.history import round_text
from mapassay.core.sample.summary import Round
from support.form_fixtures import written
from support.geodata import box, cell_of, label_from, read_layer, run_sql, write_layer, write_raster
from support.history import answer, generate, label_dates, write_maps
from support.problems import codes, refused

TRUE_HISTORY, MAPPED_HISTORY = generate()
TRUTH, MAPPED = TRUE_HISTORY.at(2020), MAPPED_HISTORY.at(2020)
LEGEND = 'code,name\n1,"Forest, closed"\n2,Open land\n3,Water\n'
BUFFER = "Buffer strata held the pixels of any other class within 3 px of “Water”."
ONLY_NAMES = "The strata were made by dividing the map's classes"


@pytest.fixture
def inputs(tmp_path):
    return {"MAP": write_raster(tmp_path / "map.tif", MAPPED), "LEGEND": written(tmp_path / "l.csv", LEGEND)}


@pytest.fixture
def report(run, tmp_path):
    def page(sample, algorithm="estimate", **parameters):
        run(algorithm, SAMPLE=sample, OUTPUT_HTML=tmp_path / "page.html", **parameters)
        return (tmp_path / "page.html").read_text(encoding="utf-8").replace("\u00a0", " ")

    return page


@pytest.fixture
def methods(report):
    def paragraph(*arguments, **parameters):
        found = re.search('class="methods">(.*?)</p>', report(*arguments, **parameters), re.DOTALL)
        return html.unescape(re.sub("<.*?>", "", found[1]))

    return paragraph


@pytest.fixture
def drawn(run, tmp_path):
    def labelled(strata, name="sample.gpkg", **parameters):
        run("drawsample", MAP=strata, OUTPUT=tmp_path / name, **{"SEED": 1, **parameters})
        return label_from(tmp_path / name, TRUTH)

    return labelled


@pytest.fixture
def buffered(run, inputs, tmp_path):
    run("buildstrata", BUFFER_CLASSES="Water", BUFFER_PIXELS="1,3", OUTPUT=tmp_path / "strata.tif", **inputs)
    return tmp_path / "strata.tif"


@pytest.fixture
def read_by(run, tmp_path):
    """Deals a sample out, and merges the copies. The last reader errs on every ninth unit."""

    def merge(sample, names, overlap, **options):
        folder = tmp_path / names.replace(",", "_")
        form, merged = folder.with_suffix(".gpkg"), tmp_path / f"{folder.name}_merged.gpkg"
        dealing = {"INTERPRETERS": names, "OVERLAP": overlap, "SEED": 1, "OUTPUT_FOLDER": folder}
        run("referenceform", SAMPLE=sample, OUTPUT=form, **dealing, **options)
        copies = sorted(folder.glob("*.gpkg"))
        for copy in copies:
            assert not {"st_rules", "read_stats"} & set(read_layer(copy)[0])

            def label(row, errs=copy == copies[-1]):
                true = TRUTH[cell_of(row["x"], row["y"])]
                return {"reference": true % 3 + 1 if errs and row["unit_id"] % 9 == 0 else true}

            answer(copy, label)
        return merged, run("mergelabels", SAMPLE=form, LABELS=copies, OUTPUT=merged).json

    return merge


def agreement_of(merge):
    return (
        f"agreed on {merge['agreement']:.1%} of the units that were read more than once "
        f"(n = {merge['compared']}), and Krippendorff's alpha was {merge['alpha']:.3f}."
    )


def test_design_forms_merges_and_a_top_up_are_all_told(run, inputs, read_by, methods, tmp_path):
    first, strata, more = (tmp_path / name for name in ("first.gpkg", "strata.tif", "more.gpkg"))
    run(
        "designsample", TARGET_CLASSES="Water", SIZE=300, SEED=1, OUTPUT=first, OUTPUT_STRATA=strata, **inputs
    )
    merged, one = read_by(first, "ana,ben,eva", 30)
    run("drawsample", MAP=strata, EXTEND=merged, SIZE=400, MIN_PER_STRATUM=2, SEED=2, OUTPUT=more)
    merged, two = read_by(more, "ana,ben", 50)
    text = methods(merged)
    assert one["agreed"] < one["compared"] != two["compared"]
    assert one["conflicts"] > 0  # these are dealt out again with the top-up
    for words in (
        "30 m pixels",
        "how likely each pixel was to be “Water”",
        "A first draw (n = 300) was topped up with further units (n = 100)",
        "round 1 (n = 300), the units were labelled by 3 interpreters.",
        agreement_of(one),
        f"by 2 interpreters. The initial readings {agreement_of(two)}",
        "checks for deleted units, duplicate locations, moved points",
    ):
        assert words in text
    assert not re.search("two largest draws|other layers|majority|Adjudication", text)


def test_readers_count_even_if_no_final_label_bears_their_name(
    inputs, drawn, run, read_by, methods, tmp_path
):
    run("drawsample", SIZE=150, SEED=1, OUTPUT=tmp_path / "sample.gpkg", **inputs)
    merged, merge = read_by(tmp_path / "sample.gpkg", "ana,ben", 100)
    assert len({row["interpreter"] for row in read_layer(merged)} - {None}) == 1
    text = methods(merged)
    assert f"labelled by 2 interpreters. The initial readings {agreement_of(merge)}" in text
    assert f"remained in conflict ({merge['conflicts']})" in text
    run_sql(merged, f"UPDATE {merged.stem} SET read_stats = replace(read_stats, 'readers=2', 'readers=5')")
    assert not re.search("interpreter|Krippendorff", methods(merged))


def test_readers_are_told_only_if_one_merge_saw_all_the_readings(run, inputs, read_by, methods, tmp_path):
    run("drawsample", SIZE=150, SEED=1, OUTPUT=tmp_path / "sample.gpkg", **inputs)
    merged, merge = read_by(tmp_path / "sample.gpkg", "ana,ben", 40)
    copies, again = sorted((tmp_path / "ana_ben").glob("*.gpkg")), tmp_path / "again.gpkg"
    run("mergelabels", SAMPLE=merged, LABELS=copies, OUTPUT=again)
    assert f"by 2 interpreters. The initial readings {agreement_of(merge)}" in methods(again)
    assert not re.search("interpreter|Krippendorff", methods(read_by(merged, "eva", 0, DEAL="all")[0]))


@pytest.mark.parametrize("overlap", [40, 100])
def test_one_readers_file_again_ends_no_conflict_and_is_no_new_round(
    run, inputs, read_by, methods, tmp_path, overlap
):
    run("drawsample", SIZE=150, SEED=1, OUTPUT=tmp_path / "sample.gpkg", **inputs)
    merged, merge = read_by(tmp_path / "sample.gpkg", "ana,ben", overlap)
    for name in ("second.gpkg", "third.gpkg"):
        again = run(
            "mergelabels",
            SAMPLE=merged,
            LABELS=[tmp_path / "ana_ben/ana.gpkg"],
            OUTPUT=tmp_path / name,
            OUTPUT_CONFLICTS=tmp_path / f"ties_{name}",
        )
        assert again.json["conflicts"] == merge["conflicts"] > 0
        assert "earlier_conflicts" in codes(again.warnings)
        assert all(row["readings"].endswith(" / ?") for row in read_layer(tmp_path / f"ties_{name}"))
        merged = tmp_path / name
        assert not re.search("interpreter|Krippendorff", methods(merged))


def test_a_new_reader_ends_the_conflicts_of_several_questions(run, inputs, tmp_path):
    def erring(row):
        return {"ref_2015": 1 + (row["unit_id"] % 7 == 0), "ref_2020": 1 + (row["unit_id"] % 9 == 0)}

    def merged(sample, names, errs, **options):
        form, output, folder = (tmp_path / f"{names[:2]}{end}" for end in (".gpkg", "_merged.gpkg", ""))
        given = {"INTERPRETERS": names, "DATES": "2015,2020", "OUTPUT_FOLDER": folder}
        run("referenceform", SAMPLE=sample, OUTPUT=form, **given, **options)
        copies = sorted(folder.glob("*.gpkg"))
        for copy in copies:
            answer(copy, erring if copy.stem == errs else lambda row: {"ref_2015": 1, "ref_2020": 1})
        return output, run("mergelabels", SAMPLE=form, LABELS=copies, OUTPUT=output).json["conflicts"]

    run("drawsample", SIZE=150, SEED=1, OUTPUT=tmp_path / "sample.gpkg", **inputs)
    first, conflicts = merged(tmp_path / "sample.gpkg", "ana,ben", "ben", OVERLAP=100)
    assert (conflicts, merged(first, "cy", None)[1]) == (150 // 7 + 150 // 9 - 150 // 63, 0)


def test_an_adjudicator_is_no_missing_reader(run, inputs, read_by, methods, tmp_path):
    run("drawsample", SIZE=150, SEED=1, OUTPUT=tmp_path / "sample.gpkg", **inputs)
    merged, merge = read_by(tmp_path / "sample.gpkg", "ana,ben", 100)
    copies, ruled, again = (
        sorted((tmp_path / "ana_ben").glob("*.gpkg")),
        *(tmp_path / f"{n}.gpkg" for n in "ra"),
    )
    rulings = written(tmp_path / "rulings.csv", "unit_id,reference,interpreter\n9,1,eva\n")
    run("mergelabels", SAMPLE=merged, LABELS=copies, ADJUDICATED=[rulings], OUTPUT=ruled)
    run("mergelabels", SAMPLE=ruled, LABELS=copies, OUTPUT=again)
    assert f"by 2 interpreters. The initial readings {agreement_of(merge)}" in methods(again)


def test_the_alphas_of_many_dates_are_kept_as_their_range():
    text = round_text(Round(500, readers=3, alphas=tuple(np.linspace(0.5, 0.9, 40).tolist())))
    assert unpacked(text)["alpha"] == ("0.5", "0.9")


def test_a_recoded_class_lends_its_plan_to_no_other(run, inputs, report, methods, tmp_path):
    sample = tmp_path / "sample.gpkg"
    run("designsample", TARGET_CLASSES="Water", MARGIN=20, SEED=1, OUTPUT=sample, **inputs)
    assert "The planned margin" in report(label_from(sample, TRUTH))
    legend = written(tmp_path / "new.csv", "code,name,group\n1,Forest,3\n2,Open land,2\n3,Water,5\n")
    recoded = {"LEGEND": legend, "REFERENCE_CODES": "map"}
    assert "The planned margin" not in report(sample, **recoded)
    assert "was to be “Water”" in methods(sample, **recoded)


@pytest.mark.parametrize(("design", "seeds"), [("stratified", (1, 2, 1)), ("spread", (1, 1, 1))])
def test_a_top_up_may_repeat_the_first_seed(inputs, drawn, methods, design, seeds):
    sample = None
    for size, seed in zip((200, 300, 350), seeds):
        given = {"SIZE": size, "SEED": seed, "DESIGN": design, "MIN_PER_STRATUM": 2}
        sample = drawn(inputs["MAP"], f"s{size}.gpkg", EXTEND=sample, **given)
    text = methods(sample)
    assert "A first draw (n = 200) was topped up with further units (n = 150)" in text
    assert ("two largest draws" in text) == (design == "spread")


def test_the_log_tells_the_seed_that_a_spread_top_up_took(run, inputs, drawn):
    first = drawn(inputs["MAP"], SIZE=200, DESIGN="spread")
    more = run("drawsample", MAP=inputs["MAP"], EXTEND=first, SIZE=300, SEED=1)
    assert more.outputs["SEED"] == 2
    assert any("new units have seed 2" in line for line in more.log)


def test_a_top_up_is_told_without_unit_ids(inputs, drawn, methods):
    first = drawn(inputs["MAP"], SIZE=200, MIN_PER_STRATUM=2)
    more = drawn(inputs["MAP"], "more.gpkg", SIZE=300, MIN_PER_STRATUM=2, SEED=2, EXTEND=first)
    run_sql(more, "ALTER TABLE more DROP COLUMN unit_id")
    assert "A first draw (n = 200) was topped up with further units (n = 100)" in methods(more)


def test_a_translated_design_is_not_told_as_another(inputs, drawn, methods):
    sample = drawn(inputs["MAP"])
    run_sql(sample, "UPDATE sample SET design = 'estratificado'")
    with refused("unknown_stored_design", kind="estratificado"):
        methods(sample)
    run_sql(sample, "UPDATE sample SET design = 'stratified'")
    assert "a stratified random sample" in methods(sample)


def test_a_garbled_pixel_size_stops_no_estimate(inputs, drawn, methods, tmp_path):
    sample, table = drawn(inputs["MAP"]), tmp_path / "sample.csv"
    run_sql(sample, "UPDATE sample SET pixel_m = 30.25")
    gdal.VectorTranslate(str(table), str(sample), layers=["sample"])
    table.write_text(table.read_text().replace(",30.25,", ",30 m,"))
    assert "mean area of 900 m²" in methods(table)


def test_an_interval_of_no_width_meets_no_plan(run, inputs, report, tmp_path):
    sample = tmp_path / "sample.gpkg"
    run("designsample", MARGIN=5, SEED=1, OUTPUT=sample, **inputs)
    assert "The planned margin" in report(label_from(sample, MAPPED))
    assert "The planned margin" not in report(sample, INTERVAL="normal")


@pytest.mark.parametrize("name", ["copy.shp", "copy.csv"])
def test_the_rules_survive_other_formats(buffered, drawn, methods, tmp_path, name):
    sample = drawn(buffered)
    assert len({row["st_rules"] for row in read_layer(sample)}) == 1
    gdal.VectorTranslate(str(tmp_path / name), str(sample), layers=["sample"])
    assert f"{BUFFER} They were divided into rings at 1 px." in methods(tmp_path / name)


@pytest.mark.parametrize(
    "change", ["NULL", "substr(st_rules, 1, 18)", "replace(st_rules, '1/3', '1/4')", "'x' WHERE unit_id = 7"]
)
def test_damaged_rules_leave_the_names_of_the_strata(buffered, drawn, methods, change):
    sample = drawn(buffered)
    run_sql(sample, f"UPDATE sample SET st_rules = {change}")
    text = methods(sample)
    assert ONLY_NAMES in text
    assert "Buffer strata" not in text


def test_rules_too_long_for_a_shapefile_do_no_harm(run, methods, tmp_path):
    legend = written(tmp_path / "long.csv", f"code,name,group\n1,a,{'A' * 130}\n2,b,{'B' * 130}\n3,c,c\n")
    path, strata = write_raster(tmp_path / "map.tif", MAPPED), tmp_path / "strata.tif"
    run("buildstrata", MAP=path, LEGEND=legend, EDGE_CLASSES="1,2", OUTPUT=strata)
    run("drawsample", MAP=strata, SEED=1, OUTPUT=tmp_path / "sample.shp")
    assert ONLY_NAMES in methods(label_from(tmp_path / "sample.shp", TRUTH), LEGEND=legend)


def test_numbers_agree_within_the_tolerance(run, methods, tmp_path):
    tables = [
        written(
            tmp_path / f"{step}.csv",
            "unit_id,reference\n" + "\n".join(f"{unit},{1.7 * unit + step}" for unit in range(40)),
        )
        for step in (0.1, 0.4)
    ]
    run("mergelabels", LABELS=tables, TOLERANCE=0.5, OUTPUT=tmp_path / "merged.gpkg")
    text = methods(tmp_path / "merged.gpkg", "estimatequantity", DESIGN="simple")
    assert "read more than once (n = 40). Readings that differed by at most 0.5" in text


def test_a_strata_raster_without_rules_still_serves(buffered, drawn, methods):
    raster = gdal.Open(str(buffered), gdal.GA_Update)
    origin = json.loads(raster.GetMetadataItem(METADATA_KEY))
    del origin["rules"]
    raster.SetMetadataItem(METADATA_KEY, json.dumps(origin))
    del raster
    assert ONLY_NAMES in methods(drawn(buffered))


def test_edges_confidence_and_regions_are_told(run, inputs, drawn, methods, tmp_path):
    chances = np.random.default_rng(1).uniform(0.4, 1, MAPPED.shape).astype(np.float32)
    rules = {
        "EDGE_CLASSES": "Forest, closed",
        "PROBABILITY": write_raster(tmp_path / "p.tif", chances),
        "REGIONS": write_layer(tmp_path / "regions.gpkg", [box(0, 0, 200, 400), box(200, 0, 400, 400)]),
    }
    built = run("buildstrata", OUTPUT=tmp_path / "strata.tif", **rules, **inputs)
    text = methods(drawn(tmp_path / "strata.tif", SIZE=500, MIN_PER_STRATUM=10), MERGE_STRATA="1+2")
    assert " ".join(built.json["steps"][:3]) in text
    for words in ("“Forest, closed” within 1 px", "0.5 and 0.8", "region (2 in all)", "which left 23"):
        assert words in text


def test_evidence_is_told_if_it_was_used(run, inputs, methods, tmp_path):
    layers = [write_raster(tmp_path / "water.tif", (TRUTH == 3).astype(np.float32))]
    run("designsample", TARGET_CLASSES="3", EVIDENCE=layers, SEED=1, OUTPUT=tmp_path / "s.gpkg", **inputs)
    text = methods(label_from(tmp_path / "s.gpkg", TRUTH))
    assert "other layers (1 in all)" in text
    assert "variance of a random sample" not in text


def test_change_strata_are_told(run, inputs, methods, tmp_path):
    earlier, later = write_maps(tmp_path, MAPPED_HISTORY)
    sample, form = tmp_path / "sample.gpkg", tmp_path / "form.gpkg"
    maps = {"MAP": earlier, "LATER_MAP": later, "LEGEND": inputs["LEGEND"]}
    run("designsample", TARGET_CLASSES="Forest, closed>*", SEED=1, OUTPUT=sample, **maps)
    run("referenceform", SAMPLE=sample, DATES="2010,2015,2020", OUTPUT=form)
    label_dates(form, TRUE_HISTORY)
    text = methods(form, "estimatechange", TARGET_CLASSES="Forest, closed")
    assert "the maps of two dates" in text
    assert "to be “Forest, closed → any class”" in text


def test_several_questions_give_a_range_of_alphas(run, inputs, methods, tmp_path):
    sample, form, merged = (tmp_path / name for name in ("sample.gpkg", "form.gpkg", "merged.gpkg"))
    run("drawsample", SIZE=200, SEED=1, OUTPUT=sample, **inputs)
    dealing = {"INTERPRETERS": "ana,ben,eva", "OVERLAP": 100, "OUTPUT_FOLDER": tmp_path / "copies", "SEED": 1}
    run("referenceform", SAMPLE=sample, DATES="2010,2015,2020", OUTPUT=form, **dealing)
    copies = sorted((tmp_path / "copies").glob("*.gpkg"))
    for copy, seen in zip(copies, (TRUE_HISTORY, TRUE_HISTORY, MAPPED_HISTORY)):
        label_dates(copy, seen)
    merge = run("mergelabels", SAMPLE=form, LABELS=copies, OUTPUT=merged).json
    alphas = [question["alpha"] for question in merge["questions"].values()]
    text = methods(merged, "estimatechange")
    assert f"agreed on {merge['agreement']:.1%}" in text
    assert f"alpha was {min(alphas):.3f} to {max(alphas):.3f}" in text


def test_calibration_tells_the_design_too(buffered, drawn, methods, tmp_path):
    chances = np.stack([np.where(code == MAPPED, 0.8, 0.1) for code in (1, 2, 3)]).astype(np.float32)
    path = write_raster(tmp_path / "chances.tif", chances)
    assert BUFFER in methods(drawn(buffered), "calibration", PROBABILITIES=path, CLASSES="1,2,3")


def test_ranges_of_a_quantity_are_told(run, methods, tmp_path):
    random = np.random.default_rng(1)
    height = random.gamma(3, 5, MAPPED.shape).astype(np.float32)
    path, sample = write_raster(tmp_path / "height.tif", height), tmp_path / "sample.gpkg"
    breaks = run("buildstrata", QUANTITY=path, OUTPUT=tmp_path / "strata.tif").json["breaks"]
    run("drawsample", MAP=tmp_path / "strata.tif", SEED=1, OUTPUT=sample)
    label_from(sample, height * random.uniform(0.8, 1.2, height.shape))
    text = methods(sample, "estimatequantity", MAP=path)
    assert f"and {breaks[-1]:g}. These breaks follow" in text
    assert "codes mistaken for quantities" in text


def test_oblong_pixels_are_given_by_their_area(run, methods, tmp_path):
    transform = (500_000, 20, 0, 4_000_000, 0, -45)
    path = write_raster(tmp_path / "oblong.tif", MAPPED, transform)
    run("drawsample", MAP=path, DESIGN="simple", SEED=1, OUTPUT=tmp_path / "sample.gpkg")
    text = methods(label_from(tmp_path / "sample.gpkg", TRUTH, transform))
    assert "mean area of 900 m²" in text
    assert "30 m" not in text


def test_a_table_from_elsewhere_has_no_history(methods, tmp_path):
    rows = [f"{mapped},{mapped if unit % 7 else 3 - mapped}" for mapped in (1, 2) for unit in range(60)]
    sample = written(tmp_path / "sample.csv", "\n".join(["map,reference", *rows]))
    text = methods(sample, STRATA_TABLE=written(tmp_path / "strata.csv", "stratum,area_ha\n1,9000\n2,1000"))
    assert not re.search("pixel|interpreter|draw|could not be used", text)


def test_a_plan_hands_its_margin_to_the_sample_and_a_top_up_replaces_it(run, inputs, drawn, report, tmp_path):
    plan = tmp_path / "plan.csv"
    aim = {"TARGET": "class_area", "TARGET_CLASSES": "forest, closed,Open land", "OUTPUT": plan, **inputs}
    run("plansample", MARGIN=20, **aim)
    first = drawn(inputs["MAP"], PLAN=plan)
    assert {row["plan_class"] for row in read_layer(first)} == {"1;2"}
    assert report(first).count("The planned margin of 20.0% was") == 2
    run("plansample", MARGIN=8, **aim)
    more = drawn(inputs["MAP"], "more.gpkg", PLAN=plan, EXTEND=first, SEED=2)
    assert report(more).count("The planned margin of 8.0% was") == 2


@pytest.mark.parametrize(("expected", "verdict"), [("60", "was met"), ("99.5", "was not met")])
def test_a_margin_for_overall_accuracy_is_judged(run, inputs, drawn, report, tmp_path, expected, verdict):
    run("plansample", MARGIN=2, EXPECTED_ACCURACY=expected, OUTPUT=tmp_path / "plan.csv", **inputs)
    page = report(drawn(inputs["MAP"], PLAN=tmp_path / "plan.csv"))
    assert f"2.00 percentage points for overall accuracy {verdict}" in page


def test_a_comma_within_a_name_does_not_end_it(inputs, drawn, report):
    sample = drawn(inputs["MAP"], LEGEND=inputs["LEGEND"])
    leading = (
        report(sample, KEY_CLASSES="3, Forest, closed").split('class="key-figures"')[1].split("</table>")[0]
    )
    assert set(re.findall("<bdi>(.*?)</bdi>", leading)) == {"Forest, closed", "Water"}
    with refused("unknown_target_class", name="Forest"):
        report(sample, KEY_CLASSES="Forest, open")


def test_built_strata_that_split_no_class_are_the_map_classes(run, inputs, methods, tmp_path):
    sample = tmp_path / "sample.gpkg"
    run("designsample", SIZE=15, SEED=1, OUTPUT=sample, **inputs)
    assert len({row["stratum"] for row in read_layer(sample)}) == 3
    assert "with the map classes as strata" in methods(label_from(sample, TRUTH), **inputs)
