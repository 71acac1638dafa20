/* The fonts that a port carries in its assets, which tools/ports/gather-fonts puts there. */
#include "platform/font_list.h"

#include "base/data.h"

typedef enum FontName {
    SANS_NARROW_BOLD,
    SERIF_NARROW_BOLD,
    SANS_NARROW,
    SANS_BOLD,
    HANGUL_BOLD,
    HANGUL_ROUND,
    /* A page starts with those above cut to the usual characters, and fetches these two whole. */
    WHOLE_SANS,
    WHOLE_HANGUL,
    /* Windows' own, for the names of files in other scripts. */
    FIRST_OF_WINDOWS,
} FontName;

static const char *const file_names[] = {
    [SANS_NARROW_BOLD] = "sans-narrow-bold.ttf",
    [SERIF_NARROW_BOLD] = "serif-narrow-bold.ttf",
    [SANS_NARROW] = "sans-narrow.ttf",
    [SANS_BOLD] = "sans-bold.ttf",
    [HANGUL_BOLD] = "hangul-bold.ttf",
    [HANGUL_ROUND] = "hangul-round.ttf",
    [WHOLE_SANS] = "whole-sans.ttf",
    [WHOLE_HANGUL] = "whole-hangul.ttf",
    [FIRST_OF_WINDOWS] = "segoeui.ttf",
    "msyh.ttc",
    "YuGothM.ttc",
    "Nirmala.ttf",
    "LeelawUI.ttf",
};

static const FontName preferred_fonts[FACE_COUNT][FONT_CHOICES] = {
    [FACE_LABEL] = {SANS_NARROW_BOLD, HANGUL_BOLD, SANS_BOLD},
    [FACE_NAME] = {SERIF_NARROW_BOLD, HANGUL_BOLD, SANS_BOLD},
    [FACE_PROSE] = {HANGUL_ROUND, SANS_NARROW, HANGUL_BOLD},
};

struct FontList {
    TTF_Font *probes[COUNT_OF(file_names)]; /* only to ask which characters each has */
};

FontList *font_list_open(void) {
    return memory_alloc(1, sizeof(FontList));
}

void font_list_close(FontList *list) {
    for (int i = 0; list && i < COUNT_OF(file_names); i++) {
        TTF_CloseFont(list->probes[i]);
    }
    free(list);
}

TTF_Font *font_list_load(FontList *list, int file, int size) {
    (void)list;
    const char *windows = getenv("WINDIR");
    if (file >= FIRST_OF_WINDOWS && !windows) {
        return NULL;
    }
    Path folder = file >= FIRST_OF_WINDOWS ? path_join(windows, "Fonts") : data_game_path("fonts");
    return TTF_OpenFont(path_join(folder.text, file_names[file]).text, size);
}

/* A missing file is tried again each time, since it may yet arrive. */
static TTF_Font *probe(FontList *list, int file) {
    enum { ANY_SIZE = 16 };
    if (!list->probes[file]) {
        list->probes[file] = font_list_load(list, file, ANY_SIZE);
    }
    return list->probes[file];
}

int font_list_preferred(FontList *list, Face face, int choice) {
    int file = preferred_fonts[face][choice];
    return probe(list, file) ? file : NONE;
}

bool font_list_has(FontList *list, int file, uint32_t character) {
    return file != NONE && probe(list, file) &&
           TTF_GlyphIsProvided32(list->probes[file], character);
}

int font_list_search(FontList *list, uint32_t character) {
    for (int file = 0; file < COUNT_OF(file_names); file++) {
        if (font_list_has(list, file, character)) {
            return file;
        }
    }
    return NONE;
}
