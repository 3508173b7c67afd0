"""How each game is started, resumed and replayed, in line mode or full screen."""
