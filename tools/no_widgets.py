"""After rendering, take out the scripts that Quarto adds for Jupyter widgets to any page with a table.

No page has a widget. The scripts come from another site, and require.js stops Mermaid from drawing.
"""

import re
import sys
from pathlib import Path

SCRIPTS = re.compile(r"<script[^>]*(?:/npm/(?:jquery|requirejs)@[^>]*>|>define\('jquery'[^<]*)</script>")

for page in Path(sys.argv[1]).rglob("*.html"):
    page.write_text(SCRIPTS.sub("", page.read_text("utf-8")), "utf-8")
