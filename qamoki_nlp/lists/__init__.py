"""Word lists and decks: reading, checking, building, reporting."""
