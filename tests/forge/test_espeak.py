import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from qamoki_nlp.forge.sounds.espeak import ask_espeak
from qamoki_nlp.phonetics.phonemes import from_ipa

if not os.environ.get("QAMOKI_REQUIRE_NLP"):
    pytest.importorskip("phonemizer", reason="needs the nlp extra")


def test_espeak_never_returns_an_english_phoneme():
    readings = ask_espeak(["weather", "thriller", "football", "authentique"])
    assert any(reading.foreign for reading in readings)
    assert all(reading.sounds and from_ipa(reading.sounds) for reading in readings)


def test_empty_and_foreign_items_do_not_disturb_a_batch():
    heard = [reading.sounds for reading in ask_espeak(["chat", "", "привет", "nuit"])]
    assert heard == ["ʃa", "", "", "nɥi"]


def test_espeak_is_safe_between_threads():
    words = ["caribou", "macaron", "baraka", "kimono"] * 50
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda word: ask_espeak([word])[0], words)) == ask_espeak(words)
