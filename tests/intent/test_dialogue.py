"""Several commands, delays and follow-ups, with the starter."""

import json

import pytest

from slu_stream import Engine
from slu_stream.messages import encode

BOTH = ["commands", "delay"]


@pytest.fixture(scope="module")
def engine():
    return Engine()


def brief(result):
    """The reason, or each command as "intent value... +delay"."""
    return result.reason or [
        " ".join(
            [
                each.intent,
                *sorted(str(slot.value) for slot in each.slots),
                *[f"+{each.delay}"] * bool(each.delay),
            ]
        )
        for each in result.commands
    ]


def after(intent, **slots):
    return {"intent": intent, "slots": [{"name": name, "value": value} for name, value in slots.items()]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("lights on", ["lights_on"]),
        ("turn off the kitchen and bedroom lights", ["lights_off kitchen", "lights_off bedroom"]),
        ("turn the office and the porch lights on", ["lights_on office", "lights_on porch"]),
        ("turn on the lights in the attic and the garage too", ["lights_on attic", "lights_on garage"]),
        (
            "Turn off the attic, patio and porch lights.",
            ["lights_off attic", "lights_off patio", "lights_off porch"],
        ),
        ("switch off the lights and the music", ["lights_off", "pause_media"]),
        ("lights off, pause the music", ["lights_off", "pause_media"]),
        ("turn on the office lights and make them red", ["lights_on office", "set_color office red"]),
        (
            "add Mac & Cheese to the shopping list and set a timer for an hour and a half",
            ["add_to_list Mac & Cheese shopping", "start_timer 5400"],
        ),
        ("turn off the lights in ten minutes", ["lights_off +600"]),
        ("play some jazz in an hour and a half", ["play_music jazz +5400"]),
        ("in two minutes turn off the lights and pause the music", ["lights_off +120", "pause_media +120"]),
        ("turn off the attic and porch lights in a minute", ["lights_off attic +60", "lights_off porch +60"]),
        (
            "turn on the porch light and turn it off in five minutes",
            ["lights_on porch", "lights_off porch +300"],
        ),
        ("turn the heating up by five degrees", ["change_temperature 5 up"]),
        ("turn the volume down ten percent", ["volume_down 10"]),
        ("dim the office lights by 20%", ["change_brightness 20 down office"]),
        # All or none
        ("turn off the lights and the oven", "more than one command"),
        ("turn off the kitchen and sauna lights", "more than one command"),
        ("play some jazz and order a pizza", "more than one command"),
        ("turn off the kitchen or the bedroom lights", "more than one command"),
        ("don't turn off the kitchen and bedroom lights", "negated"),
        ("turn off the lights for ten minutes", "time"),
        ("turn off the lights in ten minutes if nobody is home", "condition"),
    ],
)
def test_a_host_that_supports_them_gets_every_command(engine, text, expected):
    assert brief(engine.understand({"text": text, "supports": BOTH})) == expected


def test_a_host_is_given_only_what_it_supports(engine):
    def outcomes(text):
        offers = [None, [], ["commands"], ["delay"], BOTH]
        return [engine.understand({"text": text, "supports": each}).status == "ok" for each in offers]

    assert outcomes("turn off the attic and porch lights") == [False, False, True, False, True]
    assert outcomes("turn off the lights in ten minutes") == [False, False, False, True, True]
    assert outcomes("turn off the attic and porch lights in ten minutes") == [False] * 4 + [True]


def test_the_first_command_is_repeated_and_old_clients_see_no_new_key(engine):
    result = engine.understand({"text": "turn off the attic and porch lights", "supports": BOTH})
    assert (result.intent, result.slots) == (result.commands[0].intent, result.commands[0].slots)
    assert (
        result.alternatives[0].confidence
        == result.confidence
        <= min(each.confidence for each in result.commands)
    )
    assert "commands" not in json.loads(encode(engine.understand({"text": "lights off"}), "json"))


