#!/usr/bin/env bash
# world.sh EMPTY_FOLDER COMMAND...: runs the command as a friend on a made-up internet. `mod.rs` has the map.
# It must be started in new network, mount and process namespaces, with which all of this disappears.
set -euo pipefail
[[ $$ == 1 ]] || exit 2
root=$1
shift

# A root of its own, in which users and settings can be changed, and which has no container's marker.
mount -t tmpfs --make-unbindable -o mode=755 none "$root"
mkdir -p "$root"/{proc,sys,run/sshd,var/cache}
cp -a /etc "$root"
ln -s /run "$root/var/run"
for entry in /* /var/cache; do
  if [[ $entry =~ ^/(etc|proc|run|sys|var)$ ]]; then
    continue
  elif [[ -L $entry ]]; then
    cp -a "$entry" "$root"
  elif [[ -d $entry ]]; then
    mkdir -p "$root$entry" && mount --rbind "$entry" "$root$entry"
  fi
done
mount -t proc none "$root/proc"
mount -t sysfs none "$root/sys"
mount --make-private "$root"

build() {
  set -euo pipefail
  mkdir -p /tmp/.X11-unix && mount -t tmpfs none /tmp/.X11-unix
  rm -f /etc/resolv.conf && echo 'nameserver 127.0.0.1' >/etc/resolv.conf
  echo 'hosts: files' >/etc/nsswitch.conf
  printf '%s\n' '127.0.0.1 localhost' '11.0.0.2 play.example.org' >/etc/hosts

  ip link set lo up
  ip link add internet up type bridge
  ip address add 11.0.0.1/24 dev internet
  for host in relay router home; do
    ip netns add $host
    ip -n $host link set lo up
  done
  for place in relay:11.0.0.2 router:11.0.0.3; do
    host=${place%:*}
    ip link add "to-$host" up master internet type veth peer name wan netns "$host"
    ip -n "$host" address add "${place#*:}/24" dev wan
    ip -n "$host" link set wan up
  done

  # The home computer's first address leads nowhere, like that of a virtual machine's network.
  ip -n home link add eth0 up type veth peer name unused
  ip -n home link set unused up
  ip -n home address add 192.168.56.1/24 dev eth0
  ip -n router link add lan up type veth peer name wlan0 netns home
  ip -n router address add 192.168.1.1/24 dev lan
  ip -n router address add fd00::1/64 dev lan nodad
  ip -n home link set wlan0 up
  ip -n home address add 192.168.1.20/24 dev wlan0
  ip -n home address add fd00::20/64 dev wlan0 nodad
  ip -n home route add default via 192.168.1.1

  ip netns exec router sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward'
  ip netns exec router nft -f - <<'END'
table inet filter {
  chain miniupnpd {}
  chain prerouting_miniupnpd {}
  chain postrouting_miniupnpd {}
  chain forward {
    type filter hook forward priority 0; policy drop
    iifname lan accept
    ct state established,related accept
    jump miniupnpd
  }
  chain prerouting {
    type nat hook prerouting priority -100
    jump prerouting_miniupnpd
  }
  chain postrouting {
    type nat hook postrouting priority 100
    jump postrouting_miniupnpd
    oifname wan masquerade
  }
}
END
  cd "$1"
  exec "${@:2}"
}
export -f build
exec chroot "$root" bash -c 'build "$@"' world "$PWD" "$@"
