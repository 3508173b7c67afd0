"""What the referee's page asks of the library, under `serve` or in a browser."""
