import os

import pytest

from tests.home_assistant.rig import INSTALL, HomeAssistant


@pytest.fixture(scope="session")
def installed():
    if not (INSTALL / "installed").exists():
        verdict = pytest.fail if os.environ.get("CI") else pytest.skip
        verdict("Home Assistant is not installed; run .ci/install-home-assistant")


@pytest.fixture(scope="session")
def home_assistant(installed, tmp_path_factory):
    """One for all the modules, as it takes seconds to boot. Each module adds its own worker."""
    with HomeAssistant(tmp_path_factory.mktemp("home-assistant")) as home_assistant:
        yield home_assistant


@pytest.fixture
def home(home_assistant):
    """Home Assistant with the house as it was at first."""
    home_assistant.reset()
    return home_assistant
