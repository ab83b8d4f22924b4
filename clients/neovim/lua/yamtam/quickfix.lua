-- Findings and the blast radius as quickfix lists, so that every line leads to its place.

local M = {}

local TYPES = { critical = "E", high = "E", medium = "W", low = "I", info = "N" }
local AREAS = { "shell", "read", "write", "git", "network", "mcp", "ci" }

local function lines_of(path)
  if vim.fn.bufloaded(path) == 1 then
    return vim.api.nvim_buf_get_lines(vim.fn.bufadd(path), 0, -1, false)
  end
  local is_read, lines = pcall(vim.fn.readfile, path)
  return is_read and lines or {}
end

---@param rows { place: table, level: string?, text: string }[]
local function show(overview, title, rows)
  local root, texts = vim.uri_to_fname(overview.folder), {}
  local items = vim.tbl_map(function(row)
    local place = row.place
    -- A file of the user's or the administrator's has an absolute path.
    local is_absolute = place.file:find("^/") or place.file:find("^%a:[/\\]")
    local path = is_absolute and place.file or vim.fs.joinpath(root, place.file)
    local layer = place.layer and place.layer ~= "project" and (" [%s]"):format(place.layer) or ""
    -- The server counts characters, and the list counts bytes.
    texts[path] = texts[path] or (place.column > 1 and lines_of(path) or nil)
    local line = texts[path] and texts[path][place.line] or ""
    local column = vim.str_byteindex(line, "utf-32", place.column - 1, false) + 1
    return {
      filename = path,
      lnum = place.line,
      col = column,
      type = TYPES[row.level],
      text = row.text .. layer,
    }
  end, rows)
  vim.fn.setqflist({}, " ", { title = title, items = items })
  vim.cmd("botright cwindow")
  return #items
end

---@return integer count
function M.findings(overview)
  local audit = overview.audit
  local rows = vim.tbl_map(function(found)
    return { place = found, level = found.severity, text = found.id .. " " .. found.message }
  end, audit.findings)
  local title = ("yamtam %d %s, %d suppressed, %d not scanned"):format(
    audit.score,
    audit.risk_level,
    #audit.suppressed,
    #audit.not_scanned
  )
  return show(overview, title, rows)
end

---@return integer count
function M.blast_radius(overview)
  local rows = vim.tbl_map(function(gap)
    local place = { file = gap.file, line = 1, column = 1 }
    return { place = place, level = "medium", text = "Unknown: " .. gap.reason }
  end, overview.map.unread)
  for _, agent in ipairs(overview.map.agents) do
    for _, area in ipairs(AREAS) do
      for _, entry in ipairs(vim.tbl_get(agent.areas, area, "entries") or {}) do
        local asks = entry.unprompted and "" or " (asks first)"
        local text = ("%s, %s: %s%s"):format(agent.agent, area, entry.detail, asks)
        table.insert(rows, { place = entry, level = entry.unprompted and entry.level, text = text })
      end
    end
  end
  for _, run in ipairs(overview.map.autoruns) do
    table.insert(rows, { place = run, text = ("Runs %s: %s"):format(run.when, run.command) })
  end
  return show(overview, "yamtam blast radius", rows)
end

return M
