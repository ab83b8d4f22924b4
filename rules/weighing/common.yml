- when: ignored
  says: git ignores the file, though agents and their tools load it
  at_most: {medium: [SE*, AU*, MCP*, DB*]}
