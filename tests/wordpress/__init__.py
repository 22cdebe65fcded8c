"""Debian's WordPress on loopback, with its own database. It reaches only the site under test."""

import getpass
import os
import re
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Thread

from programs import missing, program

HERE = Path(__file__).parent
CORE = Path("/usr/share/wordpress")


def _start(stack, command, ready, **options):
    """Start a server, and return the match of `ready` in its log."""
    process = stack.enter_context(
        subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, **options)
    )
    stack.callback(process.terminate)
    log = []
    for line in process.stderr:
        log.append(line.decode())
        if found := re.search(ready, log[-1]):
            # A server stops once nobody empties its log.
            Thread(target=process.stderr.read, daemon=True).start()
            return found
    raise RuntimeError("".join(log))


def _start_database(stack, folder):
    server = program("mariadbd", "/usr/sbin/mariadbd")
    options = ["--no-defaults", f"--datadir={folder / 'data'}", "--innodb-log-file-size=4M"]
    install = [program("mariadb-install-db"), *options, "--auth-root-authentication-method=normal"]
    subprocess.run(install, check=True, capture_output=True)
    private = ["--skip-networking", f"--socket={folder / 'db'}", f"--user={getpass.getuser()}"]
    _start(stack, [server, *options, *private], "ready for connections")


@contextmanager
def running(folder, site_url):
    """Yields `publish(role, content)`: it saves a post as such a user, and gives its address."""
    if not (CORE / "wp-content/themes/twentytwentythree").is_dir():
        missing("WordPress")
    php = program("php")
    settings = os.environ | {"DATABASE": str(folder / "db"), "SITE_UNDER_TEST": site_url}
    with ExitStack() as stack:
        _start_database(stack, folder)
        serve = [php, "-S", "127.0.0.1:0", "-t", CORE, HERE / "router.php"]
        settings["WORDPRESS_HOST"] = _start(stack, serve, r"127\.0\.0\.1:\d+", env=settings)[0]

        def run(script, *arguments):
            return subprocess.check_output(
                [php, HERE / script, *arguments], env=settings, text=True
            )

        run("install.php")
        yield lambda role, content: run("publish.php", role, content)
