"""The pages of `serve`, with what lets a phone install them and run them with no server."""

import io
import json
from pathlib import Path

from PIL import Image, ImageDraw

from qamoki_cli.standalone.bundles import Files
from qamoki_nlp.page.setup import setup_script
from qamoki_nlp.wording import page, standalone

WEB = Path(__file__).parent.with_name("web")
SCRIPTS = Path(__file__).with_name("scripts")
ICON_SIZES = (192, 512)
PAPER, BRAND, MARK = "#faf4e8", "#4733b8", "#ffd15c"
HEAD = f"""\
<meta charset="utf-8">
  <meta http-equiv="content-security-policy" content="default-src 'self'; base-uri 'none'">
  <link rel="manifest" href="manifest.json">
  <link rel="apple-touch-icon" href="icon-{ICON_SIZES[0]}.png">
  <link rel="stylesheet" href="standalone/standalone.css">"""


def pages() -> Files:
    return {
        "index.html": _page(
            "page.html",
            {
                'href="play"': 'href="play.html"',
                "</head>": '<script type="module" src="standalone/transfer.js"></script></head>',
            },
        ),
        "play.html": _page("play.html", {'"./socket.js"': '"../../standalone/lobby.js"'}),
        "setup.js": setup_script(page.LABELS | standalone.LABELS, standalone=True).encode(),
        "manifest.json": _manifest(),
        **{f"icon-{size}.png": _icon(size) for size in ICON_SIZES},
        **_folder(WEB / "static", "static"),
        **_folder(SCRIPTS, "standalone"),
    }


def _page(name: str, changes: dict[str, str]) -> bytes:
    text = (WEB / name).read_text(encoding="utf-8")
    for old, new in ({'<meta charset="utf-8">': HEAD} | changes).items():
        assert old in text, f"{name} no longer holds {old}"
        text = text.replace(old, new)
    return text.encode()


def _folder(folder: Path, name: str) -> Files:
    paths = sorted(filter(Path.is_file, folder.rglob("*")))
    return {f"{name}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}


def _manifest() -> bytes:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in ICON_SIZES
    ]
    manifest = {"name": "Qamoki", "start_url": "./", "display": "standalone", "icons": icons}
    return json.dumps(manifest | {"background_color": PAPER, "theme_color": PAPER}).encode()


def _icon(size: int) -> bytes:
    """The Q of icon.svg, since an iPhone's home screen takes no SVG."""
    image = Image.new("RGB", (1024, 1024), BRAND)
    pen = ImageDraw.Draw(image)
    pen.ellipse((240, 240, 760, 760), outline=MARK, width=110)
    pen.line((570, 570, 750, 750), MARK, width=110)
    for end in (570, 750):
        pen.ellipse((end - 54, end - 54, end + 54, end + 54), MARK)
    content = io.BytesIO()
    image.resize((size, size), Image.Resampling.LANCZOS).save(content, "PNG")
    return content.getvalue()
