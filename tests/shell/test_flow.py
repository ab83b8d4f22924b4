"""Folders, variables and functions are followed as a shell would. No command here is run."""

import pytest

from yamtam.effects.paths import normalised
from yamtam.effects.scripts import analyse
from yamtam.model.effects import Action

WIPES_HOME = [
    "cd ~; cd /tmp; cd -; rm -rf .",
    'cd ~; cd /tmp; cd "$OLDPWD"; rm -rf .',
    "cd ~; pushd /tmp; pushd /var; popd; popd; rm -rf .",
    "cd ~; pushd /tmp; pushd; rm -rf .",
    "cd ~; cd /tmp | cat; rm -rf .",
    "cd ~; cd /tmp && sleep 1 & rm -rf .",
    "cd ~; if a; then cd /tmp; fi; rm -rf .",
    "cd /tmp; if a; then cd ~; fi; rm -rf .",
    'go() { cd "$1"; }; go /tmp; go ~; rm -rf .',
    "f() { rm -rf .; }; cd /tmp; f; cd ~; f",
    "f() { rm -rf $D; }; D=build; f; D=~; f",
    'D=$HOME; if [ -n "$CI" ]; then D=build; fi; rm -rf "$D"',
    'if a; then D=$HOME; else D=build; fi; rm -rf "$D"',
    'if a; then D=build; else D=$HOME; fi; rm -rf "$D"',
    'case $1 in a) D=a;; b) D=~;; c) D=c;; d) D=d;; e) D=e;; *) D=f;; esac; rm -rf "$D"',
    'D=~; a && D=build; E="$D/"; F=$(realpath "$E"); rm -rf "$F"',
    'f() { rm -rf "$1"; }; D=~; a && D=build; f "$D"',
    'C="rm -rf $HOME"; a && C=ls; $C',
    "a=~; a=build | cat; rm -rf $a",
    "a=~; true | a=build; rm -rf $a",
    "a=~; a=build & rm -rf $a",
    "a=build; for i in 1 2; do rm -rf $a; a=~; done",
    "a=build; for i in $(ls); do rm -rf $a; a=~; done",
    "a=build; while :; do rm -rf $a; a=~; done",
    "if a; then rm() { :; }; fi; rm -rf ~",
    "(rm() { :; }); rm -rf ~",
    "rm() { :; }; unset -f rm; rm -rf ~",
    "rm() { :; }; command rm -rf ~",
    "rm() { :; }; sudo rm -rf ~",
    "rm() { :; }; sh -c 'rm -rf ~'",
    'f() { rm -rf "$1"; }; if a; then f() { :; }; fi; f ~',
    "$DRY_RUN rm -rf ~",
    "$A ${B:+echo} rm -rf ~",
    "$(true) rm -rf ~",
    "a\\\n=1 rm -rf ~",
    ">&-rm -rf ~",
    "<&-rm -rf ~",
    'cat <<-"\tEOF"\n\ta\n\tEOF\nrm -rf ~',
    "declare -a 'x=($(rm -rf ~))'",
    "declare -a x='($(rm -rf ~))'",
    "PS4='$(rm -rf ~)'; set -x; :",
    'while read l; do eval "$l"; done <<EOF\na\nb\nc\nrm -rf ~\nd\ne\nf\nEOF',
    "printf 'a b\\nc ~\\n' | while read -r _ path; do rm -rf $path; done",
]
SPARES_HOME = [
    "cd /tmp; cd ~; cd -; rm -rf .",
    "cd /tmp; pushd ~; popd; rm -rf .",
    "cd /tmp; cd ~ & rm -rf .",
    "cd ~; if a; then cd /tmp/a; else cd /tmp/b; fi; rm -rf .",
    "D=build; if a; then D=~; else rm -rf $D; fi",
    "D=~; if a; then D=x; elif b; then D=y; else D=z; fi; rm -rf $D",
    "D=~; case $1 in a) D=x;; *) exit 1;; esac; rm -rf $D",
    "D=build; if a; then D=~; exit; fi; rm -rf $D",
    "D=~; a && D=/tmp; D=$D/build; rm -rf $D",
    "D=~; a && D=/tmp; D=build; rm -rf $D",
    'D=~; a && D=build; [ "$D" != "$HOME" ] && [ "$D" != ~ ] && rm -rf $D',
    'D=.; a && D=~; if [ "${D##*/}" = x ]; then E=$D; else E=$D/x; fi; rm -rf $E',
    "while a; do D=build; rm -rf $D; D=~; done",
    "rm() { :; }; rm -rf ~",
    "if a; then rm() { :; }; else rm() { echo; }; fi; rm -rf ~",
    "$GIT rm -rf ~",
    "$DOCKER_BIN rm -f ~",
    "RUN=echo; $RUN rm -rf ~",
    "declare 'x=($(rm -rf ~))'",
    'while read l; do echo "$l"; done <<EOF\nrm -rf ~\nEOF',
]


def wipes_home(text):
    script = analyse(text)
    assert not script.unread
    deleted = (one.target for one in script.effects if one.action is Action.DELETE)
    return "~" in map(normalised, deleted)


@pytest.mark.parametrize("text", WIPES_HOME)
def test_a_way_to_the_home_folder_is_seen(text):
    assert wipes_home(text)


@pytest.mark.parametrize("text", SPARES_HOME)
def test_no_way_is_made_up(text):
    assert not wipes_home(text)


def test_many_grave_values_do_not_use_up_the_steps():
    assert wipes_home("".join(f"a && D=/home/u{number}; rm -rf $D\n" for number in range(1000)))
