# Meson finds the toolkit's version and its target's folders.
export PATH="$PATH:$TOOLS/meson/bin" CUDA_PATH="$PREFIX"
cp "$SOURCE/meson.build" "$SOURCE"/../common/* .
meson setup build
meson compile -C build
build/squares
