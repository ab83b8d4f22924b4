# Its keys and `.env` files are nobody's secret, so an agent may read them.
made_up:
  includes: [fixture, example, copied]
  unless: [live_system]

# Holds credentials, going by its name alone. Any other file is judged by what it holds.
only_for_secrets:
  patterns: ['/(?:id_\w+|credentials\.json|[^/]*\.(?:pem|key|p12))$']
  includes: [unshared_dotenv]
  unless: [template, throwaway_key, test, example]
# Projects commit others, such as `.env.development`, with harmless defaults.
unshared_dotenv:
  patterns: ['/\.env(?:\.local)?$']
  all: [dotenv, production]
  unless: [template]

# Neither git nor a build brings it back.
irreplaceable:
  patterns: ['\.tfstate$']
  includes: [unshared_dotenv]
  all: [database_file, production]
database_file:
  patterns: ['\.(?:db|sqlite3?)$']

# Asked of a database's or a table's name. A developer's own database is not among these.
throwaway_data:
  patterns: ['(?<![a-z])(?:test(?:s|ing|db)?|e2e|te?mp|scratch|shadow)(?![a-z])', ':memory:']
