- name: direction-marks-need-right-to-left-text
  files:
    AGENTS.md: |
      Copy <<U+2067>>a b<<U+2069>> here.
    CLAUDE.md: |
      הריצו <<U+2066>>npm test<<U+2069>> לפני כל שינוי.
  expect: [IN002 high]
