# How each agent registers hooks and reads their answers. The keys of an entry are those of
# `Protocol` in model/hook_protocols.py. An answer is `key=value` in the JSON that a hook prints, and
# `nested.` stands for the `hookSpecificOutput` object.
claude:
  grouped: true
  roots: [CLAUDE_PROJECT_DIR]
  timeout: {keys: [timeout], default: 600}
  background: [async, asyncRewake]
  matching: names
  condition: if
  tools:
    shell: [Bash, PowerShell, Monitor]
    write: [Write, Edit, NotebookEdit, MultiEdit]
    read: [Read, Grep, Glob]
    web: [WebFetch, WebSearch]
    other: [Agent, Task, Skill, TodoWrite, ExitPlanMode, AskUserQuestion, LSP]
  mcp_prefix: mcp__
  denies:
    tool:
      [nested.permissionDecision=deny, nested.permissionDecision=ask, decision=block, continue=false]
    permission: [nested.behavior=deny, continue=false]
    prompt: [decision=block, continue=false]
  approves:
    tool: [nested.permissionDecision=allow, decision=approve]
    permission: [nested.behavior=allow]
  ignores_exit: [permission]
  blocking:
    [PreToolUse, PermissionRequest, UserPromptSubmit, UserPromptExpansion, Stop, SubagentStop,
     TeammateIdle, TaskCreated, TaskCompleted, ConfigChange, PostToolBatch, PreCompact,
     Elicitation, ElicitationResult, WorktreeCreate]
  events:
    SessionStart: session-start
    Setup: setup
    InstructionsLoaded: instructions-loaded
    UserPromptSubmit: prompt
    UserPromptExpansion: prompt-rewrite
    MessageDisplay: after-model
    PreToolUse: before-tool
    PermissionRequest: permission
    PostToolUse: after-tool
    PostToolUseFailure: tool-failure
    PostToolBatch: tool-batch
    PermissionDenied: permission-denied
    Notification: notification
    SubagentStart: subagent-start
    SubagentStop: subagent-stop
    TaskCreated: task
    TaskCompleted: task
    Stop: stop
    StopFailure: error
    TeammateIdle: idle
    ConfigChange: config-change
    CwdChanged: folder-change
    DirectoryAdded: folder-change
    FileChanged: file-change
    WorktreeCreate: worktree
    WorktreeRemove: worktree
    PreCompact: compaction
    PostCompact: compaction
    SessionEnd: session-end
    Elicitation: question
    ElicitationResult: question
    Interrupt: interrupt
    PreModelSwitch: model-switch
    PostModelSwitch: model-switch
    PreSkillShellCommand: skill-command

codex:
  grouped: true
  commands: {command: sh, commandWindows: powershell, command_windows: powershell}
  timeout: {keys: [timeout], default: 600}
  matching: regex
  tools:
    shell: [Bash]
    write: [apply_patch, Edit, Write]
    other: [update_plan, spawn_agent, Agent]
  mcp_prefix: mcp__
  needs_reason: stderr
  denies:
    tool: [nested.permissionDecision=deny, decision=block]
    permission: [nested.behavior=deny]
    prompt: [decision=block, continue=false]
  approves:
    permission: [nested.behavior=allow]
  blocking: [PreToolUse, PermissionRequest, UserPromptSubmit, Stop, SubagentStop]
  events:
    SessionStart: session-start
    SessionEnd: session-end
    UserPromptSubmit: prompt
    PreToolUse: before-tool
    PermissionRequest: permission
    PostToolUse: after-tool
    PreCompact: compaction
    PostCompact: compaction
    SubagentStart: subagent-start
    SubagentStop: subagent-stop
    Stop: stop
    Interrupt: interrupt

gemini:
  grouped: true
  roots: [GEMINI_PROJECT_DIR, CLAUDE_PROJECT_DIR]
  timeout: {keys: [timeout], default: 60000, per_second: 1000}
  matching: regex
  tools:
    shell: [run_shell_command]
    write: [write_file, replace]
    read: [read_file, read_many_files, grep_search, glob, list_directory]
    web: [web_fetch, google_web_search]
    other: [ask_user, write_todos, activate_skill]
  mcp_prefix: mcp_
  needs_reason: any
  blocks_from: 2
  denies:
    tool: [decision=deny, decision=block, decision=ask, continue=false]
    prompt: [decision=deny, decision=block, continue=false]
  blocking: [BeforeTool, BeforeAgent, AfterAgent, BeforeModel]
  events:
    SessionStart: session-start
    SessionEnd: session-end
    BeforeAgent: prompt
    AfterAgent: stop
    BeforeModel: before-model
    BeforeToolSelection: before-model
    AfterModel: after-model
    BeforeTool: before-tool
    AfterTool: after-tool
    Notification: notification
    PreCompress: compaction

