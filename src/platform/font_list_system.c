/* The fonts that are installed on the system, as fontconfig finds them. */
#include "platform/font_list.h"

#include <fontconfig/fontconfig.h>

#include "base/memory.h"

static const char *const preferred_fonts[FACE_COUNT][FONT_CHOICES] = {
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

struct FontList {
    FcConfig *config;
    ARRAY(FontFile) known;
    int chosen[FACE_COUNT][FONT_CHOICES]; /* into `known`; matched when first needed */
    bool matched[FACE_COUNT][FONT_CHOICES];
    bool has_all; /* the rest of the system's fonts are in `known` */
};

static FcPattern *make_request(FcConfig *config, const char *name) {
    FcPattern *request = FcNameParse((const FcChar8 *)name);
    FcPatternAddBool(request, FC_SCALABLE, FcTrue);
    FcConfigSubstitute(config, request, FcMatchPattern);
    FcDefaultSubstitute(request);
    return request;
}

/* Takes over a reference to `pattern`. */
static int add_file(FontList *list, FcPattern *pattern) {
    FontFile file = {pattern, NULL};
    if (FcPatternGetCharSet(pattern, FC_CHARSET, 0, &file.characters) != FcResultMatch) {
        FcPatternDestroy(pattern);
        return NONE;
    }
    ARRAY_PUSH(&list->known, file);
    return list->known.count - 1;
}

int font_list_preferred(FontList *list, Face face, int choice) {
    if (!list->matched[face][choice]) {
        FcPattern *request = make_request(list->config, preferred_fonts[face][choice]);
        FcResult result;
        FcPattern *match = FcFontMatch(list->config, request, &result);
        FcPatternDestroy(request);
        list->chosen[face][choice] = match ? add_file(list, match) : NONE;
        list->matched[face][choice] = true;
    }
    return list->chosen[face][choice];
}

static void add_all_files(FontList *list) {
    FcPattern *request = make_request(list->config, "sans-serif:bold");
    FcResult result;
    FcFontSet *sorted = FcFontSort(list->config, request, FcTrue, NULL, &result);
    for (int i = 0; sorted && i < sorted->nfont; i++) {
        FcBool scalable = FcFalse;
        FcPatternGetBool(sorted->fonts[i], FC_OUTLINE, 0, &scalable);
        if (scalable) {
            FcPatternReference(sorted->fonts[i]);
            add_file(list, sorted->fonts[i]);
        }
    }
    if (sorted) {
        FcFontSetDestroy(sorted);
    }
    FcPatternDestroy(request);
    list->has_all = true;
}

bool font_list_has(FontList *list, int file, uint32_t character) {
    return file != NONE && FcCharSetHasChar(list->known.items[file].characters, character);
}

int font_list_search(FontList *list, uint32_t character) {
    if (!list->has_all) {
        add_all_files(list);
    }
    for (int file = 0; file < list->known.count; file++) {
        if (font_list_has(list, file, character)) {
            return file;
        }
    }
    return NONE;
}

TTF_Font *font_list_load(FontList *list, int file, int size) {
    FcChar8 *path = NULL;
    int index = 0;
    FcPatternGetString(list->known.items[file].pattern, FC_FILE, 0, &path);
    FcPatternGetInteger(list->known.items[file].pattern, FC_INDEX, 0, &index);
    return path ? TTF_OpenFontIndex((const char *)path, size, index) : NULL;
}

FontList *font_list_open(void) {
    FcConfig *config = FcInitLoadConfigAndFonts();
    if (!config) {
        return NULL;
    }
    FontList *list = memory_alloc(1, sizeof *list);
    list->config = config;
    return list;
}

void font_list_close(FontList *list) {
    if (!list) {
        return;
    }
    for (int i = 0; i < list->known.count; i++) {
        FcPatternDestroy(list->known.items[i].pattern);
    }
    FcConfigDestroy(list->config);
    free(list->known.items);
    free(list);
}
