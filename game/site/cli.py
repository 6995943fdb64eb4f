"""Runs the `memory-match` command."""

import argparse
import sys
from pathlib import Path

from game.cards.card import tidy
from game.site.build import TITLE, build
from game.site.errors import SiteError
from game.site.output import check_folder, write_site
from game.site.serve import serve


def main() -> int:
    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    arguments = _parser().parse_args(words)
    own = arguments.decks, arguments.title, arguments.choose_first
    try:
        if arguments.command == "serve":
            serve(arguments.host, arguments.port, not arguments.no_open, *own)
        else:
            check_folder(arguments.out)  # A bad folder is refused before the slow build.
            write_site(arguments.out, build(False, *own, report=print))
            print(f"Built the site in {arguments.out}")
    except SiteError as error:
        print(f"memory-match: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="memory-match", description="A game of pairs.")
    commands = parser.add_subparsers(dest="command", required=True)
    play = commands.add_parser("serve", help="build, serve and open the game (the default)")
    play.add_argument("--port", type=_port, default=8000, help="8000 by default; 0 for any")
    play.add_argument("--host", default="127.0.0.1", help="127.0.0.1 by default")
    play.add_argument("--no-open", action="store_true", help="do not open a browser")
    write = commands.add_parser("build", help="write the whole site to a folder")
    write.add_argument("--out", type=Path, default="dist", metavar="DIR", help="dist by default")
    for command in play, write:
        decks = "publish this folder's deck files, lists and workbooks as the site's own sets"
        command.add_argument("--decks", type=Path, metavar="DIR", help=decks)
        command.add_argument("--title", type=_title, default=TITLE, metavar="TEXT", help="its name")
        first = "open the plain address on the chooser, and not on a game"
        command.add_argument("--choose-first", action="store_true", help=first)
    return parser


def _title(text: str) -> str:
    return tidy(text) or TITLE


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text} is not a port number from 0 to 65535")
    return int(text)
