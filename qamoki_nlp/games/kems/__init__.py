"""The rules of Kem's."""
