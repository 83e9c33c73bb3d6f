"""How many labels Design sample saves over the usual design."""

import argparse

from osgeo import gdal
from scipy.stats import gmean

from . import scenes
from .simulation import compare

SIZES = 400, 1000
SAVINGS = "by_error", "by_se", "by_width"
LEAST_MEAN_SAVINGS = 2.0, 1.7, 1.25  # on the real maps, at the larger size
LEAST_SAVING, LEAST_SAVING_WITH_NO_HELP = 1.0, 0.95
MOST_BIAS = 0.05
LEAST_COVERAGE = 0.93
MOST_MARGIN_GAP = 0.25
_COLUMNS = (
    "Map",
    "True error",
    "Reported SE",
    "Bounded width",
    "Bias / SE",
    "Coverage (%)",
    "Margin / planned",
)


def parse_options():
    parser = argparse.ArgumentParser(prog="make designs", description="Compare two sample designs.")
    parser.add_argument("--replicates", type=int, default=2000, help="samples for each map and size")
    parser.add_argument("--tuning", action="store_true", help="leave out the real maps that are held out")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.replicates < 100 or options.seed < 0:
        parser.error("give --replicates from 100 and --seed from 0")
    return options


def marked(text, missed):
    return f"**{text}**" if missed else text


def cells(found, least_saving, replicates):
    return (
        marked(f"{found.by_error:.2f}", found.by_error < least_saving),
        f"{found.by_se:.2f}",
        f"{found.by_width:.2f}",
        marked(f"{found.bias:+.2f}", abs(found.bias) > MOST_BIAS + 2 / replicates**0.5),
        marked(f"{100 * found.coverage:.1f}", found.coverage < LEAST_COVERAGE),
        marked(f"{found.margin_ratio:.2f}", abs(found.margin_ratio - 1) > MOST_MARGIN_GAP),
    )


def print_row(name, by_size):
    print("|", name, "|", " | ".join(map(", ".join, zip(*by_size))), "|", flush=True)


def print_table(title, makers, options, least_saving, least_means=(0, 0, 0)):
    print(f"\n{title}\n\n|", " | ".join(_COLUMNS), "|\n" + "| --- " * len(_COLUMNS) + "|")
    found = []
    for name, make in makers.items():
        found.append(list(compare(make(), SIZES, options.replicates, options.seed)))
        print_row(name, [cells(one, least_saving, options.replicates) for one in found[-1]])
    small, large = ([gmean([getattr(one, by) for one in column]) for by in SAVINGS] for column in zip(*found))
    judged = [marked(f"{mean:.2f}", mean < least) for mean, least in zip(large, least_means)]
    print_row("Geometric mean", [[f"{mean:.2f}" for mean in small], judged])


def main():
    options = parse_options()
    gdal.UseExceptions()
    print(f"Times fewer labels at {SIZES[0]:,} and at {SIZES[1]:,} units. Bold figures miss their aim.")
    if real := scenes.real(held_out=not options.tuning):
        print_table("Real maps", real, options, LEAST_SAVING, LEAST_MEAN_SAVINGS)
    for title, makers, least_saving in (
        ("Generated maps with errors at edges", scenes.with_edge_errors, LEAST_SAVING),
        ("Generated maps that give no help", scenes.with_no_help, LEAST_SAVING_WITH_NO_HELP),
        ("Overall accuracy, with no target class", scenes.with_no_target, LEAST_SAVING_WITH_NO_HELP),
    ):
        print_table(title, makers(options.seed), options, least_saving)


if __name__ == "__main__":
    main()
