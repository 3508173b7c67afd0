"""Which letters make which sounds.

An *alignment* interleaves the two: each character of the spelling becomes one capital (or "-"),
followed by its sounds. "taboulé" is "TtAaBbOuULlEe". A group of letters such as "ou" carries its
sound on the first. Rules about syllables are then plain regular expressions that see both sides.
"""

from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush
from string import ascii_uppercase

from qamoki_nlp.phonetics.letters import plain
from qamoki_nlp.phonetics.phonemes import VOWELS, fold_sounds

# The usual sounds of each group of letters, folded; a "?" marks the less usual. É stands for é, è
# and ê, which like Ë and Ï never join the vowel before them. Anything else aligns too, at a cost.
_USUAL = """
    A a e o ej|AI e ø|AY e|AU o|EAU o|AE e|AA a|AN ã|AM ã|AON ã|AEN ã|AIN ẽ|AIM ẽ|AW o
    E e ø a i?|EI e|EY e|EE i e|EA i e|EU ø y|EN ã ẽ|EM ã ẽ|EIN ẽ|EIM ẽ|EUN ẽ|EW u ju
    É e|Ë e|ËN ã ẽ|Ï i j ij|ÏN ẽ
    I i j ij a aj ø|IN ẽ|IM ẽ|ILL j|IL j|Y i j ij a aj|YN ẽ|YM ẽ
    O o w wa u ø|OU u w|OO u o|OW o|OA o|OE e ø|OEU ø|ON õ|OM õ
    U y ɥ u w ø o ju jy? i|UN ẽ õ|UM ẽ õ|UE ø
    B b p|BB b|C k s ɡ ʃ tʃ ts?|CC k tʃ|CH ʃ k tʃ ʁ?|CCH k|CK k|CQU k|CU k|D d t|DD d
    F f v|FF f|G ɡ ʒ dʒ k|GG ɡ dʒ|GU ɡ|GN ɲ|J ʒ dʒ j ʁ|K k|KK k|KH k ʁ
    L l j|LL l j|LE øl?|M m|MM m|N n ɲ nj ŋ|NN n|NG ŋ|P p|PP p|PH f|Q k tʃ?|QU k|R ʁ|RR ʁ
    S s z ʃ|SS s|SC s ʃ|SH ʃ|SCH ʃ
    T t s|TT t|TH t s|V v f|W w v u f|X ks ɡz s z k ɡ|Z z s dz ts|ZZ z dz ts
"""
_GROUPS = {
    group: sounds for group, *sounds in map(str.split, _USUAL.strip().replace("\n", "|").split("|"))
}
_WITHOUT_LETTERS = str.maketrans("", "", ascii_uppercase + "-")
_ACCENTED = {"é": "É", "è": "É", "ê": "É", "ë": "Ë", "ï": "Ï"}
_OFTEN_SILENT = "EËH-"
_SILENT, _ODD_SOUND, _WRONG_CLASS, _EXTRA_SOUND = 2, 3, 6, 5


@lru_cache(maxsize=1024)
def _capital(character: str) -> str:
    if character.isdigit():
        return "N"
    # The last letter, so that œ and æ count as an e.
    letter = plain(character.lower())[-1].upper()
    return letter if "A" <= letter <= "Z" else "-"


def link(character: str, sounds: str) -> str:
    """One character's part of an alignment."""
    capital = _capital(character)
    # An x stands between its two sounds, so that it goes with the second: ta-xi, ex-tra.
    if capital == "X" and len(sounds) == 2:
        return sounds[0] + capital + sounds[1]
    return capital + sounds


def interleave(spelling: str, shares: Sequence[str]) -> str:
    return "".join(map(link, spelling, shares))


def align(spelling: str, sounds: str) -> str:
    return interleave(spelling, share_out(spelling, sounds)[0])


def sounds_in(alignment: str) -> str:
    return alignment.translate(_WITHOUT_LETTERS)


def share_out(spelling: str, sounds: str) -> tuple[list[str], int]:
    """The sounds of each character, and how unusual the match is: 0 for a regular word."""
    letters = "".join([_ACCENTED.get(letter.lower()) or _capital(letter) for letter in spelling])
    folded = fold_sounds(sounds)
    # Cheapest first, and among equals the furthest along: a regular word is a straight walk.
    queue = [(0, 0, 0, (0, 0))]
    came_from: dict[tuple[int, int], tuple[int, int]] = {}
    end = (len(letters), len(sounds))
    while True:
        cost, letter, sound, previous = heappop(queue)
        here = (-letter, -sound)
        if here in came_from:
            continue
        came_from[here] = previous
        if here == end:
            break
        steps = _steps(letters[-letter : 3 - letter], folded[-sound : 2 - sound])
        for price, width, length in steps:
            heappush(queue, (cost + price, letter - width, sound - length, here))
    shares = [""] * len(letters)
    while here != (0, 0):
        start = came_from[here]
        # A sound without a letter of its own goes to the letter before it.
        owner = start[0] if start[0] < here[0] else max(start[0] - 1, 0)
        shares[owner] = sounds[start[1] : here[1]] + shares[owner]
        here = start
    return shares, cost


@lru_cache(maxsize=8192)
def _steps(letters: str, sounds: str) -> list[tuple[int, int, int]]:
    """Each way forward, as its cost, the letters used and the sounds used."""
    steps = [
        (usual.count("?"), width, len(usual.rstrip("?")))
        for width in range(1, len(letters) + 1)
        for usual in _GROUPS.get(letters[:width], ())
        if sounds.startswith(usual.rstrip("?"))
    ]
    if letters:
        steps.append((0 if letters[0] in _OFTEN_SILENT else _SILENT, 1, 0))
    if sounds:
        steps.append((_EXTRA_SOUND, 0, 1))
    if letters and sounds and letters[0] != "-":
        alike = (letters[0] in "AEÉËIÏOUY") == (sounds[0] in VOWELS)
        steps.append((_ODD_SOUND if alike else _WRONG_CLASS, 1, 1))
    return steps
