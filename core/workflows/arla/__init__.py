"""Scoring against noisy labels by Adaptive Resolution Label Aggregation."""
