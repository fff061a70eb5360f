"""The add-on's command: runs the worker with the user's options, and announces it to the Supervisor."""

import argparse
import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

OPTIONS = {
    "recogniser": "SLU_PLUGIN_WYOMING_RECOGNISER",
    "fallback": "SLU_PLUGIN_WYOMING_FALLBACK",
    "threshold": "SLU_THRESHOLD",
    "http_token": "SLU_HTTP_TOKEN",
    "keep_utterances": "SLU_KEEP_UTTERANCES",
}
# Without a token the dashboard stays on the container's loopback, where only the health check reaches it.
OPEN_DASHBOARD = {"SLU_HTTP": "0.0.0.0:9464", "SLU_HTTP_HOSTS": "homeassistant,homeassistant.local"}
FIRST_PAUSE_SECONDS = 0.1
LONGEST_PAUSE_SECONDS = 60.0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the lasting folder, with the Supervisor's options.json")
    parser.add_argument("supervisor", help="the Supervisor's URL")
    arguments = parser.parse_args()
    token = os.environ.get("SUPERVISOR_TOKEN")
    if not token:
        parser.error("SUPERVISOR_TOKEN is not set: this image runs only as a Home Assistant add-on")
    try:
        options = chosen_options(arguments.data / "options.json")
    except (OSError, ValueError) as error:
        parser.error(f"cannot read the add-on's options: {error}")

    cache = arguments.data / "cache"  # config.yaml keeps it out of backups
    settings = {
        "SLU_PLUGIN_WYOMING_HOME_ASSISTANT": f"{arguments.supervisor}/core",
        "SLU_PLUGIN_WYOMING_TOKEN": token,
        "SLU_STATE_FOLDER": str(arguments.data / "state"),
        "HF_HOME": str(cache / "huggingface"),
        "XDG_CACHE_HOME": str(cache),
    }
    worker = subprocess.Popen(["slu-stream", "serve"], env=os.environ | settings | options)
    for passed_on in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(passed_on, lambda number, _: worker.send_signal(number))
    port = int(os.environ["SLU_PLUGIN_WYOMING_PORT"])
    threading.Thread(target=announce, args=(arguments.supervisor, token, port), daemon=True).start()
    status = worker.wait()
    return status if status >= 0 else 128 - status


def chosen_options(file: Path) -> dict[str, str]:
    """As the worker's variables, of which an empty one counts as not given."""
    options = json.loads(file.read_bytes())
    if options.get("recogniser") == "none":
        del options["recogniser"]
    variables = {variable: str(options.get(option, "")).strip() for option, variable in OPTIONS.items()}
    return variables | (OPEN_DASHBOARD if variables["SLU_HTTP_TOKEN"] else {})


def announce(supervisor: str, token: str, port: int) -> None:
    """Not before the port is open, since the user may accept the offer at once."""
    while not is_open(port):
        time.sleep(FIRST_PAUSE_SECONDS)
    hostname = socket.gethostname()
    request = Request(
        f"{supervisor}/discovery",
        json.dumps({"service": "wyoming", "config": {"uri": f"tcp://{hostname}:{port}"}}).encode(),
        {"Authorization": f"Bearer {token}", "Content-Type": "application/json"},
    )
    pause = FIRST_PAUSE_SECONDS
    while True:
        try:
            build_opener(ProxyHandler({})).open(request, timeout=30).close()
        except (OSError, HTTPException) as error:
            refused = isinstance(error, HTTPError) and error.code in (401, 403)
            if refused or pause == FIRST_PAUSE_SECONDS:
                log(
                    f"the Supervisor did not take the announcement ({error}). If slu-stream is not"
                    f" discovered, add the Wyoming integration with the host {hostname} and the port {port}"
                )
            if refused:
                return
            time.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE_SECONDS)
        else:
            log("announced to Home Assistant: add slu-stream under Settings > Devices & services")
            return


def is_open(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def log(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main())
