"""Tables that people open, join and play at, over connections that a transport provides."""
