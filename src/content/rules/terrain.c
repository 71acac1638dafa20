/* Terrain, and the table by which it changes. */
#include "content/rules/entries.h"

enum { COVER_MAX = 100 };

static const char *const victim_ids[] = {"stranded", "all"};
static const char *const victim_labels[] = {N_("Those who cannot enter"), N_("Everyone")};

static Terrain inert_terrain(void) {
    Terrain terrain = {.label = {"", "", ""},
                       .art = "",
                       .then = NONE,
                       .spreads = NONE,
                       .conducts = NONE,
                       .hazard.share = {0, 1}};
    for (int element = 0; element < ELEMENTS_MAX; element++) {
        terrain.struck[element] = NONE;
    }
    return terrain;
}

static const RuleField hazard_fields[] = {
    {"share", N_("Share"), RULE_SHARE, PLACE(Hazard, share), .need = RULE_REQUIRED, .start = 1},
    {"hurts", N_("Hurts"), RULE_CHOICE, PLACE(Hazard, hurts_all),
     .names = NAMES(N_("value"), victim_ids, victim_labels)},
    {"spares", N_("Spares"), RULE_SET, PLACE(Hazard, spares), .names = NAMES_IN(SECTION_ELEMENTS)},
};

static const RuleRecord hazard_schema = {RECORD(Hazard, hazard_fields)};

static const RuleField conduction_fields[] = {
    {"element", N_("Element"), RULE_CHOICE, PLACE(Terrain, conducts), .need = RULE_REQUIRED,
     .names = NAMES_IN(SECTION_ELEMENTS)},
    {"share", N_("Share"), RULE_SHARE, PLACE(Terrain, arc), .need = RULE_REQUIRED, .start = 1},
};

static const RuleRecord conduction_schema = {RECORD(Terrain, conduction_fields)};

static const Terrain *terrain_of(const RuleScope *scope) {
    return scope->record;
}

static void check_hp(JsonNode record, const RuleScope *scope, int hp) {
    if (terrain_of(scope)->lasts > 0 && hp > 0) {
        json_fail(record, "can have \"lasts\" or \"hp\", but not both");
    }
}

static void check_then(JsonNode record, const RuleScope *scope, int then) {
    const Terrain *terrain = terrain_of(scope);
    if ((terrain->lasts > 0 || terrain->hp > 0) != (then != NONE)) {
        json_fail(record,
                  "\"then\" goes with \"lasts\" or \"hp\", and says what is left afterwards");
    }
}

static void check_spreads(JsonNode record, const RuleScope *scope, int element) {
    if (element != NONE && terrain_of(scope)->lasts == 0) {
        json_fail(record, "would spread for ever; give it \"lasts\"");
    }
}

static void begin_terrain(JsonNode node, const RuleScope *scope) {
    (void)node;
    *(Terrain *)scope->record = inert_terrain();
}

static const RuleField step_cost = {.label = N_("Cost"),
                                    .kind = RULE_NUMBER,
                                    .place.size = sizeof(uint8_t),
                                    .least = 1,
                                    .most = STEP_COST_MAX,
                                    .start = 1};

static const RuleField struck_terrain = {.kind = RULE_CHOICE,
                                         .place.size = sizeof(Id),
                                         .need = RULE_REQUIRED,
                                         .names = NAMES_IN(SECTION_TERRAIN)};

