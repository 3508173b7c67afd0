"""Every message sent to one seat in a whole match, read against what the others hold."""

import json
import re
from functools import partial

import pytest

from qamoki_nlp.engine.rules import ONLOOKER, Player
from qamoki_nlp.games.kems.table import Swapped
from qamoki_nlp.games.qamoki.events import WasSetAside


def spy_on(house, phone, name, hidden):
    """Each message from now on, with what was `hidden(state, seat)` when it was sent."""
    match, seen, take = house.match(phone), [], phone._take
    names = [player.name for player in match.rules.setup.players]
    seat = names.index(name) if name else ONLOOKER  # not what the scene says of itself

    def note(text):
        take(text)
        seen.append((text, hidden(match.state, seat)))

    phone._take = note
    phone.sleep()
    phone.connect()
    return seen


def play_and_read(house, phones, readers):
    for _ in range(1000):
        over = house.play(phones, rounds=2)
        for reader in readers:
            for page in ("story", "review"):
                reader.send("read", page=page)
        if over:
            return
    raise AssertionError("The match did not end.")


def card_ids(value):
    """Of every card that a message draws, offers or suggests."""
    if isinstance(value, list):
        return set().union(*map(card_ids, value))
    if not isinstance(value, dict):
        return set()
    found = {value["id"]} if value.keys() & {"cut", "rank"} else set()
    for name in value.keys() & {"card", "target", "cover", "give", "take"}:
        if "gestures" not in value:  # there, "target" is the score to reach
            found |= set(value[name]) if isinstance(value[name], list) else {value[name]}
    return found.union(*map(card_ids, value.values()))


def with_onlooker(house, phones):
    (screen := house.phone()).do("watch", table=phones[0].screen["table"])
    return {phones[1]: "Bob", screen: None}


def assert_no_key_to_the_table(house, phones, reader):
    sent = "".join(reader.texts)
    assert not any(phone.token in sent for phone in phones if phone is not reader)
    assert '"seed"' not in sent


@pytest.mark.parametrize("variant", ["classic", "kid", "proko", "viv"])
def test_qamoki_names_no_card_that_a_seat_has_not_seen(house, variant):
    phones = house.table("qamoki", "Ana", "Bob", "Cléo", variant=variant, rounds=1, level="hard")
    match, readers = house.match(phones[0]), with_onlooker(house, phones)
    cards, shown = match.state.setup.cards, set()

    def follow(_=None):
        state = match.state
        piles = (*state.centre, *(pile for reserve in state.reserves for pile in reserve))
        shown.update(card for pile in piles for card in pile.cards)
        for event in state.events:  # a card may be shown and taken back in one move
            shown.update(event.claim.cards if hasattr(event, "claim") else ())
            shown.update([event.card] if isinstance(event, WasSetAside) else ())

    def hidden(own, state, seat):
        own.update(state.hands[seat] if seat >= 0 else ())
        return set() if state.outcome else set(range(len(cards))) - shown - own

    follow()
    match.listeners.insert(0, follow)
    logs = [spy_on(house, *reader, partial(hidden, set())) for reader in readers.items()]
    play_and_read(house, phones, readers)
    for reader, log in zip(readers, logs, strict=True):
        assert sum(bool(secrets) for _, secrets in log) > 30
        for text, secrets in log:
            message = json.loads(text)
            assert not card_ids(message) & secrets
            words = set(re.findall(r"[\w-]+", text.replace("·", "")))
            assert not words & {cards[c].label for c in secrets if not cards[c].joker}
        assert_no_key_to_the_table(house, phones, reader)


def test_kems_shows_no_card_of_another_hand_but_those_taken_in_the_open(house):
    phones = house.table("kems", "Ana", "Bob", "Cléo", target=2, level="hard")
    readers = with_onlooker(house, phones)
    match, taken = house.match(phones[0]), set()

    def follow(_):
        event = match.state.table.event
        if not match.state.table.playing:
            taken.clear()
        elif isinstance(event, Swapped):
            taken.update((event.give, event.take))

    def hidden(state, seat):
        others = {card for each, hand in enumerate(state.hands) if each != seat for card in hand}
        # A call turns up the hands that settle it.
        called = state.table.results[-1].hands if state.table.results else ()
        public = taken if state.table.playing else {card for hand in called for card in hand}
        return (others | set(state.stock)) - public

    match.listeners.insert(0, follow)
    logs = [spy_on(house, *reader, hidden) for reader in readers.items()]
    play_and_read(house, phones, readers)
    for reader, log in zip(readers, logs, strict=True):
        assert sum(bool(card_ids(json.loads(text))) for text, _ in log) > 30
        assert not any(card_ids(json.loads(text)) & secrets for text, secrets in log)
        assert_no_key_to_the_table(house, phones, reader)


def test_a_rivals_sign_changes_nothing_in_what_a_seat_is_sent(house, monkeypatch):
    monkeypatch.setattr("qamoki_nlp.lobby.matches.secrets.randbits", lambda bits: 7)

    def sent_to_a_rival(sign):
        ana, bob, cleo, dan = phones = house.table("kems", "Ana", "Bob", "Cléo", "Dan", target=1)
        assert house.match(ana).rules.setup.players[2] == Player("Bob")
        house.random.seed(1)
        begin = len(cleo.texts)
        for phone, chosen in ((ana, sign), (bob, sign), (cleo, "ear"), (dan, "ear")):
            phone.act("agree", sign=chosen)
        assert (bob.scene["board"]["sign"], dan.scene["board"]["sign"]) == (sign, "ear")
        assert house.play(phones)
        messages = (json.loads(text) for text in cleo.texts[begin:])
        return [message | {"table": ""} for message in messages if message["type"] != "pong"]

    assert sent_to_a_rival("wink") == sent_to_a_rival("yawn")


def test_an_action_is_always_that_of_the_tokens_seat(house):
    phones = house.table("qamoki", "Ana", "Bob", bots=0)
    ana, bob = sorted(phones, key=lambda phone: phone.ask != "play")
    stolen = {"do": "pass", "seat": ana.scene["seat"]}
    assert bob.send("act", match=1, action=stolen, seat=ana.scene["seat"])["type"] == "error"
    assert house.match(ana).log == []


def test_a_token_that_is_nearly_right_opens_nothing(house):
    (ana,) = house.table("qamoki", "Ana")
    digest = house.lobby.tables[ana.screen["table"]].people[0].digest
    for token in ("", ana.token[:-1], ana.token.swapcase(), digest):
        assert house.phone(token=token).screen["type"] == "home"
