"""Change over time: areas at several dates, transitions, and annual rates."""
