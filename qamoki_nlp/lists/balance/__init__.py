"""Decks that play well: measuring one, and building one."""
