#include "proofread.h"

#include "support/test.h"

TEST(placeholders_may_move_and_take_particles) {
    ck_assert(placeholders_match("{name} hits {other}.", "{other:을} {name:이} 쳤다."));
}

TEST(a_lost_added_misspelt_or_unclosed_placeholder_is_found) {
    ck_assert(!placeholders_match("{name} hits {other}.", "{name:이} 쳤다."));
    ck_assert(!placeholders_match("Round", "{n}라운드"));
    ck_assert(!placeholders_match("{name} falls.", "{names:이} 쓰러졌다."));
    ck_assert(!placeholders_match("{name} falls.", "{name:이 쓰러졌다."));
}

TEST(a_bare_particle_is_found_even_after_a_quote) {
    ck_assert(has_bare_particle("{name}을 교체했다!"));
    ck_assert(has_bare_particle("{name:을} {other}로 교체했다!"));
    ck_assert(has_bare_particle("“{word}”가 정답"));
    ck_assert(!has_bare_particle("{name:을} {other:으로} 교체했다!"));
    ck_assert(!has_bare_particle("{name}의 이동력 {points}"));
}

TEST(a_character_that_no_font_has_is_found) {
    Error error;
    Fonts *fonts = fonts_open(&error);
    ck_assert_ok(fonts, error);
    ck_assert_uint_eq(missing_glyph(fonts, "한글 and\n→"), 0);
    ck_assert_uint_eq(missing_glyph(fonts, "한\U0010FFFD글"), 0x10FFFD);
    fonts_close(fonts);
}
