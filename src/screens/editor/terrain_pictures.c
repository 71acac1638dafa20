#include "screens/editor/terrain_pictures.h"

#include "editor/own_tileset.h"
#include "platform/picture.h"
#include "view/art/swatch.h"

enum { PAINTED_SIDE = 64, SIDE_MAX = 512 };

static void write_picture(Art *art, const Draft *draft, const char *id, const char *folder) {
    Id terrain = rules_find(draft->rules, SECTION_TERRAIN, id);
    Path path = own_tileset_picture_path(folder, id);
    /* The user did not name this file, so a link there is not followed. */
    if (terrain == NONE || file_is_link(path.text)) {
        return;
    }
    Image painted = swatch_paint(art, draft->rules->terrain[terrain].art,
                                 draft->survey.scenario.setting, PAINTED_SIDE);
    Image sized = image_resize(&painted, clamp_int(draft->map.tile_width, 1, SIDE_MAX),
                               clamp_int(draft->map.tile_height, 1, SIDE_MAX));
    Error ignored; /* the map is saved, and plays without it */
    picture_save_png(&sized, path.text, &ignored);
    image_free(&sized);
    image_free(&painted);
}

void terrain_pictures_write(Art *art, const Draft *draft, const char *path) {
    for (int i = 0; i < draft->map.tilesets.count; i++) {
        const char *id = own_tileset_single_terrain(&draft->map.tilesets.items[i]);
        if (id) {
            write_picture(art, draft, id, path_folder(path).text);
        }
    }
}

void terrain_pictures_write_all(Art *art, const Project *project) {
    for (int i = 0; i < project->files.count; i++) {
        const ProjectFile *file = project->files.items[i];
        if (file->content.draft) {
            terrain_pictures_write(art, file->content.draft,
                                   path_join(project->folder.text, file->name).text);
        }
    }
}
