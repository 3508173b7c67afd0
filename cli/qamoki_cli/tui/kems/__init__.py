"""Kem's on the full screen."""
