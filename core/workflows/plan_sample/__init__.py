"""Planning a sample: what is known of the strata, the size that a target needs, and its risks."""
