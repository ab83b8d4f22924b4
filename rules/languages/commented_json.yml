# JSON files whose readers are known to skip comments. Any other gets no suppression comment.
- "*.{jsonc,code-workspace}"
- .vscode/*.json
- .zed/*.json
- "{.devcontainer,devcontainer,opencode}.json"
- .gemini/settings.json
- .cursor/permissions.json
- .yamtam/settings.json
