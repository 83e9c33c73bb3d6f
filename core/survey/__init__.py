"""Survey statistics on arrays: a design, its means, totals and ratios, and their intervals."""
