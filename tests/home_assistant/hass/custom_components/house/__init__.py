"""An integration that builds the home in the configuration folder's `home.json`."""

import json
from pathlib import Path

from . import commands
from .building import House


async def async_setup_entry(hass, entry):
    home = json.loads(await hass.async_add_executor_job(Path(hass.config.path("home.json")).read_text))
    house = House(hass, entry, home)
    await house.build()
    commands.register(house)
    return True
