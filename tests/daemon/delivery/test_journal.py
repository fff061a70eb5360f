from slu_stream.daemon.delivery.journal import Journal


def test_two_deaths_convict_and_one_survival_acquits(tmp_path):
    journal = Journal.open(tmp_path, "a/../b")
    unfinished = [journal.handling(name) for name in ("twice", "twice", "once")]
    for block in unfinished:
        block.__enter__()
    with journal.handling("once"):
        pass
    again = Journal.open(tmp_path, "a/../b")
    assert (again.is_fatal("twice"), again.is_fatal("once")) == (True, False)
    assert not Journal.open(tmp_path, "b").is_fatal("twice")


def test_a_folder_that_cannot_be_made_costs_only_the_memory(tmp_path, caplog):
    (tmp_path / "file").touch()
    journal = Journal.open(tmp_path / "file", "a")
    journal.note_current(5)
    assert journal.current_at() == 0
    assert "set state_folder" in caplog.text


def test_subscriptions_outlive_the_run(tmp_path):
    assert Journal.open(tmp_path, "a").subscriptions() == []
    Journal.open(tmp_path, "a").note_subscriptions(["$share/g/é/+", "b c"])
    assert Journal.open(tmp_path, "a").subscriptions() == ["$share/g/é/+", "b c"]
