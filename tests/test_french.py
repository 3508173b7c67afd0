import pytest

from qamoki_nlp.french import fill


@pytest.mark.parametrize(
    "ending",
    [
        *("d'IMPOLI", "d'ÉLÉPHANT", "d'œuf", "d'Yves", "d'OUISTREHAM", "de CARIBOU", "de YAOURT"),
        *("de ONZIÈME", "de OUISTITI", "de « ami »", "de {0}", "de "),
        *("d'hémisphère", "d'HOPITAL", "d'HÔPITAL", "d'héroïne", "d'huître", "d'Hélène", "d'hier"),
        *("de HARICOT", "de héros", "de hérisson", "de huitième", "de hiérarchie", "de homard"),
        *(
            "d'hippique",
            "de hippie",
            "d'hôtel",
            "de hotte",
            "d'heureux",
            "de heurtoir",
            "de hashtag",
        ),
    ],
)
def test_de_elides_before_a_vowel_or_a_mute_h(ending):
    assert fill("à côté de {card}", (), {"card": ending[2:].strip()}) == f"à côté {ending}"


def test_que_elides_and_other_text_is_left_alone():
    said = fill("Que {0} garde {0}, lorsque {0} manque {0} : {1}", ("Ana", "de Ana"), {})
    assert said == "Qu'Ana garde Ana, lorsqu'Ana manque Ana : de Ana"


def test_numbers_take_french_marks():
    said = fill("{a:,} et {b:.1f}, {c}.", (), {"a": 2_000_000, "b": 4.25, "c": "a.b,c"})
    assert said == "2\xa0000\xa0000 et 4,2, a.b,c."
