"""Drawing a probability sample of a map's pixels."""
