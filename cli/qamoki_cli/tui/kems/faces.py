"""Faces, three rows by nine columns. A face knows its gesture, never whether it is a sign."""

from qamoki_nlp.games.kems.actions import Gesture

Face = tuple[str, str, str]

HAIR = (".---.", "/^^^\\", ",|||,", ".~~~.", "_///_", "(@@@)", ".'''.", "_vvv_")
CALM = ("  #####  ", " ( o o ) ", "  \\ - /  ")
GLAD = ("  #####  ", " ( ^ ^ ) ", "  \\ v /  ")
GLUM = ("  #####  ", " ( . . ) ", "  \\ ~ /  ")
SHOUTING = ("  #####  ", " ( O O ) ", "  \\ O /  ")
GESTURING = {
    Gesture.EAR: ("  #####  ", " ( o o )@", "  \\ - / |"),
    Gesture.NOSE: ("  #####  ", " ( o@o ) ", "  \\ | /  "),
    Gesture.WINK: ("  #####  ", " ( o - ) ", "  \\ v /  "),
    Gesture.COUGH: ("  #####  ", " ( > < ) ", "  \\ o /=3"),
    Gesture.YAWN: ("  ##### z", " ( - - ) ", "  \\ O /  "),
    Gesture.HAIR: (" @#####  ", "|( o o ) ", "  \\ - /  "),
    Gesture.TAP: ("  #####  ", " ( o o ) ", "_@\\ - /  "),
    Gesture.STRETCH: ("@ ##### @", "\\( - - )/", "  \\ o /  "),
}


def portrait(face: Face, seat: int) -> list[str]:
    return [row.replace("#####", HAIR[seat]) for row in face]
