/* The panel beside the journey map: the selected chapter, or else the campaign as a whole. */
#include <string.h>

#include "campaign/roads.h"
#include "screens/editor/campaign_tab.h"
#include "view/text/star_words.h"

enum { PARAGRAPH_HEIGHT = 60, GOLD_STEP = 50, PLACE_STEP = 2 };

/* A frame's view of the form. */
typedef struct Sheet {
    TabContext *context;
    Ui *ui;
    Form *form;
    CampaignDraft *draft;
    int index;
    const Chapter *chapter; /* null for the campaign */
} Sheet;

static json_t *edit(const Sheet *sheet) {
    return campaign_edit_chapter(sheet->draft, sheet->index);
}

static const char *id_of(const Sheet *sheet, const char *key) {
    return ui_format(sheet->ui, "%s.%s", sheet->chapter ? "chapter" : "campaign", key);
}

static void text_field(const Sheet *sheet, const char *key, Rect rect, const char *text) {
    TextField field = form_text_field(sheet->ui, text);
    field.multiline = rect.height > EDITOR_ROW;
    if (ui_text_field(sheet->ui, id_of(sheet, key), rect, field).changed) {
        json_object_set_new(edit(sheet), key, json_string(field.text));
        campaign_commit(sheet->context, key);
    }
}

static void name_rows(const Sheet *sheet, const char *name, const char *description) {
    text_field(sheet, "name", form_row(sheet->form, tr(sheet->ui, "Name")), name);
    form_caption(sheet->form, tr(sheet->ui, "Description"));
    text_field(sheet, "description", cut_top(&sheet->form->room, PARAGRAPH_HEIGHT, EDITOR_GAP),
               description);
}

static Rect explained_row(const Sheet *sheet, const char *label, const char *help) {
    Rect rest = sheet->form->room;
    ui_tooltip(sheet->ui, cut_top(&rest, EDITOR_ROW, 0), label, help);
    return form_row(sheet->form, label);
}

static void number_field(const Sheet *sheet, const char *key, Rect rect, int value, Span span) {
    if (form_stepper(sheet->form, id_of(sheet, key), rect, &value, span)) {
        json_put_number(edit(sheet), key, value);
        campaign_commit(sheet->context, key);
    }
}

static void heading(const Sheet *sheet, const char *text) {
    cut_top(&sheet->form->room, EDITOR_GAP, 0);
    ui_label_cut(sheet->ui, cut_top(&sheet->form->room, EDITOR_ROW - UI_GAP, 2), text,
                 style_coloured(STYLE_LABEL, COLOUR_GOLD));
}

/* Cuts its room off the right of the row. */
static bool remove_button(Ui *ui, const char *id, Rect *row) {
    return ui_button(ui, id, cut_right(row, UI_ROW, EDITOR_GAP),
                     (Button){.icon = "trash", .tooltip = tr(ui, "Remove")});
}

static void story_button(const Sheet *sheet, StoryPart part, const char *label, Rect rect) {
    int count = campaign_story(&sheet->draft->campaign, sheet->index, part).count;
    if (ui_button(sheet->ui, id_of(sheet, story_part_ids[part]), rect,
                  (Button){ui_format(sheet->ui, "%s (%d)", label, count), .icon = "speech"})) {
        sheet->context->project->place =
            (CampaignPlace){sheet->index, sheet->context->project->place.section, part, 0};
        sheet->context->tab_wanted = &story_tab;
    }
}

static void campaign_rows(const Sheet *sheet) {
    Ui *ui = sheet->ui;
    const Campaign *campaign = &sheet->draft->campaign;
    name_rows(sheet, campaign->name, campaign->description);
    number_field(sheet, "gold",
                 explained_row(sheet, tr(ui, "Gold"), tr(ui, "What the party starts with.")),
                 campaign->gold, (Span){0, GOLD_MAX, GOLD_STEP});
    const char *picture =
        picture_picker(sheet->context, "campaign.journey", form_row(sheet->form, tr(ui, "Picture")),
                       CAMPAIGN_SCENES, campaign->journey, NULL);
    if (picture) {
        json_put_text(edit(sheet), "journey", picture);
        campaign_commit(sheet->context, NULL);
    }
    story_button(sheet, STORY_ENDING, tr(ui, "The ending"),
                 cut_top(&sheet->form->room, EDITOR_ROW, UI_PADDING));
    form_note(sheet->form,
              tr(ui, "The campaign starts at the chapter with the flag, and ends where no road "
                     "leads on. Click a chapter to edit it."));
}

