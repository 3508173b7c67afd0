"""The text of the stand-alone site, and of the command that builds it."""

from qamoki_nlp.language import Catalogue

tr = Catalogue("page")

# Besides those of the referee's page, and said before the library runs.
LABELS = {
    "downloading": tr("Downloading, once only: {done} of {total} MB"),
    "interrupted": tr(
        "Download stopped at {done} of {total} MB. It will resume when the network is back."
    ),
    "after_download": tr("The verdict will come after the download."),
    "starting": tr("Starting…"),
    "installed": tr("Ready, even offline. You can add this page to your home screen."),
    "dismiss": tr("OK"),
    "new_release": tr("A new version is ready."),
    "update": tr("Use it"),
    "insecure": tr("This site works only at an https:// address."),
    "unsupported": tr("This browser is too old for this site, or forbids it to store anything."),
    "no_room": tr("There is no room left on this device. Free some, then try again."),
    "failed": tr("Something went wrong: {cause}"),
    "elsewhere": tr("The games are open in another window. Close it to play here."),
    "your_data": tr("Your data"),
    "about_data": tr("Your words, rulings, record and match in progress stay on this device."),
    "export": tr("Export"),
    "import": tr("Import"),
    "licences": tr("Licences and credits"),
}

NOTHING_TO_EXPORT = tr.coded("nothing_to_export", "There is nothing to export yet.")
TOO_LARGE = tr.coded("import_too_large", "{path} is too large: the limit is {megabytes} MB.")
NOT_AN_EXPORT = tr.coded(
    "not_an_export",
    "{path} is not an export, a house.json, a record.json or a saved match, or it is damaged.",
)
HOUSE_IMPORTED = tr("Words imported: {words}. Rulings imported: {rulings}.")
RECORD_IMPORTED = tr("The record was added to yours.")
MATCH_IMPORTED = tr("The match awaits you under “Play”.")
MATCH_IN_THE_WAY = tr("{path} was not imported: finish or leave the match in progress first.")
NOT_ALONE = tr("{path} was not imported: only a match of one person can be played here.")

FETCHING = tr("Fetching {package} {version}…")
NOT_FETCHED = tr.coded(
    "not_fetched",
    "The site needs {file}, which could not be fetched. Try again, or put that file in "
    "{cache}.\n{cause}",
)
WRONG_CHECKSUM = tr("What came does not have the expected SHA-256, {checksum}.")
BUILT = tr(
    "The site is in {folder}. A first visit downloads {megabytes:.1f} MB. Put the folder on any "
    "HTTPS host."
)