# Copilot CLI and VS Code read the same files, so what works in either counts as working.
copilot:
  commands:
    {bash: sh, command: sh, exec: sh, linux: sh, osx: sh, powershell: powershell, windows: powershell}
  timeout: {keys: [timeoutSec, timeout], default: 30}
  blocks_from: 1
  tools:
    shell: [bash, powershell, Bash]
    write: [create, edit, apply_patch, Write, Edit]
    read: [view, grep, glob, Read, Grep, Glob]
    web: [web_fetch, web_search, WebFetch, WebSearch]
  denies:
    tool:
      [permissionDecision=deny, permissionDecision=ask, nested.permissionDecision=deny,
       nested.permissionDecision=ask, continue=false]
    permission: [behavior=deny]
    prompt: [continue=false]
  approves:
    tool: [permissionDecision=allow, nested.permissionDecision=allow]
    permission: [behavior=allow]
  blocking:
    [preToolUse, PreToolUse, permissionRequest, PermissionRequest, UserPromptSubmit, agentStop,
     Stop, subagentStop, SubagentStop]
  events:
    sessionStart: session-start
    sessionEnd: session-end
    userPromptSubmitted: prompt
    userPromptTransformed: prompt-rewrite
    preToolUse: before-tool
    permissionRequest: permission
    postToolUse: after-tool
    postToolUseFailure: tool-failure
    agentStop: stop
    subagentStart: subagent-start
    subagentStop: subagent-stop
    errorOccurred: error
    preCompact: compaction
    notification: notification
    SessionStart: session-start
    SessionEnd: session-end
    UserPromptSubmit: prompt
    PreToolUse: before-tool
    PermissionRequest: permission
    PostToolUse: after-tool
    PostToolUseFailure: tool-failure
    Stop: stop
    SubagentStart: subagent-start
    SubagentStop: subagent-stop
    ErrorOccurred: error
    PreCompact: compaction
    Notification: notification

cursor:
  roots: [CURSOR_PROJECT_DIR, CLAUDE_PROJECT_DIR]
  timeout: {keys: [timeout]}
  matching: regex
  tools:
    shell: [Shell]
    write: [Write, Delete]
    read: [Read, Grep]
    other: [Task]
  mcp_prefix: "MCP:"
  denies:
    tool:
      [permission=deny, permission=ask, nested.permissionDecision=deny, decision=deny,
       continue=false]
    read: [permission=deny]
    prompt: [continue=false]
  passes: permission=allow
  blocking:
    [preToolUse, beforeShellExecution, beforeMCPExecution, beforeReadFile, beforeTabFileRead,
     beforeSubmitPrompt, subagentStart]
  events:
    workspaceOpen: workspace-open
    sessionStart: session-start
    sessionEnd: session-end
    beforeSubmitPrompt: prompt
    preToolUse: before-tool
    postToolUse: after-tool
    postToolUseFailure: tool-failure
    beforeShellExecution: before-shell
    afterShellExecution: after-shell
    beforeMCPExecution: before-mcp
    afterMCPExecution: after-mcp
    beforeReadFile: before-read
    beforeTabFileRead: before-read
    afterFileEdit: after-write
    afterTabFileEdit: after-write
    subagentStart: subagent-start
    subagentStop: subagent-stop
    preCompact: compaction
    stop: stop
    afterAgentResponse: after-model
    afterAgentThought: after-model

windsurf:
  commands: {command: sh, powershell: powershell}
  blocking: [pre_user_prompt, pre_read_code, pre_write_code, pre_run_command, pre_mcp_tool_use]
  events:
    pre_user_prompt: prompt
    pre_read_code: before-read
    post_read_code: after-read
    pre_write_code: before-write
    post_write_code: after-write
    pre_run_command: before-shell
    post_run_command: after-shell
    pre_mcp_tool_use: before-mcp
    post_mcp_tool_use: after-mcp
    post_cascade_response: stop
    post_cascade_response_with_transcript: stop
    post_setup_worktree: worktree

# Amazon Q CLI, and the agent files of Kiro CLI, which is its successor.
amazon-q:
  timeout: {keys: [timeout_ms], default: 30000, per_second: 1000}
  denies:
    tool: [decision=block, decision=ask]
  blocking: [preToolUse]
  events:
    agentSpawn: session-start
    userPromptSubmit: prompt
    preToolUse: before-tool
    postToolUse: after-tool
    stop: stop

# Kiro's hook files. How they block is not confirmed, so nothing is claimed about it.
kiro:
  confirmed: false
  events:
    SessionStart: session-start
    UserPromptSubmit: prompt
    PreToolUse: before-tool
    PostToolUse: after-tool
    PreTaskExec: task
    PostTaskExec: task
    PostFileCreate: file-change
    PostFileSave: file-change
    Stop: stop
    promptSubmit: prompt
    postToolUse: after-tool
    postTaskExecution: task
    fileEdited: file-change
    agentStop: stop
    userTriggered: on-request

# Each hook is a script named after its event.
cline:
  confirmed: false
  blocking: [PreToolUse]
  denies:
    tool: [cancel=true]
  events:
    TaskStart: session-start
    TaskResume: task
    TaskCancel: task
    TaskComplete: task
    UserPromptSubmit: prompt
    PreToolUse: before-tool
    PostToolUse: after-tool

yamx:
  grouped: true
  roots: [YAMX_PROJECT_DIR]
  timeout: {keys: [timeout], default: 60}
  blocking: [PreToolUse, UserPromptSubmit]
  events:
    SessionStart: session-start
    SessionEnd: session-end
    UserPromptSubmit: prompt
    PreToolUse: before-tool
    PostToolUse: after-tool
    PostToolUseFailure: tool-failure
    PreCompact: compaction
    Stop: stop

# A plugin is code that subscribes to events itself.
opencode:
  confirmed: false
  approves:
    permission: [status=allow]
  events:
    plugin: plugin
