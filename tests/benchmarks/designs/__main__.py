import argparse

from osgeo import gdal

from mapassay.core.design.plan.expectation import UNSEEN_UNITS

from . import scenes
from .simulation import compare

LEAST_SAVING = {"sen1floods11": 1.3, "gval_flood": 1.1}
MOST_BIAS = 0.2
MOST_MARGIN_GAP = 0.1
_COLUMNS = (
    "Map",
    "Usual units for the same error",
    "Times fewer",
    "Bias / se",
    "Coverage: recipe",
    "Coverage: usual",
    "Margin got / planned",
    "Target missed",
)


def parse_options():
    parser = argparse.ArgumentParser(prog="make designs", description="Compare two sample designs.")
    parser.add_argument("--size", type=int, default=1000, help="units of the recipe, pilot included")
    parser.add_argument("--replicates", type=int, default=5000, help="samples for each map and design")
    parser.add_argument("--unseen", type=float, default=UNSEEN_UNITS, help="the planner's smoothing")
    parser.add_argument("--generated-only", action="store_true", help="leave the real maps out, for tuning")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if (
        not 400 <= options.size <= 20_000
        or options.replicates < 100
        or options.seed < 0
        or options.unseen <= 0
    ):
        parser.error(
            "give --size from 400 to 20000, --replicates from 100, --seed from 0 and --unseen above 0"
        )
    return options


def row(name, found, size):
    saving = found.usual_units / size
    missed = {
        "saving": saving < LEAST_SAVING.get(name, 0),
        "bias": abs(found.recipe.bias) >= MOST_BIAS,
        "margin": abs(found.margin_ratio - 1) > MOST_MARGIN_GAP,
    }
    return (
        name,
        f"{found.usual_units:,}",
        f"{saving:.2f}",
        f"{found.recipe.bias:+.2f}",
        *(f"{score.coverage:.1%} ({score.usual_coverage:.1%})" for score in (found.recipe, found.usual)),
        f"{found.margin_ratio:.2f}",
        ", ".join(f"**{target}**" for target, is_missed in missed.items() if is_missed),
    )


def main():
    options = parse_options()
    gdal.UseExceptions()
    real = {} if options.generated_only else scenes.real()
    if not real:
        print("Generated maps only.")
    print(f"The recipe has {options.size:,} units. Coverage is of the bounded (and the +-) 95% interval.\n")
    print("|", " | ".join(_COLUMNS), "|\n" + "| --- " * len(_COLUMNS) + "|")
    for name, make in {**real, **scenes.generated(options.seed)}.items():
        found = compare(make(), options.size, options.unseen, options.replicates, options.seed)
        print("|", " | ".join(row(name, found, options.size)), "|", flush=True)


if __name__ == "__main__":
    main()
