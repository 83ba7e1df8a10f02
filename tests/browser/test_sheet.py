"""The sheet to sign is one printed page, whatever the scene."""

import re
from functools import partial

import pytest
from report.pages import example, saved
from scenes import run_text

LONG = "a_name_that_is_as_long_as_those_of_a_real_assembly"


def crowded(tmp_path, count=20):
    """With long names, and by default more of everything than the sheet has room for."""
    for k in range(count):
        (tmp_path / f"{LONG}{k}.csv").write_text(f"time,{LONG}_axis{k}\n0,0\n0.01,0\n")
    servo = "{force_limit: 9, following_error: {limit: 1}}"
    nodes = "".join(
        f"  {LONG}{k}: {{at: [{30 * k}, 0, 5], free: true, mass: =mass_{LONG}{k}, shapes: [{{box: [9, 9, 10]}}]}}\n"
        f"  {LONG}_axis{k}: {{mass: 0.1, axis: {{slide: x, servo: {servo}}}}}\n"
        for k in range(count)
    )
    plays = ", ".join(f"{{play: {{file: '{(tmp_path / LONG).as_posix()}{k}.csv'}}}}" for k in range(count))
    params = ", ".join(f"mass_{LONG}{k}: 1.23456" for k in range(count))
    floor = "  floor: {shapes: [{box: [2000, 99, 10], at: [0, 0, -5]}]}\n"
    return run_text(f"name: {LONG} {LONG} {LONG}\nparams: {{{params}}}\nnodes:\n{floor}{nodes}program: [{plays}]")


@pytest.mark.parametrize(
    "make",
    [lambda _: example("insert"), lambda _: example("arm"), crowded, *(partial(crowded, count=k) for k in (2, 3, 6))],
)
def test_sheet_prints_on_one_a4_page_and_first(browser, tmp_path, make):
    result = make(tmp_path)
    page = browser.new_page()
    page.goto(saved(result, tmp_path / "out").as_uri())
    page.emulate_media(media="print")
    text = page.inner_text("#sheet")
    for words in (result.verdict, "required", "achieved", "limits", "masses", "project", "author", "date", "signature"):
        assert words in text.lower()
    assert result.to_dict()["provenance"]["inputs"][0]["sha256"] in text
    assert page.locator("#sheet").bounding_box()["y"] == 0
    page.add_style_tag(content="header, main {display: none}")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1
    page.close()


def test_parameters_have_their_units():
    units = example("insert").to_dict()["provenance"]["param_units"]
    assert units == {"peg": "mm", "bore": "mm", "offset": "mm", "force": "N", "friction": ""}
