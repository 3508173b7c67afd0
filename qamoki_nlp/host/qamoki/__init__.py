"""Hosting Qamoki and its daily puzzle."""
