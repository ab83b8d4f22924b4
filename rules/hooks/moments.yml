# The points at which agents fire hooks. Each event in `rules/agents/` is `at` one of these.
# The keys of an entry are those of `Moment` in model/hook_protocols.py.
workspace-open: {when: when the folder is opened, on_open: true}
session-start: {when: when a session starts, on_open: true, feeds_model: true}
instructions-loaded: {when: when an instruction file is loaded, on_open: true}
setup: {when: when the agent is started to set the project up}
session-end: {when: when a session ends}
prompt: {when: each time a prompt is submitted, stage: prompt, carries: the prompt, feeds_model: true}
prompt-rewrite: {when: when a prompt is expanded or rewritten, carries: the prompt}
before-tool: {when: before a tool call, stage: tool, carries: the tool's input, by_tool: true}
before-shell: {when: before a shell command, stage: tool, carries: the command}
before-mcp: {when: before an MCP tool call, stage: tool, carries: the tool's input}
before-read: {when: before a file is read, stage: read, carries: the file's path or content}
before-write: {when: before a file is written, stage: tool, carries: the edits}
permission:
  when: when the agent is about to ask for permission
  stage: permission
  carries: the tool's input
  by_tool: true
permission-denied: {when: after a tool call is denied, carries: the tool's input, by_tool: true}
after-tool:
  when: after a tool call
  stage: after
  carries: the tool's input and output
  by_tool: true
  before: before-tool
after-shell:
  when: after a shell command
  stage: after
  carries: the command and its output
  before: before-shell
after-mcp:
  when: after an MCP tool call
  stage: after
  carries: the tool's input and output
  before: before-mcp
after-read: {when: after a file is read, stage: after, before: before-read}
after-write: {when: after a file is edited, stage: after, carries: the edits, before: before-write}
tool-failure: {when: after a tool call fails, carries: the tool's input, by_tool: true}
tool-batch: {when: after a batch of tool calls, carries: the tools' input and output}
before-model: {when: before each request to the model, carries: the conversation}
after-model: {when: after each answer of the model, carries: the model's answer}
stop: {when: when the agent finishes a turn, carries: the agent's answer}
subagent-start: {when: when a subagent starts}
subagent-stop: {when: when a subagent finishes, carries: the subagent's answer}
task: {when: "when a task is created, resumed, finished or cancelled"}
idle: {when: when a teammate is about to go idle}
notification: {when: when the agent shows a notification}
question: {when: when an MCP server asks the user a question, carries: the question or its answer}
error: {when: after an error}
interrupt: {when: when a turn is interrupted}
model-switch: {when: when the model is switched}
skill-command: {when: before a shell command in a skill, carries: the command}
compaction: {when: when the conversation is compacted}
config-change: {when: when a settings file changes}
folder-change: {when: when the working folders change}
file-change: {when: "when a watched file is created, changed or deleted"}
worktree: {when: when a worktree is created or removed}
on-request: {when: when someone triggers it}
plugin:
  when: when the agent starts, and on its events
  on_open: true
  stage: permission
  carries: prompts and tool calls
