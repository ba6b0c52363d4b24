#!/bin/sh
# Installs the distribution's g++. Without root, it is unpacked into the folder that is given, whose
# `bin` then has a script for each of its programs.
set -eu
if [ "$(id -u)" = 0 ]; then
    echo "Installing with apt: g++" >&2
    # One unreachable source makes the update fail, though the others may serve.
    apt-get -qq update || true
    DEBIAN_FRONTEND=noninteractive apt-get -qq install --yes --no-install-recommends g++ >/dev/null
    exit
fi
[ -d "$1/bin" ] && exit
echo "Unpacking the distribution's g++ into $1" >&2
rm -rf "$1"
mkdir -p "$1"
cd "$1"
mkdir -p apt/lists/partial apt/archives/partial root/usr/lib root/usr/lib64 root/usr/bin libraries scripts

# With an empty list of installed packages, apt also fetches the C library, so `root` is a whole sysroot.
: >apt/status
apt() {
    apt-get -qq -o "Dir::State::lists=$PWD/apt/lists" -o "Dir::State::status=$PWD/apt/status" \
        -o "Dir::Cache=$PWD/apt" -o Debug::NoLocking=1 "$@" >/dev/null
}
apt update || true
apt install --yes --download-only --no-install-recommends g++
ln -s usr/lib usr/lib64 usr/bin root
for package in apt/archives/*.deb; do
    dpkg-deb --fsys-tarfile "$package" | tar -x --keep-directory-symlink -C root
done
rm -r apt

# The programs run with the system's libraries, and with ours only where it has none.
for library in root/usr/lib/*-linux-gnu/*.so*; do
    [ -e "${library#root}" ] || [ -e "${library#root/usr}" ] || ln -s "../$library" libraries
done

# `script NAME PROGRAM FLAGS`. The script finds this folder from wherever a link to it lies.
script() {
    cat >"scripts/$1" <<END
#!/bin/sh
own=\$(dirname "\$(readlink -f "\$0")")/..
export LD_LIBRARY_PATH="\$own/libraries\${LD_LIBRARY_PATH:+:\$LD_LIBRARY_PATH}"
exec "\$own/root/usr/bin/$2" ${3-} "\$@"
END
    chmod +x "scripts/$1"
}
# shellcheck disable=SC2016
flags='--sysroot="$own/root" -B"$own/root/usr/bin"'
for name in cc gcc; do script $name gcc "$flags"; done
for name in c++ g++; do script $name g++ "$flags"; done
for name in addr2line ar as ld nm objcopy objdump ranlib readelf strip; do script $name $name; done
mv scripts bin
