import pytest

from qamoki_nlp.lexicon.lexicon import Lexicon


@pytest.fixture(scope="session")
def lexicon():
    return Lexicon()
