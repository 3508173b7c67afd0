"""From legal actions to offers. Hundreds of moves fold into a few, which keeps a scene small."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import msgspec

from qamoki_nlp.host.scene import Action, Blank, Offer

ActionT = TypeVar("ActionT")


def plain(action: object) -> Action:
    found: Action = msgspec.to_builtins(action)
    return found


def folded(
    actions: Iterable[ActionT],
    fields: Sequence[str],
    describe: Callable[[ActionT], tuple[str, Blank | None]],
) -> list[Offer]:
    """Actions that differ only in `fields` become one offer with choices.

    Of an action's fields, the first in `fields` decides which values the others may take.
    """
    groups: dict[Any, list[Action]] = defaultdict(list)
    first: dict[Any, ActionT] = {}
    for action in actions:
        data = plain(action)
        lead = next((data[field] for field in fields if field in data), None)
        key = lead, *(field if field in fields else (field, data[field]) for field in data)
        groups[key].append(data)
        first.setdefault(key, action)
    offers: dict[Any, Offer] = {}
    for key, group in groups.items():
        chosen = [field for field in fields if field in group[0]]
        choices = {field: tuple(dict.fromkeys(data[field] for data in group)) for field in chosen}
        label, blank = describe(first[key])
        alike = key[1:], label, blank, *(choices[field] for field in chosen[1:])
        if alike in offers:
            choices[chosen[0]] = offers[alike].choices[chosen[0]] + choices[chosen[0]]
        fixed = {field: value for field, value in group[0].items() if field not in fields}
        offers[alike] = Offer(label, fixed, choices, blank)
    return list(offers.values())


def merged(offers: Iterable[Offer]) -> tuple[Offer, ...]:
    """Offers that differ only in their choices become one, of which the rules will refuse a few."""
    alike: dict[bytes, Offer] = {}
    for offer in offers:
        key = msgspec.json.encode((offer.label, offer.action, offer.blank, list(offer.choices)))
        so_far = alike.get(key, offer).choices
        choices = {
            field: tuple(dict.fromkeys(so_far[field] + values))
            for field, values in offer.choices.items()
        }
        alike[key] = msgspec.structs.replace(offer, choices=choices)
    return tuple(alike.values())
