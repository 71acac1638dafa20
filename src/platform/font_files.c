#include "platform/font_files.h"

#include "base/memory.h"
#include "platform/font_list.h"

enum { OPEN_MAX = 48, ELLIPSIS = 0x2026 };

typedef struct OpenFont {
    TTF_Font *font;
    int file;
    int size;
    uint64_t used_at;
} OpenFont;

struct FontFiles {
    FontList *list;
    OpenFont open[OPEN_MAX];
    uint64_t loads;
};

int font_files_find(FontFiles *files, Face face, uint32_t character) {
    /* The first prose font draws an ellipsis at half height, a full stop as low as a comma, and a
     * backslash as the won sign. */
    bool misdrawn =
        face == FACE_PROSE && (character == ELLIPSIS || character == '.' || character == '\\');
    for (int choice = misdrawn; choice < FONT_CHOICES; choice++) {
        int file = font_list_preferred(files->list, face, choice);
        if (font_list_has(files->list, file, character)) {
            return file;
        }
    }
    return font_list_search(files->list, character);
}

static TTF_Font *open_font(FontFiles *files, int file, int size) {
    TTF_Font *font = font_list_load(files->list, file, size);
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return font;
}

TTF_Font *font_files_load(FontFiles *files, int file, Font font) {
    file = file == NONE ? font_list_preferred(files->list, font.face, 0) : file;
    if (file == NONE) {
        return NULL;
    }
    OpenFont *oldest = &files->open[0];
    for (OpenFont *slot = files->open; slot < files->open + OPEN_MAX; slot++) {
        if (slot->font && slot->file == file && slot->size == font.size) {
            slot->used_at = ++files->loads;
            return slot->font;
        }
        oldest = slot->used_at < oldest->used_at ? slot : oldest;
    }
    TTF_CloseFont(oldest->font);
    *oldest =
        (OpenFont){open_font(files, file, max_int(font.size, 1)), file, font.size, ++files->loads};
    return oldest->font;
}

FontFiles *font_files_open(Error *error) {
    if (TTF_Init() != 0) {
        error_set(error, "cannot start drawing text: {cause}", TEXT_ARG("cause", TTF_GetError()));
        return NULL;
    }
    FontFiles *files = memory_alloc(1, sizeof *files);
    files->list = font_list_open();
    if (!files->list || font_list_preferred(files->list, FACE_LABEL, 0) == NONE) {
        error_set(error, "no font was found; install the DejaVu and Nanum fonts");
        font_files_close(files);
        return NULL;
    }
    return files;
}

void font_files_close(FontFiles *files) {
    for (int i = 0; i < OPEN_MAX; i++) {
        TTF_CloseFont(files->open[i].font);
    }
    font_list_close(files->list);
    free(files);
    TTF_Quit();
}
