"""What the page needs before any request, as the script `setup.js`."""

import json
from collections.abc import Mapping

from qamoki_nlp.language import Language, Message
from qamoki_nlp.terms import Strictness


def setup_script(
    labels: Mapping[str, Message],
    strictness: Strictness = Strictness.NORMAL,
    strict_sounds: bool = False,
    final_e: bool = False,
    *,
    language: Language | None = None,
    standalone: bool = False,
) -> str:
    """Without `language` the page follows the browser. `standalone` means that no server runs."""
    setup = {
        "standalone": standalone,
        "language": language,
        "labels": {
            spoken: {name: label.template(spoken) for name, label in labels.items()}
            for spoken in Language
        },
        "standards": {"strictness": strictness, "strict": strict_sounds, "final_e": final_e},
    }
    return f"export default {json.dumps(setup)};\n"
