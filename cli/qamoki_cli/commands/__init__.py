"""One module per command or group, each with its own Typer app."""
