"""Read every page of the built site in a browser, at a desktop's width and a phone's, and list what is wrong.

Run `python tools/check_site.py _docs`. The browser is the Chromium or Chrome on the PATH, or else Playwright's own.
"""

import re
import shutil
import sys
import threading
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Page, Route, sync_playwright

DESKTOP, PHONE = {"width": 1280, "height": 900}, {"width": 375, "height": 800}
ANYWHERE = {
    "a local path": r"/(?:home|root|tmp|work|Users|opt)/[\w.-]+|site-packages/",
    "__main__": r"__main__\.\w+",
    "a library's warning": r"\b\w+Warning: .*",
    "raw Mermaid": r"\b(?:flowchart|graph) (?:LR|TB|TD)\b",
}
IN_PROSE = {"raw LaTeX": r"\$\$|\\[a-z]{3,}\b[{_^]|\$\\[a-z]+"}

_READ = """() => {
  const main = document.querySelector('main') || document.body, prose = main.cloneNode(true);
  prose.querySelectorAll('pre, code, math, script, style').forEach(each => each.remove());
  const wide = [...main.querySelectorAll('table, math[display=block], pre, .cell-output-display')];
  return {
    text: main.innerText,
    prose: prose.textContent,
    ids: [...document.querySelectorAll('[id]')].map(each => each.id),
    links: [...document.querySelectorAll('a[href]')].map(each => each.href),
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    clipped: wide.filter(each => each.scrollWidth > each.clientWidth + 2).map(each => each.textContent.trim()),
    undrawn: main.querySelectorAll('pre.mermaid, .error-icon').length,
  };
}"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args: Any) -> None:
        pass


def _visit(page: Page, url: str) -> tuple[dict[str, Any], list[str]]:
    "What the page at `url` holds, and its faults apart from links."
    page.set_viewport_size(DESKTOP)  # type: ignore[arg-type]
    page.goto(url)
    for _ in range(100):  # Mermaid draws after the page has loaded
        if not page.locator("pre.mermaid").count():
            break
        page.wait_for_timeout(100)
    found = page.evaluate(_READ)
    faults = [f"clipped on a desktop: {' '.join(text.split())[:60]}" for text in found["clipped"]]
    faults += ["a diagram that was not drawn"] * found["undrawn"]
    for patterns, text in ((ANYWHERE, found["text"]), (IN_PROSE, found["prose"])):
        faults += [f"{name}: {match[0]}" for name, pattern in patterns.items() if (match := re.search(pattern, text))]
    page.set_viewport_size(PHONE)  # type: ignore[arg-type]
    page.wait_for_timeout(100)
    for device, overflow in {"desktop": found["overflow"], "phone": page.evaluate(_READ)["overflow"]}.items():
        faults += [f"scrolls sideways by {overflow} px on a {device}"] * (overflow > 1)
    return found, faults


def _broken_links(site: Path, origin: str, pages: dict[str, dict[str, Any]]) -> Iterator[str]:
    for name, found in pages.items():
        for link in sorted({link for link in found["links"] if link.startswith(origin)}):
            parts = urlsplit(link)
            target, anchor = unquote(parts.path[1:]) or "index.html", unquote(parts.fragment)
            if not (site / target).is_file() or (anchor and anchor not in pages.get(target, {}).get("ids", ())):
                yield f"{name}: a broken link to {link.removeprefix(origin)}"


def faults_of(site: Path) -> list[str]:
    "One line for each fault in the pages under `site`."
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(site)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    origin, pages, faults, errors = f"http://127.0.0.1:{server.server_port}/", {}, [], []

    def refuse(route: Route) -> None:
        errors.append(f"it loads {route.request.url}")
        route.abort()

    names = sorted(file.relative_to(site).as_posix() for file in site.rglob("*.html") if "site_libs" not in file.parts)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium") or shutil.which("google-chrome"))
        page = browser.new_page()
        page.route(re.compile(rf"^(?!{re.escape(origin)})https?:"), refuse)
        page.on("pageerror", lambda error: errors.append(f"a script failed: {error}"))
        page.on(
            "console",
            lambda message: (
                errors.append(f"a console error: {message.text}")
                if message.type == "error" and not message.location["url"].endswith("favicon.ico")
                else None
            ),
        )
        for name in names:
            pages[name], seen = _visit(page, origin + name)
            faults += [f"{name}: {fault}" for fault in dict.fromkeys([*seen, *errors])]
            errors.clear()
    server.shutdown()
    return [*faults, *_broken_links(site, origin, pages)] if names else [f"{site} has no pages"]


if __name__ == "__main__":
    sys.exit("\n".join(faults_of(Path(sys.argv[1]))) or None)
