"""Line mode: matches as a stream of text, for pipes and screen readers."""
