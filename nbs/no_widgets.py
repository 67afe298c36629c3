"""After rendering, take out the scripts that Quarto adds for Jupyter widgets to any page with a table.

No page has a widget. The scripts come from another site, and require.js stops Mermaid from drawing.
"""

import os
import re
from pathlib import Path

SCRIPTS = re.compile(r"<script[^>]*(?:/npm/(?:jquery|requirejs)@[^>]*>|>define\('jquery'[^<]*)</script>")

for page in Path(os.environ["QUARTO_PROJECT_OUTPUT_DIR"]).rglob("*.html"):
    page.write_text(SCRIPTS.sub("", page.read_text("utf-8")), "utf-8")
