# Where a command line hands over a secret. Whatever stands there is masked, however weak it looks.
# All of these are regexes, except the signs and `harmless`.

# A text is looked at only if it holds one of these, in lower case, or a word of `sign_words` or `programs`.
signs: [pass, pwd, pw=, secret, token, key, auth, cred, cookie, login, bearer, basic, "@", sig=, identified,
        securestring, pat=, dsn, -stdin]
sign_words: [bundle, sudo, set, env, put, vault, item, variable, variables, kinit, cryptsetup, gpg, ssh-add]
# The end of the name of an option, a variable, a header, a field or a setting that holds a secret.
name: >-
  (?i)(?:pass(?:word|wd|phrase|code|in|out)?|[_-]pwd?|^pw|secrets?|token|(?:[_.-]|^|api|access|secret|private|account|auth|license)key(?:_base)?|auth(?:orization|ident)?|credentials?|creds|cookie|bearer|[_-]pat|dsn|^sig|signature|token\.\w+|secret-(?:string|binary|value))$
not_name: (?i)^-*no-|bypass$|(?:public|primary|foreign|sort|cache|partition)[_-]?key$|^(?:old)?pwd$
# Common words. To mask them would spoil the rest of the line, as in `DB_PASSWORD=test npm test`.
harmless: [test, tests, "true", "false", none, "null", build, check, lint, Bearer, Basic, token]
# Each has the secret as its group, and is searched in the whole text.
anywhere:
  - '://[^\s/:@]*+:([^\s/]+)@'
  - '://([^\s/:@]{16,})@'
  - '(?i)\b(?:bearer|basic|authorization: *token) +([^\s''"&;]+)'
  - '(?i)\b(?:password|identified(?: with \w+)? by) +\\?[''"]([^''"\\]+)'
  - '(?i)\bpwd=([^\s;''"/$][^;''"]*);'
  - '(?i)(?:passw(?:or)?d|secret|token|_key) += *[''"]([^''"\n]+)'
  - '\b(?:(?:github|gitlab)-oauth|(?:gitlab|forgejo)-token|bitbucket-oauth|http-basic|bearer)\.[\w.:-]++[''"]? +(?:[^\s;&|]++ +(?=[^\s;&|>#-]))?[''"]?([^\s''";&|]+)'
  - '\bbundle +config +(?:set +)?(?:--\w+ +)*+(?!build\.|local\.|mirror\.|gem\.)[^\s.]++\.\S++ +[''"]?(?:[^\s:''"]++:)?([^\s''";&|]+)'
  - '\bBUNDLE_(?!BUILD__|LOCAL__|MIRROR__|GEM__)[A-Z\d]++__\w++=[''"]?(?:[^\s:''"]++:)?([^\s''";&|]+)'
  - '\bpass:([^\s''"]+)'

# The words by which a command says that it stores a secret. Its input, each `NAME=value`, each of
# the `value_options` and what follows the secret's name are then secret.
stores: >-
  (?i)(?:^| )(?:secrets?(?:manager)?(?: versions?)?[ :](?:set|put|add|create|update|write|(?:put|create|update)-secret\S*)|create secret \w\S*|put-parameter|(?:env|config):set|env (?:add|set)|(?:variables?|vars) (?:set|update)|kv (?:put|patch)|vault write|config set(?=.{0,300} --secret)|keyring set|pass insert|secret-tool store|user-secrets set|item (?:create|edit)|(?:passwd|ctl|auth) (?:add_user|change_password))(?= |$)
switches: --secret|--plaintext|--stdin|--force|--overwrite
value_options: '-b|-v|--(?:body|value|from-literal|data|string-value)'
# Commands in which a setting's name is followed by its value.
sets: '(?i)(?:^| )(?:config(?:ure)?|setx?|setenv|add-authtoken)(?= )'
# Commands that read a secret from their input.
reads: >-
  (?:^| )(?:--[\w-]*(?:-stdin|with-token|with-api-key|passphrase-fd|passphrase-file)|(?:docker|podman|npm|vault|cargo|oc|bw|auth|registry|\w+-cli) login|chpasswd|passwd|htpasswd|smbpasswd|kinit|cryptsetup|ssh-add|sudo(?: -\w+)* -\w*S\w*|credential(?:-\w+)? (?:approve|store)|gpg.{0,200} --import)(?: |$)
# Programs' own ways. `options` take a secret, attached or as the next word, and `attached` only the
# former. In a `pair`, it follows the user's name. `last` is for the last word, where it follows that.
programs:
  curl|wget|http|https|xh: {pair: '-[sSfLkiv]*u|--user|-U|--proxy-user|-a', options: -b}
  smbclient|rpcclient: {pair: -U|--user}
  mysql|mysqldump|mysqladmin|mysqlimport|mariadb|mariadb-dump|7z|7za|rar|unrar: {attached: -p}
  login|sshpass|mongo|mongosh|mongodump|mongorestore|mongoexport|mongoimport|twine|cqlsh|useradd|usermod|cypher-shell: {options: -p}
  redis-cli|valkey-cli|keydb-cli: {options: -a, last: '(?i)auth( \S+)?'}
  zip|unzip|sqlcmd|bcp|ipmitool|mosquitto_pub|mosquitto_sub: {options: -P}
  ssh-keygen: {options: -N|-P}
  openssl|nuget|snyk: {options: -k|-K, last: 'passwd.*|auth|setapikey'}
  ldapsearch|ldapadd|ldapmodify|ldapdelete|ldappasswd: {options: -w}
  security: {options: -w|-p|-P|-k}
  htpasswd: {last: '.*-\w*b.*'}
  cargo|vault|bw: {last: '(?:login|unlock)(?: \S+)*'}
  wpa_passphrase: {last: '\S+'}
