#include "support/test.h"

#include "base/text.h"
#include "platform/font.h"

static const Font font = {FACE_PROSE, 16};

static Fonts *open_fonts(void) {
    Error error;
    Fonts *fonts = fonts_open(&error);
    ck_assert_ok(fonts, error);
    return fonts;
}

/* Wraps to the width of `measure`, and compares with the lines joined by bars. */
static void expect_lines(Fonts *fonts, const char *text, const char *measure, const char *lines) {
    Buffer out = {0};
    while (*text) {
        LineBreak line = font_break_line(fonts, font, text, font_width(fonts, font, measure));
        buffer_format(&out, "%.*s|", (int)line.length, text);
        text += line.next;
    }
    ck_assert_str_eq(buffer_text(&out), lines);
    buffer_free(&out);
}

TEST(lines_break_between_words_and_only_then_inside_them) {
    Fonts *fonts = open_fonts();
    expect_lines(fonts, "one two  three\n\nfour", "one two", "one two|three||four|");
    expect_lines(fonts, "여우를 거북으로 교체했다!", "여우를 거북으로 교체",
                 "여우를 거북으로|교체했다!|");
    expect_lines(fonts, "가가가가가", "가가", "가가|가가|가|");
    expect_lines(fonts, "ab", "", "a|b|");
    expect_lines(fonts, "Own Magic +2.", "Own Magic +", "Own|Magic +2.|");
    fonts_close(fonts);
}

static int inked_pixels(Fonts *fonts, Face face, const char *text) {
    Image image = font_paint(fonts, (Lettering){.font = {face, 20}, .colour = 0xffffffffU}, text);
    int count = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        count += pixel_alpha(image.pixels[i]) > 128;
    }
    image_free(&image);
    return count;
}

TEST(each_face_falls_back_for_what_its_font_lacks) {
    Fonts *fonts = open_fonts();
    for (Face face = 0; face < FACE_COUNT; face++) {
        ck_assert(font_has_glyph(fonts, face, 0xd55c) && font_has_glyph(fonts, face, 0x2192));
        ck_assert(!font_has_glyph(fonts, face, 0x10fffd));
        /* A missing glyph would be the same box for both. */
        ck_assert_int_gt(inked_pixels(fonts, face, "뷁"), inked_pixels(fonts, face, "그"));
        ck_assert_int_gt(inked_pixels(fonts, face, "Ж"), inked_pixels(fonts, face, "ı"));
        ck_assert_int_eq(inked_pixels(fonts, face, ""), 0);
        ck_assert_int_gt(inked_pixels(fonts, face, "\xff\xe1"), 0);
    }
    fonts_close(fonts);
}

TEST(a_backslash_is_one_stroke_and_not_the_won_sign) {
    Fonts *fonts = open_fonts();
    for (Face face = 0; face < FACE_COUNT; face++) {
        ck_assert_int_lt(inked_pixels(fonts, face, "\\"), inked_pixels(fonts, face, "V"));
    }
    fonts_close(fonts);
}
