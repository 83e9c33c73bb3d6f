"""Simulated coverage of the intervals of quantities: `make quantities`."""
