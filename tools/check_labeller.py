"""Use the Labeller as a person would, in a real JupyterLab and a real browser.

Run `python tools/check_labeller.py`. The browser is the Chromium or Chrome on the PATH, or else Playwright's own.
Given a file name, it also saves the chapter's screenshot there.
"""

import csv
import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import Locator, Page, expect, sync_playwright

MARKUP = '<img src=x onerror="window.ran = 1"><b>Is this bold?</b> $x^2$ **or this**'
NEW_CLASS = "<i>Sales</i> and 2nd-hand"
SETUP = f"""import os, pathlib
from qc_nb import Labeller, read_questions
pathlib.Path("pid").write_text(str(os.getpid()))
sample = read_questions("sample")
names = {{
    "account:password_reset": "cannot sign in",
    "billing:invoice": "wants a receipt or an invoice",
    "billing:refund": "wants money back",
    "orders:damaged": "the goods arrived broken",
    "orders:tracking": "asks where a parcel is",
}}
log = sample.text[sample.label.isin(list(names))]
short = [{MARKUP!r}, "Where is my parcel?"]
"""
FAILING_ONCE = """import qc_nb.app.labeller as module
def failing(*arguments, real=module.suggest):
    module.suggest = real
    raise MemoryError("No room.")
module.suggest = failing
"""
CELLS = [
    SETUP + 'Labeller(log, "labels.csv", names=names)',
    FAILING_ONCE + 'Labeller(short, "short.csv", none_label="misc")',
    'Labeller(log, "several.csv", names=names, label_sep="|")',
]
READING_MS = 450  # a little more than the widget allows for reading a question
SLOW_MS = 180_000  # for a kernel to start, import torch and embed the log on a busy machine


@contextmanager
def jupyter_lab(folder: Path) -> Iterator[str]:
    "The address of a notebook of `CELLS`, in a server that has none of the user's settings."
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS)))
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, folder / "label.ipynb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port, token = free.getsockname()[1], secrets.token_hex()
    homes = {f"JUPYTER_{kind}_DIR": str(folder / f".{kind}") for kind in ("CONFIG", "DATA", "RUNTIME")}
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--expose-app-in-browser"]
    command += ["--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0", "--log-level=ERROR"]
    command += ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    server = subprocess.Popen(command, cwd=folder, env=os.environ | homes | {"JUPYTER_TOKEN": token})
    try:
        while not list(folder.glob(".RUNTIME/jpserver-*.json")):
            assert server.poll() is None, "JupyterLab did not start"
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}/lab/tree/label.ipynb?token={token}"
    finally:
        server.terminate()
        server.wait()


class User:
    "Someone who runs one cell, and labels in the widget that it shows."

    def __init__(self, page: Page, cell: int, path: Path) -> None:
        self.page, self.path = page, path
        self.cell = page.locator(".jp-Notebook .jp-Cell").nth(cell)

    def part(self, name: str) -> Locator:
        return self.cell.locator(f".qc-{name}")

    def run_cell(self) -> None:
        expect(self.page.get_by_text(re.compile(r"\| Idle"))).to_be_visible(timeout=SLOW_MS)
        self.cell.locator(".cm-content").click()
        self.page.keyboard.press("Control+Enter")
        expect(self.part("error").filter(has_text="not saved yet")).to_have_count(0)
        failure = self.cell.locator("[data-mime-type$=stderr]").filter(has_text="Traceback")
        self.cell.locator("[data-stage=asking], .qc-again").or_(failure).first.wait_for(timeout=SLOW_MS)
        assert not failure.count(), failure.all_inner_texts()
        self.part("labeller").scroll_into_view_if_needed()
        self.part("box").click()

    def read(self) -> str:
        "The question, after time enough to read it."
        expect(self.part("labeller")).not_to_have_attribute("data-stage", "waiting")
        self.page.wait_for_timeout(READING_MS)
        return self.part("question").text_content() or ""

    def rows(self) -> list[tuple[str, str]]:
        with self.path.open(encoding="utf-8-sig", newline="") as file:
            return [(row["text"], row["label"]) for row in csv.DictReader(file)]

    def choice(self, position: int) -> str:
        return self.part("choice .qc-words").nth(position).evaluate("words => words.firstChild.textContent")

    def act(self, key: str | Locator, typed: str = "") -> str:
        "Read the question, type, then press a key or click. Returns the question once it has gone."
        question = self.read()
        self.page.keyboard.type(typed)
        if isinstance(key, str):
            self.page.keyboard.press(key)
        else:
            key.click()
        expect(self.part("question")).not_to_have_text(question)
        return question

    def gives(self, label: str, key: str | Locator, typed: str = "") -> None:
        "By the time the question has gone, its label is on disk."
        question = self.act(key, typed)
        assert self.rows()[-1] == (question, label), self.rows()[-1]


