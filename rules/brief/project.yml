# How `yamtam brief` recognises a project's tools. Paths are globs from the project's root.

# Of each group, the first manager that has one of its files.
managers:
  - {pnpm: [pnpm-lock.yaml], yarn: [yarn.lock], bun: [bun.lock, bun.lockb],
     npm: [package-lock.json, npm-shrinkwrap.json]}
  - {uv: [uv.lock], poetry: [poetry.lock], pdm: [pdm.lock], pipenv: [Pipfile], pip: [requirements.txt]}
  - {cargo: [Cargo.toml]}
  - {go: [go.mod]}
  - {bundler: [Gemfile]}
  - {composer: [composer.json]}
  - {gradle: [build.gradle, build.gradle.kts], maven: [pom.xml]}
  - {mix: [mix.exs]}
  - {deno: [deno.json, deno.jsonc]}
node_managers: [npm, pnpm, yarn, bun]
# These run a Python tool in the project's own environment with `run`.
python_managers: [uv, poetry, pdm, pipenv]

# A regex for the names of the scripts and recipes that serve each purpose.
purposes:
  test: '(?:tests?|e2e)(?:[:_-].*)?'
  lint: '(?:lint|type-?check|check|clippy|vet|fmt[:_-]check|format[:_-]check)(?:[:_-].*)?'
  build: '(?:build|compile|bundle)(?:[:_-].*)?'
# Tasks that never end, or that change files.
unfit: '[:_-](?:watch|dev|ui|fix|write|update|debug)\b'
# The audit knows the tasks of these files. Those of the others are the keys of a table.
task_files: [Makefile, GNUmakefile, makefile, justfile, Justfile, package.json]
task_tables:
  - {file: "{mise,.mise}.toml", syntax: toml, table: tasks, runner: mise run}
  - {file: "Taskfile.{yml,yaml}", syntax: yaml, table: tasks, runner: task}
  - {file: "deno.{json,jsonc}", syntax: jsonc, table: tasks, runner: deno task}
  - {file: composer.json, syntax: jsonc, table: scripts, runner: composer run-script}

# What a tool runs where the project names no task. `holds` is text that the file must contain.
tools:
  - {file: "{runtest,run-tests,run_tests,test.sh,run-tests.sh,script/test,scripts/test.sh}", test: "./{file}"}
  - {file: "{script/lint,lint.sh,scripts/lint.sh}", lint: "./{file}"}
  - {file: "{script/build,build.sh}", build: "./{file}"}
  - {file: Cargo.toml, test: cargo test, build: cargo build}
  - {file: go.mod, test: go test ./..., lint: go vet ./..., build: go build ./...}
  - {file: ".golangci.{yml,yaml,toml}", lint: golangci-lint run}
  - {file: Makefile, holds: "\nall:", build: make all}
  - {file: gradlew, test: ./gradlew test, build: ./gradlew build}
  - {file: pom.xml, test: mvn test, build: mvn package}
  - {file: mix.exs, test: mix test, build: mix compile}
  - {file: .rspec, test: bundle exec rspec}
  - {file: .rubocop.yml, lint: bundle exec rubocop}
  - {file: tox.ini, holds: "[testenv", test: tox, python: true}
  - {file: pytest.ini, test: pytest, python: true}
  - {file: pyproject.toml, holds: "[tool.pytest", test: pytest, python: true}
  - {file: pyproject.toml, holds: "[tool.ruff", lint: ruff check, python: true}
  - {file: "{ruff,.ruff}.toml", lint: ruff check, python: true}
  - {file: .pre-commit-config.yaml, lint: pre-commit run --all-files}

entries:
  - "{main,app,manage,index,server}.{py,go,js,mjs,ts,rb,php}"
  - "src/{main,lib,index,app,cli,server}.{rs,py,c,cc,cpp,js,mjs,ts,tsx,jsx}"
  - "{app,src/app}/{layout,page}.{tsx,jsx}"
  - "cmd/{,*/}main.go"
  - "{,src/}*/__main__.py"
  - "{crates,packages,apps}/*/src/main.{rs,ts,tsx}"
  - "{packages,apps}/*/{,src/}index.ts"
guides: [README.md, README.rst, README, AGENTS.md, CONTRIBUTING.md]
