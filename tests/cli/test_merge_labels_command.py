def test_tables_that_only_our_reader_understands_are_merged(qgis_process, tmp_path):
    (tmp_path / "a.csv").write_text("unit_id,reference\n1,Forest\n2,Water\n")
    (tmp_path / "b.txt").write_text("Second reading\nunit_id;reference;notes\n2;forest;\n1;forest;\n")
    (tmp_path / "ruling.csv").write_text("unit_id,reference\n2,Water\n")
    finished = qgis_process(
        "mergelabels", LABELS=["a.csv", "b.txt"], ADJUDICATED="ruling.csv", OUTPUT="out.csv"
    )
    assert finished.code == 0, finished.stderr
    assert [finished.results[name] for name in ("COMPARED", "AGREED", "CONFLICTS")] == [2, 1, 0]
    assert "2,Water,adjudicated,2" in (tmp_path / "out.csv").read_text()
