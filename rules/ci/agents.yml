# What holds for any agent in CI. Each one's `flags` and `actions` are in `rules/agents/`.

# Commands with which an agent posts text where a stranger can read it.
posting: gh (?:issue|pr) (?:comment|edit|create|review)
# Names of secrets that hold a model's key, which an agent cannot work without.
model_keys: anthropic|claude|openai|codex|gemini|google_api|cursor|copilot|openrouter