def test_each_command_is_read_from_the_whole_lattice(engine):
    nbest = [
        ["turn off the chicken lights and pause the music", -0.3],
        ["turn off the kitchen lights and pause the music", -1.0],
    ]
    assert brief(engine.understand({"nbest": nbest, "supports": BOTH})) == [
        "lights_off kitchen",
        "pause_media",
    ]


def test_a_delay_that_the_recogniser_is_torn_about_is_not_guessed(engine):
    nbest = [[f"turn off the lights in {count} minutes", 0.0] for count in ("fifteen", "fifty", "sixty")]
    assert engine.understand({"nbest": nbest, "supports": BOTH}).reason == "low confidence"


KITCHEN = after("lights_on", room="kitchen")


@pytest.mark.parametrize(
    ("previous", "text", "expected"),
    [
        (KITCHEN, "turn them off", ["lights_off kitchen"]),
        (KITCHEN, "turn it up", ["change_brightness kitchen up"]),
        (KITCHEN, "turn them off in five minutes", ["lights_off kitchen +300"]),
        (after("set_color", room="attic", color="red"), "make it blue", ["set_color attic blue"]),
        (after("start_timer", duration=60), "cancel it", ["cancel_timer"]),
        (KITCHEN, "no, the bedroom", ["lights_on bedroom"]),
        (KITCHEN, "and the office too", ["lights_on office"]),
        (after("start_timer", duration=600), "no, twenty minutes", ["start_timer 1200"]),
        (after("start_timer"), "for half an hour please", ["start_timer 1800"]),
        (after("set_color", room="attic"), "blue", ["set_color attic blue"]),
        (after("set_temperature"), "twenty one degrees", ["set_temperature 21"]),
        (after("add_to_list", list="shopping"), "Oat milk.", ["add_to_list Oat milk shopping"]),
        (after("set_color"), "in the attic", "missing slot: color"),
        # The sentence stands by itself
        (after("start_timer", duration=60), "what time is it", ["get_time"]),
        (after("add_to_list"), "never mind", ["never_mind"]),
        (KITCHEN, "turn off the bedroom lights", ["lights_off bedroom"]),
        (after("no_such_intent"), "lights off", ["lights_off"]),
    ],
)
def test_a_follow_up_completes_the_last_command(engine, previous, text, expected):
    assert brief(engine.understand({"text": text, "previous": previous, "supports": BOTH})) == expected


@pytest.mark.parametrize(
    ("previous", "text"),
    [
        (None, "turn it off"),
        (None, "no, the bedroom"),
        (KITCHEN, "don't turn it off"),
        (KITCHEN, "not the bedroom"),
        (KITCHEN, "no, the sauna"),
        (KITCHEN, "the bedroom fan"),
        (KITCHEN, "the bedroom tomorrow"),
        (after("lights_on", room="sauna"), "turn them off"),
        (after("lights_on", room="sauna"), "and the bedroom fan"),
        (after("set_volume", volume=10), "no, two hundred"),
        (after("start_timer"), "banana"),
        (after("lights_on", room=5), "turn them off"),
        (after("lights_on", floor="top"), "turn them off"),
        (after("set_brightness", brightness=900), "no, the bedroom"),
        (after("set_brightness", brightness=True), "no, the bedroom"),
        (after("set_brightness", brightness=float("nan")), "no, the bedroom"),
    ],
)
def test_a_follow_up_that_does_not_fit_is_rejected(engine, previous, text):
    assert engine.understand({"text": text, "previous": previous}).status == "rejected"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("hang on, pause the music, someone's at the door", ["pause_media"]),
        ("lower the volume in the living room, I'm on the phone", ["volume_down living room"]),
        ("put on some jazz, would you", ["play_music jazz"]),
    ],
)
def test_what_is_said_in_passing_fills_no_slot(engine, text, expected):
    assert brief(engine.understand({"text": text, "supports": []})) == expected
