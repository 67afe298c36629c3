"""Write the repository's address into settings.ini, and into each notebook's install cell and Colab link.

A notebook opened alone, as in Colab, has no package beside it, so its first cell installs one from the repository.
Run `python tools/address.py [URL]` in the checkout's top folder. With no URL, new notebooks get the stored one.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

from qc_nb.text.files import replacing
from qc_nb.text.messages import InputError

_INSTALL = """#| hide
#| eval: false
from importlib.util import find_spec

REPOSITORY = "{url}"
if not find_spec("qc_nb"):
    assert REPOSITORY, "Install qc_nb first: in a clone, run pip install '.[notebooks]'"
    %pip install --quiet "qc_nb[notebooks] @ git+{{REPOSITORY}}\""""


def _cell(name: str, kind: str, source: str) -> dict[str, Any]:
    outputs: dict[str, Any] = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return {"cell_type": kind, "id": name, "metadata": {}, "source": source.splitlines(keepends=True)} | outputs


def _with_address(cells: list[dict[str, Any]], url: str, path: str) -> list[dict[str, Any]]:
    title, *rest = (cell for cell in cells if cell.get("id") not in ("install", "colab"))
    # Colab opens no other host's notebooks.
    if github := re.fullmatch(r"https://github\.com/([^/]+/[^/]+?)(\.git)?/?", url):
        link = f"[Open in Colab](https://colab.research.google.com/github/{github[1]}/blob/main/{path})"
        rest.insert(0, _cell("colab", "markdown", link))
    url = url.replace("file:///", "file://localhost/")  # older pips refuse a URL with no host
    return [_cell("install", "code", _INSTALL.format(url=url)), title, *rest]


def _write(path: Path, text: str) -> None:
    if text != path.read_text("utf-8"):
        with replacing(path) as draft:
            draft.write_text(text, "utf-8", newline="\n")


def set_address(root: Path, url: str | None = None) -> None:
    "Write `url`, or else the one in `settings.ini`, into that file and every notebook of the checkout at `root`."
    settings = (root / "settings.ini").read_text("utf-8")
    before, stored, after = re.split(r"(?m)^repository =(.*)$", settings)
    url = stored.strip() if url is None else url
    if not re.fullmatch(r"((https?|ssh|file)://[\w.@:/~+-]+)?", url):
        raise InputError(f"{url!r} is not a git URL; give one that starts with https://, ssh:// or file://.")
    _write(root / "settings.ini", before + f"repository = {url}".strip() + after)
    for path in root.glob("nbs/**/*.ipynb"):
        if ".ipynb_checkpoints" not in path.parts:
            notebook = json.loads(path.read_bytes())
            notebook["cells"] = _with_address(notebook["cells"], url, path.relative_to(root).as_posix())
            _write(path, json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    try:
        set_address(Path(), *sys.argv[1:2])
    except (InputError, OSError) as error:
        sys.exit(f"{error} Run this in the checkout's top folder." if isinstance(error, OSError) else str(error))
