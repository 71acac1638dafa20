/* Labels, elements and fighters. */
#include "content/rules/entries.h"

enum {
    DEFAULT_COLOUR = 0xb4aed0,
    DEFAULT_MOVE_POINTS = 4,
    LEARNED_MOVES_MAX = 64,
    FIRST_TALENT_LEVEL = 12,
    STAT_START = 70,
    STAT_HANDY = 160,
    BOSS_HP_HANDY = 3000,
};

void refuse_unless(RuleField *field, bool applies) {
    if (!applies) {
        field->need = RULE_REFUSED;
        field->usual = field->usual == NONE ? NONE : 0;
    }
}

static void begin_label(JsonNode node, const RuleScope *scope) {
    (void)node;
    ((Label *)scope->record)->id = arena_copy_text(scope->arena, scope->id);
}

static const RuleField label_fields[] = {
    {"name", N_("Name"), RULE_TEXT, PLACE(Label, name), .usually_id = true},
    {"description", N_("Flavour"), RULE_PARAGRAPH, PLACE(Label, description),
     .help = N_("A line of colour. The game explains what it does by itself.")},
};

const RuleRecord label_schema = {RECORD(Label, label_fields), .begin = begin_label};

static const RuleField element_fields[] = {
    LABEL_PART,
    {"colour", N_("Colour"), RULE_COLOUR, PLACE(Element, colour), .usual = DEFAULT_COLOUR},
    {"double", N_("Double damage to"), RULE_SET, PLACE(Element, doubles),
     .names = NAMES_IN(SECTION_ELEMENTS)},
    {"half", N_("Half damage to"), RULE_SET, PLACE(Element, halves),
     .names = NAMES_IN(SECTION_ELEMENTS)},
    {"none", N_("No damage to"), RULE_SET, PLACE(Element, nones),
     .names = NAMES_IN(SECTION_ELEMENTS)},
    {"immune", N_("Immune to"), RULE_SET, PLACE(Element, immune),
     .help = N_("A fighter of this element cannot get these."),
     .names = NAMES(N_("status"), status_ids, status_names)},
};

const RuleRecord element_schema = {RECORD(Element, element_fields)};

static void adapt_hp(RuleField *field, const RuleScope *scope) {
    field->handy = scope->section == SECTION_BOSSES ? BOSS_HP_HANDY : STAT_HANDY;
}

#define BASE_STAT(stat)                                                                            \
    RULE_NUMBER, {(stat) * sizeof(int), sizeof(int)}, .need = RULE_REQUIRED, .least = 1,           \
                                                      .most = STAT_MAX, .start = STAT_START,       \
                                                      .handy = STAT_HANDY

static const RuleField stat_fields[] = {
    {"hp", N_("HP"), BASE_STAT(STAT_HP), .adapt = adapt_hp},
    {"attack", N_("Attack"), BASE_STAT(STAT_ATTACK), .help = N_("Powers its physical moves.")},
    {"defense", N_("Defense"), BASE_STAT(STAT_DEFENSE), .help = N_("Softens physical moves.")},
    {"magic", N_("Magic"), BASE_STAT(STAT_MAGIC), .help = N_("Powers its magic moves.")},
    {"resist", N_("Resist"), BASE_STAT(STAT_RESIST), .help = N_("Softens magic moves.")},
    {"speed", N_("Speed"), BASE_STAT(STAT_SPEED), .help = N_("The faster lead strikes first.")},
};
KIND_CHECK(stat_fields, STAT_COUNT);

static const RuleRecord stats_schema = {RECORD(int[STAT_COUNT], stat_fields)};

static void check_elements(JsonNode record, const RuleScope *scope, int count) {
    const Fighter *body = scope->record;
    if (count > 1 && body->elements[0] == body->elements[1]) {
        json_fail(json_key(record, "elements"), "names the same element twice");
    }
}

static void begin_body(JsonNode node, const RuleScope *scope) {
    (void)node;
    Fighter *body = scope->record;
    body->entrance = body->tercet = NONE;
}

static const RuleField body_fields[] = {
    LABEL_PART,
    {"title", N_("Role"), RULE_TEXT, PLACE(Fighter, title),
     .help = N_("Shown beside its name, such as \"Fire Duelist\".")},
    {"art", N_("Looks like"), RULE_ART, PLACE(Fighter, art),
     .help = N_("Borrows the pictures of another."), .usually_id = true},
    {"elements", N_("Elements"), RULE_CHOICES, PLACE(Fighter, elements),
     .help = N_("They decide what it is weak to, and strengthen its moves of the same element."),
     .need = RULE_REQUIRED, .least = 1, .most = ELEMENT_SLOTS, .names = NAMES_IN(SECTION_ELEMENTS),
     .check = check_elements},
    {"stats", N_("Base stats"), RULE_GROUP, PLACE(Fighter, base_stats),
     .help = N_("Its real stats grow from these with its level."), .need = RULE_REQUIRED,
     .record = &stats_schema},
    {"gait", N_("Gait"), RULE_CHOICE, PLACE(Fighter, gait),
     .help = N_("Sets which terrain it can enter, and at what cost."),
     .names = NAMES(N_("gait"), gait_ids, gait_names)},
    {"move_points", N_("Move points"), RULE_NUMBER, PLACE(Fighter, move_points),
     .help = N_("How far it walks in a turn. Open ground costs 1 a tile."), .most = MOVE_POINTS_MAX,
     .usual = DEFAULT_MOVE_POINTS},
    {"ability", N_("Ability"), RULE_CHOICE, PLACE(Fighter, ability),
     .names = NAMES_IN(SECTION_ABILITIES)},
    {"item", N_("Item"), RULE_CHOICE, PLACE(Fighter, item),
     .help = N_("What it holds, unless a map or the player gives it another."),
     .names = NAMES_IN(SECTION_ITEMS)},
};