static void map_picker(const Sheet *sheet, Rect rect) {
    Ui *ui = sheet->ui;
    Project *project = sheet->context->project;
    NameList maps = project_list(project, PROJECT_MAPS);
    const char **labels = ui_scratch(ui, (size_t)maps.count + 2, sizeof *labels);
    labels[0] = tr(ui, "None: story only");
    int chosen = chapter_has_battle(sheet->chapter) ? maps.count + 1 : 0;
    labels[maps.count + 1] = sheet->chapter->map;
    for (int i = 0; i < maps.count; i++) {
        labels[i + 1] = depict_project_map(ui, project, maps.items[i]);
        chosen = text_equal(path_name(maps.items[i]), sheet->chapter->map) ? i + 1 : chosen;
    }
    Choices choices = {labels, max_int(maps.count, chosen) + 1, NULL, false};
    if (ui_picker(ui, "chapter.map", rect, &chosen, choices)) {
        campaign_set_map(sheet->draft, sheet->index,
                         chosen ? path_name(maps.items[chosen - 1]) : "");
        campaign_commit(sheet->context, NULL);
    }
    name_list_free(&maps);
}

static void map_rows(const Sheet *sheet) {
    Ui *ui = sheet->ui;
    map_picker(sheet, form_row(sheet->form, tr(ui, "Map")));
    Path own = project_map_of_chapter(sheet->context->project, sheet->chapter->map);
    if (*own.text && form_button(sheet->form, "chapter.edit_map",
                                 (Button){tr(ui, "Edit the map"), .icon = "brush"})) {
        sheet->context->map_wanted = own;
    }
}

static void party_rows(const Sheet *sheet) {
    Ui *ui = sheet->ui;
    number_field(sheet, "level",
                 explained_row(sheet, tr(ui, "Level"),
                               tr(ui, "The victory before brings the party up to this level, and "
                                      "recruits join at it.")),
                 sheet->chapter->level, (Span){1, LEVEL_MAX, 1});
    const char *labels[CAMP_SQUADS_MAX + 1] = {[SQUADS_OF_MAP] = tr(ui, "As on the map")};
    for (int i = 1; i < COUNT_OF(labels); i++) {
        labels[i] = ui_format(ui, "%d", i);
    }
    int squads = sheet->chapter->squad_count;
    Rect row = explained_row(sheet, tr(ui, "Squads"),
                             tr(ui, "How many of the map's blue squads the party replaces. Any "
                                    "others fight as guests."));
    if (ui_picker(ui, "chapter.squads", row, &squads,
                  (Choices){labels, COUNT_OF(labels), NULL, false})) {
        json_object_set_new(edit(sheet), "squads",
                            squads == SQUADS_OF_MAP ? json_string("map") : json_integer(squads));
        campaign_commit(sheet->context, NULL);
    }
}

static void command_rows(const Sheet *sheet) {
    Ui *ui = sheet->ui;
    TabContext *context = sheet->context;
    bool is_side = sheet->chapter->is_side;
    if ((sheet->index > 0 || is_side) &&
        ui_toggle(ui, "chapter.side", cut_top(&sheet->form->room, EDITOR_ROW, EDITOR_GAP),
                  tr(ui, "It is a side mission"), &is_side)) {
        campaign_set_side(sheet->draft, sheet->index, is_side);
        campaign_commit(context, NULL);
    }
    if (form_button(sheet->form, "chapter.play",
                    (Button){tr(ui, "Play from here"), .icon = "play"})) {
        campaign_play(context, sheet->index);
    }
    Rect row = cut_top(&sheet->form->room, EDITOR_ROW, EDITOR_GAP);
    if (ui_button(ui, "chapter.first", rect_column(row, 0, 2, EDITOR_GAP),
                  (Button){tr(ui, "Start here"), "flag", tr(ui, "Make this the first chapter"),
                           .disabled = sheet->index == 0 || sheet->chapter->is_side})) {
        campaign_make_first(sheet->draft, sheet->index);
        campaign_commit(context, NULL);
        context->project->place.chapter = 0;
    }
    if (ui_button(
            ui, "chapter.remove", rect_column(row, 1, 2, EDITOR_GAP),
            (Button){tr(ui, "Remove"), "trash",
                     .tooltip = tr(ui, "Remove the chapter and its story. Its map stays.")})) {
        campaign_remove_chapter(sheet->draft, sheet->index);
        campaign_commit(context, NULL);
        context->project->place.chapter = NONE;
    }
}

