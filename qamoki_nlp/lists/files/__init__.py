"""Reading a list from a file, as its author saved it."""
