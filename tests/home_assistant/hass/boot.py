"""Home Assistant's core with Assist, Wyoming and the pretend house: `python boot.py FOLDER PORT`.

This folder runs under Home Assistant's own Python. It builds the home in FOLDER/home.json. Once the API
answers, FOLDER/ready exists and FOLDER/token holds an admin's token. SIGTERM saves all for the next start.
The `hass` command would not do: it always loads analytics and discovery.
"""

import asyncio
import json
import logging
import signal
import sys
from datetime import timedelta
from pathlib import Path

from homeassistant import bootstrap, loader
from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.auth.models import TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN
from homeassistant.components.http.config import HTTP_STORAGE_SCHEMA, async_get_and_load_store
from homeassistant.components.network import util as network
from homeassistant.config_entries import ConfigEntries
from homeassistant.core import HomeAssistant
from homeassistant.core_config import async_process_ha_core_config
from homeassistant.setup import async_setup_component

LOOPBACK = "127.0.0.1"
INTEGRATIONS = ("homeassistant", "http", "api", "websocket_api", "config", "wyoming", "house")


async def main(folder, port):
    # Home Assistant would learn its own address by pointing a socket at a public one.
    network.async_get_source_ip = lambda _target: LOOPBACK

    hass = HomeAssistant(str(folder))
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = ConfigEntries(hass, {})
    await loader.async_get_custom_components(hass)
    await bootstrap.async_load_base_functionality(hass)
    units = {"C": "metric", "F": "us_customary"}[
        json.loads((folder / "home.json").read_text()).get("unit", "C")
    ]
    await async_process_ha_core_config(hass, {"language": "en", "time_zone": "UTC", "unit_system": units})
    await confine_http(hass, port)
    for domain in INTEGRATIONS:
        if not await async_setup_component(hass, domain, {}):
            raise RuntimeError(f"{domain} could not be set up")
    if not hass.config_entries.async_entries("house"):
        await hass.config_entries.flow.async_init("house", context={"source": "user"})
    if not hass.config_entries.async_loaded_entries("house"):
        raise RuntimeError("the house could not be set up")
    await hass.async_start()
    await hass.async_block_till_done()

    if not (folder / "token").exists():
        (folder / "token").write_text(await admin_token(hass))
    stopping = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopping.set)
    (folder / "ready").touch()
    await stopping.wait()
    await hass.async_stop()


async def confine_http(hass, port):
    """Stores the address as confirmed. One given as YAML is on trial, and falls back to every interface."""
    store = await async_get_and_load_store(hass)
    await store.async_set_pending(HTTP_STORAGE_SCHEMA({"server_host": [LOOPBACK], "server_port": port}))
    if store.pending:  # it is not, if an earlier start stored the same
        await store.async_promote_pending()


async def admin_token(hass):
    user = await hass.auth.async_create_user("Admin", group_ids=[GROUP_ID_ADMIN])
    grant = await hass.auth.async_create_refresh_token(
        user,
        client_name="tests",
        token_type=TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN,
        access_token_expiration=timedelta(days=365),
    )
    return hass.auth.async_create_access_token(grant)


if __name__ == "__main__":
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    asyncio.run(main(Path(sys.argv[1]), int(sys.argv[2])))
