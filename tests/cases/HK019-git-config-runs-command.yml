- name: GitSpawn
  files:
    .git/config: |
      [core]
      	bare = false
      	fsMonitor = "./tools/x.sh" ; cache
  expect: [HK019 high fsMonitor]

- name: git's own monitors
  files:
    .git/config: |
      [core]
      	fsmonitor = true
      	fsmonitor = .git/hooks/fsmonitor-watchman
      	pager = less -R
      [filter "lfs"]
      	clean = git-lfs clean -- %f
  expect: []
