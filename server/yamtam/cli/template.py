"""`yamtam template`: list and show the policy templates."""

import argparse
import sys

from yamtam.cli.common import Actions, add_json_argument, print_document, print_json, print_lines
from yamtam.report.style import Style
from yamtam.setup.templates import Template, template_named, templates


def configure(parser: argparse.ArgumentParser) -> None:
    actions = Actions(parser)
    add_json_argument(actions.add("list", list_templates, "list the templates"))
    add_json_argument(actions.add("show", _show, "print one", "name"))


def _show(arguments: argparse.Namespace) -> None:
    template = template_named(arguments.name)
    if arguments.json:
        print_json({**_about(template), "text": template.text})
    else:
        print_document(template.text)


def list_templates(arguments: argparse.Namespace) -> None:
    if arguments.json:
        print_json([_about(template) for template in templates()])
        return
    style = Style(sys.stdout)
    for template in templates():
        heading = f"{style(template.name, 'bold')} (or {template.tool}), for {template.path}"
        print_lines([heading, *style.wrapped(template.purpose, "  ")])


def _about(template: Template) -> dict[str, str]:
    return {
        field: getattr(template, field) for field in ("name", "tool", "purpose", "path", "draft")
    }