def check_keys_and_mouse(user: User) -> None:
    user.gives(user.choice(0), "Enter")
    user.gives(user.choice(2), "3")
    user.gives("other", "0")
    user.gives("billing:refund", "Enter", typed="money")
    user.gives("orders:tracking", "Enter", typed="ORDERS:Tracking")
    user.gives(NEW_CLASS, "Enter", typed=NEW_CLASS)
    user.page.keyboard.press("ArrowDown")
    user.gives(user.choice(1), "Enter")
    user.gives(user.choice(1), user.part("choice").nth(1))
    user.gives("other", user.part("none"))
    user.part("all").click()
    user.gives(NEW_CLASS, user.part("choice").filter(has_text=NEW_CLASS))

    before = user.rows()
    skipped = user.act("ArrowRight")
    expect(user.part("counts")).to_contain_text(f"{len(before)} labelled · 1 skipped")
    user.act("ArrowLeft")
    assert (user.read(), user.rows()) == (skipped, before)
    user.act(user.part("undo"))
    assert (user.read(), user.rows()) == (before[-1][0], before[:-1])


def check_several(user: User) -> None:
    user.run_cell()
    user.read()
    ticked = user.cell.locator("[aria-pressed=true]")
    for position in range(user.part("choice").count()):
        if (user.part("choice").nth(position).get_attribute("aria-pressed") == "true") != (position == 1):
            user.page.keyboard.press(str(position + 1))
    expected = f"{user.choice(1)}|gifts"
    user.page.keyboard.type("gifts\n")
    expect(ticked).to_have_count(2)
    user.gives(expected, "Enter")
    user.gives("other", "0")


def check_shortcuts(user: User) -> None:
    "To JupyterLab, these keys would add, cut, delete and convert cells, and restart the kernel."
    user.read()
    user.page.keyboard.type("abxddm100")
    expect(user.part("box")).to_have_value("abxddm100")
    user.page.keyboard.press("Escape")
    user.page.keyboard.press("Shift+Enter")
    expect(user.part("box")).to_be_focused()
    expect(user.part("box")).to_have_value("")
    expect(user.page.locator(".jp-Notebook .jp-CodeCell")).to_have_count(len(CELLS))
    expect(user.page.locator(".jp-Dialog")).to_have_count(0)
    user.page.keyboard.press("Tab")
    expect(user.cell.locator(".qc-labeller:focus-within")).to_have_count(0)
    user.part("question").click()
    expect(user.part("box")).to_be_focused()


def check_haste(user: User) -> None:
    "A held key, a burst of keys and a double click each label only the question that was read."
    keyboard = user.page.keyboard

    def hold() -> None:
        for _ in range(4):  # slowly, so that only the keys' being repeats can stop them
            keyboard.down("Enter")
            user.page.wait_for_timeout(READING_MS)
        keyboard.up("Enter")

    for hurry in (hold, lambda: keyboard.type("1ref\n0" * 6, delay=30), user.part("none").dblclick):
        question, before = user.read(), len(user.rows())
        hurry()
        expect(user.part("question")).not_to_have_text(question)
        user.read()
        assert [text for text, _ in user.rows()[before:]] == [question], user.rows()[before:]

    before = len(user.rows())
    user.page.set_viewport_size({"width": 1100, "height": 300})
    user.page.locator(".jp-Cell .cm-line").first.scroll_into_view_if_needed()
    expect(user.part("question")).not_to_be_in_viewport()
    user.read()
    keyboard.press("Enter")
    expect(user.part("question")).to_be_in_viewport()
    assert len(user.rows()) == before, "a question that was scrolled out of sight got a label"
    user.page.set_viewport_size({"width": 1100, "height": 1100})


