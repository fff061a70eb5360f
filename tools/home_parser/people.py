"""People's sentences from the training parts of hwu64 and clinc. Only their actions are known."""

import gzip
import json
from pathlib import Path

from slu_stream.home.parsing.labels import Action
from slu_stream.words.normalise import normalise
from tools.home_parser.frames import Clause, Word

# The actions that a sentence of each intent may have. Those with a time or a condition are SCHEDULED.
_ACTIONS = {
    "iot_hue_lighton": "on scheduled",
    "iot_hue_lightoff": "off scheduled",
    "iot_hue_lightdim": "lower set wish_down scheduled",
    "iot_hue_lightup": "raise set on wish_up scheduled",
    "iot_wemo_on": "on scheduled",
    "iot_wemo_off": "off scheduled",
    "iot_cleaning": "clean on off stop scheduled remark",
    "iot_coffee": "on scheduled remark other",
    "audio_volume_up": "raise set unmute wish_up",
    "audio_volume_down": "lower set wish_down",
    "audio_volume_mute": "mute off stop scheduled",
    "play_music": "play resume next scheduled",
    "next_song": "next",
    "date": "date other",
    "time": "time other",
    "weather": "weather other ask_value",
    "shopping_list": "list_read",
    "shopping_list_update": "list_add list_remove",
    "todo_list_update": "list_add list_remove other",
    "yes": "yes",
    "no": "no",
}
# Neither surely ours nor surely off topic.
_MIXED = (
    "iot_", "audio_", "play_", "music_", "lists_", "weather", "datetime_query", "general_", "smart_home",
    "timer", "todo_list", "change_volume", "what_song", "cancel", "maybe", "gas", "tire_pressure", "alarm",
    "reminder", "goodbye", "greeting", "order", "find_phone", "update_playlist", "whisper_mode",
    "change_speed", "news_query", "current_location", "text", "thank_you", "repeat", "calendar_set", "oos",
)  # fmt: skip


def read_people(data: Path) -> tuple[list[Clause], list[Clause]]:
    """Requests of ours, and sentences that are off topic."""
    lines = gzip.decompress((data / "hwu64" / "train.jsonl.gz").read_bytes()).splitlines()
    lines += (data / "clinc" / "train.jsonl").read_bytes().splitlines()
    ours, others = [], []
    for row in map(json.loads, lines):
        words = [Word(word, None) for word in normalise(row.get("transcript") or row["text"])]
        if not words:
            continue
        if row["intent"] in _ACTIONS:
            ours.append(Clause(words, list(map(Action, _ACTIONS[row["intent"]].split())), None))
        elif not row["intent"].startswith(_MIXED) or row["intent"] == "general_joke":
            others.append(Clause(words, [Action.OTHER], None))
    return ours, others