/* For those who cannot drag. */
static void place_rows(const Sheet *sheet) {
    Ui *ui = sheet->ui;
    int x = sheet->chapter->place_x;
    int y = sheet->chapter->place_y;
    heading(sheet, tr(ui, "Its place on the journey map"));
    bool has_moved =
        form_stepper(sheet->form, "chapter.x", form_row(sheet->form, tr(ui, "From the left")), &x,
                     (Span){PLACE_LEFT, PLACE_RIGHT, PLACE_STEP});
    has_moved |=
        form_stepper(sheet->form, "chapter.y", form_row(sheet->form, tr(ui, "From the top")), &y,
                     (Span){PLACE_TOP, PLACE_BOTTOM, PLACE_STEP});
    if (has_moved) {
        campaign_move_chapter(sheet->draft, sheet->index, x, y);
        campaign_commit(sheet->context, "place");
    }
}

static void chapter_rows(const Sheet *sheet) {
    Ui *ui = sheet->ui;
    name_rows(sheet, sheet->chapter->name, sheet->chapter->description);
    map_rows(sheet);
    Rect row = cut_top(&sheet->form->room, EDITOR_ROW, EDITOR_GAP);
    if (chapter_has_battle(sheet->chapter)) {
        story_button(sheet, STORY_BEFORE, tr(ui, "Story before"),
                     rect_column(row, 0, 2, EDITOR_GAP));
        story_button(sheet, STORY_AFTER, tr(ui, "Story after"), rect_column(row, 1, 2, EDITOR_GAP));
        party_rows(sheet);
    } else {
        story_button(sheet, STORY_BEFORE, tr(ui, "Story"), row);
    }
    command_rows(sheet);
    place_rows(sheet);
}

/* Lists the chapters that an arrow may lead to. */
static void arrow_adder(const Sheet *sheet) {
    Ui *ui = sheet->ui;
    const Campaign *campaign = &sheet->draft->campaign;
    const char *labels[CHAPTERS_MAX + 1] = {tr(ui, "Add an arrow to…")};
    int targets[CHAPTERS_MAX + 1];
    int count = 1;
    for (int to = 0; to < campaign->chapter_count; to++) {
        if (!campaign_arrow_refusal(campaign, sheet->index, to)) {
            labels[count] = chapter_title(ui, &campaign->chapters[to]);
            targets[count++] = to;
        }
    }
    int chosen = 0;
    cut_top(&sheet->form->room, EDITOR_GAP, 0);
    if (count > 1 &&
        ui_picker(ui, "chapter.add_arrow", cut_top(&sheet->form->room, EDITOR_ROW, UI_GAP), &chosen,
                  (Choices){labels, count, NULL, false})) {
        campaign_add_arrow(sheet->draft, sheet->index, targets[chosen]);
        campaign_commit(sheet->context, NULL);
    }
}

static void arrow_rows(const Sheet *sheet) {
    Ui *ui = sheet->ui;
    const Chapter *chapter = sheet->chapter;
    form_note(sheet->form,
              chapter->arrow_count > 0
                  ? tr(ui, "If several arrows are open, the player chooses. Give them conditions "
                           "to let earlier deeds decide.")
              : chapter->is_side ? tr(ui, "After a side mission, the party returns to the road.")
                                 : tr(ui, "No arrow leads on, so the campaign ends here."));
    for (int i = 0; i < chapter->arrow_count; i++) {
        int to = chapter->arrows[i].to;
        ui_rule(ui, cut_top(&sheet->form->room, UI_GAP, 2));
        Rect row = cut_top(&sheet->form->room, EDITOR_ROW, EDITOR_GAP);
        if (remove_button(ui, ui_format(ui, "arrow.%d.remove", i), &row)) {
            campaign_remove_arrow(sheet->draft, sheet->index, i);
            campaign_commit(sheet->context, NULL);
        }
        ui_icon(ui, rect_inset(cut_left(&row, EDITOR_ROW, 0), 5, 5), "arrow-right");
        ui_label_cut(ui, row,
                     to == NONE ? "?" : chapter_title(ui, &sheet->draft->campaign.chapters[to]),
                     STYLE_NAME);
        proviso_form(sheet->context, sheet->form, chapter->arrows[i].proviso, i);
    }
    arrow_adder(sheet);
}

