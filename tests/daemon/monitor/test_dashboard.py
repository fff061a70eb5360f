import asyncio
import json
import shutil

from selenium.webdriver.common.by import By

from rigs.browser import chromium
from rigs.rig import until
from slu_stream import starter
from slu_stream.daemon.client import open_client
from slu_stream.daemon.local import local_worker
from slu_stream.daemon.settings import Settings
from tests.daemon.parts import COMMAND, QUESTION
from tests.programs import need

QUANTILES = """
const { Span, parse } = await import("./figures.js");
const read = (uptime, counts) => ({
  status: { uptime },
  metrics: parse(["1.0", "3.0", "+Inf"].map((le, i) => `t_bucket{le="${le}"} ${counts[i]}`).join("\\n")),
});
const span = new Span(read(2, [7, 13, 15]), read(1, [5, 5, 5]));
return JSON.stringify([0.1, 0.5, 0.99].map((share) => span.quantile("t", share)));
"""


async def test_the_dashboard_shows_live_figures_in_a_real_browser(tmp_path):
    model = shutil.copy(starter.MODEL, tmp_path / "<b>intent.model")
    with chromium(need("chromium"), need("chromedriver")) as browser:

        async def shows(element, *texts):
            async with asyncio.timeout(120):
                while True:  # on a thread, because the worker that the page reads shares this loop
                    text = await asyncio.to_thread(lambda: browser.find_element(By.ID, element).text)
                    if all(wanted in text for wanted in texts):
                        return
                    await asyncio.sleep(0.1)

        settings = Settings(model=model, store_deadline=20, plugins=("hermes",))
        async with local_worker(settings) as worker, open_client(worker.settings) as client:
            await asyncio.to_thread(browser.get, worker.http_url)
            await shows("state", "Ready")
            results = [await client.ask(r, 120) for r in ({"text": COMMAND}, {"text": QUESTION}, {})]
            model.write_text("junk")
            await until(lambda: worker.status()["swaps"])

            await shows("total", "3 since the start")
            await shows("p50", "s")
            await shows("stages", "decode", "queue", "question", "ms")
            await shows("outcomes", "ok", "error: bad_request", "question: answered")
            await shows("intents", results[0]["intent"])
            await shows("serving", results[0]["model"], "Plugin hermes", "running")
            await shows("swaps", "refused", "<b>intent.model")
            assert json.loads(await asyncio.to_thread(browser.execute_script, QUANTILES)) == [0.5, 2, 3]
            fetched = browser.execute_script(
                "return performance.getEntriesByType('resource').map(e => e.name)"
            )
            assert all(url.startswith(worker.http_url) for url in fetched)
            assert browser.get_log("browser") == []
        await shows("state", "No answer")
