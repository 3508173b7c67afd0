import os
import re
import shutil
import subprocess
import sys

import pytest
from platformdirs import user_cache_path

from qamoki_cli.standalone.building import site_files, write_site
from qamoki_nlp.errors import QamokiError
from tests.cli.web.conftest import browser  # noqa: F401

CACHE = user_cache_path("qamoki", appauthor=False) / "site"


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    try:
        files = site_files(CACHE, print)
    except QamokiError as error:
        (pytest.fail if os.environ.get("QAMOKI_REQUIRE_SITE") else pytest.skip)(str(error))
    folder = tmp_path_factory.mktemp("site")
    write_site(files, folder)
    return folder


class WebHost:
    """`python -m http.server`, with a copy of the site in a subfolder."""

    def __init__(self, site, root):
        self.folder, self._log = root / "chez nous" / "jeux", root / "log"
        shutil.copytree(site, self.folder)
        command = [sys.executable, "-u", "-m", "http.server", "0", "-b", "127.0.0.1", "-d", root]
        with self._log.open("w") as log:
            self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        origin = re.search(r"http://\S+/", self._server.stdout.readline())[0]
        self.address = f"{origin}chez%20nous/jeux/"

    def parts_asked(self):
        return re.findall(r"parts/(\w+\.bin)", self._log.read_text())

    def stop(self):
        with self._server:
            self._server.terminate()
