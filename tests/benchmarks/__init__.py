"""Speed and memory beside the peers, as ratios taken in one run.

A job is a module in `jobs/` with a function `measure(bench)` that yields the rows of its table.
"""
