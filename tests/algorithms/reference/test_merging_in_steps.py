"""A merged sample is merged again, with some of the old files or with new ones."""

import itertools

import numpy as np
import pytest

from support.form_fixtures import written
from support.geodata import read_layer, run_sql


@pytest.fixture
def merge(run, tmp_path):
    """Each reader gives {unit: answer}. It returns the merged file, its labels and the conflicts' votes."""
    steps = itertools.count()

    def merged(sample, readers, **options):
        folder = tmp_path / str(next(steps))
        folder.mkdir()
        files = [
            written(
                folder / f"{name}.csv",
                "unit_id,reference\n" + "".join(f"{unit},{said[unit]}\n" for unit in said),
            )
            for name, said in readers.items()
        ]
        output, conflicts = folder / "merged.gpkg", folder / "conflicts.gpkg"
        run("mergelabels", SAMPLE=sample, LABELS=files, OUTPUT=output, OUTPUT_CONFLICTS=conflicts, **options)
        labels = {row["unit_id"]: row["reference"] and float(row["reference"]) for row in read_layer(output)}
        return output, labels, {row["unit_id"]: row["readings"] for row in read_layer(conflicts)}

    return merged


@pytest.mark.parametrize("renamed", ["", "_copy"])
def test_any_old_files_again_leave_the_ties_as_they_were(merge, renamed):
    random, names = np.random.default_rng(1), ("ana", "ben", "cy", "dan")
    readers = {
        name: {unit: int(random.integers(1, 4)) for unit in range(1, 81) if random.random() < 0.6}
        for name in names
    }
    sample, _, ties = merge(None, readers)
    assert {"1 / 2", "1 / 2 / 3"} <= set(ties.values())
    for size in (1, 2, 3, 4):
        for some in itertools.combinations(names, size):
            sample, _, now = merge(sample, {name + renamed: readers[name] for name in some})
            assert {unit: now.get(unit) for unit in ties} == ties


@pytest.mark.parametrize("order", itertools.permutations(range(3)))
def test_files_merged_as_they_arrive_give_the_result_of_one_merge(merge, tmp_path, order):
    files = [("ana", {1: 1, 2: 1, 4: 1}), ("ben", {1: 2, 3: 2, 4: 1}), ("cy", {2: 3, 3: 3, 5: 2})]
    sample = written(tmp_path / "sample.csv", "unit_id\n1\n2\n3\n4\n5\n")
    at_once = merge(sample, dict(files))[1:]
    for position in order:
        sample, *in_steps = merge(sample, dict([files[position]]))
    assert tuple(in_steps) == at_once
    assert merge(sample, dict(files))[2] == at_once[1] == {1: "1 / 2", 2: "1 / 3", 3: "2 / 3"}


@pytest.mark.parametrize(
    ("readers", "label", "votes"),
    [
        ({"ben": {1: 2}}, None, "1 / 2"),
        ({"ben": {1: 1}}, 1, None),
        ({"ben": {1: 3}}, None, "1 / 3"),
        ({"cy": {1: 2}}, 2, None),
        ({"cy": {1: 3}}, None, "1 / 2 / 3"),
        ({"ana": {1: 1}, "ben_copy": {1: 2}}, None, "1 / 2"),
    ],
)
def test_a_conflict_dealt_out_again_ends_only_with_a_majority(merge, readers, label, votes):
    sample, *_ = merge(None, {"ana": {1: 1, 2: 1}, "ben": {1: 2, 2: 1}})
    _, labels, ties = merge(sample, readers)
    assert (labels, ties.get(1)) == ({1: label, 2: 1}, votes)


def test_a_conflict_without_stored_readings_needs_two(merge):
    sample, *_ = merge(None, {"ana": {1: 1, 2: 1}, "ben": {1: 2, 2: 1}})
    run_sql(sample, "ALTER TABLE merged DROP COLUMN tied_votes")
    assert merge(sample, {"ana": {2: 1}})[2] == {1: "?"}
    for _ in range(2):
        sample, _, ties = merge(sample, {"ben": {1: 2}})
        assert ties == {1: "2 / ?"}
    assert merge(sample, {"ana": {1: 2}, "ben": {1: 2}})[1] == {1: 2, 2: 1}


def test_a_conflict_of_numbers_needs_all_its_readings(merge):
    ana, ben = {1: 10, 2: 10}, {1: 10, 2: 30}
    sample, *first = merge(None, {"ana": ana, "ben": ben}, TOLERANCE=5)
    assert first == [{1: 10, 2: None}, {2: "10 / 30"}]
    assert list(merge(sample, {"ana": ana}, TOLERANCE=5)[1:]) == first
    assert merge(sample, {"ben": {2: 12}}, TOLERANCE=5)[2] == {2: "10 / 12"}
    assert merge(sample, {"ana": ana, "ben": {2: 12}}, TOLERANCE=5)[1] == {1: 10, 2: 11}


def test_old_files_do_not_outvote_the_label_of_an_earlier_merge(merge):
    later = {"cy": {1: 2}, "dan": {1: 2}}
    sample, *_ = merge(None, {"ana": {1: 1}, "ben": {1: 1}, "eva": {1: 1}})
    for readers in (later, {"cy": later["cy"]}, later):
        sample, _, ties = merge(sample, readers)
        assert ties == {1: "1 / 2 \N{MULTIPLICATION SIGN}2"}


@pytest.mark.parametrize(
    "names", [("Forest", "Water"), ("Широколиственный лес", "Сельскохозяйственные земли")]
)
def test_stored_readings_match_the_classes_of_a_later_legend(merge, tmp_path, names):
    legend = written(tmp_path / "legend.csv", f"code,name\n1,{names[0]}\n2,{names[1]}\n")
    sample, *_ = merge(None, {"ana": {1: names[0]}, "ben": {1: names[1]}})
    assert merge(sample, {"cy": {1: 2}}, LEGEND=legend)[1] == {1: 2}


def test_a_question_that_is_left_out_keeps_its_stored_readings(run, tmp_path):
    ana, ben = (
        written(tmp_path / f"{name}.csv", f"unit_id,ref_2020,ref_2024\n1,1,{late}\n")
        for name, late in (("ana", 1), ("ben", 2))
    )
    early = written(tmp_path / "early.csv", "unit_id,ref_2020\n1,1\n")
    first, second, ties = (tmp_path / f"{name}.gpkg" for name in ("first", "second", "ties"))
    run("mergelabels", LABELS=[ana, ben], OUTPUT=first)
    run("mergelabels", SAMPLE=first, LABELS=[early], OUTPUT=second)
    run("mergelabels", SAMPLE=second, LABELS=[ana], OUTPUT_CONFLICTS=ties)
    assert read_layer(ties)[0]["readings"].endswith(": 1 / 2")
