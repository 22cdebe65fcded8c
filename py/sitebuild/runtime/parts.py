"""What goes in each download. A part holds whatever its code imports.

These lists only tune sizes: a module that no part imports is fetched with the rest of its library.
They name nothing of ours, so that a change to our package leaves the runtime as it was.
"""

FIRST = """
import launcher; launcher.import_numpy()
import bisect, decimal, html, htpy, numpy.typing, unicodedata, urllib.parse
# Interrupted by a download, this would stay half done.
import sysconfig; sysconfig.get_config_vars()
"""

LATER = {
    "random": "import numpy.random; numpy.random.default_rng(0)",
    "masked": "import numpy.ma",
    "statistics": "import fractions, statistics",
    "tables": """
import csv, encodings.cp437, encodings.cp1252, encodings.latin_1, encodings.utf_8_sig
import encodings.utf_16, encodings.utf_16_be, encodings.utf_16_le
""",
}

WHEELS = {
    "charset_normalizer": """
import charset_normalizer, contextlib, encodings.aliases
for name in set(encodings.aliases.aliases.values()):
    with contextlib.suppress(ImportError):
        __import__(f"encodings.{name}")
""",
    "python_calamine": "import python_calamine",
    "xlsxwriter": "import xlsxwriter",
}
"""Installed by micropip on first use. The code shows what each needs from the standard library."""

INSTALLER = "import micropip, importlib.metadata, email.parser, encodings.cp437, tarfile"
