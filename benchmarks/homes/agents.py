"""The systems that are compared. Each is a context that gives a function to say one thing to it."""

import argparse
import asyncio
from contextlib import contextmanager
from functools import partial

from rigs.rig import WorkerProcess, free_port, until

BUILT_IN = "conversation.home_assistant"


class LinkedWorker(WorkerProcess):
    """A worker that is told nothing of the home but Home Assistant's address and a token."""

    def __init__(self, folder, home_assistant, recogniser=None):
        self.port, self._recogniser = free_port(), recogniser
        super().__init__(
            folder,
            embedded_broker=f"127.0.0.1:{free_port()}",
            plugins="wyoming",
            plugin_wyoming_port=self.port,
            plugin_wyoming_home_assistant=home_assistant.url,
            plugin_wyoming_token=home_assistant.token,
            plugin_wyoming_recogniser=recogniser,
        )

    def check_running(self):
        """A plugin that fails is started again for ever, so that counts as the end."""
        super().check_running()
        if '"a plugin failed"' in (log := self.log_file.read_text()):
            raise RuntimeError(f"the plugin failed:\n{log[-3000:]}")

    async def ready(self):
        await super().ready()
        if self._recogniser:
            await until(self._hears)
        return self

    def _hears(self):
        self.check_running()
        return "speech-to-text is ready" in self.log_file.read_text()


@contextmanager
def ours(home_assistant, folder, recogniser=None):
    with LinkedWorker(folder, home_assistant, recogniser) as worker:
        asyncio.run(worker.ready())
        yield partial(home_assistant.say, assistant=home_assistant.add_wyoming(worker.port))
        worker.check_running()


@contextmanager
def built_in(home_assistant, _folder):
    yield partial(home_assistant.say, assistant=home_assistant.add_assistant(BUILT_IN))


AGENTS = {"ours": ours, "builtin": built_in}


def agent_names(option):
    if not set(names := option.split(",")) <= set(AGENTS):
        raise argparse.ArgumentTypeError(f"expected any of {','.join(AGENTS)}")
    return list(dict.fromkeys(names))
