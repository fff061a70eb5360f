from pathlib import Path

from tests.interface import interface


def test_every_flag_name_setting_and_metric_of_a_release_is_still_there():
    files = Path(__file__).with_name("formats").glob("interface-*.txt")
    released = {line for file in files for line in file.read_text().splitlines()}
    assert released
    assert released - interface() == set()
