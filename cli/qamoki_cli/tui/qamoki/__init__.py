"""Qamoki and its puzzle on the full screen."""
