#include "editor/campaign_edit.h"

#include <stdlib.h>

#include "campaign/roads.h"
#include "editor/stamp.h"

/* In the coordinates of the journey's picture. */
enum { FIRST_X = 14, FIRST_Y = 50, STRIDE_X = 16, STRIDE_Y = 22 };

enum { FIRST_GOLD = 300, SQUAD_INSET = 3 };

void json_put_text(json_t *object, const char *key, const char *text) {
    if (*text) {
        json_object_set_new(object, key, json_string(text));
    } else {
        json_object_del(object, key);
    }
}

void json_put_number(json_t *object, const char *key, int number) {
    if (number) {
        json_object_set_new(object, key, json_integer(number));
    } else {
        json_object_del(object, key);
    }
}

void json_put_flag(json_t *object, const char *key, bool flag) {
    if (flag) {
        json_object_set_new(object, key, json_true());
    } else {
        json_object_del(object, key);
    }
}

static json_t *list_in(json_t *object, const char *key) {
    if (!json_is_array(json_object_get(object, key))) {
        json_object_set_new(object, key, json_array());
    }
    return json_object_get(object, key);
}

void json_put_item(json_t *object, const char *key, int index, json_t *item) {
    json_t *list = list_in(object, key);
    if (!item) {
        json_array_remove(list, (size_t)index);
    } else if ((size_t)index < json_array_size(list)) {
        json_array_set_new(list, (size_t)index, item);
    } else {
        json_array_append_new(list, item);
    }
    if (json_array_size(list) == 0) {
        json_object_del(object, key);
    }
}

json_t *campaign_test_json(const CampaignDraft *draft, const CampaignTest *test) {
    const char *key = campaign_test_ids[test->kind];
    json_t *json = json_object();
    bool has_subject = test->subject != NONE;
    switch (test->kind) {
    case TEST_FLAG:
        json_object_set_new(json, key, json_string(test->flag));
        json_put_number(json, "at_least", test->least);
        break;
    case TEST_PLAYED:
        json_put_text(json, key, draft->campaign.chapters[has_subject ? test->subject : 0].id);
        break;
    case TEST_STARS:
        json_put_number(json, key, max_int(1, test->least));
        break;
    case TEST_JOINED:
        json_put_text(json, key,
                      rules_id(&draft->project->rules, SECTION_FIGHTERS,
                               (Id)(has_subject ? test->subject : 0)));
        break;
    }
    json_put_flag(json, "not", test->negated);
    return json;
}

static json_t *edit_chapters(CampaignDraft *draft) {
    return list_in(project_edit(draft->project, draft->name.text), "chapters");
}

json_t *campaign_edit_chapter(CampaignDraft *draft, int chapter) {
    return chapter == NONE ? project_edit(draft->project, draft->name.text)
                           : json_array_get(edit_chapters(draft), (size_t)chapter);
}

static void put_place(json_t *chapter, int x, int y) {
    json_object_set_new(chapter, "place", json_pack("[ii]", x, y));
}

static void spell_out_arrows(json_t *json, const Campaign *campaign, const Chapter *chapter) {
    json_t *arrows = list_in(json, "next");
    for (int i = 0; i < chapter->arrow_count; i++) {
        json_t *arrow = json_array_get(arrows, (size_t)i);
        if (!arrow) {
            json_array_append_new(
                arrows, json_pack("{ss}", "to", campaign->chapters[chapter->arrows[i].to].id));
        } else if (!json_is_object(arrow)) {
            json_array_set_new(arrows, (size_t)i, json_pack("{sO}", "to", arrow));
        }
    }
}

/* Writes down whatever the chapters have from their order in the list, so that it can change. */
static json_t *spell_out(CampaignDraft *draft) {
    json_t *chapters = edit_chapters(draft);
    for (int i = 0; i < draft->campaign.chapter_count; i++) {
        const Chapter *chapter = &draft->campaign.chapters[i];
        json_t *json = json_array_get(chapters, (size_t)i);
        json_put_text(json, "id", chapter->id);
        put_place(json, chapter->place_x, chapter->place_y);
        json_put_number(json, "level", chapter->level);
        json_object_set_new(json, "squads",
                            chapter->squad_count == SQUADS_OF_MAP
                                ? json_string("map")
                                : json_integer(chapter->squad_count));
        spell_out_arrows(json, &draft->campaign, chapter);
    }
    return chapters;
}

static json_t *arrows_of(json_t *chapters, int chapter) {
    return list_in(json_array_get(chapters, (size_t)chapter), "next");
}

json_t *campaign_edit_arrow(CampaignDraft *draft, int chapter, int arrow) {
    return json_array_get(arrows_of(spell_out(draft), chapter), (size_t)arrow);
}

