from slu_hermes import hearing
from slu_hermes.messages import Query, TextCaptured, Token


def test_confidences_are_joined_once_to_the_same_words_of_the_same_session(monkeypatch):
    captures = hearing.Captures()

    def capture(session):
        captures.keep(TextCaptured(text="go on", session_id=session, asr_tokens=[[Token("go", 0.7)]]))

    def least(session, text="go on"):
        return captures.take(Query(input=text, session_id=session)).least(0, 2)

    for session in ["oldest", *map(str, range(hearing.MOST_KEPT))]:
        capture(session)
    assert [least("0"), least("0"), least("1", "go off"), least("oldest"), least(None)] == [0.7, 1, 1, 1, 1]
    captures.keep(TextCaptured(text="go on", session_id="2"))
    assert (least("2"), least("3")) == (1, 0.7)
    monkeypatch.setattr(hearing, "KEPT_SECONDS", -1)
    assert least("4") == 1
