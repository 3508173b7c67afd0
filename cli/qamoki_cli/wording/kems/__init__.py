"""What Kem's says."""
