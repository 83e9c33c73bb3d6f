"""ARLA: scoring a prediction against a noisy label."""
