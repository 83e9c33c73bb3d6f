"""How many labels edge strata, a pilot and a top-up save over the usual design."""