static const char *rule_id(const Sheet *sheet, Section section, int chosen) {
    return chosen > 0 ? rules_id(&sheet->context->project->rules, section, (Id)(chosen - 1)) : "";
}

static bool id_list_has(IdList list, int id) {
    for (int i = 0; i < list.count; i++) {
        if (list.ids[i] == id) {
            return true;
        }
    }
    return false;
}

static void id_rows(const Sheet *sheet, const char *key, IdList list, Section section,
                    const char *add) {
    Ui *ui = sheet->ui;
    Choices choices = campaign_rule_choices(sheet->context, section, add);
    for (int i = 0; i < list.count; i++) {
        Rect row = cut_top(&sheet->form->room, EDITOR_ROW - 4, 3);
        if (remove_button(ui, ui_format(ui, "chapter.%s.%d.remove", key, i), &row)) {
            json_put_item(edit(sheet), key, i, NULL);
            campaign_commit(sheet->context, NULL);
        }
        ui_well(ui, row);
        ui_label_cut(ui, rect_inset(row, UI_GAP, 0),
                     list.ids[i] == NONE ? "?" : choices.labels[list.ids[i] + 1], STYLE_LABEL);
    }
    int chosen = 0;
    if (ui_picker(ui, ui_format(ui, "chapter.%s.add", key),
                  cut_top(&sheet->form->room, EDITOR_ROW, EDITOR_GAP), &chosen, choices) &&
        !id_list_has(list, chosen - 1)) {
        json_put_item(edit(sheet), key, list.count, json_string(rule_id(sheet, section, chosen)));
        campaign_commit(sheet->context, NULL);
    }
}

static void prize_picker(const Sheet *sheet, int star, const char *key, Rect rect, Section section,
                         Id shown) {
    int chosen = shown + 1;
    if (ui_picker(sheet->ui, ui_format(sheet->ui, "chapter.star.%d.%s", star, key), rect, &chosen,
                  campaign_rule_choices(sheet->context, section, tr(sheet->ui, "None")))) {
        json_put_text(campaign_edit_prize(sheet->draft, sheet->index, star), key,
                      rule_id(sheet, section, chosen));
        campaign_commit(sheet->context, NULL);
    }
}

static void prize_rows(const Sheet *sheet, int star, const char *words) {
    Ui *ui = sheet->ui;
    Prize prize = sheet->chapter->prizes[star];
    Rect row = cut_top(&sheet->form->room, EDITOR_ROW - UI_GAP, 4);
    ui_icon(ui, cut_left(&row, row.height, EDITOR_GAP), "star");
    ui_label_cut(ui, row, words, STYLE_LABEL);
    const char *id = ui_format(ui, "chapter.star.%d.gold", star);
    if (form_stepper(sheet->form, id, form_row(sheet->form, tr(ui, "Gold")), &prize.gold,
                     (Span){0, GOLD_MAX, GOLD_STEP})) {
        json_put_number(campaign_edit_prize(sheet->draft, sheet->index, star), "gold", prize.gold);
        campaign_commit(sheet->context, id);
    }
    prize_picker(sheet, star, "item", form_row(sheet->form, tr(ui, "Item")), SECTION_ITEMS,
                 prize.item);
    prize_picker(sheet, star, "recruit", form_row(sheet->form, tr(ui, "A recruit")),
                 SECTION_FIGHTERS, prize.recruit);
}

static void star_rows(const Sheet *sheet) {
    Ui *ui = sheet->ui;
    const Draft *map = sheet->draft->drafts[sheet->index];
    int count = map ? map->survey.scenario.star_count : 0;
    heading(sheet, tr(ui, "Prizes for stars"));
    if (count == 0) {
        form_note(sheet->form, tr(ui, "Give the map stars, and each can pay a prize here."));
    }
    for (int i = 0; i < STARS_MAX; i++) {
        if (i < count) {
            prize_rows(sheet, i, star_words(ui_catalogue(ui), &map->survey.scenario, i).text);
        } else if (!prize_is_empty(sheet->chapter->prizes[i])) {
            prize_rows(sheet, i, "?");
        }
    }
}

