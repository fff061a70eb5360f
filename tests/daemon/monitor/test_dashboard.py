"""The page in real browsers, on a real worker."""

import asyncio
import json
import shutil

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from rigs.browser import chromium, firefox
from rigs.rig import until
from slu_stream import starter
from slu_stream.daemon.client import open_client
from slu_stream.daemon.local import local_worker
from slu_stream.daemon.settings import Settings
from tests.daemon.parts import COMMAND, QUESTION
from tests.programs import need

TOKEN = "sixteen-letters!"
MARKUP = "add <img src=x id=injected> to my shopping list"
BROWSERS = [
    pytest.param(chromium, "chromium", "chromedriver", id="chromium"),
    pytest.param(firefox, "firefox-esr", "geckodriver", id="firefox", marks=pytest.mark.slow),
]

# Selects the model's id, and tells after two readings what is selected and how often a live region changed.
STEADINESS = """
getSelection().selectAllChildren(document.querySelector("#serving code"));
let changes = 0;
const watcher = new MutationObserver((records) => (changes += records.length));
for (const region of document.querySelectorAll("[role=status], [role=alert]")) {
  watcher.observe(region, { subtree: true, childList: true, characterData: true });
}
const readings = () => performance.getEntriesByName(new URL("status", location).href).length;
performance.clearResourceTimings();
while (readings() < 2) await new Promise((resume) => setTimeout(resume, 50));
return [getSelection().toString(), changes];
"""
# The parts that stick out of their card, or in which text is squeezed to a few letters' width.
MISFITS = """
document.documentElement.style.width = arguments[0] + "px";
const parts = "section :is(table, td, th, dd, li, p, pre, form, input, button, svg, small)";
return [...document.querySelectorAll(parts)]
  .filter((part) => part.checkVisibility() && !part.closest(".unseen, .bars thead"))
  .filter((part) => {
    const box = part.getBoundingClientRect(), card = part.closest("section").getBoundingClientRect();
    const isSqueezed = part.textContent.length > 25 && box.width < 90;
    return box.right > card.right || card.right > arguments[0] || isSqueezed;
  }).map((part) => part.outerHTML.slice(0, 100));
"""


class Page:
    """Each call is on a thread, because the worker that the page reads shares the test's loop."""

    def __init__(self, browser):
        self.browser = browser

    async def on(self, selector, act):
        return await asyncio.to_thread(lambda: act(self.browser.find_element(By.CSS_SELECTOR, selector)))

    async def click(self, selector):
        await self.on(selector, lambda part: part.click())

    async def enter(self, selector, text):
        await self.on(selector, lambda part: part.clear() or part.send_keys(text, Keys.ENTER))

    async def script(self, source, *arguments):
        wrapped = f"return (async function () {{ {source} }})(...arguments)"
        return await asyncio.to_thread(self.browser.execute_script, wrapped, *arguments)

    async def shows(self, selector, *texts, without=None):
        for _ in range(600):
            text = await self.script("return document.querySelector(arguments[0])?.innerText ?? ''", selector)
            if all(wanted in text for wanted in texts) and not (without and without in text):
                return
            await asyncio.sleep(0.1)
        raise AssertionError(f"{selector} shows {text!r}")


@pytest.mark.parametrize(("start", "program", "driver"), BROWSERS)
async def test_the_page_answers_an_operators_questions(tmp_path, start, program, driver):
    model = shutil.copy(starter.MODEL, tmp_path / "<b>intent.model")
    (token := tmp_path / "token").write_text(TOKEN)
    settings = Settings(
        model=model, store_deadline=20, plugins=("hermes",), keep_utterances=9, http_token_file=token
    )
    with start(need(program), need(driver), tmp_path) as browser:
        page = Page(browser)
        async with local_worker(settings) as worker, open_client(worker.settings) as client:
            texts = COMMAND, QUESTION, MARKUP, "turn off the lights tomorrow"
            results = [
                await client.ask(request, 120) for request in ({}, *({"text": each} for each in texts))
            ]
            model.write_text("junk")
            await asyncio.to_thread(browser.get, f"{worker.http_url}/#3600")  # only after it all happened

            await sees_the_past(page, results[1])
            await tries_and_explains(page)
            await page.click("#save")
            await until(lambda: (file := tmp_path / "utterances.jsonl").exists() and file.read_text())
            rows = map(json.loads, (tmp_path / "utterances.jsonl").read_text().splitlines())
            assert [row["transcript"] for row in rows] == [result["text"] for result in results[1:]]

            assert await page.script(STEADINESS) == [results[1]["model"], 0]
            await suits_phones_and_screen_readers(page)
            shutil.copy(starter.MODEL, model)
            await page.shows("#state", "Ready", without="problem")
            await page.shows("#swaps", "mended")
            if start is chromium:  # Firefox's driver has no log
                assert [line for line in browser.get_log("browser") if "401" not in line["message"]] == []
        await page.shows("#state", "No answer")


async def sees_the_past(page, command):
    await page.shows("#problems", "model", "refused", "<b>intent.model")
    await page.shows("#state", "Ready, with 1 problem")
    assert await page.on("#period", lambda part: part.get_property("value")) == "3600"
    await page.shows("#rate-tile", "5 since")
    await page.shows("#command-tile", "3 requests")
    await page.shows("#question-chart", "Slowest", ", at ")
    await page.shows("#latency", "Commands", "Questions", "decode", "ms")
    await page.shows("#rejections", "time", "no slot")
    await page.shows("#outcomes", "ok", "error: bad_request", "question: answered")
    await page.shows("#intents", command["intent"])
    await page.shows("#serving", command["model"], "<b>intent.model", "loaded", "Plugin hermes", "running")
    assert await page.script("return document.querySelectorAll('#rate-chart .refused').length") == 1


async def tries_and_explains(page):
    await page.shows("#log-note", "http_token")
    await page.enter("#token", "mistyped")
    await page.shows("#log-note", "that is not the worker's http_token")
    await page.enter("#token", f" {TOKEN} ")  # as it may be pasted
    await page.shows("#utterances", "rejected: time", "Paris")
    await page.click("#utterances li:nth-child(2) button")
    await page.shows("#verdict", "At the time", "shopping")
    assert await page.script("return document.querySelector('#injected, #problems b b')") is None

    await page.enter("#sentence", "turn on the kitchen lights tomorrow | turn on the kitten lights tomorrow")
    await page.shows("#verdict", "rejected: time")
    await page.shows("#explanation", "slot room", "dropped", "lights_on, room = kitchen")
    assert await page.script(
        "const img = document.querySelector('img'); await img.decode(); return img.width"
    )
    await page.enter("#sentence", QUESTION)
    await page.shows("#verdict", "Paris")
    await page.shows("#explanation", "SELECT")


async def suits_phones_and_screen_readers(page):
    await page.click("summary")
    await page.shows("#steps", "command")
    for width in (320, 390, 950):
        assert await page.script(MISFITS, width) == []

    def nameless():
        parts = page.browser.find_elements(By.CSS_SELECTOR, "input, select, button, table, img, summary")
        return [part.tag_name for part in parts if part.is_displayed() and not part.accessible_name]

    assert await asyncio.to_thread(nameless) == []
    assert (
        await page.script("return document.querySelector('table:not(:has(thead th[scope], caption))')")
        is None
    )
