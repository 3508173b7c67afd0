"""The players of Qamoki that are not people: bots, and the referee in its seat."""
