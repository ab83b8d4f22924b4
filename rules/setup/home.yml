# How findings differ in a user's own settings. Each agent's `home` says where those are.

# Rules that are true only of a project's files. A gateway of one's own belongs in these.
project_rules: [AC014, AC027, HK008]
# How the moment starts at which an installed command runs in any folder that is opened.
on_open: when a session starts
# What findings say that holds only of a project's file, as regexes, and what holds at home instead.
reworded:
  'is meant to approve(?=.* (Zed|YamX) )': approves
  ' (Current releases|Releases since [\d.]+) [^.]* older ones obey[^.]*\.$': ""
  ' [A-Z][\w ]+ (ignores it in a project|takes it only from user|does not read agent settings from).*': ""
  ' (It counts in `(settings.local|~/.cursor/cli-config).json`|YamX reads it only from).*': ""
  ', in older releases \(current ones ignore it in a project\)': ""
  ' from the project''s file': ""
  this folder's `folderOpen`: any folder's `folderOpen`
  would open a way out: opens a way out
  session of this file's owner starts: session starts
# The same for an administrator's file of an agent that is `tolerant` there.
tolerated:
  'drops the whole file, (because .*) Nothing in the file applies, any protection included\.':
    'drops or replaces this entry, \1 It keeps the rest, but yamtam counts on no protection in the file until this is mended.'
