import pytest

from slu_hermes.grammar import grammar_files
from slu_hermes.messages import Train
from slu_stream import InputError


def test_files_get_names_of_our_own():
    names = ["/etc/passwd", "../../a.ini", "C:\\x\\a.ini", "", "--out", "x\0.yaml", "a-6.ini", "a.ini"]
    files = grammar_files(Train(sentences=dict.fromkeys(names, "[A]\nhello")), None)
    assert len(files) == len(names)
    assert all(name.endswith(".ini") and not {"/", "\\", "\0"} & set(name) for name in files)


def test_a_file_may_go_on_with_the_last_intent_of_the_one_before():
    sentences = {"a": "[A]\r\none\r\n[B]\r\ntwo", "b": "# more\n\nthree", "c": "; note\n[C]\nfour"}
    files = grammar_files(Train(sentences=sentences), None)
    assert (files["b.ini"], files["c.ini"]) == ("[B]\n" + sentences["b"], sentences["c"])


def test_lists_come_whole_from_the_folder_and_else_from_the_message(tmp_path, caplog):
    (tmp_path / "lamps").write_text("\ufeff(desk lamp):light.desk\r\n")
    slots = {
        "$lamps": ["desk lamp"],
        "$ha/areas,all": ["hall", "den"],
        "$rhasspy/number,0,2": ["0", "1", "2"],
    }
    files = grammar_files(Train(sentences={"s": "[A]"}, slots=slots), tmp_path)
    assert files == {
        "s.ini": "[A]",
        "slots/lamps": "(desk lamp):light.desk\n",
        "slots/ha/areas,all": "hall\nden",
    }
    assert caplog.records[0].lists == ["ha/areas,all"]


@pytest.mark.parametrize("name", ["$../secret", "$a/../../secret", "${folder}/secret", "$", "$.", "$a\0"])
def test_a_list_outside_the_slots_folder_is_refused(tmp_path, name):
    (tmp_path / "secret").write_text("hush")
    (tmp_path / "slots/a").mkdir(parents=True)
    train = Train(sentences={"s": "[A]"}, slots={name.format(folder=tmp_path): []})
    with pytest.raises(InputError, match="within the slots folder"):
        grammar_files(train, tmp_path / "slots")
