"""Files as users have stored them. They must open whole in every release, so these texts never change."""

SAMPLE_OF_FORMAT_1 = """\
unit_id,stratum,st_name,st_pixels,st_area_ha,st_units,total_px,total_ha,incl_prob,design,seed,reference,x,y
1,1,Forest,900,81,2,1000,90,0.00222,stratified,7,1,500015,3999985
2,2,Water,100,9,2,1000,90,0.02,stratified,7,Water,500045,3999985
3,2,Water,100,9,2,1000,90,0.02,stratified,7,1,500075,3999985
4,1,Forest,900,81,2,1000,90,0.00222,stratified,7,1,500105,3999985
"""


def test_a_labelled_sample_of_format_1(run, tmp_path):
    (tmp_path / "sample.csv").write_text(SAMPLE_OF_FORMAT_1)
    found = run("estimate", SAMPLE=tmp_path / "sample.csv").json
    assert {key: round(area["estimate"], 9) for key, area in found["area_ha"].items()} == {
        "1": 85.5,
        "2": 4.5,
    }
    assert (found["names"], found["design"]["sample_seed"]) == ({"1": "Forest", "2": "Water"}, 7)
    assert found["warnings"] == []