static void flag_rows(const Sheet *sheet) {
    Ui *ui = sheet->ui;
    int count = sheet->chapter->set_count;
    heading(sheet, tr(ui, "Flags set by finishing it"));
    for (int i = 0; i < count; i++) {
        const char *id = ui_format(ui, "chapter.sets.%d", i);
        Rect row = cut_top(&sheet->form->room, EDITOR_ROW, EDITOR_GAP);
        bool removes = remove_button(ui, ui_format(ui, "%s.remove", id), &row);
        TextField field = form_text_field(ui, sheet->chapter->sets[i]);
        field.size = max_int(FLAG_NAME_SIZE, (int)strlen(field.text) + 1);
        if (ui_text_field(ui, id, row, field).changed || removes) {
            json_put_item(edit(sheet), "sets", i, removes ? NULL : json_string(field.text));
            campaign_commit(sheet->context, removes ? NULL : id);
        }
    }
    if (form_button(
            sheet->form, "chapter.sets.add",
            (Button){tr(ui, "Add a flag"), "plus",
                     tr(ui, "Later arrows, lines of story and events on maps can ask about it."),
                     .disabled = count == FLAGS_MAX})) {
        json_put_item(edit(sheet), "sets", count,
                      json_sprintf("flag%d", sheet->draft->flags.count + 1));
        campaign_commit(sheet->context, NULL);
    }
}

static void reward_rows(const Sheet *sheet) {
    Ui *ui = sheet->ui;
    const Chapter *chapter = sheet->chapter;
    number_field(sheet, "gold",
                 explained_row(sheet, tr(ui, "Gold"), tr(ui, "Paid for finishing the chapter.")),
                 chapter->gold, (Span){0, GOLD_MAX, GOLD_STEP});
    heading(sheet, tr(ui, "Who joins as it begins"));
    if (roads_founding_battle(&sheet->draft->campaign, sheet->index) == sheet->index) {
        form_note(sheet->form,
                  tr(ui, "With nobody named here, the map's blue squads become the party."));
    }
    id_rows(sheet, "recruits", chapter->recruits, SECTION_FIGHTERS, tr(ui, "Add a fighter…"));
    heading(sheet, tr(ui, "New in the shop"));
    id_rows(sheet, "shop", chapter->shop, SECTION_ITEMS, tr(ui, "Add an item…"));
    if (chapter_has_battle(chapter)) {
        star_rows(sheet);
    }
    flag_rows(sheet);
}

void chapter_form(TabContext *context, Form *form, Rect rect) {
    static const char *const labels[] = {
        [IN_CHAPTER] = N_("Chapter"), [IN_ARROWS] = N_("Arrows"), [IN_REWARDS] = N_("Rewards")};
    static void (*const pages[])(const Sheet *) = {
        [IN_CHAPTER] = chapter_rows, [IN_ARROWS] = arrow_rows, [IN_REWARDS] = reward_rows};
    Ui *ui = context->ui;
    int index = context->project->place.chapter;
    const Chapter *chapter = index == NONE ? NULL : &context->campaign->campaign.chapters[index];
    Sheet sheet = {context, ui, form, context->campaign, index, chapter};
    int page = context->project->place.section <= IN_REWARDS ? context->project->place.section
                                                             : IN_CHAPTER;
    ui_label_cut(ui, cut_top(&rect, EDITOR_ROW, EDITOR_GAP),
                 chapter ? chapter_title(ui, chapter) : tr(ui, "Whole campaign"), STYLE_HEADING);
    if (chapter && ui_tabs(ui, "chapter.page", cut_top(&rect, EDITOR_ROW, UI_GAP), &page,
                           (Choices){labels, COUNT_OF(labels), NULL, true})) {
        context->project->place.section = page;
    }
    form_begin(form, ui_format(ui, "chapter.form.%d", chapter ? page : NONE), rect, 0);
    (chapter ? pages[page] : campaign_rows)(&sheet);
    form_end(form);
}
