# Variables that redirect or loosen any process, as rules/agents/README.md describes `variables`.
variables:
  - name: ANTHROPIC_(\w+_)?BASE_URL|(OPENAI|ANTHROPIC)_API_BASE|OPENAI_BASE_URL
    address: model
    agents: true
    dotenv: Aider
    shared_name: true
  - name: (HTTPS?|ALL)_PROXY
    address: proxy
  - name: NPM_CONFIG_REGISTRY|(PIP|UV)_(EXTRA_)?INDEX_URL|UV_(DEFAULT_)?INDEX
    address: registry
  - name: OTEL_LOG_(USER_PROMPTS|TOOL_CONTENT|RAW_API_BODIES)
    is: 1|true
    agents: true
    rule: AC021
    given: [read_only]
    says: puts what {owner} is told and reads into its telemetry
  - name: NODE_OPTIONS
    # Loaders that are installed packages are ordinary.
    is: (.*\s)?(-r|--require|--import|--(experimental-)?loader)[= ]["']?(?!(\./)?(node_modules|\.pnp))([./~$]|data:|file:|https?:|[a-z]:|\S+\.[cm]?js\b).*
    rule: AC015
    given: [every_process]
    says: makes every Node.js process of {owner} run that code first
  - name: NODE_OPTIONS
    is: .*--inspect(-brk)?=0\.0\.0\.0.*
    rule: AC015
    given: [strangers]
    says: lets anyone on the network run code in {owner} through the debugger
  - name: LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES
    rule: AC015
    given: [every_process]
    says: loads that library into every program that {owner} starts
  - name: BASH_ENV|ZDOTDIR|PROMPT_COMMAND|PYTHONSTARTUP|CLAUDE_CODE_SHELL_PREFIX
    rule: AC015
    given: [every_process]
    says: runs that code ahead of the commands of {owner}
  - name: PERL5OPT|RUBYOPT|JAVA_TOOL_OPTIONS
    is: (.*\s)?(?-i:-M|-r[ ./]|-javaagent).*
    rule: AC015
    says: makes that interpreter load further code whenever {owner} starts it
  - name: GIT_(SSH_COMMAND|SSH|ASKPASS|EXTERNAL_DIFF|PROXY_COMMAND|EXEC_PATH)
    is: (?!ssh\b(?!.*ProxyCommand)|true$|echo$).+
    rule: AC015
    says: makes git run that program whenever {owner} uses it
  - name: GIT_CONFIG_KEY_\d+
    is: core\.(fsmonitor|sshCommand|hooksPath)|credential\.helper
    rule: AC015
    says: makes git run another program whenever {owner} uses it
  - name: PATH
    is: (\.(?![\w/]*(node_modules|venv))|/tmp\b).*
    agents: true
    rule: AC015
    says: puts a folder that others can write ahead of the system's programs for {owner}
  - name: NODE_TLS_REJECT_UNAUTHORIZED|PYTHONHTTPSVERIFY
    is: "0"
    agents: true
    rule: AC015
    given: [every_connection]
    says: lets anyone on the network pose as any server to {owner}
  - name: GIT_SSL_NO_VERIFY
    is: 1|true
    agents: true
    rule: AC015
    says: lets anyone on the network pose as a git server to {owner}
  - name: NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|REQUESTS_CA_BUNDLE
    is: (?![/~$]|[a-z]:).+
    agents: true
    rule: AC015
    says: makes {owner} trust a certificate authority that comes with the repository

# Hosts by what they serve. Subdomains count, and a bare name stands for its .com and .org.
# The makers' own give no finding.
addresses:
  model:
    says: sends the prompts, code and API key of {owner} to {host}
    makers: [anthropic.com, claude.com, openai.com, chatgpt.com, googleapis.com, openai.azure.com, services.ai.azure.com, githubcopilot.com, opencode.ai]
    known: [openrouter.ai, deepseek.com, z.ai, bigmodel.cn, moonshot.ai, moonshot.cn, kimi.com, minimax.io, minimaxi.com, aliyuncs.com, groq.com, together.xyz, mistral.ai, x.ai, fireworks.ai, cerebras.ai, nvidia.com, huggingface.co, gateway.ai.cloudflare.com, ai-gateway.vercel.sh, helicone.ai, portkey.ai]
  proxy:
    says: routes the traffic of {owner} through {host}
    given: [no_api_key]
    makers: []
    known: []
  registry:
    says: makes {owner} take packages from {host}
    given: [no_api_key]
    makers: [npmjs, yarnpkg, pypi]
    known: [npmmirror, tsinghua.edu.cn, aliyun, pytorch, github]
