-- `:Yamtam` and its completion.

local messages = require("yamtam.messages")
local quickfix = require("yamtam.quickfix")
local server = require("yamtam.server")

local M = {}

local COMPLETION_MILLISECONDS = 1000
local NO_PROJECT = "yamtam has not scanned a project here yet."

local function warn(text)
  messages.say(text, vim.log.levels.WARN)
end

local function request(name, arguments)
  return { command = "yamtam." .. name, arguments = arguments or {} }
end

local function ask(name, arguments, on_answer)
  local client = server.client()
  if not client then
    return warn("yamtam is not running. See :checkhealth yamtam")
  end
  client:request("workspace/executeCommand", request(name, arguments), function(problem, answer)
    if problem then
      warn(("yamtam %s failed: %s"):format(name, vim.split(problem.message, "\n")[1]))
    else
      on_answer(answer)
    end
  end)
end

--- A scratch buffer runs no modeline, whatever the page quotes from the project.
local function show_page(markdown, if_empty)
  if not markdown or markdown == "" then
    return warn(if_empty)
  end
  local page = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_lines(page, 0, -1, false, vim.split(vim.trim(markdown), "\n"))
  if not vim.b.yamtam_page then
    vim.cmd("tab split")
  end
  vim.api.nvim_win_set_buf(0, page)
  vim.b.yamtam_page = true
  vim.bo.bufhidden, vim.bo.modifiable, vim.bo.filetype = "wipe", false, "markdown"
  vim.wo[0][0].conceallevel, vim.wo[0][0].linebreak, vim.wo[0][0].wrap = 2, true, true
  vim.keymap.set("n", "q", "<Cmd>quit<CR>", { buffer = page, desc = "Close the page" })
end

--- The ID under the cursor, or that of the finding there, or else of the first on the line.
local function rule_at_cursor()
  local row, column = unpack(vim.api.nvim_win_get_cursor(0))
  local rule = vim.fn.expand("<cword>"):match("^%u+%d%d%d$")
  local first
  for _, found in ipairs(vim.diagnostic.get(0, { lnum = row - 1 })) do
    if found.source == "yamtam" then
      first = first or found.code
      rule = rule or (found.col <= column and column < found.end_col and found.code or nil)
    end
  end
  return rule or first
end

local function list_command(fill, if_empty)
  return function()
    ask("overview", {}, function(folders)
      if not folders[1] then
        warn(NO_PROJECT)
      elseif fill(folders[1]) == 0 then
        messages.say(if_empty)
      end
    end)
  end
end

local commands = {
  alert = messages.show_alerts,
  findings = list_command(quickfix.findings, "yamtam has no findings."),
  map = list_command(quickfix.blast_radius, "This project grants agents nothing."),
  restart = server.restart,
}

function commands.report()
  ask("report", {}, function(markdown)
    show_page(markdown, NO_PROJECT)
  end)
end

function commands.explain(rule)
  rule = rule or rule_at_cursor()
  if not rule then
    return warn("No finding on this line. Try :Yamtam explain <Tab>")
  end
  ask("explain", { rule }, function(markdown)
    show_page(markdown, ("yamtam has no rule %s."):format(rule))
  end)
end

function commands.can(_, line)
  if line == "" then
    return warn("Try :Yamtam can git push")
  end
  ask("can", { line }, function(markdown)
    show_page(markdown, "Open a folder to get an answer.")
  end)
end

function commands.fix()
  ask("fixAll", { vim.uri_from_bufnr(0) }, function(was_fixed)
    messages.say(was_fixed and "yamtam applied its safe fixes." or "No safe fix in this file.")
  end)
end

function commands.rescan()
  ask("rescan", {}, function()
    messages.say("yamtam is rescanning.")
  end)
end

local function command_names()
  return vim.fn.sort(vim.tbl_keys(commands))
end

local function rule_ids()
  local client = server.client()
  local answer = client
    and client:request_sync("workspace/executeCommand", request("rules"), COMPLETION_MILLISECONDS)
  return vim.tbl_map(function(rule)
    return rule.id
  end, answer and answer.result or {})
end

---@param words string[]
---@param typed string? The same words, as they were typed.
function M.run(words, typed)
  local command = commands[words[1] or "findings"]
  if not command then
    return warn("Try :Yamtam " .. table.concat(command_names(), "|"))
  end
  command(words[2], (typed or ""):match("^%S*%s*(.*)"))
end

---@param line string The command line, up to the cursor.
---@return string[]
function M.complete(line)
  local before, typed = line:match("(%S+)%s+(%S*)$")
  local choices = {}
  if before == "explain" then
    choices = rule_ids()
  elseif vim.startswith("Yamtam", before or " ") then
    choices = command_names()
  end
  return vim.tbl_filter(function(choice)
    return vim.startswith(choice:lower(), typed:lower())
  end, choices)
end

return M
