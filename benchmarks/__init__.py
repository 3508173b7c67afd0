"""Timings and measured figures. Run them all with `python -m benchmarks`."""
