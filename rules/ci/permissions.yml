# What the job's token needs, as `scope: level`. A job gets a fix only if all its steps are known here.

actions:
  actions/attest-build-provenance: {id-token: write, attestations: write}
  actions/checkout: {contents: read}
  actions/configure-pages: {pages: read}
  actions/create-release: {contents: write}
  actions/deploy-pages: {pages: write, id-token: write}
  actions/first-interaction: {issues: write, pull-requests: write}
  actions/labeler: {contents: read, pull-requests: write}
  actions/stale: {actions: write, issues: write, pull-requests: write}
  actions/upload-release-asset: {contents: write}
  amannn/action-semantic-pull-request: {pull-requests: read}
  changesets/action: {contents: write, pull-requests: write}
  dependabot/fetch-metadata: {pull-requests: read}
  dessant/lock-threads: {issues: write, pull-requests: write, discussions: write}
  dorny/paths-filter: {pull-requests: read}
  endbug/add-and-commit: {contents: write}
  github/codeql-action/analyze: {security-events: write, actions: read}
  github/codeql-action/upload-sarif: {security-events: write, actions: read}
  googleapis/release-please-action: {contents: write, issues: write, pull-requests: write}
  goreleaser/goreleaser-action: {contents: write}
  jamesives/github-pages-deploy-action: {contents: write}
  marocchino/sticky-pull-request-comment: {pull-requests: write}
  ncipollo/release-action: {contents: write}
  peaceiris/actions-gh-pages: {contents: write}
  peter-evans/create-or-update-comment: {issues: write, pull-requests: write}
  peter-evans/create-pull-request: {contents: write, pull-requests: write}
  release-drafter/release-drafter: {contents: write, pull-requests: read}
  softprops/action-gh-release: {contents: write}
  stefanzweifel/git-auto-commit-action: {contents: write}

# Regexes for actions that at most read the repository.
only_read:
  - actions/(?:setup-[\w-]+|cache(?:/\w+)?|(?:upload|download)-artifact|upload-pages-artifact|create-github-app-token)
  - docker/(?:setup-[\w-]+|login-action|metadata-action|build-push-action)
  - (?:astral-sh|oven-sh|denoland|ruby|dart-lang|hashicorp|erlef|shivammathur|google-github-actions)/setup-[\w-]+
  - pnpm/action-setup|dtolnay/rust-toolchain|swatinem/rust-cache|taiki-e/install-action|subosito/flutter-action
  - aws-actions/configure-aws-credentials|google-github-actions/auth

# What an action needs beyond that once it is handed the token.
if_handed:
  actions/download-artifact: {actions: read}
  docker/login-action: {packages: write}
  docker/build-push-action: {packages: write}

# Commands that make no use of a token in their environment, and those whose uses `code` lists.
plain_commands:
  [echo, printf, set, cd, pwd, ls, cat, test, "[", "[[", "true", "false", ":", exit, sleep, date, mkdir, cp, mv, rm,
   touch, tee, jq, grep, sed, cut, tr, sort, uniq, head, tail, wc, basename, dirname, read, tar, zip, unzip]
clients: [git, gh, docker]

# A command with one of these words may push with the credential that a checkout left, or ask for an
# identity token. So may any script, unless its name says that it only checks or builds.
pushes: '(?i)(?<!--)(?<!configuration )(?<!-c )\b(?:\w*release\w*|publish\w*|deploy\w*|push|bump\w*|gh-pages|ghp-import|lerna|changeset|cosign)\b'
only_checks: '(?i)(?:^|[/_.-])(?:tests?|lint|check|build|gradlew|mvnw|configure|activate)(?:[_.-][^/]*)?$'
# A fix takes the credential away only from tasks and scripts with such a name. A build may publish too.
never_pushes: '(?i)(?:^|[/_.:-])(?:tests?|e2e|lint|(?:type-?)?check|format|fmt|vet|coverage|gradlew|mvnw|configure|activate)(?:[_.:-][^/]*)?$'

# Regexes over a step's code: commands, and calls of the REST client.
code:
  '\bgit (?:-[Cc] \S+ )*push|gh release (?:create|upload|edit|delete)|repos\.(?:create|update|upload|delete)(?:Release|OrUpdateFile)|git\.(?:create|update|delete)':
    {contents: write}
  '\bgit (?:-[Cc] \S+ )*(?:add|branch|checkout|commit|config user|describe|diff|fetch|log|merge|pull|rev-parse|show|status|switch|tag)\b|gh release (?:view|list|download)|repos\.(?:get(?:Content|Commit|\w*Release\w*)|list(?:Commits|Releases|Tags)|compareCommits)\b':
    {contents: read}
  'gh pr checks': {checks: read, statuses: read, actions: read}
  'gh pr merge|pulls\.merge': {contents: write, pull-requests: write}
  'gh pr (?:create|comment|edit|review|close|reopen|ready)|pulls\.(?:create|update|request)':
    {pull-requests: write}
  'gh pr (?:view|list|diff|checkout|checks)|pulls\.(?:get|list)': {pull-requests: read}
  'gh (?:issue|label) (?:create|comment|edit|close|reopen|lock|delete)': {issues: write}
  'issues\.(?:create|update|add|remove|delete|set|lock)': {issues: write, pull-requests: write}
  'gh (?:issue|label) (?:view|list)|issues\.(?:get|list)': {issues: read}
  'gh (?:workflow run|run (?:rerun|cancel)|cache delete)|actions\.(?:createWorkflowDispatch|cancel|delete(?:Artifact|ActionsCache|WorkflowRun)|reRun)':
    {actions: write}
  'gh run (?:view|list|download|watch)|actions\.(?:get|list|download)': {actions: read}
  'checks\.(?:create|update)': {checks: write}
  'repos\.createCommitStatus': {statuses: write}
  'docker (?:push|login) .*ghcr\.io': {packages: write}
  'npm publish.*--provenance': {id-token: write}

# Actions that prove the job's identity with OIDC unless this input gives them a credential.
identity_unless_given:
  anthropics/claude-code-action: github_token
  azure/login: creds
  pypa/gh-action-pypi-publish: password

# Inputs with which an action signs in to a cloud by the job's identity.
cloud_logins: [role-to-assume, workload_identity_provider, gcp_workload_identity_provider]
