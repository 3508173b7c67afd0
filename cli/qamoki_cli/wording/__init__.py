"""What the front ends say, in French and English."""
