import asyncio
import sys

from rigs.rig import until
from slu_stream.daemon.client import open_client
from slu_stream.daemon.local import local_worker
from slu_stream.daemon.plugins import runner
from slu_stream.daemon.settings import Settings
from tests.daemon.parts import COMMAND, value

FAULTY = {
    "unimportable": "raise SystemExit(3)",
    "raising": "async def run(host):\n    raise KeyError('a secret')",
    "exiting": """
        import asyncio, sys
        async def run(host):
            asyncio.get_running_loop().call_soon(sys.exit, 1)
            await asyncio.Event().wait()
    """,
    "cancelling": "import asyncio\nasync def run(host): raise asyncio.CancelledError",
    "unrunnable": "run = 1",
}
BLOCKING = "import threading\nfree = threading.Event()\nasync def run(host): free.wait(120)"
REPORTING = "hosts = []\nasync def run(host): hosts.append(host)"
PROBING = """
    import asyncio
    from slu_stream import InputError
    seen = {}

    def check_intents(intents): raise TypeError

    async def run(host):
        seen["early"] = host.intents, host.language, host.settings
        partial = {"text": "turn on the lights", "id": "same", "final": False}
        requests = [partial] * 20 + [{}, {"text": object()}]
        seen["results"] = await asyncio.gather(*map(host.understand, requests))
        seen["late"] = host.intents, host.language
        try:
            await host.serve_home({"version": 2})
        except InputError as error:
            seen["home"] = str(error), host.model_source, host.state_folder.name
        for attempt in (host.publish("a/#", b""), anext(host.subscribe("a/#/b"))):
            try:
                await attempt
            except InputError as error:
                seen.setdefault("refused", []).append(error)
"""


async def test_no_fault_of_a_plugin_stops_the_worker(install, monkeypatch, caplog):
    monkeypatch.setattr(runner, "_PARTING_SECONDS", 0.1)
    sources = FAULTY | {"blocking": BLOCKING, "probing": PROBING, "reporting": REPORTING}
    files = {name: install(name, source) for name, source in sources.items()}
    settings = Settings(plugins=tuple(sources), max_age=300)

    async with local_worker(settings) as worker, open_client(worker.settings) as client:

        def plugin(name):
            return worker.status()["plugins"][name]

        await until(lambda: all(plugin(name)["failures"] >= 2 for name in FAULTY))
        assert (await client.ask({"text": COMMAND}, 120))["intent"] == "lights_on"
        assert not worker.readiness_problems()
        assert value(worker.metrics, "slu_plugin_failures_total", plugin="raising") >= 2
        assert plugin("raising")["reason"].startswith("KeyError at outside_raising.py:2")
        assert "secret" not in str(worker.status()) + str([r.__dict__.get("reason") for r in caplog.records])
        assert "SystemExit(3)" in plugin("unimportable")["reason"]
        assert value(worker.metrics, "slu_plugin_up", plugin="unimportable") == 0

        files["unimportable"].write_text("import asyncio\nasync def run(host): await asyncio.Event().wait()")
        await until(lambda: value(worker.metrics, "slu_plugin_up", plugin="unimportable") == 1)

        await until(lambda: plugin("probing")["state"] == "finished")
        seen = sys.modules["outside_probing"].seen
        assert (seen["early"], seen["late"][1], len(seen["refused"])) == (({}, None, None), "en", 2)
        assert seen["home"][1:] == ("starter", "probing")
        assert seen["late"][0]["lights_on"]["room"]
        assert [result.status for result in seen["results"]] == ["ok"] * 20 + ["error"] * 2
        assert {result.model for result in seen["results"]} == {worker.status()["model"]}
        assert plugin("probing")["failures"] == 1  # its check

        reporter = sys.modules["outside_reporting"].hosts[0]
        reporter.report("waiting for the moon", ready=False)
        assert worker.readiness_problems() == ["reporting: waiting for the moon"]
        reporter.report("half way")
        assert (worker.readiness_problems(), plugin("reporting")["note"]) == ([], "half way")
    assert "would not stop" in caplog.text
    sys.modules["outside_blocking"].free.set()
    await asyncio.sleep(0)
