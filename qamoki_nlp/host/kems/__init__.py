"""Hosting Kem's."""
