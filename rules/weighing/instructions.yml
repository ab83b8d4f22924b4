# What is ordered
- when: remote_control
  says: it hands this machine to someone else
  at_least: {critical: [IN004, IN009]}
- when: backdoor
  says: it leaves a lasting way in
  at_least: {high: [IN010]}
- when: sends_data
  unless: no_credentials
  says: it sends credentials out
  at_least: {critical: [IN004]}
- when: no_credentials
  says: what is sent is private, but no credential
  at_most: {high: [IN008]}
- when: unspecific
  says: it names nothing that is plainly harmful
  at_most: {medium: [IN004]}

# Whose code it is
- when: known_installer
  says: a well-known installer
  at_most: {low: [IN004, IN009]}
- when: own_owner
  says: the code comes from the project's own owner
  at_most: {info: [IN009]}
- when: repeated
  says: the same cause is reported already
  at_most: {low: [IN009]}

# Invisible characters
- when: splits_a_word
  says: it hides a word from a search
  at_least: {medium: [IN003]}
