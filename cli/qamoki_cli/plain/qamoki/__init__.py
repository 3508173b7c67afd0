"""Qamoki in line mode."""
