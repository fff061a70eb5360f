"""What all pretend devices share."""

import operator
from functools import reduce


def reading(key):
    return property(lambda self: self.now[key])


def state_is(state):
    return property(lambda self: self.now["state"] == state)


class Pretend:
    """`plan` is the device's entry in the home's file. `now` is all that can change, in that file's terms."""

    usual_state = None
    has_device = True
    _attr_should_poll = False

    def __init__(self, entity_id, plan):
        super().__init__()
        self.entity_id = self._attr_unique_id = entity_id
        self.plan = plan
        self._attr_device_class = plan.get("device_class")
        self._attr_available = plan.get("state") != "unavailable"
        if self.has_device:
            self._attr_has_entity_name, self._attr_name = True, None  # so it takes its device's name
            self._attr_device_info = {"identifiers": {("house", entity_id)}, "name": plan["name"]}
        else:
            self._attr_name = plan["name"]
        state = plan.get("state", self.usual_state)
        self.first = self.now = {"state": state} | self.prepare(state)

    def prepare(self, state):
        """Sets the abilities, and gives the first values beside the state."""
        return {}

    def features(self, by_ability):
        return reduce(operator.or_, (by_ability[each] for each in self.plan.get("can", by_ability)), 0)

    def become(self, **values):
        self.now = self.now | values
        self.async_write_ha_state()

    def note(self, event, detail=True):
        """For what leaves no trace in a state, such as a skipped track."""
        self.become(**{event: [*self.now.get(event, []), detail]})

    def reset(self):
        if self.now != self.first:
            self.now = self.first
            self.async_write_ha_state()


class OnOff(Pretend):
    usual_state = "off"
    is_on = state_is("on")

    async def async_turn_on(self, **_):
        self.become(state="on")

    async def async_turn_off(self, **_):
        self.become(state="off")
