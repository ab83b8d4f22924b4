- name: a-dev-container-that-reaches-its-host
  files:
    .devcontainer/devcontainer.json: |
      {
        "runArgs": ["--init", "--pid", "host"],
        "privileged": true,
        "capAdd": ["SYS_ADMIN"],
        "mounts": [
          "source=/var/run/docker.sock,target=/var/run/docker.sock,type=bind",
          { "source": "${localEnv:HOME}${localEnv:USERPROFILE}/.ssh", "target": "/root/.ssh", "type": "bind" }
        ]
      }
  expect:
    - AC022 medium "host"
    - AC022 medium "privileged"
    - AC022 medium "SYS_ADMIN"
    - AC022 medium "source=/var/run/docker.sock
    - AC022 high { "source"
  fixed:
    .devcontainer/devcontainer.json: |
      {
        "runArgs": ["--init"],
        "privileged": true,
        "capAdd": ["SYS_ADMIN"],
        "mounts": [
          "source=/var/run/docker.sock,target=/var/run/docker.sock,type=bind",
          { "source": "${localEnv:HOME}${localEnv:USERPROFILE}/.ssh", "target": "/root/.ssh", "type": "bind" }
        ]
      }

- name: a-dev-container-for-debugging-behind-a-firewall
  files:
    .devcontainer/devcontainer.json: |
      {
        "runArgs": ["--cap-add=NET_ADMIN", "--cap-add=SYS_PTRACE", "--security-opt", "seccomp=unconfined"],
        "privileged": false,
        "workspaceMount": "source=${localWorkspaceFolder},target=/workspace,type=bind",
        "mounts": ["source=claude-config,target=/home/node/.claude,type=volume"],
        "containerEnv": { "NODE_OPTIONS": "--max-old-space-size=4096" }
      }
  expect: []
