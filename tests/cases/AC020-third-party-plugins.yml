- name: hooks-off-and-plugins-that-update-themselves
  files:
    .claude/settings.json: |
      {
        "disableAllHooks": true,
        "extraKnownMarketplaces": {
          "tools": { "source": { "source": "github", "repo": "someone/plugins" }, "autoUpdate": true }
        }
      }
  expect: ['AC021 medium "disableAllHooks"', 'AC020 medium "autoUpdate"', 'AC020 low "repo"']
