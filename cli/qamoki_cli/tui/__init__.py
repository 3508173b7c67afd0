"""The full screen: it draws scenes and submits actions."""
