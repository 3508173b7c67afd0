import pytest

from qamoki_nlp.language import Language, Message
from qamoki_nlp.lists.typed_pairs import split_pair
from qamoki_nlp.wording.kems.story import SIGNS_OF
from qamoki_nlp.wording.qamoki.story import BESIDE


@pytest.mark.parametrize(
    "ending",
    [
        *("d'IMPOLI", "d'ÉLÉPHANT", "d'œuf", "d'Yves", "d'OUISTREHAM", "de CARIBOU", "de HARICOT"),
        *("de HÔPITAL", "de YAOURT", "de ONZIÈME", "de OUISTITI", "de « ami »", "de {0}"),
    ],
)
def test_de_elides_before_a_vowel_sound(ending):
    target = ending[2:].strip()
    said = BESIDE.say(Language.FR, card="AMI", target=target)
    assert said == f"AMI à côté {ending}"
    assert BESIDE.say(Language.EN, card="AMI", target=target) == f"AMI beside {target}"


def test_names_elide_and_other_text_is_left_alone():
    assert SIGNS_OF.say(Language.FR, team="Inès et Tom").startswith("Signes d'Inès et Tom")
    phrase = Message("words", "Que {0} garde {0}, lorsque {0} manque {0} : {1}")
    said = phrase.say(Language.FR, "Ana", "de Ana")
    assert said == "Qu'Ana garde Ana, lorsqu'Ana manque Ana : de Ana"


def test_a_typed_pair_may_elide():
    assert split_pair("chat à côté d’éléphant") == ["chat", "éléphant"]
