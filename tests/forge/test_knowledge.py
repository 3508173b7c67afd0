import pytest

from qamoki_nlp import QamokiError
from qamoki_nlp.forge.knowledge import read_knowledge


def groups(folder, *lines):
    (folder / "groups").mkdir()
    (folder / "groups/animals.tsv").write_text(
        "\n".join(lines).replace("|", "\t"), encoding="utf-8"
    )
    return {group.name: (group.core, group.fringe) for group in read_knowledge(folder).groups}


def test_kinds_nest_and_lines_of_one_name_add_up(tmp_path):
    read = groups(
        tmp_path,
        "deux animaux|kind||+deux oiseaux, chat",
        "deux oiseaux|kind|+deux rapaces, merle, +deux oiseaux",
        "deux rapaces|kind|aigle|buse",
        "deux rapaces|kind|faucon",
    )
    assert read["deux rapaces"] == (("aigle", "faucon"), ("buse",))
    assert read["deux animaux"] == ((), ("aigle", "faucon", "merle", "chat"))


def test_a_missing_group_is_named(tmp_path):
    with pytest.raises(QamokiError, match="deux rapaces"):
        groups(tmp_path, "deux oiseaux|kind|+deux rapaces")
