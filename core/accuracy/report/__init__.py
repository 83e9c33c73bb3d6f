"""The report sections, JSON and tables that every job with an error matrix shares."""
