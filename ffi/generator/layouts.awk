# Turns the header's declarations, one a line, into a C program that prints the layout of each struct.
BEGIN {
    print "#include <gridstone.h>\n#include <stdio.h>\nint main(void) {"
}
/^typedef struct .*\{$/ {
    type = $(NF - 1)
    printf "printf(\"struct %s: %%zu bytes, aligned to %%zu\\n\", sizeof(%s), _Alignof(%s));\n", type, type, type
    next
}
/^\}/ {
    type = ""
}
type != "" {
    field = $NF
    gsub(/\*|\[.*|;/, "", field)
    printf "printf(\"    %%4zu  %s\\n\", offsetof(%s, %s));\n", $0, type, field
}
END {
    print "}"
}
