# Keys of lists to which an item can be added without granting anything.
[deny, ask, denyRead, denyWrite, deniedDomains, deniedMcpServers, disabledMcpjsonServers, deniedCommands,
 deniedPaths, disallowedTools, excludeTools, disabledTools, confirmationRequired]
