"""From typed text to words: accents, inflections, suggestions."""
