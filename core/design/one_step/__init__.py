"""Strata, plan and draw in one step, from the map alone."""
