- name: GHSA-wpqr-6v78-jr5g, a Gemini CLI that ignores its list of tools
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
                gemini_cli_version: 0.38.2
                settings: '{"tools": {"core": ["read_file"]}}'
  expect: ["CI023 high 0.38.2"]
