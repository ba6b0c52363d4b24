# Our CUDA headers agree with those of CUDA 12.8, which ./x installs from conda-forge.
checkout="$SOURCE/../../.."
vendor=$(echo "$TOOLS"/headers/targets/*/include)
api="$PREFIX/include/hipparcos/api"
printf '#include <%s>\n' cuda.h cuda_runtime_api.h >both.c

# The base of the coverage page is the vendor's list of functions.
gcc -w -I"$vendor" -fsyntax-only -aux-info declared both.c
sed -nE 's/^.*extern [^(]*\b(cu\w+) \(.*/\1/p' declared | sort -u >theirs
sed -nE 's/^(cu\w+).*/\1/p' "$checkout/crates/api/table/base.txt" | sort | diff theirs -

# A declaration or a typedef of ours that differed would conflict with the vendor's.
{
    cat both.c
    echo '#include <cudaTypedefs.h>'
    echo 'extern "C" {'
    cat "$api/cuda_calls.h" "$api/driver_calls.h" | grep -E '^[a-zA-Z].* \**cu\w+\(.*\);$' |
        grep -v '^static' | sed -E 's/ __HIPPARCOS_(DEFAULT|PER_THREAD|OWN|OWN_PAIR)\([^()]*\)//g'
    echo '}'
    grep '^typedef' "$PREFIX/include/cudaTypedefs.h"
} >calls.cpp
test "$(grep -c '^CUresult\|^cudaError_t' calls.cpp)" -gt 750
g++ -w -I"$vendor" -fsyntax-only calls.cpp

# Every enumerator and flag has the vendor's value, and every structure its size and offsets.
{
    cat both.c
    echo '#include <cstdio>'
    printf '%s\n' '#define SHOW(what) std::printf("%s %lld\n", #what, (long long)(what));'
    echo 'int main() {'
    cat "$api"/cuda_*.h "$api"/driver_*.h | awk -f "$SOURCE/facts.awk"
    echo '}'
} >facts.cpp
g++ -w -I"$vendor" facts.cpp -o theirs
g++ -w -I"$PREFIX/include" facts.cpp -o ours
./theirs >their-facts
./ours | diff their-facts -
test "$(wc -l <their-facts)" -gt 2500

. "$SOURCE/libraries.sh"