static const RuleField terrain_fields[] = {
    LABEL_PART,
    {"art", N_("Looks like"), RULE_ART, PLACE(Terrain, art), .usually_id = true},
    {"cover", N_("Cover, %"), RULE_NUMBER, PLACE(Terrain, cover),
     .help = N_("Taken off the damage to whoever stands here."), .most = COVER_MAX},
    {"cost", N_("Move points to enter"), RULE_TABLE, PLACE(Terrain, cost),
     .help = N_("A gait that is not listed cannot enter."), .need = RULE_REQUIRED,
     .names = NAMES(N_("gait"), gait_ids, gait_names), .value = &step_cost},
    {"struck", N_("What each element turns it into"), RULE_TABLE, PLACE(Terrain, struck),
     .names = NAMES_IN(SECTION_ELEMENTS), .value = &struck_terrain},
    {"lasts", N_("Lasts, rounds"), RULE_NUMBER, PLACE(Terrain, lasts), .help = N_("0 is for ever."),
     .most = TERRAIN_ROUNDS_MAX},
    {"hp", N_("HP"), RULE_NUMBER, PLACE(Terrain, hp), .help = N_("With 0, blows do not harm it."),
     .most = TERRAIN_HP_MAX, .check = check_hp},
    {"then", N_("Then becomes"), RULE_CHOICE, PLACE(Terrain, then),
     .help = N_("What is left when its rounds or its HP run out."),
     .names = NAMES_IN(SECTION_TERRAIN), .check = check_then},
    {"spreads", N_("Spreads"), RULE_CHOICE, PLACE(Terrain, spreads),
     .help = N_("An element that strikes its four neighbours each round, while it lasts."),
     .names = NAMES_IN(SECTION_ELEMENTS), .check = check_spreads},
    {"conducts", N_("Conducts an element"), RULE_GROUP,
     .help = N_("A move of that element arcs between the pieces in it, for a share of full HP."),
     .record = &conduction_schema},
    {"hazard", N_("Is a hazard"), RULE_GROUP, PLACE(Terrain, hazard),
     .help = N_("A lead that is pushed in, or ends its turn here, loses a share of its full HP."),
     .record = &hazard_schema},
    {"slippery", N_("Slippery"), RULE_FLAG, PLACE(Terrain, slippery),
     .help = N_("A pushed piece slides on over it.")},
    {"sparse", N_("Sparse"), RULE_FLAG, PLACE(Terrain, sparse),
     .help = N_("Nothing spreads to it, though a move can change it.")},
    {"firm", N_("Firm"), RULE_FLAG, PLACE(Terrain, firm),
     .help = N_("No effect lays another terrain over it.")},
    {"hooks", N_("Its effects"), RULE_LIST, PLACE(Terrain, effects),
     .help = N_("On a lead that ends its turn here."), .most = EFFECTS_MAX,
     .record = &terrain_hook_schema, .count = PLACE(Terrain, effect_count)},
};

const RuleRecord terrain_schema = {RECORD(Terrain, terrain_fields), .begin = begin_terrain};

/* A search for a way from a terrain back to itself that needs no move: by time, and by the elements
 * that some terrain spreads. */
typedef struct LoopSearch {
    Id start;
    uint64_t spreading; /* a bit for each such element */
    bool seen[TERRAINS_MAX];
    Id waiting[TERRAINS_MAX];
    int count;
} LoopSearch;

/* Returns whether it is the start again. */
static bool reach_terrain(LoopSearch *search, Id terrain) {
    if (terrain != NONE && !search->seen[terrain]) {
        search->seen[terrain] = true;
        search->waiting[search->count++] = terrain;
    }
    return terrain == search->start;
}

void check_terrain_ends(JsonNode node, const Rules *rules, Id terrain) {
    LoopSearch search = {.start = terrain};
    for (int i = 0; i < rules->counts[SECTION_TERRAIN]; i++) {
        Id element = rules->terrain[i].spreads;
        search.spreading |= element == NONE ? 0 : UINT64_C(1) << element;
    }
    reach_terrain(&search, terrain);
    for (int next = 0; next < search.count; next++) {
        const Terrain *from = &rules->terrain[search.waiting[next]];
        bool loops = from->lasts > 0 && reach_terrain(&search, from->then);
        for (int element = 0; !from->sparse && element < ELEMENTS_MAX; element++) {
            loops |=
                search.spreading >> element & 1 && reach_terrain(&search, from->struck[element]);
        }
        if (loops) {
            json_fail(node, "would change for ever: \"{other}\" turns back into it",
                      TEXT_ARG("other", from->label.id));
            return;
        }
    }
}

static bool is_alive(const Terrain *terrain) {
    return terrain->then != NONE || terrain->hazard.share.numerator > 0 ||
           terrain->effect_count > 0;
}

void tabulate_terrain(Rules *rules, Element *elements) {
    rules->void_terrain = inert_terrain();
    for (int i = 0; i < rules->counts[SECTION_TERRAIN]; i++) {
        const Terrain *terrain = &rules->terrain[i];
        for (Gait gait = 0; gait < GAIT_COUNT; gait++) {
            rules->step_costs[gait][i] = terrain->cost[gait];
            rules->leap_costs[gait][i] = terrain->cost[gait] > 0;
            rules->step_costs[GAIT_WADE][i] |= terrain->cost[gait] > 0;
        }
        for (int element = 0; element < rules->counts[SECTION_ELEMENTS]; element++) {
            elements[element].moves_ground |=
                terrain->struck[element] != NONE || terrain->conducts == element;
            rules->has_ground |= elements[element].moves_ground;
        }
        rules->has_ground |= is_alive(terrain);
    }
}
