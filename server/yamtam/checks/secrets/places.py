"""What a file's path says about the values in it."""

import re
from functools import lru_cache
from typing import NamedTuple

from yamtam.text.regex import deferred

_CODE = deferred(
    r"\.(?:[cm]?[jt]sx?|py[iw]?|rb|go|rs|java|kts?|scala|cs|fs|php|swift|dart|c|h|cc|[ch]pp|m|mm"
    r"|lua|pl|r|exs?|erl|clj|hs|zig|groovy|gradle|vue|svelte|astro|tf|hcl|nix|snap|map)$"
)
_TEST = deferred(
    r"(?:^|[/_.-])(?:tests?|specs?|testdata|testing|testutils?|fixtures?|mocks?|stubs?|suites|e2e|snapshots?"
    r"|cassettes|conftest|stories|benchmarks?|evals?|playwright|cypress)(?:[/_.-]|$)|\.(?:snap|t|bats|feature)$"
    r"|^/(?:t|acceptance|regress(?:ion)?)/|^/features/(?:environment\.py|steps|support)"
    r"|(?<!la)(?<!con)(?<!at)(?<!pro)(?<!fas)(?<!grea)tests?/"
)
# Named after the code that it tests, whatever that code is for.
_UNIT_TEST = deferred(r"_test\.(?:go|java|kt|cs|php)$|_spec\.rb$|\.(?:test|spec)\.[cm]?[jt]sx?$")
_SAMPLE = deferred(
    r"[/_.-](?:seed(?:s|ers?)?|populate|hydrate|simulate|generated|demos?|playground)[/_.-]"
    r"|/(?:samples?|(?:\w+[_-])?docs?(?:_src)?|factories|scripts/dev|release.?notes|vendor|site-packages|third[_-]party)/|[_-]samples\."
    r"|^/dev/|/(?:deps|lib|external)/(?:.*/)?[a-z][\w-]*-\d+\.\d+[\w.]*/|/patches/.*\.patch$"
)
_SPECIFICATION = deferred(
    r"[/_.-](?:openapi|swagger)[/_.-]|/(?:specifications?|api[_-]?specs?)/.*\.(?:ya?ml|json)$"
)
_EXAMPLE = deferred(r"[/_-](?:examples?|quickstarts?|tutorials?|snippets)/|\.(?:http|rest|bru)$")
_DEVELOPMENT = deferred(r"[/_.-](?:dev|development|devcontainer|local|ci|override)[/_.-]")
_DEVELOPMENT_FOLDER = deferred(r"/(?:\.devcontainer|(?:dev|local|ci)(?:[_-]\w+)?)/")
# Below these, `dev` is a deployed environment.
_DEPLOYED = deferred(r"/(?:envs?|environments?|overlays|clusters|stages|inventor\w+|terraform)/")
_STACK = deferred(r"/(?:docker-)?compose[^/]*\.ya?ml$|/\.github/workflows/|/\.gitlab-ci\.yml$")
_LIVE = deferred(r"(?<![a-z])(?:prod(?:uction)?|deploy|staging|runbook)(?![a-z])")
_MANUAL = deferred(
    r"/(?:docs?|documentation|references?)/.*\.(?:mdx?|rst|adoc|html?)$|[a-z]\.(?:[1578]|ronn|pod)$|/manual\.\w+$"
)
_TEMPLATE = deferred(r"[/_.-](?:example|sample|template|tmpl|tpl|dist|defaults?|schema)\b[^/]*$")
_PROSE = deferred(r"\.(?:md[xc]?|rst|adoc|txt|html?)$|\.html\.\w+$")
_NOTE = deferred(r"(?:^|/)(?!README|CHANGE|CONTRIB|UPGRAD)[A-Z\d]+(?:[_-][A-Z\d]+)+\.(?:md|txt)$")
_DOTENV = deferred(r"/(?:\.env(?:rc|[._-][^/]*)?|[^/]*\.env|\.dev\.vars[^/]*|\.flaskenv)$")
_STORE = deferred(
    r"/(?:[._]netrc|\.git-credentials|\.pgpass|\.npmrc|\.pypirc|\.my\.cnf|\.dockercfg|\.s3cfg"
    r"|\.docker/config\.json|\.kube/config|kubeconfig[^/]*|\.vault-token|master\.key"
    r"|\.?(?:credentials?|secrets?|tokens?|auth|client_secret[^/]*)(?:\.(?:json|ya?ml|toml|ini))?"
    r"|[^/]*\.tf(?:state|vars))$"
)
_GENERATED = deferred(r"(?:\.lock|-lock\.(?:json|yaml)|/go\.sum|\.min\.js|\.map|\.svg)$")


class Place(NamedTuple):
    code: bool
    """Source code, where an unquoted value is an expression."""
    test: bool
    sample: bool
    """Made-up data outside the tests, such as seeds, recorded payloads and copied libraries."""
    specification: bool
    """Describes an API, with a realistic value for every field."""
    example: bool
    """Code that is written to be read, and then run with the reader's own values."""
    development: bool
    workbench: bool
    """In a folder that sets up a machine for development or CI."""
    stack: bool
    """Starts services of its own."""
    live: bool
    """Named for production, which outweighs the signs of made-up values."""
    manual: bool
    template: bool
    prose: bool
    note: bool
    """Named as agents name their reports, into which they copy the settings that they have read."""
    dotenv: bool
    store: bool
    """A file that a tool keeps its logins in."""
    generated: bool

    @property
    def private(self) -> bool:
        """Made to hold someone's own values."""
        return (self.dotenv or self.store) and not self.template


@lru_cache(maxsize=64)
def place_of(path: str) -> Place:
    folded = "/" + re.sub(r"(?<=[a-z])(?=Tests?\b)", "_", path).lower()
    code = bool(_CODE.search(folded))
    specification = bool(_SPECIFICATION.search(folded))
    return Place(
        code=code,
        test=bool(_TEST.search(folded)),
        sample=specification or bool(_SAMPLE.search(folded)),
        specification=specification,
        example=bool(_EXAMPLE.search(folded)),
        development=bool(_DEVELOPMENT.search(folded)),
        workbench=bool(_DEVELOPMENT_FOLDER.search(folded)) and not _DEPLOYED.search(folded),
        stack=bool(_STACK.search(folded)),
        live=bool(_LIVE.search(path)) and "tutorial" not in path and not _UNIT_TEST.search(folded),
        manual=bool(_MANUAL.search(folded)),
        template=bool(_TEMPLATE.search(folded)),
        prose=bool(_PROSE.search(folded)),
        note=bool(_NOTE.search(path)),
        dotenv=not code and bool(_DOTENV.search(folded)),
        store=bool(_STORE.search(folded)),
        generated=bool(_GENERATED.search(folded)),
    )
