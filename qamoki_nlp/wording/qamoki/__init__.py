"""What a match of Qamoki says, in line mode and on the full screen."""
