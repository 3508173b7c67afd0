import pytest

from tools.catalogues import TRANSLATED, faults, messages_in_code


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_translated_with_its_fields(language):
    assert not list(faults(language, messages_in_code())), "run python -m tools.catalogues"
