"""The referee as a web page."""
