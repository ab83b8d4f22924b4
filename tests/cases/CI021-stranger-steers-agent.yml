- name: Clinejection, where any issue reaches an agent with a shell
  files:
    .github/workflows/ci.yml: |
      on: {issues: {types: [opened]}}
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: anthropics/claude-code-action@v1
              with:
                anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
                github_token: ${{ github.token }}
                allowed_non_write_users: "*"
                claude_args: --model opus --allowedTools "Bash,Read,Write,Edit,WebFetch"
                prompt: |
                  Triage this issue: ${{ github.event.issue.title }}
  expect: ["CI021 high Bash"]
  says: ["Anyone can start Claude Code"]

- name: PromptPwnd, where the agent can write its secrets into the issue
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: google-github-actions/run-gemini-cli@v0
              env:
                ISSUE_BODY: ${{ github.event.issue.body }}
              with:
                gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
                prompt: Label the issue in $ISSUE_BODY.
                settings: |
                  {"coreTools": ["run_shell_command(echo)", "run_shell_command(gh issue edit)"]}
  expect: ["CI021 medium run_shell_command(gh issue edit)"]

- name: Gemini has every tool unless some are listed
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: google-github-actions/run-gemini-cli@v0
              env:
                ISSUE_BODY: ${{ github.event.issue.body }}
              with:
                gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
                prompt: Label the issue in $ISSUE_BODY.
  expect: ["CI021 high google-github-actions"]

- name: Gemini with tools that read
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: google-github-actions/run-gemini-cli@v0
              env:
                ISSUE_BODY: ${{ github.event.issue.body }}
              with:
                gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
                prompt: Label the issue in $ISSUE_BODY.
                settings: '{"tools": {"core": ["read_file", "glob"]}}'
  expect: ["CI021 low"]

- name: Gemini behind a test of the author
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          if: github.event.issue.author_association == 'OWNER'
          steps:
            - uses: google-github-actions/run-gemini-cli@v0
              env:
                ISSUE_BODY: ${{ github.event.issue.body }}
              with:
                gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
                prompt: Label the issue in $ISSUE_BODY.
  expect: ["CI021 medium"]

- name: a token that writes makes it critical
  files:
    .github/workflows/ci.yml: |
      on: issue_comment
      permissions:
        contents: write
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: anthropics/claude-code-action@v1
              with:
                anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
                github_token: ${{ github.token }}
                allowed_non_write_users: "*"
                claude_args: --dangerously-skip-permissions
  expect: ["CI021 critical --dangerously"]
  absent: [CI022]

- name: a pattern that runs any code
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: anthropics/claude-code-action@v1
              with:
                anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
                github_token: ${{ github.token }}
                allowed_non_write_users: "*"
                claude_args: |
                  --allowed-tools "Bash(gh issue view:*)","Bash(node -e:*)"
                  --max-turns 5
  expect: ["CI021 high Bash(node -e:*)"]
  fixed:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: anthropics/claude-code-action@v1
              with:
                anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
                github_token: ${{ github.token }}
                claude_args: |
                  --allowed-tools "Bash(gh issue view:*)","Bash(node -e:*)"
                  --max-turns 5

- name: any package may be installed
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: anthropics/claude-code-action@v1
              with:
                anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
                github_token: ${{ github.token }}
                allowed_non_write_users: "*"
                claude_args: --allowedTools "Bash(npm install:*)"
  expect: ["CI021 high"]

- name: tools from settings
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: anthropics/claude-code-action@v1
              with:
                anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
                github_token: ${{ github.token }}
                allowed_non_write_users: "*"
                settings: '{"permissions": {"allow": ["WebFetch"]}}'
  expect: ["CI021 medium WebFetch"]

- name: open to all with narrow tools
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions:
        issues: write
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: anthropics/claude-code-action@v1
              with:
                anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
                github_token: ${{ github.token }}
                allowed_non_write_users: "*"
                claude_args: |
                  # --dangerously-skip-permissions
                  --allowedTools "Bash(gh issue view:*),Bash(gh issue edit:*)" --disallowedTools Bash(curl:*)
  expect: ["CI021 low"]
  absent: [CI022]

