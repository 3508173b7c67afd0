"""The front ends: commands, full-screen games and the web page."""