def check_failed_write(user: User) -> None:
    question, aside = user.read(), user.path.rename(user.path.with_suffix(".aside"))
    user.path.write_text("price,size\n1,2\n")
    user.page.keyboard.press("0")
    expect(user.part("error")).to_contain_text("Not saved")
    assert (user.read(), user.path.read_text()) == (question, "price,size\n1,2\n")
    aside.replace(user.path)
    user.gives("other", "0")
    expect(user.part("error")).to_be_hidden()


def check_killed_kernel(user: User) -> None:
    user.gives("other", "0")
    before = user.rows()
    os.kill(int(user.path.with_name("pid").read_text()), signal.SIGKILL)
    user.read()
    user.page.keyboard.press("0")
    expect(user.part("error")).to_contain_text("not saved yet")
    user.page.locator(".jp-Dialog").get_by_role("button", name="Ok").click()  # JupyterLab says that the kernel died
    user.run_cell()
    expect(user.part("counts")).to_contain_text(f"{len(before)} labelled")
    assert user.rows() == before and user.read() not in dict(before)
    user.gives("other", "0")
    user.gives(NEW_CLASS, "Enter", typed="sales")
    assert user.rows()[:-2] == before


def check_failed_refresh(user: User) -> None:
    user.run_cell()
    expect(user.part("error")).to_contain_text("could not be refreshed. No room.")
    user.page.wait_for_timeout(READING_MS)
    user.page.keyboard.press("Enter")
    expect(user.part("error")).to_be_hidden()


def check_markup_and_finish(user: User) -> None:
    assert MARKUP in {user.act("ArrowRight"), user.act("ArrowRight")}
    assert "skipped are left" in user.read()
    user.act("Enter")
    for _ in range(2):
        user.read()
        expect(user.part("question *")).to_have_count(0)
        user.gives("misc", "0")
    assert user.read().startswith("Finished. No question is left") and MARKUP in dict(user.rows())
    assert user.page.evaluate("window.ran") is None
    expect(user.page.locator(".qc-labeller :is(img, b, i, mjx-container)")).to_have_count(0)


def check_themes(user: User) -> None:
    "The question meets the stricter contrast that WCAG asks of text, in both of JupyterLab's themes."

    def luminance(part: str, style: str) -> float:
        colour = user.part(part).evaluate(f"part => getComputedStyle(part).{style}")
        red, green, blue = ((float(value) / 255) ** 2.2 for value in re.findall(r"[\d.]+", colour)[:3])
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    for theme in ("JupyterLab Dark", "JupyterLab Light"):
        user.page.evaluate("theme => jupyterapp.commands.execute('apputils:change-theme', {theme})", theme)
        expect(user.page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
        expect(user.page.locator("#jupyterlab-splash")).to_have_count(0)
        ink, paper = luminance("question", "color"), luminance("labeller", "backgroundColor")
        assert (ink / paper if "Dark" in theme else paper / ink) > 7, theme


def check_estimate(user: User, screenshot: str | None) -> None:
    "Give the sample's own labels until the widget estimates its accuracy."
    from qc_nb import read_questions

    truth = read_questions("sample").set_index("text").label
    user.run_cell()
    while not re.search(r"Accuracy about .* on ([3-9]|\d\d) random", user.part("accuracy").inner_text()):
        label = truth[user.read()]
        user.gives(label, "Enter", typed=label)
    if screenshot:
        user.read()
        user.part("labeller").screenshot(path=screenshot)


def main(screenshot: str | None = None) -> None:
    expect.set_options(timeout=30_000)
    with tempfile.TemporaryDirectory() as scratch, jupyter_lab(Path(scratch)) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium") or shutil.which("google-chrome"))
        page = browser.new_page(viewport={"width": 1100, "height": 1100}, device_scale_factor=2 if screenshot else 1)
        page.goto(url)
        user = User(page, 0, Path(scratch, "labels.csv"))
        check_estimate(user, screenshot)
        for check in (check_keys_and_mouse, check_shortcuts, check_haste, check_failed_write, check_killed_kernel):
            print(check.__name__, flush=True)
            check(user)
        check_themes(user)
        user = User(page, 1, Path(scratch, "short.csv"))
        check_failed_refresh(user)
        check_markup_and_finish(user)
        check_several(User(page, 2, Path(scratch, "several.csv")))
    print("The Labeller passed every check.")


if __name__ == "__main__":
    main(*sys.argv[1:])
