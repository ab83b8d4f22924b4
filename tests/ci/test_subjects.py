"""A new check on any part of a workflow can report at the spans that it is given."""

import pytest

from yamtam.analysis.drafts import Draft
from yamtam.analysis.phase_one import analyse_file
from yamtam.checks.registry import checks_for
from yamtam.model.ci import Job, Pipeline, Step, Workflow
from yamtam.model.effects import Action
from yamtam.model.rules import finding

WORKFLOW = f"""# {"." * 4000}
name: Ship
on: push
jobs:
  ship:
    steps:
      - uses: anthropics/claude-code-action@v1
      - run: |
          make ${{{{ github.sha }}}}
          git push origin main
"""
AGENT, PUSH = "anthropics/claude-code-action@v1", "git push origin main"


def steps(holder):
    return [step for job in holder.jobs for step in job.steps]


CHECKS = [
    (Workflow, lambda workflow: [job.node.key_span for job in workflow.jobs], ["ship"]),
    (Workflow, lambda workflow: [c.span for c in steps(workflow)[1].code.commands[1:]], [PUSH]),
    (Pipeline, lambda pipeline: [e.span for _, _, e in pipeline.effects(Action.PUSH)], [PUSH]),
    (Job, lambda job: [job.steps[0].span], [AGENT]),
    (Step, lambda step: [run.span for run in step.agents], [AGENT]),
    (Step, lambda step: [hole.span for hole in step.code.holes], ["${{ github.sha }}"]),
    (Step, lambda step: [effect.span for effect in step.code.effects(Action.PUSH)], [PUSH]),
]


@pytest.mark.parametrize(("subject", "spans_of", "covered"), CHECKS)
def test_a_finding_stands_at_its_subjects_span(subject, spans_of, covered):
    def new_check(one):
        return [finding("CI019", span, "Here.") for span in spans_of(one)]

    checks_for(subject).append(new_check)
    try:
        draft = Draft()
        for text in (WORKFLOW, WORKFLOW.replace("Ship", "Ship it all"), WORKFLOW + "# End\n"):
            findings = analyse_file(".github/workflows/a.yml", text, (), draft).findings
            assert [found.span.of(text) for found in findings if found.rule == "CI019"] == covered
    finally:
        checks_for(subject).remove(new_check)
