# A copy of the installed tree builds and runs a program while the checkout is out of reach.
checkout=$(cd "$SOURCE/../../.." && pwd -P)
mkdir "a tree"
cp -a "$PREFIX/." "a tree"
if [ -L "a tree/include/cuda.h" ]; then
    rm -r "a tree/include"
    cp -RL "$PREFIX/include/." "a tree/include"
else
    test -s "a tree/share/doc/hipparcos/LICENSE-MIT"
    test -s "a tree/share/bash-completion/completions/hipparcos"
fi
cp "$SOURCE/../bundle/scale.hip" .
export PATH="$PWD/a tree/bin:$PATH" HIPPARCOS_CACHE_DIR="$PWD/cache"

# Where the system allows, an empty folder covers the checkout.
hidden() {
    if unshare --map-root-user --mount mount -t tmpfs none "$checkout" 2>/dev/null; then
        unshare --map-root-user --mount sh -c 'mount -t tmpfs none "$0" && exec "$@"' "$checkout" "$@"
    else
        "$@"
    fi
}
hidden hipcc -v -MD -MF rule scale.hip -o scale 2>commands
hidden ./scale 64
ldd scale >libraries
find "a tree" -type l -exec readlink -f {} + >links
if grep -F "$checkout/" commands rule libraries links; then exit 1; fi

hipparcos --version | grep -E '^hipparcos [0-9]+\.[0-9]+\.[0-9]+$'
for program in hipparcos hipcc nvcc; do
    $program --help | grep -A1 '^Examples:' | grep -F "  $program "
done
hipparcos completions bash >completions
bash -c '. ./completions; COMP_WORDS=(hipparcos prec) COMP_CWORD=1; _hipparcos hipparcos prec hipparcos; echo "${COMPREPLY[@]}"' | grep -x precompile
