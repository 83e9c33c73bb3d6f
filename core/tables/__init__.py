"""Users' tables: their files, cells and typed numbers, and the legends, strata and labels in them."""
