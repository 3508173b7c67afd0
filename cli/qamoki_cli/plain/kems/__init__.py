"""Kem's line by line."""
