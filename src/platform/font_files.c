#include "platform/font_files.h"

#include <fontconfig/fontconfig.h>

#include "base/memory.h"

enum { OPEN_MAX = 48, CHOICES = 3, ELLIPSIS = 0x2026 };

/* Tried in order. A character that they all lack is looked for in all the system's fonts. */
static const char *const preferred_fonts[FACE_COUNT][CHOICES] = {
    [FACE_LABEL] = {"DejaVu Sans,sans-serif:bold:width=87", "NanumBarunGothic:bold:lang=ko",
                    "DejaVu Sans:bold"},
    [FACE_NAME] = {"DejaVu Serif,serif:bold:width=87", "NanumBarunGothic:bold:lang=ko",
                   "DejaVu Sans:bold"},
    [FACE_PROSE] = {"NanumSquareRound,DejaVu Sans,sans-serif:bold", "DejaVu Sans:width=87",
                    "NanumGothic:bold:lang=ko"},
};

typedef struct FontFile {
    FcPattern *pattern;
    FcCharSet *characters; /* owned by `pattern` */
} FontFile;

typedef struct OpenFont {
    TTF_Font *font;
    int file;
    int size;
    uint64_t used_at;
} OpenFont;

struct FontFiles {
    FcConfig *config;
    ARRAY(FontFile) known;
    int chosen[FACE_COUNT][CHOICES]; /* into `known`; matched when first needed */
    bool matched[FACE_COUNT][CHOICES];
    bool has_all; /* the rest of the system's fonts are in `known` */
    OpenFont open[OPEN_MAX];
    uint64_t loads;
};

static FcPattern *make_request(FcConfig *config, const char *name) {
    FcPattern *request = FcNameParse((const FcChar8 *)name);
    FcPatternAddBool(request, FC_SCALABLE, FcTrue);
    FcConfigSubstitute(config, request, FcMatchPattern);
    FcDefaultSubstitute(request);
    return request;
}

/* Takes over a reference to `pattern`. */
static int add_file(FontFiles *files, FcPattern *pattern) {
    FontFile file = {pattern, NULL};
    if (FcPatternGetCharSet(pattern, FC_CHARSET, 0, &file.characters) != FcResultMatch) {
        FcPatternDestroy(pattern);
        return NONE;
    }
    ARRAY_PUSH(&files->known, file);
    return files->known.count - 1;
}

static int preferred_file(FontFiles *files, Face face, int choice) {
    if (!files->matched[face][choice]) {
        FcPattern *request = make_request(files->config, preferred_fonts[face][choice]);
        FcResult result;
        FcPattern *match = FcFontMatch(files->config, request, &result);
        FcPatternDestroy(request);
        files->chosen[face][choice] = match ? add_file(files, match) : NONE;
        files->matched[face][choice] = true;
    }
    return files->chosen[face][choice];
}

static void add_all_files(FontFiles *files) {
    FcPattern *request = make_request(files->config, "sans-serif:bold");
    FcResult result;
    FcFontSet *sorted = FcFontSort(files->config, request, FcTrue, NULL, &result);
    for (int i = 0; sorted && i < sorted->nfont; i++) {
        FcBool scalable = FcFalse;
        FcPatternGetBool(sorted->fonts[i], FC_OUTLINE, 0, &scalable);
        if (scalable) {
            FcPatternReference(sorted->fonts[i]);
            add_file(files, sorted->fonts[i]);
        }
    }
    if (sorted) {
        FcFontSetDestroy(sorted);
    }
    FcPatternDestroy(request);
    files->has_all = true;
}

static bool file_has(const FontFiles *files, int file, uint32_t character) {
    return file != NONE && FcCharSetHasChar(files->known.items[file].characters, character);
}

int font_files_find(FontFiles *files, Face face, uint32_t character) {
    /* The first prose font draws an ellipsis at half height, a full stop as low as a comma, and a
     * backslash as the won sign. */
    bool misdrawn =
        face == FACE_PROSE && (character == ELLIPSIS || character == '.' || character == '\\');
    for (int choice = misdrawn; choice < CHOICES; choice++) {
        int file = preferred_file(files, face, choice);
        if (file_has(files, file, character)) {
            return file;
        }
    }
    if (!files->has_all) {
        add_all_files(files);
    }
    for (int file = 0; file < files->known.count; file++) {
        if (file_has(files, file, character)) {
            return file;
        }
    }
    return NONE;
}

static TTF_Font *open_font(const FontFile *file, int size) {
    FcChar8 *path = NULL;
    int index = 0;
    FcPatternGetString(file->pattern, FC_FILE, 0, &path);
    FcPatternGetInteger(file->pattern, FC_INDEX, 0, &index);
    TTF_Font *font = path ? TTF_OpenFontIndex((const char *)path, size, index) : NULL;
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return font;
}

TTF_Font *font_files_load(FontFiles *files, int file, Font font) {
    file = file == NONE ? preferred_file(files, font.face, 0) : file;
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
    *oldest = (OpenFont){open_font(&files->known.items[file], max_int(font.size, 1)), file,
                         font.size, ++files->loads};
    return oldest->font;
}

FontFiles *font_files_open(Error *error) {
    if (TTF_Init() != 0) {
        error_set(error, "cannot start drawing text: {cause}", TEXT_ARG("cause", TTF_GetError()));
        return NULL;
    }
    FontFiles *files = memory_alloc(1, sizeof *files);
    files->config = FcInitLoadConfigAndFonts();
    if (!files->config || preferred_file(files, FACE_LABEL, 0) == NONE) {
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
    for (int i = 0; i < files->known.count; i++) {
        FcPatternDestroy(files->known.items[i].pattern);
    }
    if (files->config) {
        FcConfigDestroy(files->config);
    }
    free(files->known.items);
    free(files);
    TTF_Quit();
}
