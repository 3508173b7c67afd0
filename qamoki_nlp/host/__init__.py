"""One host between the engine and every screen: scenes out, actions in."""