json_t *campaign_edit_prize(CampaignDraft *draft, int chapter, int star) {
    json_t *prizes = list_in(campaign_edit_chapter(draft, chapter), "stars");
    while (prizes && json_array_size(prizes) <= (size_t)star) {
        json_array_append_new(prizes, json_object());
    }
    return json_array_get(prizes, (size_t)star);
}

static bool has_room_at(const Campaign *campaign, int x, int y) {
    for (int i = 0; i < campaign->chapter_count; i++) {
        const Chapter *chapter = &campaign->chapters[i];
        if (abs(chapter->place_x - x) < STRIDE_X * 3 / 4 && abs(chapter->place_y - y) < STRIDE_Y) {
            return false;
        }
    }
    return in_range(x, PLACE_LEFT, PLACE_RIGHT) && in_range(y, PLACE_TOP, PLACE_BOTTOM);
}

/* The free place nearest to one stride on from the chapter before; a side mission goes above it. */
static void place_chapter(json_t *json, const Campaign *campaign, NewChapter chapter) {
    enum { STEP = 2 };
    int wanted_x = FIRST_X;
    int wanted_y = FIRST_Y;
    if (chapter.after != NONE) {
        wanted_x =
            campaign->chapters[chapter.after].place_x + (chapter.is_side ? STRIDE_X / 2 : STRIDE_X);
        wanted_y = campaign->chapters[chapter.after].place_y - (chapter.is_side ? STRIDE_Y : 0);
    }
    int least = INT32_MAX;
    put_place(json, PLACE_MAX / 2, PLACE_MAX / 2);
    for (int x = PLACE_MAX; x >= 0; x -= STEP) {
        for (int y = PLACE_MAX; y >= 0; y -= STEP) {
            int distance = 3 * abs(x - wanted_x) + abs(y - wanted_y);
            if (distance < least && has_room_at(campaign, x, y)) {
                least = distance;
                put_place(json, x, y);
            }
        }
    }
}

static void start_campaign(CampaignDraft *draft) {
    Project *project = draft->project;
    draft->name =
        project_new_name(project, PROJECT_CAMPAIGNS, path_name(project->folder.text), ".json");
    json_t *name = json_string(project_title(project));
    json_object_set_new(project_edit(project, draft->name.text), "name", name);
}

static Path new_chapter_id(const Campaign *campaign) {
    Path id;
    int number = campaign->chapter_count;
    do {
        text_format(id.text, sizeof id.text, "chapter-%d", ++number);
    } while (campaign_find_chapter(campaign, id.text) != NONE);
    return id;
}

void campaign_add_chapter(CampaignDraft *draft, NewChapter chapter) {
    const Campaign *campaign = &draft->campaign;
    if (!*draft->name.text) {
        start_campaign(draft);
    }
    json_t *chapters = spell_out(draft);
    Path id = new_chapter_id(campaign);
    json_t *json = json_pack("{ssss}", "id", id.text, "name", chapter.name);
    json_put_text(json, "map", chapter.map);
    json_put_flag(json, "side", chapter.is_side);
    place_chapter(json, campaign, chapter);
    json_put_text(json, "squads", "map");
    json_put_number(json, "gold", *chapter.map ? FIRST_GOLD : 0);
    list_in(json, "next");
    if (chapter.after != NONE) {
        json_put_number(json, "level", campaign->chapters[chapter.after].level);
        json_array_append_new(arrows_of(chapters, chapter.after), json_pack("{ss}", "to", id.text));
    }
    json_array_append_new(chapters, json);
}

/* The first chapter on the road that it leads to, or NONE. */
static int first_road(const Campaign *campaign, int from) {
    const Chapter *chapter = &campaign->chapters[from];
    for (int i = 0; i < chapter->arrow_count; i++) {
        int to = chapter->arrows[i].to;
        if (to != NONE && to != from && !campaign->chapters[to].is_side) {
            return to;
        }
    }
    return NONE;
}

static void move_item(json_t *list, int from, int to) {
    json_t *item = json_incref(json_array_get(list, (size_t)from));
    json_array_remove(list, (size_t)from);
    json_array_insert_new(list, (size_t)to, item);
}

void campaign_remove_chapter(CampaignDraft *draft, int chapter) {
    const Campaign *campaign = &draft->campaign;
    if (campaign->chapter_count == 1) {
        project_remove(draft->project, draft->name.text);
        return;
    }
    json_t *chapters = spell_out(draft);
    int onward = first_road(campaign, chapter);
    for (int from = 0; from < campaign->chapter_count; from++) {
        int arrow = roads_find_arrow(campaign, from, chapter);
        if (arrow != NONE && onward != NONE && roads_find_arrow(campaign, from, onward) == NONE) {
            json_put_text(json_array_get(arrows_of(chapters, from), (size_t)arrow), "to",
                          campaign->chapters[onward].id);
        } else if (arrow != NONE) {
            json_array_remove(arrows_of(chapters, from), (size_t)arrow);
        }
    }
    json_array_remove(chapters, (size_t)chapter);
    if (chapter == 0 && onward != NONE) {
        move_item(chapters, onward - 1, 0);
    }
}

