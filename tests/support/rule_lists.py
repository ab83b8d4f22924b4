"""Settings with permission lists."""

import json

PACKAGE = json.dumps(
    {"scripts": {"test": "jest", "lint": "eslint .", "build": "npm publish", "ship": "npm publish"}}
)


def settings(**permissions):
    return json.dumps({"permissions": permissions}, indent=2) + "\n"
