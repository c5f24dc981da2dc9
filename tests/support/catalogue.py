"""The built-in patches."""

from compatshim._model.catalogue import entries
from compatshim._startup.flags import Flags

ENTRIES = {key: entry for key, entry in entries(Flags().catalogues).items() if entry.package == "compatshim.patches"}
PATCHES = {key: entry.load_declaration(check_patterns=True) for key, entry in ENTRIES.items()}
LIBRARIES = sorted({entry.library for entry in ENTRIES.values()})
