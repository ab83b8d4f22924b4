- when: fails_loudly
  says: its reader stops with an error, where an agent would run on unprotected
  at_most: {low: &unparsed [CF001, CF002, CF003]}
- when: scaffold
  says: a template, which is filled in before it is read
  at_most: {low: *unparsed}
- when: same_value
  says: both values are the same
  at_most: {low: [CF003]}
- when: hides_no_warning
  says: no warning is left out
  at_most: {low: [CF004]}
- when: still_runs
  says: the check runs all the same
  at_most: {low: [CF008]}
