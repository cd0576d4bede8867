"""The manual's links, and the files that it names."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)


def links(page):
    """The file and the anchor of each link that stays in the project."""
    for target in re.findall(r"\]\(([^):]+)\)", prose(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", prose(page), re.M)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    assert [(file.name, anchor) for file, anchor in links(page)
            if not file.exists() or (anchor and anchor not in anchors(file))] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_sources_that_a_page_names_exist(page):
    named = re.findall(r"`((?:bench|cmake|include|src|tests|tools)/[a-z_/]+\.\w+)`", prose(page))
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_every_page_and_picture_is_linked_to():
    linked = {file for page in PAGES for file, _ in links(page) if file != page}
    assert [file.name for file in ROOT.glob("docs/**/*.*") if file not in linked] == []
