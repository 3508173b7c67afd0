"""What `check` and `deck` show and write."""
