"""Players and voice satellites."""

from homeassistant.components.assist_satellite import (
    AssistSatelliteConfiguration,
    AssistSatelliteEntity,
    AssistSatelliteEntityFeature,
)
from homeassistant.components.media_player import (
    BrowseMedia,
    MediaPlayerEntity,
    MediaPlayerState,
    SearchMedia,
)
from homeassistant.components.media_player import MediaPlayerEntityFeature as Can

from .base import Pretend, reading

_ABILITIES = {
    "power": Can.TURN_ON | Can.TURN_OFF,
    "pause": Can.PAUSE | Can.PLAY | Can.STOP,
    "skip": Can.NEXT_TRACK | Can.PREVIOUS_TRACK,
    "volume": Can.VOLUME_SET | Can.VOLUME_STEP | Can.VOLUME_MUTE,
    "search": Can.SEARCH_MEDIA | Can.PLAY_MEDIA,
}


class Player(Pretend, MediaPlayerEntity):
    """A search finds one track, whose title is the query."""

    usual_state = "idle"
    is_volume_muted = reading("muted")

    def prepare(self, state):
        self._attr_supported_features = Can(self.features(_ABILITIES))
        return {"volume": self.plan.get("volume", 40), "muted": self.plan.get("muted", False)}

    @property
    def state(self):
        return MediaPlayerState(self.now["state"]) if self.available else None

    @property
    def volume_level(self):
        return self.now["volume"] / 100

    @property
    def media_title(self):
        return self.now.get("media", [self.plan.get("title")])[-1]

    async def async_turn_on(self):
        if self.now["state"] == "off":
            self.become(state="idle")

    async def async_turn_off(self):
        self.become(state="off")

    async def async_media_play(self):
        self.become(state="playing")

    async def async_media_pause(self):
        if self.now["state"] == "playing":
            self.become(state="paused")

    async def async_media_stop(self):
        if self.now["state"] != "off":
            self.become(state="idle")

    async def async_media_next_track(self):
        self.note("next")

    async def async_media_previous_track(self):
        self.note("previous")

    async def async_set_volume_level(self, volume):
        self.become(volume=round(volume * 100))

    async def async_mute_volume(self, mute):
        self.become(muted=mute)

    async def async_search_media(self, query):
        found = BrowseMedia(
            media_class="track",
            media_content_id=query.search_query,
            media_content_type="music",
            title=query.search_query,
            can_play=True,
            can_expand=False,
        )
        return SearchMedia(result=[found])

    async def async_play_media(self, media_type, media_id, **_):
        self.note("media", media_id)
        self.become(state="playing")


class Satellite(Pretend, AssistSatelliteEntity):
    """It stands in a room and takes announcements. The rig runs the pipeline in its device's name."""

    _attr_supported_features = AssistSatelliteEntityFeature.ANNOUNCE

    async def async_internal_announce(self, message=None, **_):  # the usual way needs text-to-speech
        self.note("announced", message)

    def async_get_configuration(self):
        return AssistSatelliteConfiguration([], [], max_active_wake_words=0)

    async def async_set_configuration(self, config):
        pass

    def on_pipeline_event(self, event):
        pass
