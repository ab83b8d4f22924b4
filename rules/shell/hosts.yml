# Installers that their makers document as `curl | sh`: a host, or a host and the start of a path.
installers:
  - sh.rustup.rs
  - static.rust-lang.org
  - rustwasm.github.io/wasm-pack/
  - astral.sh
  - bun.sh
  - bun.com
  - deno.land/install.sh
  - deno.land/x/install/
  - get.pnpm.io
  - get.volta.sh
  - fnm.vercel.app
  - deb.nodesource.com
  - rpm.nodesource.com
  - install.python-poetry.org
  - bootstrap.pypa.io
  - aspire.dev/install
  - pyenv.run
  - github.com/pyenv/pyenv-installer/
  - pixi.sh
  - repo.anaconda.com
  - micro.mamba.pm
  - get.docker.com
  - get.helm.sh
  - get.k3s.io
  - get.sdkman.io
  - get.rvm.io
  - get.pulumi.com
  - getcomposer.org
  - get-ghcup.haskell.org
  - mise.run
  - mise.jdx.dev
  - nixos.org/nix/
  - releases.nixos.org/nix/
  - pre-commit.com/install-local.py
  - install.determinate.systems
  - apt.llvm.org
  - dot.net
  - go.microsoft.com
  - cygwin.com
  - antigravity.google/cli/install.
  - get.haskellstack.org
  - aka.ms/installazureclideb
  - aka.ms/wingetcreate/
  - sdk.cloud.google.com
  - fly.io/install.sh
  - tailscale.com/install.sh
  - ollama.com/install.sh
  - claude.ai/install.
  - cursor.com/install
  - opencode.ai/install
  - gh.io/copilot-install
  - just.systems/install.sh
  - taskfile.dev/install.sh
  - starship.rs/install.sh
  - sentry.io/get-cli
  - golangci-lint.run/install.sh
  - foundry.paradigm.xyz
  - community.chocolatey.org/install.ps1
  - chocolatey.org/install.ps1
  - get.scoop.sh
  - github.com/astral-sh/
  - github.com/axodotdev/cargo-dist/
  - github.com/conda-forge/miniforge/
  - raw.githubusercontent.com/nvm-sh/nvm/
  - raw.githubusercontent.com/homebrew/install/
  - raw.githubusercontent.com/helm/helm/
  - raw.githubusercontent.com/golangci/golangci-lint/
  - raw.githubusercontent.com/ohmyzsh/ohmyzsh/
  - raw.githubusercontent.com/cargo-bins/cargo-binstall/
  - raw.githubusercontent.com/rhysd/actionlint/
  - builds.dotnet.microsoft.com
  - nixos.org/releases/nix/
  - install.julialang.org
  - install.meteor.com
  - yarnpkg.com/install.sh
  - rclone.org/install.sh
  - packagecloud.io/install/repositories/github/git-lfs/
  - raw.githubusercontent.com/anchore/
  - raw.githubusercontent.com/ocaml/opam/
  - goreleaser.com/static/run
  - hf.co/cli/install.
# APIs whose hosts are not called `api.`, and need not be named after whoever issues their keys.
apis:
  - graph.facebook.com
  - graph.instagram.com
  - graph.microsoft.com
  - login.microsoftonline.com
  - management.azure.com
  - oauth2.googleapis.com
  - generativelanguage.googleapis.com
  - www.googleapis.com
# Services that hand whatever they receive to an anonymous owner. Subdomains count.
capture:
  - webhook.site
  - requestbin.com
  - requestbin.net
  - requestcatcher.com
  - pipedream.net
  - beeceptor.com
  - burpcollaborator.net
  - oastify.com
  - interact.sh
  - oast.fun
  - oast.live
  - oast.me
  - oast.pro
  - oast.site
  - ngrok.io
  - ngrok.app
  - ngrok-free.app
  - trycloudflare.com
  - pastebin.com
  - paste.rs
  - termbin.com
  - transfer.sh
  - file.io
  - 0x0.st
# Variables and commands that give one provider's credential, with a word found in each host that may get it.
issuers:
  GITHUB_TOKEN: [github, ghcr]
  GH_TOKEN: [github, ghcr]
  gh auth token: [github, ghcr]
  GITLAB_TOKEN: [gitlab]
  NPM_TOKEN: [npm]
  AWS_SECRET_ACCESS_KEY: [amazonaws]
  AWS_SESSION_TOKEN: [amazonaws]
  ANTHROPIC_API_KEY: [anthropic]
  CLAUDE_CODE_OAUTH_TOKEN: [anthropic, claude]
  OPENAI_API_KEY: [openai]
  GEMINI_API_KEY: [google]
  STRIPE_SECRET_KEY: [stripe]
  HF_TOKEN: [huggingface, hf.co]
