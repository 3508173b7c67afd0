"""Settling a call. Only the cards are checked, never the signs."""

from qamoki_nlp.games.kems.actions import Call, Contre, DoubleKems
from qamoki_nlp.games.kems.cards import four_of_a_kind
from qamoki_nlp.games.kems.table import Result, State, Table


def must_show(table: Table, caller: int, call: Call) -> tuple[int, ...]:
    """The seats that need four of a kind for the call to be right."""
    if isinstance(call, Contre):
        return (call.accused,)
    partner = table.partner_of(caller)
    return (partner, caller) if isinstance(call, DoubleKems) else (partner,)


def settled(state: State, caller: int, call: Call, at: int) -> Result:
    table = state.table
    shown = must_show(table, caller, call)
    right = all(four_of_a_kind(state.hands[seat]) for seat in shown)
    teams, own = range(table.teams), table.team_of(caller)
    if right:
        points = [len(shown) * (team == own) for team in teams]
    elif isinstance(call, Contre):
        points = [int(team == table.team_of(call.accused)) for team in teams]
    else:
        points = [int(team != own) for team in teams]
    return Result(at, at - table.began, caller, call, right, tuple(points), state.hands)


def void(state: State, at: int) -> Result:
    table = state.table
    return Result(at, at - table.began, None, None, False, (0,) * table.teams, state.hands)
