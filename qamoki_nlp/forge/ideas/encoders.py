"""spaCy and sentence-transformers, with every answer cached so that a build can resume."""

import pickle
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from qamoki_nlp.forge.context import BuildContext
from qamoki_nlp.forge.sources import SENTENCE_MODEL, SPACY_MODEL, Source, fetch_model

# The start of a definition says most of it, and the cost grows with the length.
MOST_TOKENS = 32
BATCH = 512

Vectors = NDArray[np.float32]
T = TypeVar("T")


class Token(NamedTuple):
    text: str
    lemma: str
    part_of_speech: str


class Encoders(Protocol):
    @property
    def sources(self) -> dict[Source, Path]: ...
    def parse(self, texts: Sequence[str]) -> list[list[Token]]: ...
    def word_vectors(self, words: Sequence[str]) -> Vectors: ...
    def embed(self, texts: Sequence[str]) -> Vectors: ...


def load_sentence_model() -> Any:
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(str(fetch_model(SENTENCE_MODEL)), device="cpu")
    model.max_seq_length = MOST_TOKENS
    return model


class PretrainedEncoders:
    def __init__(self, context: BuildContext) -> None:
        self._context = context

    @property
    def sources(self) -> dict[Source, Path]:
        return {SPACY_MODEL: self._context.source(SPACY_MODEL)}

    def parse(self, texts: Sequence[str]) -> list[list[Token]]:
        def tokens(batch: list[str]) -> Iterable[list[tuple[str, str, str]]]:
            for document in self._spacy.pipe(batch):
                yield [(token.text, token.lemma_, token.pos_) for token in document]

        parsed = self._remembered(
            "parse", f"{SPACY_MODEL.package}-{SPACY_MODEL.version}", texts, tokens
        )
        return [[Token(*token) for token in text] for text in parsed]

    def word_vectors(self, words: Sequence[str]) -> Vectors:
        """A row of zeros for a word that spaCy lacks."""
        return np.array([self._spacy.vocab.get_vector(word) for word in words], dtype=np.float32)

    def embed(self, texts: Sequence[str]) -> Vectors:
        def vectors(batch: list[str]) -> Any:
            encoded = self._sentences.encode(batch, batch_size=64, normalize_embeddings=True)
            return encoded.astype(np.float16)

        model = f"{Path(SENTENCE_MODEL.name).name}-{MOST_TOKENS}"
        return np.array(self._remembered("embed", model, texts, vectors), dtype=np.float32)

    @cached_property
    def _spacy(self) -> Any:
        import spacy

        return spacy.load(self.sources[SPACY_MODEL], exclude=["parser", "ner"])

    @cached_property
    def _sentences(self) -> Any:
        return load_sentence_model()

    def _remembered(
        self,
        step: str,
        model: str,
        texts: Sequence[str],
        compute: Callable[[list[str]], Iterable[T]],
    ) -> list[T]:
        self._context.cache.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._context.cache / f"{step}-{model}.sqlite")) as store:
            store.execute("CREATE TABLE IF NOT EXISTS answers (text TEXT PRIMARY KEY, answer BLOB)")
            known = dict(store.execute("SELECT text, answer FROM answers"))
            missing = [text for text in dict.fromkeys(texts) if text not in known]
            for start in range(0, len(missing), BATCH):
                batch = missing[start : start + BATCH]
                answers = dict(zip(batch, map(pickle.dumps, compute(batch)), strict=True))
                with store:
                    store.executemany("REPLACE INTO answers VALUES (?, ?)", answers.items())
                known |= answers
                self._context.progress(step, start + len(batch), len(missing))
        return [pickle.loads(known[text]) for text in texts]
