"""The JSON records that describe words, alone or with the verdicts on them."""

from typing import Any

from qamoki_nlp.language import Language
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import PROBLEMS
from qamoki_nlp.lexicon.words import Lookup
from qamoki_nlp.referee.jokers import JokerJudgement
from qamoki_nlp.referee.judgement import Judgement


def word_record(
    lookup: Lookup, lexicon: Lexicon, language: Language = Language.FR
) -> dict[str, Any]:
    """What `syllables` and `check words` print, less the row number."""
    words = lookup.words
    listed = words[0] if words and words[0].listed else None
    readings = (reading.spoken for word in words for reading in word.readings)
    return {
        "input": lookup.typed,
        "word": words[0].spelling if words else None,
        "status": lookup.status,
        "doubtful": lookup.doubtful,
        "lemma": listed.lemma if listed else None,
        "part_of_speech": listed.kind if listed else None,
        "frequency": listed.familiarity if listed else None,
        "readings": list(dict.fromkeys(readings)),
        "written": words[0].readings[0].written if words else (),
        "alternatives": [word.spelling for word in words[1:]],
        "suggestions": lexicon.suggestions(lookup.typed) if lookup.doubtful else [],
        "problems": [PROBLEMS[lookup.problem].say(language)] if lookup.problem else [],
    }


def move_record(
    move: Judgement | JokerJudgement, lexicon: Lexicon, language: Language = Language.FR
) -> dict[str, Any]:
    """What `judge` and the page's API give: the verdicts, then how each word was read."""
    words = [word_record(lookup, lexicon, language) for lookup in words_of(move).values()]
    return move.record(language) | {"words": words}


def words_of(move: Judgement | JokerJudgement) -> dict[str, Lookup]:
    """The words of a move in the order of play: `a`, then `via` with a joker, then `b`."""
    if isinstance(move, Judgement):
        return {"a": move.a, "b": move.b}
    return {"a": move.first.a, "via": move.first.b} | ({"b": move.second.b} if move.second else {})
