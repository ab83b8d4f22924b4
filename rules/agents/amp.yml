title: Amp

commands:
  amp:
    traits: {unattended: --dangerously-allow-all}
    effects:
      - action: start-agent
        default: Amp
        if: [--dangerously-allow-all, -x, --execute]
        data: [operands, stdin]
