import argparse
import math
from collections import defaultdict
from statistics import median

from .cases import CASES
from .simulation import simulate

LEAST_COVERAGE = 0.93
MOST_WIDTH = 1.1
_CLOSE_CALL_FACTOR = 4
_COLUMNS = (
    "Figures",
    "Lowest coverage",
    "Usual: lowest",
    "Usual covers in",
    "Of those, over 1.1",
    "Width: median",
    "Width: largest",
    "Target missed",
)


def parse_options():
    parser = argparse.ArgumentParser(prog="make coverage", description="Simulate 95% confidence intervals.")
    designs = list(dict.fromkeys(case.design for case in CASES))
    parser.add_argument("--design", action="append", choices=designs, help="may be repeated (default: all)")
    parser.add_argument("--replicates", type=int, default=2000, help="samples for each case")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.replicates < 100 or options.seed < 0:
        parser.error("--replicates must be at least 100, and --seed at least 0")
    return options


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*first):
    print()
    print_row(*first, *_COLUMNS)
    print_row(*["---"] * (len(first) + len(_COLUMNS)))


def summary(scores):
    worst = min(scores, key=lambda score: score.coverage)
    ratios = [score.width_ratio for score in scores if score.usual_coverage >= LEAST_COVERAGE]
    missed = {
        "coverage": worst.coverage < LEAST_COVERAGE,
        "width": bool(ratios) and median(ratios) > MOST_WIDTH,
    }
    return (
        len(scores),
        f"{worst.coverage:.1%}" + ("?" if _too_close_to_call(worst) else ""),
        f"{min(score.usual_coverage for score in scores):.1%}",
        len(ratios),
        sum(ratio > MOST_WIDTH for ratio in ratios),
        *(f"{pick(ratios):.2f}" if ratios else "-" for pick in (median, max)),
        ", ".join(f"**{target}**" for target, is_missed in missed.items() if is_missed),
    )


def _too_close_to_call(score):
    error = math.sqrt(LEAST_COVERAGE * (1 - LEAST_COVERAGE) / score.samples)
    return abs(score.coverage - LEAST_COVERAGE) < 2 * error


def main():
    options = parse_options()
    by_design, by_measure = defaultdict(list), defaultdict(list)
    print_header("Design", "Case")
    for case in CASES:
        if case.design in (options.design or [case.design]):
            scores = simulate(case, options.replicates, options.seed)
            if any(map(_too_close_to_call, scores)):
                scores = simulate(case, _CLOSE_CALL_FACTOR * options.replicates, options.seed)
            print_row(case.design, case.name, *summary(scores))
            by_design[case.design] += scores
            for score in scores:
                by_measure[score.measure].append(score)
    everything = [score for scores in by_design.values() for score in scores]
    for title, groups in (("Design", {**by_design, "All": everything}), ("Measure", by_measure)):
        print_header(title)
        for name, scores in groups.items():
            print_row(name, *summary(scores))


if __name__ == "__main__":
    main()
