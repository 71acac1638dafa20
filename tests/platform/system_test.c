#include "platform/system.h"

#include <stdlib.h>

#include "support/test.h"

#ifndef _WIN32 /* where it is in AppData */
TEST(an_empty_data_home_counts_as_unset) {
    setenv("XDG_DATA_HOME", "", true);
    setenv("HOME", test_scratch_path("home").text, true);
    Path folder;
    Error error;
    ck_assert_ok(system_user_folder(&folder, &error), error);
    Path expected = test_scratch_path("home/.local/share/tercet");
    ck_assert_str_eq(folder.text, expected.text);
}
#endif

TEST(the_first_language_of_the_list_that_the_game_has_is_chosen) {
    static const struct {
        const char *list;
        bool is_korean;
    } cases[] = {{"fr:ko", true},     {"fr_FR::ko_KR.UTF-8:en", true},
                 {"ko:en", true},     {"fr:en_GB:ko", false},
                 {"C:ko", false},     {"fr", false},
                 {"fr:kok_IN", false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        setenv("LANGUAGE", cases[i].list, true);
        ck_assert_msg(system_prefers_language("ko") == cases[i].is_korean, "%s", cases[i].list);
    }
}