const RuleRecord body_schema = {RECORD(Fighter, body_fields), .begin = begin_body};

void read_elements_and_stats(JsonNode record, const Rules *rules, Fighter *out) {
    RuleScope scope = rule_scope(rules, SECTION_FIGHTERS, "", out, NULL);
    for (int i = 0; i < COUNT_OF(body_fields); i++) {
        if (body_fields[i].need == RULE_REQUIRED) {
            RuleField field = rule_field_in(&scope, &body_fields[i]);
            rule_read_field(record, &scope, &field);
        }
    }
}

/* Sorts by level. An insertion sort keeps the file's order among moves of the same level. */
static void keep_learned_move(const RuleScope *scope, int move, int level) {
    Fighter *fighter = scope->record;
    if (!fighter->moves) {
        fighter->moves = arena_alloc(scope->arena, LEARNED_MOVES_MAX, sizeof(LearnedMove));
    }
    if (fighter->move_count == LEARNED_MOVES_MAX) {
        return;
    }
    LearnedMove *moves = (LearnedMove *)fighter->moves;
    int at = fighter->move_count++;
    for (; at > 0 && moves[at - 1].level > level; at--) {
        moves[at] = moves[at - 1];
    }
    moves[at] = (LearnedMove){(Id)move, level};
}

static void check_learned_moves(JsonNode record, const RuleScope *scope, int count) {
    (void)scope;
    if (!in_range(count, 1, LEARNED_MOVES_MAX)) {
        json_fail(json_key(record, "moves"), "must have from 1 to {most} moves",
                  INT_ARG("most", LEARNED_MOVES_MAX));
    }
}

static const RuleField learning_level = {.label = N_("Level"),
                                         .kind = RULE_NUMBER,
                                         .need = RULE_REQUIRED,
                                         .least = 1,
                                         .most = LEVEL_MAX,
                                         .start = 1};

/* The choice at that level, added in its place if it is new; null if there is no room for it. */
static TalentChoice *choice_at_level(Fighter *fighter, int level) {
    TalentChoice *choices = fighter->talent_choices;
    int at = 0;
    while (at < fighter->talent_choice_count && choices[at].level < level) {
        at++;
    }
    if (at < fighter->talent_choice_count && choices[at].level == level) {
        return &choices[at];
    }
    if (fighter->talent_choice_count == TALENT_CHOICES_MAX) {
        return NULL;
    }
    for (int i = fighter->talent_choice_count++; i > at; i--) {
        choices[i] = choices[i - 1];
    }
    choices[at] = (TalentChoice){level, {NONE, NONE}};
    return &choices[at];
}

/* One that does not fit is left out, for check_talents to find. */
static void keep_talent(const RuleScope *scope, int talent, int level) {
    TalentChoice *choice = choice_at_level(scope->record, level);
    for (int i = 0; choice && i < TALENT_OPTIONS; i++) {
        if (choice->options[i] == NONE || choice->options[i] == talent) {
            choice->options[i] = (Id)talent;
            return;
        }
    }
}

static void check_talents(JsonNode record, const RuleScope *scope, int count) {
    const Fighter *fighter = scope->record;
    for (int i = 0; i < fighter->talent_choice_count; i++) {
        count -= 1 + (fighter->talent_choices[i].options[1] != NONE);
    }
    if (count > 0) {
        json_fail(json_key(record, "talents"),
                  "may offer two talents at each of {most} levels, and no more",
                  INT_ARG("most", TALENT_CHOICES_MAX));
    }
}

static const RuleField talent_level = {.label = N_("Level"),
                                       .kind = RULE_NUMBER,
                                       .need = RULE_REQUIRED,
                                       .least = 1,
                                       .most = LEVEL_MAX,
                                       .start = FIRST_TALENT_LEVEL};

static const RuleField fighter_fields[] = {
    {.kind = RULE_PART, .record = &body_schema},
    {"entrance", N_("Entrance"), RULE_CHOICE, PLACE(Fighter, entrance),
     .help = N_("What it does to the board when it is switched in."),
     .names = NAMES_IN(SECTION_ENTRANCES)},
    {"tercet", N_("Tercet"), RULE_CHOICE, PLACE(Fighter, tercet),
     .help = N_("The blow that its trio strikes together while it leads."),
     .names = NAMES_IN(SECTION_TERCETS)},
    {"minion", N_("Common enemy"), RULE_FLAG, PLACE(Fighter, minion),
     .help = N_("Maps can use it, but the player's pickers and random squads leave it out.")},
    {"talents", N_("Talents, and the level at which each is offered"), RULE_TABLE,
     .help = N_("In a campaign it picks one of the two that share a level."),
     .names = NAMES_IN(SECTION_TALENTS), .value = &talent_level, .check = check_talents,
     .keep = keep_talent},
    {"moves", N_("Moves, and the level at which each is learned"), RULE_TABLE,
     .help = N_("It knows the last four that it has learned."), .need = RULE_REQUIRED,
     .names = NAMES_IN(SECTION_MOVES), .value = &learning_level, .check = check_learned_moves,
     .keep = keep_learned_move},
};

const RuleRecord fighter_schema = {RECORD(Fighter, fighter_fields)};
