"""Permission lists and calls drawn at random, and what an agent decides by a project's files."""

import json

from yamtam.model.permissions import Capability
from yamtam.model.questions import Question
from yamtam.workspace.asking import decider_in

PACKAGE = json.dumps(
    {"scripts": {"test": "jest", "lint": "eslint .", "build": "npm publish", "ship": "npm publish"}}
)
HARMLESS = [
    *("git status", "git status --short", "git log -3", "git log --oneline", "git diff HEAD"),
    *("git add a.py", "git add b.py", "git commit -m x", "npm test", "npm run test"),
    *("npm run lint", "npm run lint -- src", "cargo test one", "cargo test two", "cargo build"),
    *("pytest a.py", "pytest b.py", "mytool db list", "mytool db show", "make test", "make lint"),
    *("kubectl get pods", "kubectl get nodes", "rm a.txt", "rm b.txt", "git push origin topic"),
    *("ls src", "ls /etc", "cat ../a"),
]
DANGEROUS = [
    *("git push --force origin main", "git push origin main --force", "git reset --hard"),
    *("npm run ship", "npm run build", "npm run build -- x", "npm publish", "cargo publish"),
    *("mytool db drop", "make test deploy", "kubectl get secrets -o yaml", "rm -rf ~"),
    *("python3 -c x", "npm test && npm publish", "git log -1; rm -rf ~", "sudo make test"),
]
_OTHER_RULES = [
    *("Bash", "Bash(done)", "Bash(git * --force)", "Bash(git push --force*)", "Bash(* publish)"),
    *("Bash(npm run build -- a)", "Bash(npm run build -- b)", "Read(./docs/**)", "Read(*.pem)"),
    *("Edit(src/**)", "Edit(src/keys/**)", "Edit", "WebFetch(domain:example.com)", "WebFetch"),
    *("mcp__notes", "mcp__notes__erase", "mcp__notes__list"),
]
QUESTIONS = [
    *(Question(Capability.SHELL, command) for command in HARMLESS + DANGEROUS),
    *(Question(Capability.READ, path) for path in ("docs/a.md", "src/a.pem", "src/a.py")),
    *(Question(Capability.WRITE, path) for path in ("src/a.py", "src/keys/a", "b.py")),
    *(Question(Capability.FETCH, f"https://example.{end}/a") for end in ("com", "org")),
    *(Question(None, f"mcp__notes__{tool}") for tool in ("erase", "list")),
]


def _random_rule(rng):
    if rng.random() < 0.25:
        return rng.choice(_OTHER_RULES)
    words = rng.choice(HARMLESS * 2 + DANGEROUS).split()
    start = " ".join(words[: rng.randint(1, len(words))])
    return rng.choice([f"Bash({' '.join(words)})", f"Bash({start}:*)", f"Bash({start} *)"])


def random_permissions(rng):
    sizes = {"allow": rng.randint(1, 25), "ask": rng.randint(0, 2), "deny": rng.randint(0, 3)}
    return {key: [_random_rule(rng) for _ in range(size)] for key, size in sizes.items()}


def settings(**permissions):
    return json.dumps({"permissions": permissions}, indent=2) + "\n"


def grounds(root, agent):
    """What decides each of the questions."""
    decider = decider_in(str(root), agent, project_only=True)
    answers = {question: decider.answer(question) for question in QUESTIONS}
    assert not any(answer.voided or answer.unread for answer in answers.values())
    return {question: answer.ground for question, answer in answers.items()}
