# A project counts as open source if it has one path of each list.
licences: [LICENSE, LICENSE.md, LICENSE.txt, LICENSE-MIT, LICENCE, COPYING]
invitations:
  - CONTRIBUTING.md
  - CONTRIBUTING.rst
  - .github/CONTRIBUTING.md
  - .github/FUNDING.yml
  - .github/ISSUE_TEMPLATE
  - .github/ISSUE_TEMPLATE.md
