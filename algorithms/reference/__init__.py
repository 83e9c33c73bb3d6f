"""Algorithms for collecting reference labels."""
