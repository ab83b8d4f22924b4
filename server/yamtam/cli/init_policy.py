"""`yamtam init-policy`: write a template beside the file that it is meant for."""

import argparse

from yamtam.cli.common import add_folder_arguments, print_document
from yamtam.cli.outputs import STDOUT
from yamtam.cli.placements import add_writing_arguments, place_all, show_placed
from yamtam.cli.template import list_templates
from yamtam.setup.templates import template_named


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="TOOL", help="a template's tool or name, or `list`")
    add_folder_arguments(parser, cache=False)
    parser.add_argument("--out", metavar="FILE", help="write here, seen from DIR; - is stdout")
    add_writing_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.name == "list":
        list_templates(arguments)
        return 0
    template = template_named(arguments.name)
    if arguments.out == STDOUT:
        print_document(template.text)
        return 0
    draft = template._replace(path=arguments.out or template.draft)
    return show_placed(place_all(arguments.folder, [draft], arguments.dry_run), arguments)
