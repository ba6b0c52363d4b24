# Turns Rust's constants, C structures and tables of functions into the checks of compare.h.
# With a `prefix`, names are the header's without it. Otherwise a comment gives a constant's name.

function types(text) {
    gsub(/\[/, "Array<", text)
    gsub(/; /, ", ", text)
    gsub(/\]/, ">", text)
    # From the innermost pointer outwards.
    while (match(text, /\*(mut|const) [A-Za-z0-9_]+(<[^*()]*>)?/)) {
        inner = substr(text, RSTART, RLENGTH)
        sub(/^[^ ]* /, "", inner)
        text = substr(text, 1, RSTART - 1) "Pointer<" inner ">" substr(text, RSTART + RLENGTH)
    }
    return text
}

function snake(name,    out) {
    while (match(name, /[A-Z]/)) {
        out = out substr(name, 1, RSTART - 1) "_" tolower(substr(name, RSTART, 1))
        name = substr(name, RSTART + 1)
    }
    return out name
}

function camel(name) {
    while (match(name, /_[a-z]/))
        name = substr(name, 1, RSTART - 1) toupper(substr(name, RSTART + 1, 1)) substr(name, RSTART + 2)
    return name
}

function value(    text) {
    text = $0
    sub(/^[^=]*= /, "", text)
    sub(/[,;]$/, "", text)
    if (text !~ /"/)
        gsub(/_/, "", text)
    return text
}

prefix && /^pub const / { print "VALUE(" prefix substr($3, 1, length($3) - 1) ", " value() ")" }
named && / = / { print "VALUE(" named ", " value() ")" }
{ named = "" }
/^ *\/\/\/ `CU[A-Z_0-9 |]+`$/ { split($0, quoted, "`"); named = quoted[2] }
prefix && /^    [A-Za-z]+ = 0x[0-9a-f]+,$/ { print "VALUE(ZE_STRUCTURE_TYPE" toupper(snake($1)) ", " value() ")" }

/^#\[repr\(C\)\]/ { is_c = 1 }
is_c && /^pub struct / { ours = $3; theirs = "ze" snake(ours) "_t"; checks = ""; print "struct " ours " {"; next }
ours && /^    pub / {
    field = substr($2, 1, length($2) - 1)
    kind = $0
    sub(/^[^:]*: /, "", kind)
    print "  " types(substr(kind, 1, length(kind) - 1)) " " field ";"
    checks = checks "FIELD(" ours ", " field ", " theirs ", " camel(field) ")\n"
}
ours && /^}/ {
    print "};"
    if (prefix)
        printf "STRUCTURE(%s, %s)\n%s", ours, theirs, checks
    ours = is_c = ""
}

/^(functions|function_table)! / { is_table = 1; next }
/^}/ { is_table = 0 }
is_table && (entry || /^ +(fn )?[a-z]+[A-Z][A-Za-z0-9_]*\(/) {
    entry = entry $0
    if (entry !~ /;$/)
        next
    gsub(/ +/, " ", entry)
    sub(/^ (fn )?/, "", entry)
    split(entry, parts, /[()]/)
    result = parts[3]
    gsub(/ -> |;/, "", result)
    if (!result)
        result = prefix ? "void" : "Status"
    functions = functions "FUNCTION(" parts[1] ", " result "(" types(parts[2]) "))\n"
    entry = ""
}
END { printf "%s", functions }
