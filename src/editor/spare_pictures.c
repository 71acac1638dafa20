#include "editor/spare_pictures.h"

#include <ctype.h>
#include <string.h>

#include "content/tiled/save.h"
#include "editor/project_inner.h"

static bool is_named_like_a_copy(const char *name) {
    static const char *const folders[] = {"art/fighters", "art/bosses", "art/portraits",
                                          "art/scenes"};
    Path stem = path_stem(name);
    const char *dash = strrchr(stem.text, '-');
    int number;
    bool is_art = false;
    for (int i = 0; i < COUNT_OF(folders); i++) {
        is_art = is_art || name_is_in_folder(name, folders[i]);
    }
    return is_art && dash && text_to_int(dash + 1, &number);
}

/* Every document and map, one after another. */
static Buffer whole_text(const Project *project) {
    Buffer whole = {0};
    for (int i = 0; i < project->files.count; i++) {
        FileContent content = project->files.items[i]->content;
        Buffer text = {0};
        if (content.json) {
            json_print(content.json, JSON_COMPACT, &text);
        } else if (content.draft) {
            tiled_print(&content.draft->map, TILED_TMX, project->folder.text, &text);
        }
        buffer_add_text(&whole, buffer_text(&text));
        buffer_free(&text);
    }
    return whole;
}

/* "otter-12" is no mention of "otter-1". */
static bool mentions(const char *text, const char *stem) {
    for (const char *at = strstr(text, stem); at; at = strstr(at + 1, stem)) {
        if (!isdigit((unsigned char)at[strlen(stem)])) {
            return true;
        }
    }
    return false;
}

NameList spare_pictures_take(const Project *project, NameList *files) {
    Buffer text = whole_text(project);
    NameList spare = {0};
    int kept = 0;
    for (int i = 0; i < files->count; i++) {
        char *name = files->items[i];
        if (is_named_like_a_copy(name) && !mentions(buffer_text(&text), path_stem(name).text)) {
            ARRAY_PUSH(&spare, name);
        } else {
            files->items[kept++] = name;
        }
    }
    files->count = kept;
    buffer_free(&text);
    return spare;
}
