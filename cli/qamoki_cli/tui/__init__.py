"""The full-screen games."""
