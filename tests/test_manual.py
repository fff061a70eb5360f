"""The manual's links lead somewhere, and the benchmarks and tools that it names exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [
    *ROOT.glob("*.md"),
    *(page for top in ("docs", "benchmarks", "tools", "deploy") for page in (ROOT / top).rglob("*.md")),
]
each_page = pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: str(page.relative_to(ROOT)))


def without_blocks(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text())


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", without_blocks(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@each_page
def test_links_hold(page):
    links = re.findall(r"\]\((?!https?:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", without_blocks(page)))
    assert [link for link in links if not leads_somewhere(page, link)] == []


@each_page
def test_the_modules_that_are_run_exist(page):
    names = re.findall(r"python -m ((?:benchmarks|tools)[\w.]*\w)", page.read_text())
    paths = [ROOT / name.replace(".", "/") for name in names]
    assert [
        path for path in paths if not (path.with_suffix(".py").exists() or (path / "__main__.py").exists())
    ] == []
