"""The whole forge: sounds, ideas, and the manifest of what went in and came out."""

import json
from dataclasses import replace
from importlib.metadata import distributions
from pathlib import Path

from qamoki_nlp.forge.context import BuildContext
from qamoki_nlp.forge.ideas import build as ideas
from qamoki_nlp.forge.ideas.encoders import Encoders
from qamoki_nlp.forge.sounds import build as sounds
from qamoki_nlp.forge.sources import SENTENCE_MODEL, Source, checksum

MANIFEST = "manifest.json"
LIBRARIES = {
    "numpy",
    "scikit-learn",
    "scipy",
    "sentence-transformers",
    "spacy",
    "torch",
    "wordfreq",
}
BUILT_FROM = (
    "knowledge",
    "facets",
    "groups",
    "expressions.tsv",
    "opposites.tsv",
    "pronunciations",
    "offensive.txt",
    "idea-weights.json",
)


def build(context: BuildContext, encoders: Encoders, associations: Path | None = None) -> None:
    """With `associations`, the weights of the idea signals are fitted again first."""
    read: dict[Source, Path] = {}

    def source(wanted: Source) -> Path:
        return read.setdefault(wanted, context.source(wanted))

    watched = replace(context, source=source)
    context.models.mkdir(parents=True, exist_ok=True)
    sounds.build(watched)
    ideas.build(watched, encoders, associations)
    _write_manifest(context, read | encoders.sources)


def _write_manifest(context: BuildContext, sources: dict[Source, Path]) -> None:
    built = sorted(path for path in context.models.rglob("*") if path.is_file())
    installed = {package.name.lower(): package.version for package in distributions()}
    manifest = {
        "sources": [
            source._asdict() | {"sha256": checksum(path)}
            for source, path in sorted(sources.items())
        ],
        "sentence_model": SENTENCE_MODEL._asdict(),
        "libraries": {name: installed[name] for name in sorted(LIBRARIES & installed.keys())},
        "data": {name: checksum(context.data / name) for name in BUILT_FROM},
        "tables": {
            path.relative_to(context.models).as_posix(): checksum(path)
            for path in built
            if path.name != MANIFEST
        },
    }
    (context.models / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
