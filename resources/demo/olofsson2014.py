"""The worked example of Olofsson et al. (2014), doi:10.1016/j.rse.2014.02.015, section 5.2."""

from pathlib import Path

from .command import run
from .tables import print_table, write_csv

CLASSES = ["Deforestation", "Forest gain", "Stable forest", "Stable non-forest"]
MAPPED_PIXELS = [200_000, 150_000, 3_200_000, 6_450_000]
PIXEL_AREA_M2 = 30 * 30
# Rows are the map, which is also the stratification; columns are the reference.
SAMPLE_COUNTS = [
    [66, 0, 5, 4],
    [0, 55, 8, 12],
    [1, 0, 153, 11],
    [2, 1, 9, 313],
]
PUBLISHED_AREA_AND_MARGIN_HA = [(21_158, 6_158), (11_686, 3_756), (285_770, 15_510), (581_386, 16_282)]


def show(folder: Path) -> Path:
    """Print the estimates beside the published ones, and return the report."""
    folder.mkdir(parents=True, exist_ok=True)
    units = [
        (mapped, mapped, reference)
        for mapped, counts in zip(CLASSES, SAMPLE_COUNTS)
        for reference, count in zip(CLASSES, counts)
        for _ in range(count)
    ]
    print(f"The example of Olofsson et al. (2014): {len(units)} units in a plain table", flush=True)
    mapped_ha = [pixels * PIXEL_AREA_M2 / 10_000 for pixels in MAPPED_PIXELS]
    report = folder / "estimate.html"
    estimated = run(
        "estimate",
        report,
        SAMPLE=write_csv(folder / "sample.csv", ["stratum", "map", "reference"], units),
        MAP_FIELD="map",
        STRATUM_FIELD="stratum",
        STRATA_TABLE=write_csv(
            folder / "strata.csv", ["stratum", "pixels", "area_ha"], zip(CLASSES, MAPPED_PIXELS, mapped_ha)
        ),
        INTERVAL="normal",
        OUTPUT=folder / "classes.csv",
    )

    rows = []
    for name, mapped, published in zip(CLASSES, mapped_ha, PUBLISHED_AREA_AND_MARGIN_HA):
        area = estimated["area_ha"][name]
        ours = _plus_minus(area["estimate"], area["margin"])
        rows.append([name, f"{mapped:,.0f}", ours, _plus_minus(*published)])
    print_table(["Hectares", "Mapped", "Estimated (95%)", "Published"], rows)
    print("  The paper rounds z to 1.96, which can move a margin by a hectare.\n")
    return report


def _plus_minus(area: float, margin: float) -> str:
    return f"{area:,.0f} ± {margin:>6,.0f}"
