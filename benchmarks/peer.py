"""What a competent user would write instead: peer.py MODEL PAIRS.tsv, one JSON record a pair.

MODEL is the folder of a sentence-transformers model, or the name or folder of a spaCy model.
Distinct words are phonemized and embedded once, in one batch, and the cosines are vectorised.
"""

import re
import sys
from pathlib import Path

import espeakng_loader
import msgspec
import numpy as np
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

VOWELS = "aɑeɛiɔouyøœə"
SYLLABLE = re.compile(f"[^{VOWELS}]*[{VOWELS}]\u0303?(?:[^{VOWELS}]+$)?")
SPACY_PIPES = [
    "tok2vec",
    "morphologizer",
    "parser",
    "senter",
    "attribute_ruler",
    "lemmatizer",
    "ner",
]


def vectors_of(words: list[str], model: str) -> np.ndarray:
    if Path(model, "modules.json").exists():
        from sentence_transformers import SentenceTransformer

        encoder = SentenceTransformer(model, device="cpu", local_files_only=True)
        return encoder.encode(words, batch_size=256, normalize_embeddings=True)
    # spaCy imports torch if it is installed, which a user of spaCy alone would not wait for.
    sys.modules["torch"] = None
    import spacy

    vocabulary = spacy.load(model, exclude=SPACY_PIPES).vocab
    vectors = np.array([vocabulary.get_vector(word) for word in words])
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-9)


def main(model: str, path: str) -> None:
    pairs = [line.split("\t") for line in Path(path).read_text("utf-8").lower().splitlines()[1:]]
    words = list(dict.fromkeys(word for pair in pairs for word in pair))
    number = {word: place for place, word in enumerate(words)}

    EspeakWrapper.set_library(espeakng_loader.get_library_path())
    EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
    spoken = EspeakBackend("fr-fr", language_switch="remove-flags").phonemize(words, strip=True)
    syllables = [set(SYLLABLE.findall(sounds)) for sounds in spoken]

    vectors = vectors_of(words, model)
    firsts, seconds = ([number[pair[side]] for pair in pairs] for side in (0, 1))
    cosines = np.einsum("ij,ij->i", vectors[firsts], vectors[seconds]).tolist()
    for a, b, cosine in zip(firsts, seconds, cosines, strict=True):
        shared = list(syllables[a] & syllables[b])
        record = {"a": words[a], "b": words[b], "shared": shared, "score": cosine}
        sys.stdout.buffer.write(msgspec.json.encode(record) + b"\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
