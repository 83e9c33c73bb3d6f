"""Who labelled a sample and how well they agreed, through one merge or several."""

import re

import numpy as np
import pytest

from mapassay.core.sample.fields import unpacked
from mapassay.core.sample.history import round_text
from mapassay.core.sample.summary import Round
from support.dated_map import MAPPED_HISTORY, TRUE_HISTORY, TRUTH
from support.form_fixtures import written
from support.geodata import cell_of, read_layer, run_sql
from support.history import answer, label_dates
from support.problems import codes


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
            assert not {"st_rules", "read_stats", "tied_votes"} & set(read_layer(copy)[0])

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
        assert {row["readings"] for row in read_layer(tmp_path / f"ties_{name}")} <= {
            "Forest, closed / Open land",
            "Forest, closed / Water",
            "Open land / Water",
        }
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
