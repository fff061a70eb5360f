"""RabbitMQ with its MQTT plugins, and every port on loopback: also epmd's and Erlang's own."""

import os
import shutil
import signal
import time
from pathlib import Path

from rigs.rig import ROOT, Program, free_port

_SETTINGS = """
listeners.tcp = none
mqtt.listeners.tcp.default = 127.0.0.1:{port}
web_mqtt.tcp.ip = 127.0.0.1
web_mqtt.tcp.port = {web_port}
distribution.listener.interface = 127.0.0.1
log.console = true
log.file = false
"""
# One scheduler that does not spin, as it shares the machine with the worker.
_ERLANG = "+S 1 +sbwt none +sbwtdcpu none +sbwtdio none -kernel inet_dist_use_interface {127,0,0,1}"
_STARTED = "Server startup complete"


def installed_rabbitmq():
    """The path of rabbitmq-server: where .ci/run puts it, or on the PATH."""
    path = os.pathsep.join([str(ROOT / "build/rabbitmq/bin"), os.environ["PATH"]])
    return shutil.which("rabbitmq-server", path=path)


class RabbitMQ(Program):
    def __init__(self, folder, settings=""):
        program = Path(installed_rabbitmq())
        self.port, self.web_port, epmd_port = free_port(), free_port(), free_port()
        self.url = f"mqtt://127.0.0.1:{self.port}"
        (folder / "rabbitmq.conf").write_text(_SETTINGS.format(**vars(self)) + settings)
        (folder / "plugins").write_text("[rabbitmq_mqtt, rabbitmq_web_mqtt].")
        environment = {
            "PATH": os.pathsep.join([str(program.parent), os.environ["PATH"]]),
            "HOME": folder,
            "ERL_EPMD_ADDRESS": "127.0.0.1",
            "ERL_EPMD_PORT": epmd_port,
            "ERL_FLAGS": _ERLANG,
            "RABBITMQ_NODENAME": "rabbit@localhost",
            "RABBITMQ_DIST_PORT": free_port(),
            "RABBITMQ_CONFIG_FILE": folder / "rabbitmq.conf",
            "RABBITMQ_ENABLED_PLUGINS_FILE": folder / "plugins",
            "RABBITMQ_MNESIA_BASE": folder / "rabbitmq",
            "RABBITMQ_LOG_BASE": folder,
            "RUNNING_UNDER_SYSTEMD": "true",  # its script then execs, so that signals reach the broker
        }
        environment = {name: str(value) for name, value in environment.items()}
        # Ours, or Erlang would start one that outlives the broker.
        self._epmd = Program(["epmd"], folder / "epmd.log", environment)
        super().__init__([program], folder / "rabbitmq.log", environment)

    def __enter__(self):
        self._epmd.start()
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.stop(signal.SIGKILL)
        self._epmd.stop(signal.SIGKILL)

    def start(self):
        runs = self.log_file.read_text().count(_STARTED) if self.log_file.exists() else 0
        super().start()
        while self.log_file.read_text().count(_STARTED) == runs:
            self.check_running()
            time.sleep(0.05)
        return self

    def save(self):
        """It writes sessions to disk as they are made."""

    def unsaved_seconds(self):
        """It confirms a message once that is on disk."""
        return 0.0

    @property
    def version(self):
        return self.log_file.read_text().split("Starting RabbitMQ ")[1].split()[0]
