"""The rules of Qamoki and its variants."""
