# What to expect of an MCP server, going by the words in its name.
servers:
  - words: [shell, terminal, bash, exec, commander, ssh, docker, kubernetes, k8s]
    deed: run commands through that server
    legs: []
  - words: [github, gitlab, gh]
    deed: push, merge and post through that server
    legs: [private-data, untrusted-input, way-out]
  - words: [postgres, postgresql, mysql, sqlite, mongodb, mongo, redis, supabase, neon, database, db, sql, bigquery, snowflake]
    deed: read and change data through that server
    legs: [private-data]
  - words: [filesystem, fs]
    deed: read and change files through that server, past any deny rule
    legs: [private-data]
  - words: [aws, gcp, gcloud, azure, cloudflare, terraform, vercel, stripe, paypal]
    deed: change live services through that server
    legs: [private-data]
  - words: [slack, gmail, email, mail, discord, telegram]
    deed: read and send messages through that server
    legs: [private-data, untrusted-input, way-out]
  - words: [fetch, playwright, puppeteer, browser, chrome, firecrawl]
    deed: open any web page through that server
    legs: [untrusted-input, way-out]
    given: [web_only]
# A server with one of these in its name only looks things up.
reference: [docs, doc, documentation, readonly, ro, knowledge]
# A tool with one of these in its name changes nothing.
reading: [get, list, read, search, find, describe, show, view, check, explain]
