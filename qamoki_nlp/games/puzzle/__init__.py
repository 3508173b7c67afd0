"""The daily puzzle: one table and one hand, to be laid whole."""
