- name: encoded payloads
  files:
    scripts/run.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      echo ZWNobyBoaQ== | base64 -d | bash
      eval "$(base64 --decode <<< ZWNobyBoaQ==)"
      cat assets/font.b64 | base64 -d | sh
      echo "$PAYLOAD" | base64 -d | sh
      echo 6563686f | xxd -r -p | sh
      echo 'ih ohce' | rev | sh
      python3 -c "import base64; exec(base64.b64decode('cGFzcw=='))"
      node -e "eval(Buffer.from('MQ==', 'base64').toString())"
      powershell.exe -NoProfile -EncodedCommand ZQBjAGgAbwA=
  expect:
    - 'SH011 high echo ZWNobyBoaQ== | base64 -d | ba'
    - 'SH011 high eval "$(base64 --decode <<< ZWNoby'
    - 'SH011 high cat assets/font.b64 | base64 -d |'
    - 'SH011 high echo "$PAYLOAD" | base64 -d | sh'
    - 'SH011 high echo 6563686f | xxd -r -p | sh'
    - 'SH011 high echo ''ih ohce'' | rev | sh'
    - 'SH011 high exec(base64.b64decode('
    - 'SH011 high eval(Buffer.from('
    - SH011 high powershell.exe -NoProfile -Encoded

- name: decoding data
  files:
    scripts/run.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      echo "$CERTIFICATE" | base64 -d > ca.crt
      base64 -d data.b64 | jq .
      key=$(get-key | base64 -d)
      sign="openssl dgst -sign $key"
      $sign data
      last=$(go list -m a | rev | cut -d" " -f1 | rev)
      $last
  expect: []

- name: base64 as an API's transport
  files:
    scripts/run.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      gh api repos/a/b/contents/x.sh --jq .content | base64 -d > /tmp/x.sh
      bash /tmp/x.sh
  expect: []
