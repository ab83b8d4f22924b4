"""Adds to an agent's layers the files of rules that its settings name."""

import os

from yamtam.model.agent_settings import deciding
from yamtam.workspace.layers import AgentLayers, LayerFile, UnreadLayer


def with_named_files(agent: str, project: str, layers: AgentLayers) -> AgentLayers:
    """Each file also gets the rank that the agent's way of deciding gives it."""
    if not (layers.files and agent in deciding() and deciding()[agent].adding):
        return layers
    from yamtam.workspace.asking import decider_in, named_rule_files

    root = project or os.path.expanduser("~")
    decider = decider_in(root, agent)
    files, unread = {file.real: file for file in layers.files}, list(layers.unread)
    names = {str(file.layer): file.layer for file in layers.files}
    for named in named_rule_files(decider, root):
        real, layer = os.path.normpath(named.real), names.get(named.layer, "user")
        if real in files:
            continue
        if layer != "project":
            path = named.path.replace("*", os.path.splitext(os.path.basename(real))[0])
            files[real] = LayerFile(layer, real, path, os.path.dirname(real))
        elif named.unread:
            unread.append(UnreadLayer(layer, f"{real}, because {named.unread}", real))
    for opened in decider.files:
        if file := files.get(os.path.normpath(opened.real)):
            files[file.real] = file._replace(rank_shift=decider.rank_shift(opened))
    watched = [
        os.path.normpath(decider.where.absolute(entry.text))
        for key in decider.facts.adding
        for _, entries in decider.settings(key)
        for entry in entries.scalars
    ]
    return AgentLayers(list(files.values()), unread, [*layers.folders, *watched])
