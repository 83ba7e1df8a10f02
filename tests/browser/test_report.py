"""A report, opened from disk in a browser."""

import numpy as np
import pytest
from pytest import approx
from report.pages import example, saved
from scenes import find, run_text

# The share of the picture that is in each kind of colour, and a number that changes with any pixel.
LOOK = """() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => {
  const scene = document.getElementById("scene"), pen = new OffscreenCanvas(scene.width, scene.height).getContext("2d");
  pen.drawImage(scene, 0, 0);
  const pixels = pen.getImageData(0, 0, scene.width, scene.height).data;
  const seen = {yellow: 0, blue: 0, grey: 0, magenta: 0, blueY: 0, yellowY: 0, sum: 0};
  for (let i = 0; i < pixels.length; i += 4) {
    const [r, g, b, a] = pixels.subarray(i, i + 4), y = i / 4 / scene.width;
    if (a < 255) continue;
    const kind = r > g + 50 && b > g + 40 ? "magenta" : r > b + 60 ? "yellow" : b > r + 50 ? "blue" : "grey";
    seen[kind]++;
    seen.sum += r + g + b;
    if (kind + "Y" in seen) seen[kind + "Y"] += y;
  }
  for (const kind of ["blue", "yellow"]) seen[kind + "Y"] /= seen[kind] || 1;
  done(seen);
})))"""


@pytest.fixture
def opened(browser):
    """Each page must have asked for nothing but itself, and have had no complaint."""
    context, complaints, requests, files = browser.new_context(viewport={"width": 1200, "height": 800}), [], [], []

    def open_page(path):
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.on("dialog", complaints.append)
        page.on("request", lambda request: requests.append(request.url))
        files.append(path.as_uri())
        page.goto(path.as_uri())
        page.wait_for_selector("body[data-ready]")
        return page

    yield open_page
    context.close()
    assert complaints == [] and requests == files


@pytest.fixture(scope="module")
def jam(tmp_path_factory):
    result = example("jam")
    return result, saved(result, tmp_path_factory.mktemp("jam"))


def shown_time(page):
    return float(page.inner_text("#time").split()[0])


def reading(page, title):
    return page.locator("#leading figcaption", has_text=title).locator("output").inner_text()


def test_first_screen_has_the_verdict_and_the_jam(opened, jam):
    result, path = jam
    page = opened(path)
    assert page.inner_text(".verdict") == "FAILS" and page.inner_text(".reason") == f"{result.summary}."
    assert page.locator(".transport").bounding_box()["y"] < 800
    assert shown_time(page) == approx(find(result, "grip-slip").time, abs=1e-3)
    seen = page.evaluate(LOOK)
    assert min(seen["yellow"], seen["blue"], seen["grey"]) > 1000  # the pin, the jaws and the housing
    rows = [" ".join(row.split()) for row in page.locator("#touches li").all_inner_texts()]
    assert [(row.split(" on ")[0], row.split()[-1]) for row in rows] == [
        ("housing", "sticking"),
        ("left", "sliding"),
        ("right", "sliding"),
    ]


def test_scrubbing_moves_the_jaws_down_the_pin_and_the_plots_follow(opened, jam):
    result, path = jam
    page = opened(path)
    before, track = page.evaluate(LOOK), page.locator("#scrub").bounding_box()
    page.mouse.click(track["x"] + 0.75 * track["width"], track["y"] + track["height"] / 2)
    after = page.evaluate(LOOK)
    assert shown_time(page) == approx(0.75 * result.time[-1], rel=0.05)
    assert after["blueY"] > before["blueY"] + 20 and after["yellowY"] == approx(before["yellowY"], abs=8)
    slip = np.interp(shown_time(page), result.time, result.signals["gripper.PartSlip"])
    assert slip > 5 and float(reading(page, "PartSlip").split()[0]) == approx(slip, abs=0.1)
    plot = page.locator("#leading .plot", has_text="PartSlip").locator(".u-over")
    plot.click(position={"x": plot.bounding_box()["width"] / 4, "y": 20})
    assert shown_time(page) == approx(result.time[-1] / 4, abs=0.02)


def test_clicking_a_problem_goes_to_its_time_and_colours_its_node(opened, jam):
    result, path = jam
    page = opened(path)
    page.locator("#scrub").fill("0")
    assert page.evaluate(LOOK)["magenta"] == 0
    page.click(".problem:has-text('grip-slip')")
    seen = page.evaluate(LOOK)
    assert shown_time(page) == approx(find(result, "grip-slip").time, abs=1e-3)
    assert page.inner_text("#chosen") == "gripper" and seen["magenta"] > 1000 > seen["blue"]


def test_it_plays_to_the_end_and_each_switch_changes_the_picture(opened, jam):
    result, path = jam
    page = opened(path)
    pictures = [page.evaluate(LOOK)["sum"]]
    for change in (
        lambda: page.select_option("#section", ""),
        lambda: page.select_option("#follow", label="pin"),
        lambda: page.check("#boxes"),
        lambda: page.check("#pieces"),
        lambda: page.drag_and_drop("#scene", "#scene", target_position={"x": 99, "y": 199}),
    ):
        change()
        pictures.append(page.evaluate(LOOK)["sum"])
    assert len(set(pictures)) == len(pictures)
    page.select_option("#speed", "4")
    page.click("#play")
    page.wait_for_selector(f"#time:text('{result.time[-1]:.3f} s')")
    assert page.get_attribute("#play", "aria-label") == "Play"


def test_names_stay_text_and_a_narrow_page_does_not_scroll_sideways(opened, tmp_path):
    name = '</script><img src=x onerror=alert(1)> {{7*7}} & "Größe" <!--'
    page = opened(
        saved(
            run_text(f"""
                name: '{name}'
                profiles: {{p: {{friction: 0.3, source: '{name}'}}}}
                nodes:
                  __proto__: {{region: {{}}, nodes: {{constructor: {{free: true, mass: 1}}}}}}
                  floor:
                    region: {{}}
                    contact: p
                    shapes: [{{box: [99, 99, 20], at: [0, 0, -10]}}]
                    nodes: {{'{name}': {{at: [0, 0, 9], free: true, mass: 1, shapes: [{{box: [9, 9, 9]}}]}}}}
                  outside: {{at: [0, 90, 0], shapes: [{{box: [9, 9, 9]}}]}}
                program: [{{wait: 0.1, label: '{name}'}}]
                expect: [{{signal: '{name}.Z', ends: 0, within: 1}}]
                """),
            tmp_path,
        )
    )
    for summary in page.locator("summary").all():
        summary.click()
    for place in ("h1", ".reason", "#step", "#touches", "#follow", "#leading", "#groups", ".rest"):
        assert name in page.text_content(place)
    assert page.locator("img").count() == 0
    page.set_viewport_size({"width": 360, "height": 700})
    page.evaluate(LOOK)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
