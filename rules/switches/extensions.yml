# Keys that Claude Code and Copilot CLI share.
- keys: [extraKnownMarketplaces.*.source.url, additionalMarketplaces.*.source.url]
  is: (http|git)://(?!localhost\b|127\.).+
  rule: AC020
  given: [clear_text]
  says: fetches plugins in clear text, so anyone on the network can put their own code in them
  no_fix: true
- keys: [extraKnownMarketplaces.*.autoUpdate, additionalMarketplaces.*.autoUpdate]
  is: "true"
  rule: AC020
  says: installs whatever this marketplace publishes next, hooks and servers included, unreviewed
  safer: false
- keys:
    - extraKnownMarketplaces.*.source.repo
    - extraKnownMarketplaces.*.source.url
    - additionalMarketplaces.*.source.repo
    - additionalMarketplaces.*.source.url
  is: (?!(https://github\.com/)?anthropics/).+
  rule: AC020
  given: [asks_first]
  says: offers everyone who trusts this folder plugins from there, and plugins can run code
  no_fix: true
- keys: [disableAllHooks]
  is: "true"
  rule: AC021
  says: also stops each developer's own hooks, any guard among them
