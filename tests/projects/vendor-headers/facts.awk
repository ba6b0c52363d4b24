# Turns our headers into statements that print their numbers.
/^  (cu|CU)[A-Za-z0-9_]+ =( [^;]*)?$/ { print "SHOW(" $1 ")" }
/^#define [A-Za-z0-9_]+ 0x/ { print "SHOW(" $2 ")" }
/^typedef (struct|union) .*\{$/ { count = 0; is_inside = 1 }
is_inside && /^  [^ ].*;$/ && !/^  \};/ {
    field = $0
    sub(/(\[.*| __attribute__.*|;)$/, "", field)
    sub(/.*[ *]/, "", field)
    fields[++count] = field
}
is_inside && /^\} / {
    type = substr($2, 1, length($2) - 1)
    sub(/_union$/, "", type)
    print "SHOW(sizeof(" type ")) SHOW(alignof(" type "))"
    for (number = 1; number <= count; number++)
        print "SHOW(__builtin_offsetof(" type ", " fields[number] "))"
    is_inside = 0
}