- name: a denied shell
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: anthropics/claude-code-action@v1
              with:
                anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
                github_token: ${{ github.token }}
                allowed_non_write_users: "*"
                claude_args: --allowedTools Bash --disallowedTools Bash
  expect: ["CI021 low"]

- name: the action checks the actor by default
  files:
    .github/workflows/ci.yml: |
      on: issue_comment
      permissions:
        contents: write
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: anthropics/claude-code-action@v1
              with:
                anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
                claude_args: --allowedTools Bash
  expect: []
  absent: [CI021, CI022]

- name: the base action does not
  files:
    .github/workflows/ci.yml: |
      on: issue_comment
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: anthropics/claude-code-base-action@v1
              with:
                anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
                allowed_tools: Bash
  expect: ["CI021 high Bash"]

- name: Codex in its sandbox
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: openai/codex-action@v1
              id: codex
              with:
                openai-api-key: ${{ secrets.OPENAI_API_KEY }}
                allow-users: "*"
                prompt: ${{ github.event.issue.body }}
  expect: ["CI021 low"]

- name: Codex outside it
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: openai/codex-action@v1
              id: codex
              with:
                openai-api-key: ${{ secrets.OPENAI_API_KEY }}
                allow-users: "*"
                prompt: ${{ github.event.issue.body }}
                sandbox: danger-full-access
  expect: ["CI021 high danger-full-access"]

- name: an agent started from a script
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: npx -y @anthropic-ai/claude-code@2.1.0 -p "$BODY" --dangerously-skip-permissions
              env:
                BODY: ${{ github.event.issue.body }}
  expect: ["CI021 high --dangerously"]

- name: one that is only asked for its version
  files:
    .github/workflows/ci.yml: |
      on: issues
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: claude --version && opencode --version
              env:
                BODY: ${{ github.event.issue.body }}
  expect: []
  absent: [CI021]

- name: any app may start it
  files:
    .github/workflows/ci.yml: |
      on: issue_comment
      permissions: {}
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - uses: anthropics/claude-code-action@v1
              with:
                anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
                allowed_bots: "*"
                claude_args: --allowedTools Bash
  expect: ["CI021 high Bash"]

- name: an agent in GitLab
  files:
    .gitlab-ci.yml: |
      review:
        script:
          - claude -p "$CI_MERGE_REQUEST_DESCRIPTION" --allowedTools "Bash Read"
  expect: ["CI021 medium Bash"]

- name: opencode-reads-an-issue
  files:
    .github/workflows/w.yml: |
      name: W
      on: issues
      permissions: {contents: write, id-token: write}
      jobs:
        j:
          runs-on: ubuntu-24.04
          timeout-minutes: 10
          steps:
            - uses: actions/checkout@d5491e7e7124a22dd73fa746ba129c59f9dc6d5d
              with:
                persist-credentials: false
            - uses: anomalyco/opencode/github@d5491e7e7124a22dd73fa746ba129c59f9dc6d5d
              env:
                ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
              with:
                model: anthropic/claude-sonnet-4
                prompt: Fix ${{ github.event.issue.body }}
  flag:
  - .github/workflows/w.yml:12|.github/workflows/w.yml:17

- name: opencode-as-documented
  files:
    .github/workflows/w.yml: |
      name: W
      on: issue_comment
      permissions: {id-token: write}
      jobs:
        j:
          runs-on: ubuntu-24.04
          timeout-minutes: 10
          steps:
            - uses: actions/checkout@d5491e7e7124a22dd73fa746ba129c59f9dc6d5d
              with:
                persist-credentials: false
            - uses: anomalyco/opencode/github@latest
              env:
                ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
              with:
                model: anthropic/claude-sonnet-4
  expect: []