void campaign_make_first(CampaignDraft *draft, int chapter) {
    move_item(spell_out(draft), chapter, 0);
}

void campaign_move_chapter(CampaignDraft *draft, int chapter, int x, int y) {
    put_place(campaign_edit_chapter(draft, chapter), x, y);
}

void campaign_set_map(CampaignDraft *draft, int chapter, const char *map) {
    json_put_text(json_array_get(spell_out(draft), (size_t)chapter), "map", map);
}

void campaign_set_side(CampaignDraft *draft, int chapter, bool is_side) {
    json_put_flag(json_array_get(spell_out(draft), (size_t)chapter), "side", is_side);
}

/* Its name must differ from the skirmish maps' too, since a chapter may mean one of those. */
static Path new_map_name(const Project *project, const char *title) {
    Path stem = path_stem_for(title);
    Path map;
    text_format(map.text, sizeof map.text, "%s.tmx", stem.text);
    for (int number = 2; *project_map_of_chapter(project, map.text).text; number++) {
        text_format(map.text, sizeof map.text, "%s-%d.tmx", stem.text, number);
    }
    return map;
}

Path campaign_add_map(CampaignDraft *draft, Draft *blank, const char *title) {
    Path map = new_map_name(draft->project, title);
    int middle = blank->map.height / 2;
    stamp_add(blank, STAMP_PLAYER, area_square(tile_at(SQUAD_INSET, middle), 1));
    stamp_add(blank, STAMP_ENEMY,
              area_square(tile_at(blank->map.width - 1 - SQUAD_INSET, middle), 1));
    project_add_map(draft->project, path_join(PROJECT_CAMPAIGN_MAPS, map.text).text, blank);
    return map;
}

const char *campaign_arrow_refusal(const Campaign *campaign, int from, int to) {
    if (roads_find_arrow(campaign, from, to) != NONE) {
        return N_("That arrow is there already.");
    }
    if (from == to || roads_reach(campaign, to) & chapter_bit(from)) {
        return N_("That would make a circle, but a chapter is told only once.");
    }
    if (campaign->chapters[from].is_side && !campaign->chapters[to].is_side) {
        return N_("A side mission needs no arrow back: the party returns to the road by itself.");
    }
    return NULL;
}

void campaign_add_arrow(CampaignDraft *draft, int from, int to) {
    json_array_append_new(arrows_of(spell_out(draft), from),
                          json_pack("{ss}", "to", draft->campaign.chapters[to].id));
}

void campaign_remove_arrow(CampaignDraft *draft, int chapter, int arrow) {
    json_array_remove(arrows_of(spell_out(draft), chapter), (size_t)arrow);
}

static json_t *edit_story(CampaignDraft *draft, CampaignPlace place) {
    return list_in(campaign_edit_chapter(draft, place.chapter), story_part_ids[place.part]);
}

json_t *campaign_edit_line(CampaignDraft *draft, CampaignPlace place) {
    return json_array_get(edit_story(draft, place), (size_t)place.line);
}

static json_t *spell_out_backdrops(CampaignDraft *draft, CampaignPlace place) {
    Story story = campaign_story(&draft->campaign, place.chapter, place.part);
    json_t *lines = edit_story(draft, place);
    for (int i = 0; i < story.count; i++) {
        json_put_text(json_array_get(lines, (size_t)i), "backdrop", story.lines[i].backdrop);
    }
    return lines;
}

static void drop_repeated_backdrops(json_t *lines) {
    for (size_t i = json_array_size(lines); i > 1; i--) {
        json_t *line = json_array_get(lines, i - 1);
        if (json_equal(json_object_get(line, "backdrop"),
                       json_object_get(json_array_get(lines, i - 2), "backdrop"))) {
            json_object_del(line, "backdrop");
        }
    }
}

void campaign_add_line(CampaignDraft *draft, CampaignPlace place) {
    Story story = campaign_story(&draft->campaign, place.chapter, place.part);
    json_t *line = json_object();
    if (place.line > 0) {
        json_put_text(line, "speaker", story.lines[place.line - 1].speaker);
        json_put_text(line, "portrait", story.lines[place.line - 1].portrait);
    }
    json_object_set_new(line, "text", json_string(""));
    json_array_insert_new(edit_story(draft, place), (size_t)place.line, line);
}

void campaign_remove_line(CampaignDraft *draft, CampaignPlace place) {
    json_t *lines = spell_out_backdrops(draft, place);
    json_array_remove(lines, (size_t)place.line);
    drop_repeated_backdrops(lines);
}

void campaign_move_line(CampaignDraft *draft, CampaignPlace place, int to) {
    json_t *lines = spell_out_backdrops(draft, place);
    move_item(lines, place.line, to);
    drop_repeated_backdrops(lines);
}
