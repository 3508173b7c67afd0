"""Bots for Kem's, as partners and as rivals."""
