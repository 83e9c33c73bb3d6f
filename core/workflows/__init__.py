"""Whole jobs: each joins the reading of data to the statistics and returns one result."""
