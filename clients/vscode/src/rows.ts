/** An overview as rows of a tree. Every text here is shown as plain text. */

import * as path from "node:path";
import {
  type Agent,
  type Audit,
  type Autorun,
  type Finding,
  type Gap,
  type LayeredPlace,
  LEVELS,
  type Level,
  type Overview,
  type Place,
  type Reach,
} from "./protocol";

export interface Row {
  label: string;
  description?: string;
  tooltip?: string;
  /** A severity, or the name of a codicon. */
  icon?: string;
  rule?: string;
  place?: Place;
  children?: Row[];
  isExpanded?: boolean;
}

const AREAS: Record<string, string> = { mcp: "MCP", ci: "CI" };

export function findingRows({ audit }: Overview, titles: Map<string, string>): Row[] {
  const byRule = new Map<string, [Finding, ...Finding[]]>();
  const worstFirst = audit.findings.toSorted(
    (a, b) => rank(a.severity) - rank(b.severity) || a.id.localeCompare(b.id),
  );
  for (const finding of worstFirst) {
    const others = byRule.get(finding.id);
    if (others) {
      others.push(finding);
    } else {
      byRule.set(finding.id, [finding]);
    }
  }
  const rules = [...byRule].map(([id, findings]) => ruleRow(titles.get(id) ?? id, findings));
  return [...orElse(rules, "No findings"), ...hiddenRows(audit)];
}

function ruleRow(title: string, findings: [Finding, ...Finding[]]): Row {
  const { id, severity } = findings[0];
  return {
    label: title,
    description: id,
    tooltip: `${id} ${title} (${severity})`,
    icon: severity,
    rule: id,
    isExpanded: isSerious(severity),
    children: findings.map((finding) => placeRow(finding, finding.message)),
  };
}

/** What a clean score leaves out. */
function hiddenRows({ suppressed, not_scanned }: Audit): Row[] {
  const hidden = suppressed.map((finding) => {
    const reason = finding.reason ? `: ${finding.reason}` : "";
    return placeRow(finding, `${finding.id}, by ${finding.by}${reason}`);
  });
  return [
    ...group({ label: "Suppressed", icon: "eye-closed" }, hidden),
    ...group({ label: "Not scanned", icon: "circle-slash" }, not_scanned.map(gapRow)),
  ];
}

export function blastRadiusRows({ map }: Overview): Row[] {
  const runs = (onOpen: boolean) =>
    map.autoruns.filter((run) => run.on_open === onOpen).map(autorunRow);
  const unknown = { label: "Not read, so unknown", icon: "question", isExpanded: true };
  const rows = [
    ...group(unknown, map.unread.map(gapRow)),
    ...map.agents.map(agentRow),
    ...group({ label: "Runs on opening this folder", icon: "zap", isExpanded: true }, runs(true)),
    ...group({ label: "Runs later, by itself", icon: "watch" }, runs(false)),
  ];
  return orElse(rows, "This folder grants agents nothing");
}

function agentRow({ agent, project, areas }: Agent): Row {
  const children = Object.entries(areas)
    .filter(([, { entries }]) => entries.length)
    .map(([area, { level, entries }]) => ({
      label: AREAS[area] ?? area.charAt(0).toUpperCase() + area.slice(1),
      description: level === "none" ? "asks first" : level,
      icon: level,
      isExpanded: level !== "none" && isSerious(level),
      children: entries.map(reachRow),
    }));
  const description = project === "." ? "" : project;
  return { label: agent, description, icon: "hubot", isExpanded: true, children };
}

function gapRow({ file, reason }: Gap): Row {
  return statementRow({ file, line: 1, column: 1 }, file, typeset(reason));
}

function reachRow(reach: Reach): Row {
  return statementRow(reach, typeset(reach.detail), reach.unprompted ? reach.level : "asks first");
}

function autorunRow(run: Autorun): Row {
  return statementRow(run, run.command, run.when);
}

function statementRow(place: LayeredPlace, label: string, gist: string): Row {
  const description = place.layer && place.layer !== "project" ? `${gist} · ${place.layer}` : gist;
  const tooltip = `${label} (${description})\n${place.file}:${place.line}`;
  return { label, description, tooltip, place };
}

function placeRow(place: Place, text: string): Row {
  return {
    label: `${path.posix.basename(place.file)}:${place.line}`,
    description: typeset(text),
    tooltip: `${typeset(text)}\n${place.file}:${place.line}`,
    place,
  };
}

function group(row: Row, children: Row[]): Row[] {
  return children.length ? [{ ...row, description: String(children.length), children }] : [];
}

function orElse(rows: Row[], label: string): Row[] {
  return rows.length ? rows : [{ label, icon: "none" }];
}

/** The server marks a quotation with backticks. */
function typeset(text: string): string {
  return text.replace(/`([^`]*)`/g, "‘$1’");
}

function rank(level: Level): number {
  return LEVELS.indexOf(level);
}

function isSerious(level: Level): boolean {
  return rank(level) <= rank("medium");
}
