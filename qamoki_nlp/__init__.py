"""A French word-game referee."""
