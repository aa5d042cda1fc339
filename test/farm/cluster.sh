#!/usr/bin/env bash
# Runs a farm job through a real sshd and a real one-node Slurm, and compares each with one plain run.
# It starts its own daemons, with throw-away keys and configuration, in a network namespace that has only loopback,
# and ends them all. It needs root, and Debian's parallel, rsync, openssh-server, slurm-wlm and iproute2.
# `cluster.sh ssh` or `cluster.sh slurm` runs only that.
set -euo pipefail

if [ "${1:-}" != --isolated ]; then
  exec unshare --net --uts --mount "$0" --isolated "$@"
fi
ip link set lo up
# Slurm's look-ups fail on a machine whose only address is 127.0.0.1.
ip address add 127.0.0.2/8 dev lo
hostname localhost
# sshd insists on this folder. The mount is seen only here.
mount -t tmpfs tmpfs /run
mkdir /run/sshd

cli=$(realpath "$(dirname "$0")/../../dist/cli.cjs")
work=$(mktemp -d)
chmod 755 "$work"
daemons=()
clean_up() {
  local status=$?
  if [ $status -ne 0 ]; then tail -n 15 "$work"/*.log >&2 || true; fi
  if [ ${#daemons[@]} -gt 0 ]; then kill "${daemons[@]}" 2>/dev/null || true; fi
  wait
  rm -rf "$work"
  exit $status
}
trap clean_up EXIT

retroray() { node "$cli" "$@"; }

start() {
  "$@" >"$work/$(basename "$1").log" 2>&1 &
  daemons+=($!)
}

await() {
  local deadline=$((SECONDS + 40))
  while [ $SECONDS -lt $deadline ]; do
    if "$@" >/dev/null 2>&1; then return; fi
    sleep 0.3
  done
  echo "gave up waiting for: $*" >&2
  return 1
}

start_sshd() {
  mkdir "$work/remote"
  ssh-keygen -q -t ed25519 -N '' -f "$work/host_key"
  ssh-keygen -q -t ed25519 -N '' -f "$work/user_key"
  echo "[127.0.0.1]:2222 $(cat "$work/host_key.pub")" >"$work/known_hosts"
  # The host has a home of its own, and does not see the scenes.
  cat >"$work/login" <<END
#!/bin/sh
mount -t tmpfs tmpfs "$work/scenes" && cd "$work/remote" && exec bash -c "\$SSH_ORIGINAL_COMMAND"
END
  cat >"$work/sshd_config" <<END
ListenAddress 127.0.0.1:2222
HostKey $work/host_key
AuthorizedKeysFile $work/user_key.pub
PidFile none
StrictModes no
PasswordAuthentication no
KbdInteractiveAuthentication no
PermitUserRC no
SetEnv HOME=$work/remote
ForceCommand unshare --mount sh $work/login
END
  cat >"$work/ssh_config" <<END
Host node
  HostName 127.0.0.1
  Port 2222
  IdentityFile $work/user_key
  IdentitiesOnly yes
  IdentityAgent none
  UserKnownHostsFile $work/known_hosts
  BatchMode yes
END
  export PARALLEL_SSH="ssh -F $work/ssh_config" PARALLEL_HOME="$work/parallel"
  mkdir "$PARALLEL_HOME"
  start /usr/sbin/sshd -D -e -f "$work/sshd_config"
  await ssh -F "$work/ssh_config" node true
}

start_slurm() {
  mkdir "$work/state" "$work/spool"
  /usr/sbin/mungekey --create --keyfile "$work/munge.key"
  start /usr/sbin/munged --foreground --key-file "$work/munge.key" --socket "$work/munge.socket" \
    --pid-file "$work/munge.pid" --seed-file "$work/munge.seed"
  export SLURM_CONF="$work/slurm.conf"
  cat >"$SLURM_CONF" <<END
ClusterName=retroray
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthType=auth/munge
AuthInfo=socket=$work/munge.socket
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=main Nodes=localhost Default=YES State=UP
END
  await test -S "$work/munge.socket"
  start /usr/sbin/slurmctld -D
  start /usr/sbin/slurmd -D -N localhost
  await sh -c 'sinfo --noheader --format=%t | grep -qx idle'
}

folder="$work/scenes/my \"big\" \$HOME {} %d \\n"
scene='it'\''s a $(ball) {.}.ray'
mkdir -p "$folder/in cludes"
cd "$folder"
echo 'light 1 point -6 -8 12' >'in cludes/lamp `x`.rh'
cat >"$scene" <<'END'
#include "lamp `x`.rh"
eyep 0 -14 5  lookp 0 0 1.5  background .3 .45 .8
plane 0 0 0 0 0 1
sphere diffuse .9 .2 .1  1 0 0 1 translate (time - 3) 0 0
END
job=("$scene" -I 'in cludes' --size 96x64 --frames 6)
retroray "${job[@]}" -o plain.anim

# Farms the job, loses one part, and farms it again.
check() {
  local output="$1 %j \$x.anim"
  shift
  retroray farm "${job[@]}" --shards 3 -o "$output" "$@"
  cmp plain.anim "$output"
  rm "$output" "$output".farm/*.2-of-3.part
  retroray farm "${job[@]}" --shards 3 -o "$output" "$@" 2>&1 | tee "$work/again"
  grep -q '2 of 3 shards are already' "$work/again"
  cmp plain.anim "$output"
  echo "ok: $*"
}

if [ "${2:-ssh}" = ssh ]; then
  start_sshd
  check ssh --engine parallel --hosts node
  check mixed --engine parallel --hosts node,:
  leftovers=$(find "$work/remote" -name 'retroray-*')
  [ -z "$leftovers" ]
fi
if [ "${2:-slurm}" = slurm ]; then
  start_slurm
  check slurm --engine slurm
  # A job that outlives its command is waited for, and not submitted twice.
  late=(farm "${job[@]}" --engine slurm --shards 1 --engine-option=--begin=now+8 -o late.anim)
  node "$cli" "${late[@]}" &
  await sh -c 'squeue --noheader --states=pending | grep -q .'
  kill $!
  retroray "${late[@]}" 2>"$work/late"
  grep -q 'waiting for the shards' "$work/late"
  grep -q '1 of 1 shards are already' "$work/late"
  cmp plain.anim late.anim
  # What a failing shard says must reach the user.
  if retroray farm "${job[@]}" --engine slurm --shards 1 --program /nowhere -o lost.anim 2>"$work/lost"; then exit 1; fi
  grep -q '/nowhere: not found' "$work/lost"
fi
echo 'all is well'
