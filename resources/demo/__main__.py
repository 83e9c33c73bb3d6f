import argparse
from pathlib import Path

from osgeo import gdal

from . import known_truth, olofsson2014

CHECKOUT = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="make demo", description="Estimate areas on a generated landscape and on a published example."
    )
    parser.add_argument("--output", type=Path, default=CHECKOUT / "build" / "demo", help="folder to write to")
    parser.add_argument("--seed", type=int, default=1, help="seed of the landscape and of the sample")
    options = parser.parse_args()
    gdal.UseExceptions()

    folder = options.output.resolve()
    reports = [
        *known_truth.show(folder / "landscape", options.seed),
        olofsson2014.show(folder / "olofsson2014"),
    ]
    print("Reports, to open in a browser:", *reports, sep="\n  ")


if __name__ == "__main__":
    main()
