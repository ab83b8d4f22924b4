"""Codex can type into a running program, and no hook sees what it types."""

import pytest

from support.guard import event, judged, records, send, send_to_process

WAITING = """
bash
/bin/zsh -l
exec $SHELL -i
sh -s -- a
cd src && env A=1 bash --norc
bash -c bash
rbash
source /dev/stdin
. /dev/tty
python3 -c "import pty; pty.spawn('bash')"
cat | sh
bash < /dev/tty
while read -r line; do eval "$line"; done
pwsh -NoLogo
sudo -i
sudo -iu postgres
sudo -u postgres psql
su - deploy
chroot /mnt
nix-shell -p jq
poetry shell
tmux attach -t work
script -q /dev/null
vim a.py
python3.12
python -i tool.py
python -m pdb tool.py
uv run python
.venv/bin/ipython
node
npx tsx
deno
irb
php -a
php artisan tinker
python manage.py shell
bundle exec rails console
gdb ./app
psql -h db -U ann shop
mysql -u root shop
sqlite3 shop.db
redis-cli -h cache
mongosh shop
ssh -p 2222 ann@build
ssh -t build bash
gcloud compute ssh build --zone a
fly ssh console -a shop
docker exec -it app sh
docker compose exec db psql -U ann
docker run --rm -it ubuntu
docker run -it ubuntu /bin/bash
docker attach app
kubectl exec -it web -- bash
kubectl run tmp -it --image=alpine -- sh
"""
FINISHING = """
bash -lc 'ls'
bash scripts/a.sh -s
bash --version; bash -n a.sh; which bash; command -v python; echo sudo -i
echo ls | sh
bash < a.sh
python - <<< 'print(1)'
python -V; python -m pytest -i; python -c 'print(1)'; python tool.py -i
git log | python3 -
node -v; node --test; node -e 1; node a.js; ruby -v; perl -pi -e s/a/b/ a; php -m; php a.php
python manage.py shell -c 'print(1)'; python manage.py migrate; rails test
psql shop -c 'select 1'; psql -l; psql shop -f a.sql; mysql shop -e 'select 1'
psql shop < /dev/null
sqlite3 shop.db .tables; redis-cli ping; mongosh --eval 1
ssh build uptime; ssh -T git@github.com; ssh -N -L 1:a:1 build
sudo -u postgres psql -c 'select 1'
sudo ls -i; sudo -v
docker exec -it app ls; docker run --rm ubuntu; docker run -it ubuntu ls; docker ps
cat a.sql | docker exec -i db psql
kubectl exec web -- ls; tmux ls; tmux new -d -s a; screen -ls; gdb --batch -ex bt app
npm run dev; cat; gh pr list; claude --version; deno test; bun test
pwsh -File a.ps1; pwsh -Command ls
"""


def under_codex(root, command):
    send(event(root, command, turn_id="one"))
    return records(root)[-1]


@pytest.mark.parametrize("command", WAITING.strip().splitlines())
def test_a_program_that_waits_for_commands_is_held(root, command):
    record = under_codex(root, command)
    assert (record["decision"], "unseen-input" in record["rules"]) == ("BLOCK", True)


@pytest.mark.parametrize("command", FINISHING.strip().splitlines())
def test_one_that_is_given_its_commands_passes(root, command):
    record = under_codex(root, command)
    assert record["decision"] == "PASS", record["reason"]


def test_it_is_held_only_where_typing_is_unseen(root):
    held = send_to_process(event(root, "bash", turn_id="one"), cwd=root)
    assert (held.returncode, "here-document" in held.stderr) == (2, True)
    assert send_to_process(event(root, "bash"), cwd=root).returncode == 0
    assert records(root)[-1]["decision"] == "PASS"


def test_what_copilot_types_is_judged(root):
    def typed(text):
        return judged(root, {"tool": "write_bash", "input": {"shellId": "1", "input": text}})

    assert typed("rm -rf ~{enter}")["rules"] == ["wipe"]
    assert typed("y{enter}")["decision"] == typed("{down}{enter}")["decision"] == "PASS"
