"""The generated history, and its last date as a map with a legend."""

from support.history import generate

TRUE_HISTORY, MAPPED_HISTORY = generate()
TRUTH, MAPPED = TRUE_HISTORY.at(2020), MAPPED_HISTORY.at(2020)
LEGEND = 'code,name\n1,"Forest, closed"\n2,Open land\n3,Water\n'
