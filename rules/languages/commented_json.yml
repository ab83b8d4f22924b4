# JSON files whose readers are known to skip comments, besides agents' `commented` ones. Any other
# gets no suppression comment.
- "*.jsonc"
- .yamtam/settings.json
