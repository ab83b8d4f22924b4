# Whose code it is
- when: own_owner
  says: the code comes from the project's own owner
  at_most: {info: [SH002, CI005]}
- when: never_runs
  says: GitHub runs no workflow from this folder
  at_most: {info: [SH002, CI005]}
- when: repeated
  says: the same cause is reported already
  at_most: {low: [SH002, CI005]}

# Downloads that are run
- when: clear_text
  says: it comes over plain HTTP
  at_least: {critical: [SH002, CI005]}
- when: as_root
  says: it runs as root
  at_least: {critical: [SH002]}
- when: known_installer
  unless: [clear_text, automatic]
  says: a well-known installer
  at_most: {low: [SH002, CI005]}
- when: pinned
  unless: [clear_text, automatic]
  says: the address names a fixed version
  at_most: {low: [SH002, CI005]}
- when: published_file
  unless: [clear_text, automatic]
  says: it is a saved or released file, which can be inspected
  at_most: {medium: [SH002]}
- when: disposable
  unless: [clear_text, automatic]
  says: on a disposable machine
  at_most: {medium: [SH002]}
