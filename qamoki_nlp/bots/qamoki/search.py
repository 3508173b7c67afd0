"""Looking for the longest chain of cards in a turn."""

from collections.abc import Iterator
from typing import NamedTuple

from qamoki_nlp.bots.qamoki.sight import Sight
from qamoki_nlp.games.qamoki.actions import Announce, Beside, Cover, Play
from qamoki_nlp.games.qamoki.legal import is_legal
from qamoki_nlp.games.qamoki.state import without
from qamoki_nlp.games.qamoki.table import pair
from qamoki_nlp.terms import Joker

PILES_TRIED_FOR_A_BRIDGE = 12


class Position(NamedTuple):
    """Cards to shed, and the tops that may receive them."""

    hand: tuple[int, ...]
    reserve: tuple[tuple[int, ...], ...]
    centre: tuple[int, ...]
    rivals: tuple[int, ...]

    @property
    def left(self) -> int:
        return len(self.hand) + sum(map(len, self.reserve))

    def playing(self, *cards: int, on: int | None) -> "Position":
        """After these cards go on a top, or open a pile; the last ends up on top."""
        hand, reserve, centre, rivals = self
        if on in rivals:
            rivals = tuple(top for top in rivals if top != on)
        else:
            centre = (*(top for top in centre if top != on), cards[-1])
        reserve = tuple(filter(None, (without(stack, *cards) for stack in reserve)))
        return Position(without(hand, *cards), reserve, centre, rivals)


class Chain(NamedTuple):
    plays: tuple[Play, ...]
    left: int  # cards still to shed at its end

    @property
    def first(self) -> Play | None:
        return self.plays[0] if self.plays else None


Step = tuple[tuple[Play, ...], Position]  # one play, or a joker and its cover


class Search:
    def __init__(self, sight: Sight, *, jokers: bool) -> None:
        self.sight = sight
        self.view = view = sight.view
        self.jokers = jokers and not (view.opening or view.jokers_wait)
        self.budget = sight.character.foresight
        self.seen: set[object] = set()
        self.wild = [pile.top for pile in view.centre if pile.face.joker]
        self.start = Position(
            view.hand,
            tuple(pile.cards for pile in view.my_reserve if not view.opening),
            tuple(pile.top for pile in view.centre),
            tuple(pile.top for pile in view.open_reserves if not view.opening),
        )

    def best(self) -> Chain:
        return self._best_from(self.start, opening=self.view.opening)

    def _best_from(self, position: Position, opening: bool = False) -> Chain:
        best = Chain((), position.left)
        for plays, after in self._steps(position, opening):
            if self.budget <= 0 or best.left == 0:
                break
            if position is self.start and not is_legal(self.view, plays[0]):
                continue
            key = (after.hand, after.reserve, frozenset(after.centre), after.rivals)
            if key not in self.seen:
                self.seen.add(key)
                self.budget -= 1
                rest = self._best_from(after) if self.budget else Chain((), after.left)
                if rest.left < best.left:
                    best = Chain((*plays, *rest.plays), rest.left)
        return best

    def _steps(self, position: Position, opening: bool) -> Iterator[Step]:
        sight, cards = self.sight, self.sight.faces
        words = [card for card in position.hand if not cards[card].joker]
        for card in (*(stack[-1] for stack in position.reserve), *words):
            for top in sight.on(card, position.rivals + position.centre):
                yield (Cover(card, top),), position.playing(card, on=top)
        if opening:
            return
        for card in words:
            for top in sight.beside(card, position.centre)[:1]:
                yield (Beside(card, top),), position.playing(card, on=None)
        for top in self.wild:
            for card in self._hardest_first(words) if top in position.centre else ():
                yield (Cover(card, top),), position.playing(card, on=top)
        if self.jokers:
            one_of_each = {cards[card].joker: card for card in position.hand if cards[card].joker}
            for joker in one_of_each.values():
                yield from self._joker_steps(position, joker, self._hardest_first(words))

    def _hardest_first(self, words: list[int]) -> list[int]:
        """A planner spends its free moves on the cards with the fewest ideas."""
        sight = self.sight
        if sight.character.foresight == 1:
            return words
        return sorted(words, key=lambda card: len(sight.knowledge.partners(sight.faces[card].word)))

    def _joker_steps(self, position: Position, joker: int, words: list[int]) -> Iterator[Step]:
        faces = self.sight.faces
        surmoki = faces[joker].joker is Joker.SURMOKI
        tops = [top for top in position.centre if not faces[top].joker]
        if surmoki:
            useful = {top for card in words for top in self.sight.on(card, tops)}
            useful.update(top for card in words for top in self.sight.beside(card, tops))
            tops.sort(key=useful.__contains__)
        alone = surmoki or not self.view.options.expert or len(position.hand) == 1
        for cover in (*words, *([None] if alone else [])):
            for top in tops[:PILES_TRIED_FOR_A_BRIDGE]:
                if play := self._joker_play(joker, top, cover):
                    played = (joker,) if cover is None else (joker, cover)
                    in_one_move = isinstance(play, Announce) and not surmoki
                    then = () if cover is None or in_one_move else (Cover(cover, joker),)
                    yield (play, *then), position.playing(*played, on=top if surmoki else None)
                    break

    def _joker_play(self, joker: int, top: int, cover: int | None) -> Play | None:
        faces, knowledge = self.sight.faces, self.sight.knowledge
        surmoki = faces[joker].joker is Joker.SURMOKI
        if not self.view.options.expert:
            return Cover(joker, top) if surmoki else Beside(joker, top)
        end = None if cover is None else faces[cover]
        find = knowledge.sound_bridge if surmoki else knowledge.idea_bridge
        word = find(faces[top], end, self.sight.character.vocabulary)
        heard = word and knowledge.hear(word).word
        if not (word and heard):
            return None
        # A move that came back would be tried again for ever.
        for card in (faces[top], end or faces[top]):
            if (
                not heard.shares_syllable(card)
                if surmoki
                else pair(heard, card) in self.view.barred
            ):
                return None
        return Announce(joker, top, word, None if surmoki else cover)
