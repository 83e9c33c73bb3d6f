"""Sample design: class areas, strata, the plan and the draw."""
