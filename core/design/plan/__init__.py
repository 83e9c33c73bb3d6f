"""How many units a sample needs, and in which strata."""
