/* Reads a map's `star1` to `star3`. */
#include "content/scenario/steps.h"

/* Its `subject` is NONE where it is broken or unused. */
static Star read_star(Survey *survey, Subject map, FieldId head) {
    Star star = {.kind = field_number(map, head),
                 .text = text_if_set(&survey->scenario, map, head + STAR_PART_TEXT)};
    switch (star.kind) {
    case STAR_ROUND:
        star.subject = field_number(map, head + STAR_PART_ROUND);
        break;
    case STAR_STANDING:
        star.area = area_on_map(map, field_object(map, head + STAR_PART_AREA));
        star.buildings_only = !star.area.width;
        star.area = star.buildings_only ? area_of_size(map.map->width, map.map->height) : star.area;
        break;
    case STAR_OPENED:
        star.subject = fixture_needed(survey, map, head + STAR_PART_THING);
        break;
    case STAR_SURVIVES:
        star.subject = placement_needed(survey, map, head + STAR_PART_SQUAD);
        break;
    case STAR_FLAG:
    case STAR_NO_FLAG:
        star.subject = flag_needed(survey, map, head + STAR_PART_FLAG);
        star.least = field_number(map, head + STAR_PART_LEAST);
        break;
    case STAR_UNFALLEN:
        break;
    case STAR_NONE:
        star.subject = NONE;
        break;
    }
    return star;
}

void stars_read(Survey *survey, Subject map) {
    for (int i = 0; i < STARS_MAX; i++) {
        Star star = read_star(survey, map, clause_field(STAR_CLAUSES, i));
        if (star.subject != NONE) {
            survey->scenario.stars[survey->scenario.star_count++] = star;
        }
    }
}
