/* What base/kinds.h promises. */
#include "cli/shell.h"
#include "support/test.h"

TEST(a_new_row_in_any_kinds_table_fails_to_compile_until_it_is_handled) {
    Ran ran = shell("\"$SOURCE\"/tests/project/add-a-row \"$SOURCE\" \"$BUILD\"");
    ck_assert_msg(ran.status == 0, "%s", ran.err);
    ck_assert_contains(ran.out, "SQUAD_COMMANDS caught");
    ck_assert_msg(!strstr(ran.out, "unnoticed"), "%s", ran.out);
}
