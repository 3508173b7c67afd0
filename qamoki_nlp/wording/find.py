"""What `find` and `bridge` say."""

from qamoki_nlp.language import Catalogue

tr = Catalogue("ideas")


WITH_SYLLABLE = tr("Words with the syllable {word}:")
SHARING_SYLLABLE = tr("Words that share a syllable with {word}:")
SHARING_IDEA = tr("Words that share an idea with {word}:")
SHARING_BOTH = tr("Words that share an idea with {word}, and a syllable with {sound}:")
NO_MEANING = tr("The referee does not know what {word} means.")
BRIDGES = tr("To announce with a {joker}, from {a} to {b}:")
FITS_ALL = tr("This is what works either way. To choose, type the accents and add --exact.")
NONE_FOUND = tr("no word found")
