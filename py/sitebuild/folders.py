"""Where the project's files are."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"
NODE_MODULES = ROOT / "node_modules"
PACKAGE = ROOT / "py" / "beatchance"
WEB_PACKAGE = ROOT / "py" / "beatchance_web"
REQUIREMENTS = ROOT / "requirements"
SCRIPTS = ROOT / "site" / "js"
